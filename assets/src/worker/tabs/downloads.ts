// Chrome's downloads name no tab, so they are matched by address with what a tab was seen to start.

import type { TabEvent } from '../../protocol.ts';
import type { Actor, Entry } from '../../shared/activity.ts';
import { TAB_TIMES } from '../../shared/timing.ts';
import { ignore } from '../platform/async.ts';
import { browser, clock } from '../platform/platform.ts';
import { SessionMap } from '../platform/store.ts';
import { addEntry, changeEntry, lastActors } from './activity.ts';
import { type Tab, tabFor, tabs } from './tab.ts';
import { isTemporary } from './temporary.ts';

interface Download {
  tabId: number;
  url: string;
  at: number;
  /** The tab's calls wait for it. */
  awaited: boolean;
  /** Chrome's id, once it is matched. */
  id?: number;
  /** A temporary tab began it, so it leaves no file. */
  isUnwanted?: boolean;
  actor?: Actor;
}

/** Those that have not ended, under random keys. Survives a restart. */
const downloads = new SessionMap<string, Download>('downloads');
/** Those that were reported lately, and so are no match for the next one from the same address. Lost on a restart. */
const finished = new Set<number>();

/** Chrome shortens a long data: address in one place and not in the other. */
const urlPrefix = (url: string): string => url.slice(0, 500);

export const isDownloadOf = (item: chrome.downloads.DownloadItem, url: string): boolean =>
  [item.url, item.finalUrl].map(urlPrefix).includes(urlPrefix(url));

const isRecent = (time: number): boolean => clock.now() - time < TAB_TIMES.downloadMatch;

/** `certain` is false for the address of a new tab, which may turn out to be a download. */
export function expectDownload(tab: Tab, url: string, certain: boolean): void {
  for (const [key, { id, at }] of downloads) if (id === undefined && !isRecent(at)) downloads.delete(key);
  const download = {
    tabId: tab.id,
    url: urlPrefix(url),
    at: clock.now(),
    awaited: certain,
    actor: lastActors.get(tab),
  };
  downloads.set(crypto.randomUUID(), { ...download, isUnwanted: isTemporary(tab.id) });
}

export function forgetDownloadsOf(tabId: number): void {
  for (const [key, download] of downloads) if (download.tabId === tabId && !download.isUnwanted) downloads.delete(key);
}

const awaitedBy = (tab: Tab): Download[] =>
  [...downloads.values()].filter((one) => one.tabId === tab.id && one.awaited);

export const awaitsDownload = (tab: Tab): boolean => awaitedBy(tab).length > 0;

function eventOf({ state, filename, error, danger, bytesReceived }: chrome.downloads.DownloadItem): TabEvent {
  if (state === 'complete')
    return { type: 'download', state: 'complete', path: filename, detail: `${bytesReceived} bytes` };
  if (state === 'interrupted') return { type: 'download', state: 'failed', path: filename, detail: error };
  const asks = !filename || (danger !== 'safe' && danger !== 'accepted');
  return { type: 'download', state: asks ? 'prompt' : 'running', path: filename };
}

/** A small download may be complete before it can be cancelled. */
async function discard(id: number): Promise<void> {
  await browser.downloads.cancel(id).catch(ignore);
  await browser.downloads.removeFile(id).catch(ignore);
  await browser.downloads.erase({ id });
}

const OUTCOMES = { in_progress: 'running', complete: 'ok', interrupted: 'failed' } as const;
/** Their entries in the activity log. Lost on a restart. */
const entries = new WeakMap<Download, Entry>();

function noteDownload(download: Download, { url, filename, error, state }: chrome.downloads.DownloadItem): void {
  const operation = { kind: 'download', url: url.replace(/^blob:/, ''), detail: filename, reason: error } as const;
  const entry = entries.get(download);
  if (entry) changeEntry(entry, { ...operation, outcome: OUTCOMES[state] });
  else if (download.actor) entries.set(download, addEntry(download.actor, operation, OUTCOMES[state]));
}

export async function onDownloadChanged(id: number): Promise<void> {
  const [item] = downloads.size > 0 ? await browser.downloads.search({ id }) : [];
  if (!item) return;
  const isNew = isRecent(Date.parse(item.startTime)) && !finished.has(id);
  const match =
    [...downloads].find(([, one]) => one.id === id) ??
    [...downloads].find(([, one]) => isNew && one.id === undefined && isDownloadOf(item, one.url));
  if (!match) return;
  const [key, download] = match;
  downloads.set(key, Object.assign(download, { id }));
  if (!download.isUnwanted) noteDownload(download, item);
  if (item.state === 'in_progress' && !download.isUnwanted) return;
  finished.add(id);
  clock.setTimeout(() => finished.delete(id), TAB_TIMES.downloadMatch);
  if (download.isUnwanted) await discard(id);
  downloads.delete(key);
  (download.isUnwanted ? tabs.get(download.tabId) : tabFor(download.tabId))?.report(eventOf(item));
}

/** After a restart no call waits for them, and some may have ended meanwhile. */
export function resumeDownloads(): void {
  for (const download of downloads.values()) {
    download.awaited = false;
    if (download.id !== undefined) void onDownloadChanged(download.id);
  }
}

/** Reports the state of the downloads that outlast a call. A later reply tells of their end. */
export async function reportUnfinished(tab: Tab): Promise<void> {
  for (const download of awaitedBy(tab)) {
    download.awaited = false;
    const [item] = download.id === undefined ? [] : await browser.downloads.search({ id: download.id });
    if (item?.state === 'in_progress') tab.report(eventOf(item));
    else if (!item) tab.report({ type: 'download', state: 'prompt', path: '' });
  }
}
