// Chrome's downloads name no tab, so they are matched by address with what a tab was seen to start.

import type { TabEvent } from '../../protocol.ts';
import { browser, clock } from '../platform/platform.ts';
import type { Tab } from './tab.ts';

const EXPECT_MS = 60_000;

interface Download {
  tab: Tab;
  url: string;
  at: number;
  /** The tab's calls wait for it. */
  awaited: boolean;
  id?: number;
}

let downloads: Download[] = [];
/** Those that were reported lately, and so are no match for the next one from the same address. */
const finished = new Set<number>();

/** `certain` is false for the address of a new tab, which may turn out to be a download. */
export function expectDownload(tab: Tab, url: string, certain: boolean): void {
  downloads = downloads.filter(({ id, at }) => id !== undefined || clock.now() - at < EXPECT_MS);
  downloads.push({ tab, url, at: clock.now(), awaited: certain });
}

const awaitedBy = (tab: Tab): Download[] => downloads.filter((one) => one.tab === tab && one.awaited);

export const awaitsDownload = (tab: Tab): boolean => awaitedBy(tab).length > 0;

function eventOf({ state, filename, error, danger, bytesReceived }: chrome.downloads.DownloadItem): TabEvent {
  if (state === 'complete')
    return { type: 'download', state: 'complete', path: filename, detail: `${bytesReceived} bytes` };
  if (state === 'interrupted') return { type: 'download', state: 'failed', path: filename, detail: error };
  const asks = !filename || (danger !== 'safe' && danger !== 'accepted');
  return { type: 'download', state: asks ? 'prompt' : 'running', path: filename };
}

export async function onDownloadChanged(id: number): Promise<void> {
  if (downloads.length === 0) return;
  const [item] = await browser.downloads.search({ id });
  if (!item) return;
  // Chrome shortens a long data: address in one place and not in the other.
  const isAt = ({ url }: Download): boolean =>
    [item.url, item.finalUrl].some((own) => own.slice(0, 500) === url.slice(0, 500));
  const isNew = clock.now() - Date.parse(item.startTime) < EXPECT_MS && !finished.has(id);
  const download =
    downloads.find((one) => one.id === id) ??
    (isNew ? downloads.find((one) => one.id === undefined && isAt(one)) : undefined);
  if (!download) return;
  download.id = id;
  if (item.state === 'in_progress') return;
  finished.add(id);
  clock.setTimeout(() => finished.delete(id), EXPECT_MS);
  downloads = downloads.filter((one) => one !== download);
  download.tab.report(eventOf(item));
}

/** Says how the downloads stand that a call could not wait out. Their end opens a later reply. */
export async function reportUnfinished(tab: Tab): Promise<void> {
  for (const download of awaitedBy(tab)) {
    download.awaited = false;
    const [item] = download.id === undefined ? [] : await browser.downloads.search({ id: download.id });
    if (item?.state === 'in_progress') tab.report(eventOf(item));
    else if (!item) tab.report({ type: 'download', state: 'prompt', path: '' });
  }
}
