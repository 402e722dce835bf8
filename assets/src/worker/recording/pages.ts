// Runs the recorder in the documents of a recorded tab, but in none that the site rules close to agents.
import type { PageScript } from '../../page/main.ts';
import { GAP } from '../../shared/done-step.ts';
import { ignore } from '../platform/async.ts';
import { browser } from '../platform/platform.ts';
import { isBlocked } from '../settings/rules.ts';
import { addNote, type KeptStep, type Recording } from './store.ts';

const SCRIPT_FILE = 'page.js';

type Recorder = PageScript['recording'];

/** Only the server can judge a file: address, and it has judged just the one that the recording was asked for. */
export const isClosed = ({ admitted }: Recording, address: string): boolean =>
  isBlocked(address) || (address.startsWith('file:') && address !== admitted);

/** `addresses` are the frame's own and those around it. The origin of a file names no file. */
export const isClosedFrame = (recording: Recording, addresses: string[]): boolean =>
  addresses.some((address) => address !== 'file://' && isClosed(recording, address));

async function openDocuments(recording: Recording, tabId: number): Promise<string[]> {
  const frames = (await browser.webNavigation.getAllFrames({ tabId }).catch(ignore)) ?? [];
  const addressesOf = (id: number): string[] =>
    frames.flatMap(({ frameId, parentFrameId, url }) => (frameId === id ? [url, ...addressesOf(parentFrameId)] : []));
  const open = frames.filter(({ frameId }) => !isClosedFrame(recording, addressesOf(frameId)));
  const isTopOpen = open.some(({ frameId }) => frameId === 0);
  if (isTopOpen && open.length < frames.length)
    addNote(recording, 'a page had a frame that is closed to agents, and nothing in that was recorded');
  return open.map(({ documentId }) => documentId);
}

/** Runs in the page. */
function callRecorder(method: keyof Recorder, targets: string[]): unknown {
  if (!Object.hasOwn(globalThis, 'tmwd')) return 'absent';
  return (globalThis as unknown as { tmwd: PageScript }).tmwd.recording[method](targets);
}

/** Gives nothing for a document that is gone, or closed to extensions. */
async function callIn(
  tabId: number,
  documentId: string,
  method: keyof Recorder,
  targets: string[] = [],
): Promise<unknown> {
  const where = { target: { tabId, documentIds: [documentId] }, injectImmediately: true };
  const run = async (): Promise<unknown> =>
    (await browser.scripting.executeScript({ ...where, func: callRecorder, args: [method, targets] }))[0]?.result;
  const result = await run().catch(ignore);
  if (result !== 'absent' || method !== 'start') return result;
  return browser.scripting
    .executeScript({ ...where, files: [SCRIPT_FILE] })
    .then(run)
    .catch(ignore);
}

export async function tellPages(
  recording: Recording,
  tabId: number,
  method: 'start' | 'stop',
  only?: string,
): Promise<void> {
  const documents = (await openDocuments(recording, tabId)).filter((id) => id === (only ?? id));
  await Promise.all(documents.map((id) => callIn(tabId, id, method)));
}

const targetsOf = ({ args, alternatives }: KeptStep): string[] =>
  typeof args.target === 'string' && args.target !== GAP ? [args.target, ...(alternatives?.target ?? [])] : [];

/** A target is looked for in all frames when it is replayed, so one that also finds something in another will not do. */
export async function findTwins(
  recording: Recording,
  step: KeptStep,
  documentId: string | undefined,
): Promise<string[]> {
  const targets = targetsOf(step);
  const documents = targets.length > 0 ? await openDocuments(recording, step.tabId) : [];
  // The page may have been left already.
  const others = documents.some((id) => id === documentId) ? documents.filter((id) => id !== documentId) : [];
  const found = await Promise.all(others.map((id) => callIn(step.tabId, id, 'finds', targets)));
  return found.flatMap((twins) => (Array.isArray(twins) ? twins : []));
}

export function withoutTwins(step: KeptStep): KeptStep {
  const targets = targetsOf(step);
  const [target, ...others] = targets.filter((one) => !step.twins?.includes(one));
  if (targets.length === 0) return step;
  const problem = target ? step.problem : `nothing lasting tells ${targets[0]} from its twin in another frame`;
  return { ...step, args: { ...step.args, target: target ?? GAP }, alternatives: { target: others }, problem };
}
