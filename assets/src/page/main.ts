// The page script. It runs in the extension's isolated world, where the page can neither see nor tamper with it.

import { Failure } from '../shared/failure.ts';
import { chosenInput, trialInput, useInput } from './actions/upload.ts';
import { api, type PageApi } from './api.ts';
import { answerOrTicket, redeem } from './dom/deferred-answers.ts';
import { hasMetShadowRoot, noteUnseenChange } from './dom/mutations.ts';
import { pageTimers } from './dom/scheduling.ts';
import { nearestShadowRoots } from './dom/tree.ts';
import { elementOf } from './locate/elements.ts';
import { type Answers, answerQuestions, type Questions } from './locate/step-questions.ts';
import { documentKey } from './model/refs.ts';
import { type Listened, listened } from './model/roles.ts';
import { secretValues } from './model/secrets.ts';
import { recording } from './record/recorder.ts';

export interface PageRequest {
  method: keyof PageApi;
  args: unknown[];
  /** The document that the worker means, since ids count from 1 in each. */
  key?: string;
  questions?: Questions;
}

/** `timers` is how many the page has set so far. */
export type PageAnswer = {
  key: string;
  url: string;
  title: string;
  isPdf: boolean;
  secrets: string[];
  timers: number;
  hasMetShadowRoot: boolean;
  answers?: Answers;
} & ({ value: unknown } | { failure: string } | { gone: true });

async function answer({
  method,
  args,
  key,
}: PageRequest): Promise<{ value: unknown } | { failure: string } | { gone: true }> {
  if (key !== undefined && key !== documentKey()) return { gone: true };
  try {
    // JSON turns an argument that was left out into null.
    const value = await (api[method] as (...args: unknown[]) => unknown)(...args.map((arg) => arg ?? undefined));
    return { value: value ?? null };
  } catch (error) {
    return { failure: error instanceof Failure ? error.message : `the page script failed: ${(error as Error).stack}` };
  }
}

async function call(request: string): Promise<string> {
  const parsed: PageRequest = JSON.parse(request);
  const { questions, key = documentKey() } = parsed;
  // A step that cannot be described is still to be done.
  const answers =
    questions && key === documentKey() ? await answerQuestions(questions).catch(() => undefined) : undefined;
  const outcome = await answer(parsed);
  return JSON.stringify({
    key: documentKey(),
    url: location.href,
    title: document.title,
    isPdf: document.contentType.endsWith('/pdf'),
    secrets: secretValues(),
    timers: pageTimers(),
    hasMetShadowRoot: hasMetShadowRoot(),
    answers,
    ...outcome,
  });
}

const script = {
  /** `isInjected` says that it comes through `chrome.scripting`. */
  call: (request: string, isInjected = false): Promise<string | number> =>
    isInjected ? answerOrTicket(call(request)) : call(request),
  redeem,

  /** Apart from `call`, whose answers hold the values of secret fields. */
  recording,

  // The debugger calls these itself, since they give or take elements.
  elementOf,
  useInput,
  chosenInput,
  trialInput,
  nearestShadowRoots,
  noteListeners(kinds: Listened[], elements: unknown[]): void {
    for (const [at, element] of elements.entries()) {
      if (element instanceof Element) listened.set(element, kinds[at] ?? 'clickable');
    }
    noteUnseenChange();
  },
};

export type PageScript = typeof script;

// A second injection must not replace the ids of the first. An element named "tmwd" is on the prototype chain.
if (!Object.hasOwn(globalThis, 'tmwd')) Object.defineProperty(globalThis, 'tmwd', { value: script });
