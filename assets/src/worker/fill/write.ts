// What every way of filling a field takes, gives and needs.
import type { Field } from '../../page/act/fields.ts';
import type { Reading } from '../../page/act/reading.ts';
import { Failure } from '../../shared/failure.ts';
import { click } from '../input/mouse.ts';
import type { Action } from '../task/action.ts';
import type { Frame } from '../task/frame.ts';

/** For a field that shows its new state only once its owner has: about half a second. */
const MAX_LOOKS = 15;

export interface Write {
  action: Action;
  frame: Frame;
  field: Field;
  value: string;
  /** The form is submitted next. */
  submits: boolean;
}

export interface Outcome {
  /** What the reply says. */
  line: string;
  /** Whether a later reading still shows the write. Absent if none could tell. */
  holds?: (reading: Reading) => boolean;
}

export async function takeFocus(action: Action, frame: Frame, id: number, label: string): Promise<void> {
  if (await frame.call('focus', id)) return;
  await click(action, { frame, id });
  if (!(await frame.call('focus', id))) {
    throw new Failure(`${label} does not keep the focus, so nothing was typed; close any dialog that holds it`);
  }
}

/** Repeats `look` at each render until `test` passes or patience ends, and returns what it saw last. */
export async function lookUntil<Seen>(
  frame: Frame,
  look: () => Promise<Seen>,
  test: (seen: Seen) => boolean,
): Promise<Seen> {
  for (let looks = 0; ; looks++) {
    const seen = await look();
    if (test(seen) || looks === MAX_LOOKS) return seen;
    await frame.call('painted');
  }
}

export const readBack = ({ frame, field }: Write): Promise<Reading | null> =>
  frame.call('readBack', field.id, field.kind === 'choice');

/** Null if the field has left the page. */
export const readUntil = (write: Write, test: (reading: Reading) => boolean): Promise<Reading | null> =>
  lookUntil(
    write.frame,
    () => readBack(write),
    (reading) => !reading || test(reading),
  );

export async function leave({ frame, field }: Write): Promise<void> {
  if (!field.keepsFocus) await frame.call('blur', field.id);
}
