// The page's copy of the log, which the worker keeps up to date.
import { type Entry, idAt } from '../../shared/activity.ts';
import { entriesAfter, NEWS_CHANNEL, type News, removeUpTo } from '../../shared/activity-store.ts';
import { ACTIVITY_TIMES } from '../../shared/timing.ts';

export class Entries {
  private readonly byId = new Map<number, Entry>();
  private readonly channel = new BroadcastChannel(NEWS_CHANNEL);
  private sorted?: Entry[];

  constructor(private readonly onChange: () => void) {
    this.channel.onmessage = ({ data }: MessageEvent<News>) => this.take(data);
  }

  /** The oldest first. It is the same array until something changes. */
  get all(): Entry[] {
    this.sorted ??= [...this.byId.values()].sort((a, b) => a.id - b.id);
    return this.sorted;
  }

  /** News that comes meanwhile is newer than what is read. */
  async load(): Promise<void> {
    for await (const part of entriesAfter(idAt(Date.now() - ACTIVITY_TIMES.kept)))
      for (const entry of part) if (!this.byId.has(entry.id)) this.byId.set(entry.id, entry);
    this.sorted = undefined;
  }

  async clear(): Promise<void> {
    const news = { clearedUpTo: Math.max(idAt(Date.now()), this.all.at(-1)?.id ?? 0) };
    await removeUpTo(news.clearedUpTo);
    this.channel.postMessage(news);
    this.take(news);
  }

  private take(news: News): void {
    if ('written' in news) for (const entry of news.written) this.byId.set(entry.id, entry);
    else if ('removed' in news) for (const id of news.removed) this.byId.delete(id);
    else for (const id of this.byId.keys()) if (id <= news.clearedUpTo) this.byId.delete(id);
    this.sorted = undefined;
    this.onChange();
  }
}
