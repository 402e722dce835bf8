// What every way of filling a field takes, gives and needs.

import type { Field } from '../../../page/actions/fill/fields.ts';
import type { Reading } from '../../../page/actions/fill/read-back.ts';
import { Failure } from '../../../shared/failure.ts';
import { pollWith } from '../../../shared/poll.ts';
import type { Expectation } from '../../../shared/waiting.ts';
import type { Frame } from '../../frames/frame.ts';
import type { Action } from '../action.ts';
import { pressInertKey } from '../input/keyboard.ts';
import { click } from '../input/mouse.ts';

/** How many renders a field gets to show a write: more, about half a second's, if the page is waiting for something. */
const MIN_LOOKS = 2;
const MAX_LOOKS = 15;

export interface Write {
  action: Action;
  frame: Frame;
  field: Field;
  value: string;
  /** The form is submitted next. */
  submits: boolean;
  /** Nothing follows it in the call. */
  isLast?: boolean;
  /** How many timers the page had set before the write. */
  timers: number;
}

export interface FillResult {
  /** What the reply says. */
  line: string;
  /** Whether a later reading still shows the write. Absent if none could tell. */
  holds?: (reading: Reading) => boolean;
  /** The page may take it for another number, so the form is not submitted. */
  isInDoubt?: boolean;
  /** What the page is given time to show after it. */
  expects?: Expectation;
  /** It gets the focus back in the end, for a key that may follow. */
  refocuses?: boolean;
  /** The part of the field that takes keys, if not the field itself. */
  focusId?: number;
}

/**
 * At the first key that a PDF's tab gets, its top document takes the focus from the viewer, and whatever follows that
 * key is lost. So a key that does nothing goes first, and each document gets a frame's time to hear of the move.
 */
async function settleViewerFocus(frame: Frame, id: number): Promise<void> {
  // Otherwise the key would go to a field of the page around the PDF.
  await frame.call('focus', id);
  await pressInertKey(frame.context);
  for (const each of frame.ancestry.toReversed()) await each.call('painted');
}

export async function takeFocus(action: Action, frame: Frame, id: number, label: string): Promise<void> {
  if (frame.isInPdf) await settleViewerFocus(frame, id);
  if (await frame.call('focus', id)) return;
  await click(action, { frame, id });
  if (!(await frame.call('focus', id))) {
    throw new Failure(
      `${label} was clicked but does not keep the focus, so nothing was typed; close any dialog that holds it`,
    );
  }
}

/** Whether the page has set a timer since the write began, as of its last answer. */
export const hasDeferred = ({ frame, timers }: Write): boolean => frame.timers > timers;

/** Repeats `look` at each render until `test` passes or patience ends, and returns what it saw last. */
export function lookUntil<Seen>(write: Write, look: () => Promise<Seen>, test: (seen: Seen) => boolean): Promise<Seen> {
  const { action, frame } = write;
  const isWaiting = (): boolean => hasDeferred(write) || action.context.tab.network.since(action.startedAt).length > 0;
  let looks = 0;
  const hasTime = (): boolean => ++looks <= (isWaiting() ? MAX_LOOKS : MIN_LOOKS);
  return pollWith({ hasTime, pause: () => frame.call('painted') }, look, test);
}

export const readBack = ({ frame, field }: Write): Promise<Reading | null> =>
  frame.call('readBack', field.id, field.kind === 'choice');

/** Null if the field has left the page. */
export const readUntil = (write: Write, test: (reading: Reading) => boolean): Promise<Reading | null> =>
  lookUntil(
    write,
    () => readBack(write),
    (reading) => !reading || test(reading),
  );

export async function leave({ frame, field }: Write): Promise<void> {
  if (!field.keepsFocus) await frame.call('blur', field.id);
}
