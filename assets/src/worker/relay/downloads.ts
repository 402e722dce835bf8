// Clients expect downloads as browser-level events, and the file in a folder of their own.

import type { Protocol } from 'devtools-protocol';
import type { CdpEvent } from '../cdp/send.ts';
import { sleep } from '../platform/async.ts';
import { browser, clock } from '../platform/platform.ts';
import type { Peer } from './peer.ts';

/** Chrome shortens a long data: address in one place and not in the other. */
const URL_PREFIX = 500;
const LOOKS = 20;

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
    for (let looks = 0; looks < LOOKS; looks++) {
      const recent = await browser.downloads.search({ state: 'complete', orderBy: ['-startTime'], limit: 100 });
      const item = recent.find(
        ({ id, url: asked, finalUrl, bytesReceived, endTime = '' }) =>
          !this.matched.has(id) &&
          bytesReceived === bytes &&
          Date.parse(endTime) >= at - 1000 &&
          [asked, finalUrl].some((own) => own.slice(0, URL_PREFIX) === url.slice(0, URL_PREFIX)),
      );
      if (item) {
        this.matched.add(item.id);
        return item.filename;
      }
      await sleep(50);
    }
    return undefined;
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
