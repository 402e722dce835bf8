// What has happened in a tab, until a reply tells of it.

import type { TabEvent } from '../../protocol.ts';
import { SessionMap } from '../platform/store.ts';

const MAX_EVENTS = 30;

/** By tab: the download events that no reply has carried yet. Survives a restart. */
export const untoldDownloads = new SessionMap<number, TabEvent[]>('untoldDownloads');

/** Equal for an event that is repeated, which is told only once. */
const keyOf = (event: TabEvent): string =>
  JSON.stringify({ ...event, id: undefined, body: undefined, source: undefined });

/** All but the downloads are lost on a restart. */
export class UntoldEvents {
  private readonly events: TabEvent[];

  constructor(private readonly tabId: number) {
    this.events = [...(untoldDownloads.get(tabId) ?? [])];
  }

  add(event: TabEvent): void {
    const key = keyOf(event);
    if (!this.events.some((known) => keyOf(known) === key)) this.events.push(event);
    if (this.events.length > MAX_EVENTS) {
      const noise = this.events.findIndex(({ type }) => type === 'request' || type === 'exception');
      this.events.splice(Math.max(noise, 0), 1);
    }
    const downloads = this.events.filter(({ type }) => type === 'download');
    if (event.type === 'download') untoldDownloads.set(this.tabId, downloads);
  }

  take(): TabEvent[] {
    untoldDownloads.delete(this.tabId);
    return this.events.splice(0);
  }
}
