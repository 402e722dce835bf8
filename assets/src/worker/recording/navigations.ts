// Records the addresses that the user enters, and their Back, Forward and Reload. What a page does by itself is no step.
import { GAP } from '../../shared/done-step.ts';
import { maskUrl } from '../../shared/secrets.ts';
import { RECORD_TIMES } from '../../shared/timing.ts';
import { isClosedToExtensions } from '../frames/on-tab.ts';
import { clock } from '../platform/platform.ts';
import { isClosed } from './pages.ts';
import { addStep, changeStep, type Recording, recordings } from './store.ts';

interface Commit {
  tabId: number;
  url: string;
  transitionType: string;
  transitionQualifiers: string[];
}

const ENTERED = /^(typed|auto_bookmark|generated|keyword)/;

/** By tab id: the navigation that began last. Lost on a restart. */
const departures = new Map<number, { url: string; at: number }>();
/** By tab id: when the page last reloaded itself or moved in its history. Lost on a restart. */
const ownMoves = new Map<number, number>();

export const noteDeparture = (tabId: number, url: string): unknown => departures.set(tabId, { url, at: clock.now() });
export const noteOwnMove = (tabId: number): unknown => ownMoves.set(tabId, clock.now());

export function forgetNavigations(tabId: number): void {
  departures.delete(tabId);
  ownMoves.delete(tabId);
}

function addNavigation(recording: Recording, tabId: number, url: string, at: number): void {
  const { steps } = recording;
  // The page that was open at the start is not needed if the user leaves it first.
  if (steps.length === 1 && steps[0]?.tool === 'navigate' && url.includes(':')) steps.pop();
  const last = steps.at(-1);
  // Chrome asks "Leave site?" before it tells of the navigation.
  const leaveAt = last?.isLeaving && at - last.at < RECORD_TIMES.ownMove ? Math.min(at, last.at - 1) : at;
  const masked = maskUrl(url);
  const problem = masked === url ? undefined : `the address ${masked} holds a secret, which was not kept`;
  addStep(
    recording,
    tabId,
    { tool: 'navigate', args: { url: problem ? GAP : url }, problem, hasNavigated: true },
    leaveAt,
  );
}

/** Returns whether the address is one that can be recorded. */
function admit(recording: Recording, tabId: number, url: string): boolean {
  if (!isClosed(recording, url)) return !isClosedToExtensions(url) && url !== 'about:blank';
  const problem = 'a visit to a page that is closed to agents, and whatever was done there';
  if (recording.steps.at(-1)?.problem !== problem) addStep(recording, tabId, { tool: 'comment', args: {}, problem });
  return false;
}

export function recordStart(recording: Recording, url: string): void {
  recording.histories[recording.tabId] = { urls: [url], at: 0 };
  if (admit(recording, recording.tabId, url)) addNavigation(recording, recording.tabId, url, clock.now());
}

/** Follows the tab's history. Gives the step that leads from the last address to this one, in a replay too. */
function moveTo(recording: Recording, tabId: number, url: string, isTraversal: boolean): string {
  const { urls, at } = recording.histories[tabId] ?? { urls: [], at: -1 };
  if (!isTraversal && urls[at] === url) return url;
  const delta = isTraversal ? [-1, 1].find((step) => urls[at + step] === url) : undefined;
  const kept = isTraversal ? [] : urls.slice(0, at + 1);
  recording.histories[tabId] = delta ? { urls, at: at + delta } : { urls: [...kept, url], at: kept.length };
  recordings.save();
  return delta ? (delta < 0 ? 'back' : 'forward') : url;
}

export function onCommit(recording: Recording, commit: Commit, isNewDocument: boolean): void {
  const { tabId, url, transitionType, transitionQualifiers: qualifiers } = commit;
  const history = recording.histories[tabId];
  if (!isNewDocument && history?.urls[history.at] === url) return;
  const departure = isNewDocument ? departures.get(tabId) : undefined;
  const at = departure?.at ?? clock.now();
  const last = recording.steps.findLast((step) => step.at <= at);
  const isTraversal = qualifiers.includes('forward_back');
  // A page cannot tell of its own step in history if that leads to another origin.
  const followsClick = isTraversal && last?.tool === 'click' && !last.hasNavigated && !last.isAnswered;
  const causedAt = Math.max(ownMoves.get(tabId) ?? 0, followsClick ? last.at : 0);
  const isOwn = at - causedAt < RECORD_TIMES.ownMove;
  forgetNavigations(tabId);

  const move = moveTo(recording, tabId, url, isTraversal);
  const isEntered = isNewDocument && (ENTERED.test(transitionType) || qualifiers.includes('from_address_bar'));
  const entered = qualifiers.includes('server_redirect') && departure ? departure.url : url;
  const byHistory = isTraversal ? move : transitionType === 'reload' && isNewDocument ? 'reload' : undefined;
  const step = byHistory ? !isOwn && byHistory : isEntered && !qualifiers.includes('client_redirect') && entered;
  if (!step && last && at - last.at < RECORD_TIMES.answer) changeStep(last, { isAnswered: true, hasNavigated: true });
  if (admit(recording, tabId, url) && step && !isClosed(recording, step)) addNavigation(recording, tabId, step, at);
}
