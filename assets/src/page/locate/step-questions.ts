// Answers what the session's trail asks about a step's targets. It runs before the page call that carries the questions.
import { parseTarget } from '../../shared/locator.ts';
import { isRendered } from '../dom/visibility.ts';
import { showsOnHover } from '../model/hover-actions.ts';
import { entryOf } from '../model/refs.ts';
import { readRecentSnapshot, type Snapshot } from '../model/snapshot.ts';
import { lastElementOf } from './elements.ts';
import { lastingTargets } from './lasting.ts';
import { findsAny } from './target-check.ts';

export interface Questions {
  /** `given` is the target as the agent wrote it. */
  describe: { id: number; given: string; purpose: 'act' | 'hover' | 'read' }[];
  /** The targets of an element in another frame, which must find nothing here. */
  lookFor: string[];
}

export interface Description {
  /** The best first. */
  targets: string[];
  role: string;
  name: string;
  host: string;
  wasRevealed: boolean;
}

export interface Answers {
  /** Null for an element that is not there yet. */
  descriptions: (Description | null)[];
  found: string[];
}

/** The controls that were there before the last step, if that was a hover. */
let beforeHover: WeakSet<Element> | undefined;

function describe({ id, given, purpose }: Questions['describe'][number], { controls }: Snapshot): Description | null {
  const element = lastElementOf(id);
  const locator = entryOf(id)?.locator;
  if (!element || !locator || !(isRendered(element) || element.matches('input,select,option'))) return null;
  const wasRevealed = !beforeHover?.has(element) || showsOnHover(element);
  beforeHover = purpose === 'hover' ? new WeakSet(controls.map((control) => control.element)) : undefined;
  const { name, within } = parseTarget(given);
  // A target for plain text has just found it, so it is kept. To check it again would take another walk of the page.
  const isProven = name !== undefined && !controls.some((control) => control.element === element);
  const targets = isProven ? [given] : lastingTargets(element, { isRead: purpose === 'read', within });
  return { targets, role: locator.role, name: locator.name, host: location.host, wasRevealed };
}

export async function answerQuestions(questions: Questions): Promise<Answers> {
  const snapshot = await readRecentSnapshot();
  return {
    descriptions: questions.describe.map((question) => describe(question, snapshot)),
    found: questions.lookFor.filter((target) => findsAny(parseTarget(target), snapshot)),
  };
}
