// Chrome runs the copy of an unpacked extension that it loaded. After a `git pull`, this loads the new one.

import { CONNECTION_TIMES } from '../../shared/timing.ts';
import { sleep } from '../platform/async.ts';
import { reloadKeepingSessions } from '../platform/carry-over.ts';
import { SharedResource } from '../platform/lease.ts';
import { browser, clock } from '../platform/platform.ts';
import { readIdentity, readOwnFile, toHex } from './identity.ts';

const WATCHED_FILES = ['manifest.json', 'worker.js', 'page.js', 'overlay.js'];

/** Each call has a lease on it, and the extension does not reload while it is active. */
export const busy = new SharedResource(CONNECTION_TIMES.idleBeforeReload);

/** Nothing when the files are not fit to load: Chrome would switch the extension off, with no way back from here. */
async function fingerprint(): Promise<string | undefined> {
  const texts = await Promise.all(WATCHED_FILES.map(readOwnFile));
  if (texts.some((text) => !text || /^<{7} /m.test(text))) return;
  try {
    JSON.parse(texts[0] ?? '');
  } catch {
    return;
  }
  return toHex(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(texts.join('\0'))));
}

async function reloadIfChanged(): Promise<void> {
  // Kept across browser restarts, because Chrome keeps its copy of the worker across them too.
  const { loadedFiles } = await browser.storage.local.get('loadedFiles');
  if (loadedFiles && busy.isActive) return;
  const onDisk = await fingerprint();
  if (!onDisk || onDisk === loadedFiles) return;
  if (loadedFiles) {
    await sleep(CONNECTION_TIMES.filesSteady);
    if ((await fingerprint()) !== onDisk || busy.isActive) return;
  }
  await browser.storage.local.set({ loadedFiles: onDisk });
  if (loadedFiles) await reloadKeepingSessions();
}

export async function watchOwnFiles(): Promise<void> {
  // A managed browser gets a fresh copy at each launch, and would not load a reloaded extension again.
  if ((await readIdentity().catch(() => undefined))?.info.managed) return;
  void reloadIfChanged();
  clock.setInterval(reloadIfChanged, CONNECTION_TIMES.fileCheck);
}
