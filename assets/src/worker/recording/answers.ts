// What a recorded step caused: the messages that pages report after it, and the writes that the debugger sees.
import type { Changes, Line } from '../../shared/model.ts';
import { RECORD_TIMES } from '../../shared/timing.ts';
import { lastingEffects } from '../actions/note-effects.ts';
import type { Request } from '../cdp/request.ts';
import { clock } from '../platform/platform.ts';
import { isBlocked } from '../settings/rules.ts';
import { tabs } from '../tabs/tab.ts';
import { changeStep, type KeptStep, type Recording } from './store.ts';

const MAX_REPORTS = 20;
/** A request of an older step has long been answered. */
const MAX_OPEN_STEPS = 5;

interface Reported {
  startUrl: string;
  changes: Changes[];
  /** What a page that it led to says anew. */
  newLines: Line[];
}

/** Lost on a restart, after which a step keeps what was noted of it. */
const reported = new WeakMap<KeptStep, Reported>();

function reportedAfter(recording: Recording, step: KeptStep): Reported {
  const history = recording.histories[step.tabId];
  const known = reported.get(step) ?? { startUrl: history?.urls[history.at] ?? '', changes: [], newLines: [] };
  reported.set(step, known);
  return known;
}

/** Those that began soon after it and before the next step, with their redirects. */
function requestsOf({ steps }: Recording, step: KeptStep): Request[] {
  const end = Math.min(steps[steps.indexOf(step) + 1]?.at ?? Infinity, step.at + RECORD_TIMES.answer);
  const all = tabs.get(step.tabId)?.network.since(step.at) ?? [];
  const ids = new Set(all.filter(({ started }) => started < end).map(({ requestId }) => requestId));
  return all.filter(({ requestId, url, from }) => ids.has(requestId) && !isBlocked(url) && !isBlocked(from));
}

/** Brings the latest steps up to date with what pages have reported, and with their requests. */
export function noteAnswers(recording: Recording): void {
  for (const step of recording.steps.slice(-MAX_OPEN_STEPS)) {
    const { startUrl, changes, newLines } = reportedAfter(recording, step);
    const requests = requestsOf(recording, step);
    if (requests.length + changes.length + newLines.length === 0) continue;
    const mainFrameId = tabs.get(step.tabId)?.mainFrameId ?? '';
    const after = { requests, mainFrameId, startUrl, newLines, hasSubmitted: false };
    const hasLoaded = newLines.length > 0;
    const effects = lastingEffects(after, hasLoaded ? undefined : changes);
    const later = hasLoaded ? lastingEffects(after, changes).said : [];
    const said = [...new Set([...(effects.said ?? []), ...(later ?? [])])];
    const writes = requests.length > 0 ? effects.writes : step.writes;
    changeStep(step, { ...effects, said, writes, isAnswered: step.isAnswered || !!writes?.length });
  }
}

export const isLoading = (recording: Recording, step = recording.steps.at(-1)): boolean =>
  !!step && requestsOf(recording, step).some((request) => tabs.get(step.tabId)?.network.isUnderWay(request));

/** The last step, for as long as what the tab shows may be its answer. */
function awaitingAnswer(recording: Recording, tabId: number): KeptStep | undefined {
  const step = recording.steps.at(-1);
  if (step?.tabId !== tabId) return undefined;
  const ends = requestsOf(recording, step).map(({ ended = 0 }) => ended);
  const isRecent = clock.now() - Math.max(step.at, ...ends) < RECORD_TIMES.answer;
  return isRecent || isLoading(recording, step) ? step : undefined;
}

export function addReport(
  recording: Recording,
  tabId: number,
  news: { changes: Changes } | { newLines: Line[] },
): void {
  const step = awaitingAnswer(recording, tabId);
  if (!step) return;
  const { changes, newLines } = reportedAfter(recording, step);
  if ('newLines' in news) newLines.push(...news.newLines);
  else if (changes.length < MAX_REPORTS) changes.push(news.changes);
  step.isAnswered = true;
  noteAnswers(recording);
}
