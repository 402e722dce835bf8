// Writes entries to the database while no call waits for it, and keeps it within its days and its cap.

import { type Entry, idAt, MAX_ENTRIES, parseKeeping } from '../../shared/activity.ts';
import {
  countEntries,
  entriesAfter,
  NEWS_CHANNEL,
  type News,
  putEntries,
  removeEntries,
  removeUpTo,
  runningEntries,
} from '../../shared/activity-store.ts';
import { dropOldest } from '../../shared/bounded.ts';
import { learnedSecrets } from '../../shared/secrets.ts';
import { ACTIVITY_TIMES } from '../../shared/timing.ts';
import { TaskQueue } from '../platform/async.ts';
import { browser, clock } from '../platform/platform.ts';
import { latestEntries } from '../tabs/activity.ts';
import { keptEntry } from './kept.ts';
import { chooseToDrop, type Summary, summaryOf } from './thinning.ts';

/** How many entries are dropped at a time, and how many are written between two checks of the cap. */
const DROPPED_AT_ONCE = 500;
const MAX_RECENT = 30;

export class Log {
  private readonly channel = new BroadcastChannel(NEWS_CHANNEL);
  private readonly queue = new TaskQueue();
  private readonly unwritten = new Set<Entry>();
  /** A text in one of these may yet turn out to be a secret. */
  private readonly recent = new Set<Entry>();
  private keeping = parseKeeping(undefined);
  /** An entry from before the user cleared the log or switched it on is not written when it changes. */
  private firstId = 0;
  /** Nor does one from before they switched values on gain any. */
  private firstIdWithValues = 0;
  private sinceCheck = 0;
  private learned = 0;

  constructor() {
    this.channel.onmessage = ({ data }: MessageEvent<News>) => 'clearedUpTo' in data && this.clear(data.clearedUpTo);
    browser.storage.local.onChanged.addListener(({ activity }) => activity && this.switchTo(activity.newValue));
    this.run(async () => {
      this.keeping = parseKeeping((await browser.storage.local.get('activity')).activity);
      const cut = (await runningEntries()).map((entry): Entry => ({ ...entry, outcome: 'cut' }));
      await this.put(cut);
      await this.trim();
    });
    clock.setInterval(() => this.run(() => this.trim()), ACTIVITY_TIMES.expiryCheck);
  }

  /** Returns at once. The entry is stored as it is a moment later, and a write to a site without delay. */
  note(entry: Entry): void {
    const isUrgent = entry.kind === 'write';
    if (isUrgent || this.unwritten.size === 0)
      clock.setTimeout(() => this.run(() => this.write()), isUrgent ? 0 : ACTIVITY_TIMES.write);
    this.unwritten.add(entry);
  }

  private run(task: () => Promise<void>): void {
    this.queue.add(task).catch((error) => console.error('The activity log could not be written.', error));
  }

  private tell(news: News): void {
    this.channel.postMessage(news);
  }

  private switchTo(stored: unknown): void {
    const now = idAt(clock.now());
    if (!this.keeping.entries) this.firstId = now;
    if (!this.keeping.values) this.firstIdWithValues = now;
    this.keeping = parseKeeping(stored);
  }

  /** The page has emptied the database itself, but a write may have been on its way. */
  private clear(upTo: number): void {
    this.firstId = upTo;
    latestEntries.clear();
    this.run(() => removeUpTo(upTo));
  }

  private async put(entries: Entry[]): Promise<void> {
    if (entries.length === 0) return;
    await putEntries(entries);
    this.tell({ written: entries });
  }

  private async write(): Promise<void> {
    const { keeping, firstId, firstIdWithValues, recent } = this;
    if (this.learned !== learnedSecrets()) for (const entry of recent) this.unwritten.add(entry);
    this.learned = learnedSecrets();
    const entries = [...this.unwritten].filter(({ id }) => keeping.entries && id >= firstId);
    this.unwritten.clear();
    for (const entry of entries) recent.add(entry);
    dropOldest(recent, MAX_RECENT);
    await this.put(entries.map((entry) => keptEntry(entry, keeping.values && entry.id >= firstIdWithValues)));
    this.sinceCheck += entries.length;
    if (this.sinceCheck >= DROPPED_AT_ONCE) await this.trim();
  }

  private async trim(): Promise<void> {
    this.sinceCheck = 0;
    await removeUpTo(idAt(clock.now() - ACTIVITY_TIMES.kept));
    const room = MAX_ENTRIES - DROPPED_AT_ONCE;
    if ((await countEntries()) <= room) return;
    let all: Summary[] = [];
    for await (const part of entriesAfter(0)) all.push(...part.map(summaryOf));
    while (all.length > room) {
      const ids = chooseToDrop(all, DROPPED_AT_ONCE);
      await this.drop(ids);
      const gone = new Set(ids);
      all = all.filter(({ id }) => !gone.has(id));
    }
  }

  /** The first of them is replaced by an entry that tells of the gap. */
  private async drop([id = 0, ...removed]: number[]): Promise<void> {
    const [first] = (await entriesAfter(id - 1).next()).value as Entry[];
    const { session = '', agent = '', task, url } = first ?? {};
    await removeEntries(removed);
    this.tell({ removed });
    await this.put([{ id, session, agent, task, url, kind: 'dropped', outcome: 'ok', times: removed.length + 1 }]);
  }
}
