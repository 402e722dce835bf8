// The way into a tab for every command: find it, wait for its turn, wake it, and work.

import type { OnTab } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { frontWindowId } from '../browser/focus.ts';
import { urlOf } from '../browser/info.ts';
import { frontWindows } from '../browser/popups.ts';
import { getTab, type OpenTab, resolveTab } from '../browser/resolve.ts';
import { type Access, admitTab, working } from '../gate/gate.ts';
import type { Job } from '../job.ts';
import { handleOf } from '../state/handles.ts';
import { hold } from '../tab/idle.ts';
import { tabFor } from '../tab/tab.ts';
import { Task } from './task.ts';

const CLOSED_TO_EXTENSIONS =
  /^(chrome|edge|brave|devtools|chrome-extension|chrome-untrusted|chrome-search|view-source):|^about:(?!blank|srcdoc)|^https:\/\/(chromewebstore\.google\.com|chrome\.google\.com\/webstore|microsoftedge\.microsoft\.com\/addons)/i;
const WAKE_MS = 15_000;

export const isClosedToExtensions = (url: string): boolean => CLOSED_TO_EXTENSIONS.test(url);

export interface TabUse {
  access: Access;
  /** The targets of the call. A ref among them names the tab. */
  targets?: (string | undefined)[];
  /** The work does its own attaching, so it also runs on a tab that is stuck or shows one of the browser's pages. */
  unattached?: boolean;
  /** It does not wait for the calls before it, which a dialog may be holding up. */
  skipsQueue?: boolean;
}

async function wake(task: Task): Promise<void> {
  const { start, tab } = task;
  if (isClosedToExtensions(urlOf(start))) {
    throw new Failure(
      `${handleOf(tab.id)} shows ${urlOf(start).slice(0, 80)}, which Chrome lets no extension read or control; open a web page with browser_navigate.`,
    );
  }
  if (tab.state !== 'crashed' && (start.discarded || start.status === 'unloaded')) {
    await chrome.tabs.reload(tab.id);
    await task.poll(async () => (await getTab(tab.id))?.status === 'complete', WAKE_MS, 50);
    task.job.earlier.push({
      type: 'note',
      text: 'this tab had been put to sleep or had crashed, so it was loaded again',
    });
  }
  if (tab.state === 'crashed') throw task.obstacle();
  await task.attach();
}

export async function inTab<Value>(
  job: Job,
  found: OpenTab,
  use: TabUse,
  work: (task: Task) => Promise<Value>,
): Promise<Value> {
  const tab = tabFor(found.id);
  const queued = tab.users > 0 && !use.skipsQueue;
  const release = hold(tab);
  const run = async (): Promise<Value> => {
    job.signal.throwIfAborted();
    const task = new Task(job, tab, use.access, (queued && (await getTab(found.id))) || found);
    await admitTab(job, task.start, use.access);
    tab.driver = job.caller.session;
    frontWindows.set(tab, frontWindowId());
    try {
      if (!use.unattached) await wake(task);
      // A blank page's origin is known only once the debugger is there.
      await admitTab(job, task.start, use.access);
      job.earlier.push(...tab.takeEvents());
      return await working(tab.id, use.access, () => work(task));
    } finally {
      task.releaseObjects();
    }
  };
  return (use.skipsQueue ? run() : tab.enqueue(run)).finally(release);
}

export async function onTab<Value>(
  job: Job,
  params: OnTab & { target?: string },
  use: TabUse,
  work: (task: Task) => Promise<Value>,
): Promise<Value> {
  return inTab(job, await resolveTab(job.caller, params.tabId, use.targets ?? [params.target]), use, work);
}
