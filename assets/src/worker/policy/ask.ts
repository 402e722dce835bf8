// Asks the user about a session's first action on a site, and makes a grant of their answer.

import type { AskedAction, Question, SiteAnswer } from '../../shared/questions.ts';
import { POLICY_TIMES } from '../../shared/timing.ts';
import { withoutTypedSecrets } from '../../shared/typed-secrets.ts';
import { ignore } from '../platform/async.ts';
import { browser, clock, type Timer } from '../platform/platform.ts';
import { onGateChange, parseAddress, siteOf, stateLoaded } from '../settings/rules.ts';
import type { CallContext } from '../tabs/call-context.ts';
import { handleOf } from '../tabs/handles.ts';
import { getTab } from '../tabs/resolve.ts';
import { sessionOf, sessions } from '../tabs/sessions.ts';
import { sessionEnds } from '../tabs/tidy.ts';
import { IN_POPUP, pauseRefusal, siteRefusal, Unasked, Unbegun } from './admit.ts';
import { answerFor, endGrantsOf, endLapsedGrants, isAskedAs, isFor, startGrant } from './grants.ts';
import { endedQuestions, endQuestion, questions, raiseQuestion } from './questions.ts';

type SiteQuestion = Extract<Question, { kind: 'action' }>;

/** The question is still open, and the call is meant to be made again. */
export class Waiting extends Unbegun {}

export class PageChanged extends Unbegun {
  constructor() {
    super(
      'The page changed while the user was asked, so nothing was done. Take a snapshot, and act on what is there now.',
    );
  }
}

/** Lost on a restart, and set again from each question's `askedAt`. */
let timer: Timer | undefined;

const siteQuestions = (): SiteQuestion[] => [...questions.values()].filter((one) => one.kind === 'action');

export const openQuestion = ({ caller }: CallContext, address: string): SiteQuestion | undefined =>
  siteQuestions().find((one) => isFor(caller, one) && one.site === siteOf(address));

/** Raises a question, unless the session has one or an answer for that site. */
export function ask(call: CallContext, { address, tabId }: Unasked, action: AskedAction): void {
  const open = openQuestion(call, address);
  if (open) {
    open.askedAt = clock.now();
    questions.save();
    return;
  }
  const { caller } = call;
  const site = siteOf(address);
  if (call.signal.aborted || answerFor(caller, address) || !isAskedAs(address, site)) return;
  sessionOf(caller);
  // The session that handed over the task has to have a card in the popup, where a denial can be lifted.
  if (caller.parent && !sessions.has(caller.parent)) sessionOf({ ...caller, session: caller.parent });
  const { protocol, host } = parseAddress(address) as URL;
  raiseQuestion({
    kind: 'action',
    action: withoutTypedSecrets(action),
    id: crypto.randomUUID(),
    session: caller.session,
    parent: caller.parent,
    label: caller.label,
    tabId,
    host: host || protocol,
    site,
    address: host ? `${protocol}//${host}` : protocol,
    at: clock.now(),
    askedAt: clock.now(),
  });
  withdrawLapsed();
}

/** Whether the question ended within `ms`, with an answer or without. Throws if the call is cut off. */
export function questionEnds(call: CallContext, address: string, ms: number, stop?: AbortSignal): Promise<boolean> {
  const signal = stop ? AbortSignal.any([call.signal, stop]) : call.signal;
  const { id = '' } = openQuestion(call, address) ?? {};
  return new Promise((resolve, reject) => {
    const end = (): void => {
      clock.clearTimeout(limit);
      unsubscribe();
      signal.removeEventListener('abort', end);
      if (call.signal.aborted) reject(call.signal.reason);
      else resolve(!questions.has(id) && !signal.aborted);
    };
    const limit = clock.setTimeout(end, ms);
    const unsubscribe = onGateChange(() => questions.has(id) || end());
    signal.addEventListener('abort', end);
    if (signal.aborted || !questions.has(id)) end();
  });
}

/** Differs when the tab has gone to another page, or has loaded this one again. */
export async function pageIn(tabId: number | undefined): Promise<string> {
  const frame = tabId === undefined ? null : await browser.webNavigation.getFrame({ tabId, frameId: 0 }).catch(ignore);
  return frame ? `${frame.documentId} ${frame.url}` : '';
}

/** After a wait: returns if the action is allowed now, or has to be asked about again. */
export async function admitAnswer(
  { caller }: CallContext,
  { address, access, subject, tabId }: Unasked,
): Promise<void> {
  if (!sessions.has(caller.session)) throw new Unbegun('The session ended before the user answered. Nothing was done.');
  if (tabId !== undefined && !(await getTab(tabId)))
    throw new Unbegun(`${handleOf(tabId)} was closed while the user was asked. Nothing was done.`);
  const refusal = siteRefusal(caller, address, access, subject);
  if (refusal && !(refusal instanceof Unasked)) throw new Unbegun(refusal.message);
}

const WAITING = 'waiting for the user to allow this agent on';

export const wordWaiting = (address: string): string => `${WAITING} ${siteOf(address)}, ${IN_POPUP}`;

/** Whether a call ended with its question still open. */
export const tellsOfWaiting = (error: string): boolean => error.startsWith(WAITING);

/** A denial holds for the session that handed over the task too, or each new task would ask again. */
function grant({ session, parent = session, site, address }: SiteQuestion, answer: SiteAnswer): void {
  startGrant({ session: answer === 'deny' ? parent : session, site, address, answer });
}

function withdraw(isOver: (question: SiteQuestion) => unknown): void {
  for (const { id } of siteQuestions().filter(isOver)) endQuestion(id);
}

function withdrawLapsed(): void {
  const endOf = ({ askedAt }: SiteQuestion): number => askedAt + POLICY_TIMES.idleGrant;
  withdraw(
    (one) =>
      endOf(one) <= clock.now() ||
      pauseRefusal(one) ||
      !isAskedAs(one.address, one.site) ||
      answerFor(one, one.address),
  );
  clock.clearTimeout(timer);
  const next = Math.min(...siteQuestions().map(endOf));
  if (next < Infinity) timer = clock.setTimeout(withdrawLapsed, next - clock.now());
}

export function startAsking(): void {
  const loaded = stateLoaded();
  const endLapsed = (): void => {
    endLapsedGrants();
    withdrawLapsed();
  };
  void loaded.then(endLapsed);
  onGateChange((change) => change !== 'question' && change !== 'handoff' && loaded.then(endLapsed));
  endedQuestions.add(
    ({ question, answer }) => question.kind === 'action' && answer && grant(question, answer as SiteAnswer),
  );
  sessionEnds.add((ended) => {
    endGrantsOf(ended);
    withdraw(({ session }) => session === ended);
  });
  browser.tabs.onRemoved.addListener((closed) => void loaded.then(() => withdraw(({ tabId }) => tabId === closed)));
}
