// Clients expect downloads as browser-level events, and the file in a folder of their own.

import type { Protocol } from 'devtools-protocol';
import { POLICY_TIMES } from '../../shared/timing.ts';
import type { CdpEvent } from '../cdp/send.ts';
import { poll } from '../platform/async.ts';
import { browser, clock } from '../platform/platform.ts';
import { isDownloadOf } from '../tabs/downloads.ts';
import type { Peer } from './peer.ts';

type Begun = Protocol.Page.DownloadWillBeginEvent & { at: number };

export class Downloads {
  private readonly begun = new Map<string, Begun>();
  private readonly matched = new Set<number>();

  constructor(private readonly peer: Peer) {}

  onEvent({ method, params }: CdpEvent): void {
    if (!this.peer.downloads) return;
    if (method === 'Page.downloadWillBegin') {
      this.begun.set(params.guid, { ...params, at: clock.now() });
      this.peer.tell(undefined, 'Browser.downloadWillBegin', params);
    } else if (method === 'Page.downloadProgress') {
      const begun = this.begun.get(params.guid);
      if (params.state !== 'inProgress') this.begun.delete(params.guid);
      if (begun && params.state === 'completed') void this.complete(begun, params);
      else if (begun) this.peer.tell(undefined, 'Browser.downloadProgress', params);
    }
  }

  /** Chrome's downloads have ids of their own, so they are matched by address, size and time. */
  private async savedFile({ url, at }: Begun, bytes: number): Promise<string | undefined> {
    const find = async (): Promise<chrome.downloads.DownloadItem | undefined> => {
      const recent = await browser.downloads.search({ state: 'complete', orderBy: ['-startTime'], limit: 100 });
      const item = recent.find(
        (one) =>
          !this.matched.has(one.id) &&
          one.bytesReceived === bytes &&
          Date.parse(one.endTime ?? '') >= at - POLICY_TIMES.downloadRecord &&
          isDownloadOf(one, url),
      );
      if (item) this.matched.add(item.id);
      return item;
    };
    return (await poll(find, Boolean, POLICY_TIMES.downloadRecord, POLICY_TIMES.downloadRecordInterval))?.filename;
  }

  private async complete(begun: Begun, params: Protocol.Page.DownloadProgressEvent): Promise<void> {
    const { peer } = this;
    const from = await this.savedFile(begun, params.receivedBytes);
    const method = 'Browser.downloadProgress';
    if (!from || !peer.downloads) return peer.tell(undefined, method, { ...params, state: 'canceled' });
    const { folder, byGuid } = peer.downloads;
    const name = byGuid ? params.guid : from.replace(/.*[\\/]/, '');
    peer.post({ method, params }, { from, to: `${folder}/${name}` });
  }
}
