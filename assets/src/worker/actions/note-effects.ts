// Notes what an action caused that a flow can expect again: its messages, and the writes that succeeded.

import { isSafeMethod } from '../../shared/http.ts';
import { type Changes, controlsOf, hasState, isControl, type Line } from '../../shared/model.ts';
import { maskText, maskUrl } from '../../shared/secrets.ts';
import { shorten } from '../../shared/text.ts';
import { soundsLikeFailure, soundsLikeSuccess } from '../../shared/tone.ts';
import { isGraphqlWrite } from '../cdp/graphql.ts';
import type { Request } from '../cdp/request.ts';
import { remarksOf } from '../format/remarks.ts';
import type { StepNotes } from '../tabs/step-notes.ts';
import type { Action } from './action.ts';

const MAX_NOTED = 4;
const MAX_MESSAGE = 300;

const siteOf = (url: string): string => /^\w+:\/\/([^/:]+)/.exec(url)?.[1]?.split('.').slice(-2).join('.') ?? '';
const pathOf = (url: string): string => url.replace(/^\w+:\/\/[^/]*|[?#].*/g, '');

/** Not a beacon, another site's analytics, a heartbeat or a GraphQL query. */
function isSiteWrite(request: Request): boolean {
  const { method, type, url, from, body = '' } = request;
  if (isSafeMethod(method) || request.isStream || request.isMocked) return false;
  if (type === 'Document') return true;
  const isQuery = /"query"\s*:/.test(body) && !isGraphqlWrite(request);
  return /^(XHR|Fetch)$/.test(type) && siteOf(url) === siteOf(from) && !isQuery && !/=heartbeat\b/.test(body);
}

const textOf = ({ nodes }: Line): string => nodes.map((node) => (isControl(node) ? '\n' : node)).join('');

const isMarked = ({ live, isNotice, cells }: Line): boolean => !cells && (!!live || !!isNotice);

interface PageResponse {
  lines: Line[];
  /** Texts that came and went. */
  passed: string[];
  /** The same form is still there, so words of failure are about it. */
  hasStayed: boolean;
}

function responseIn(frames: Changes[]): PageResponse {
  const changes = frames.flatMap((frame) => frame.changes).filter(({ sign, movedTo }) => sign !== '-' && !movedTo);
  const bringsControls = changes.some(
    ({ sign, line }) => sign === '+' && !isMarked(line) && controlsOf(line).length > 0,
  );
  const passed = frames.flatMap(({ messages }) => messages);
  return { lines: changes.map(({ line }) => line), passed, hasStayed: !bringsControls };
}

/** What followed a step. */
export interface AfterStep {
  requests: Request[];
  mainFrameId: string;
  startUrl: string;
  hasSubmitted: boolean;
  /** What the page that it led to says anew. */
  newLines: Line[];
}

/** `frames` are the changes of a page that stayed. Without them, the step led to another page. */
export function lastingEffects(after: AfterStep, frames?: Changes[]): StepNotes['effects'] {
  const { requests, mainFrameId, startUrl, hasSubmitted, newLines } = after;
  const sent = requests.filter(isSiteWrite);
  const rank = ({ type, during }: Request): number => (type === 'Document' ? 0 : during === 'input' ? 1 : 2);
  const writes = sent.filter(({ status, failed }) => Number(status) < 400 && !failed).sort((a, b) => rank(a) - rank(b));
  const [main] = writes;
  const landing = requests.findLast(({ requestId }) => requestId === main?.requestId);
  const isRedirected = main?.type === 'Document' && main.frameId === mainFrameId && landing !== main;

  const isAnswer = sent.length > 0 || hasSubmitted;
  const { lines, passed, hasStayed } = frames
    ? responseIn(frames)
    : {
        lines: isAnswer ? newLines : [],
        passed: [],
        hasStayed: !isRedirected && pathOf(main?.url ?? '') === pathOf(startUrl),
      };
  const counts = (line: Line, isPlain: boolean): boolean => {
    const text = textOf(line);
    if (soundsLikeFailure(text) && hasStayed) return true;
    if (text.split(/[.!] /).some(soundsLikeSuccess)) return !isPlain || !!main;
    // A page's standing notices are new whenever it is loaded.
    return !isPlain && !soundsLikeFailure(text) && (line.live === 'status' ? true : !!main && !!frames);
  };
  const said = [
    ...lines.filter((line) => isMarked(line) && counts(line, false)).map(textOf),
    ...passed.filter(soundsLikeSuccess),
    ...remarksOf(lines, 'first').flatMap((line) => (counts(line, true) ? textOf(line) : [])),
  ];
  const isInvalid = hasStayed && lines.flatMap(controlsOf).some((control) => hasState(control, 'invalid'));
  return {
    said: [...new Set(said)].slice(0, MAX_NOTED).map((text) => shorten(maskText(text), MAX_MESSAGE)),
    writes: writes
      .slice(0, MAX_NOTED)
      .map(({ method, url }) => `${method} ${shorten(maskUrl(pathOf(url)), MAX_MESSAGE)}`),
    redirectedTo: isRedirected && landing ? pathOf(landing.url) : undefined,
    isRefused: isInvalid || (sent.some(({ failed }) => failed) && !main) || undefined,
  };
}

export function noteEffects({ context, startedAt, startUrl }: Action, frames?: Changes[]): void {
  const { call, tab, hasSubmitted, newLines } = context;
  const requests = tab.network.since(startedAt);
  const effects = lastingEffects({ requests, mainFrameId: tab.mainFrameId, startUrl, hasSubmitted, newLines }, frames);
  if (call.notes) call.notes.effects = effects;
  if (call.activity) call.activity.said = effects.said ?? [];
}
