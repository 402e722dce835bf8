// Sets one field of any kind.

import type { FieldKind } from '../../../page/actions/fields.ts';
import { Failure } from '../../../shared/failure.ts';
import type { Located } from '../../frames/locate.ts';
import { clock } from '../../platform/platform.ts';
import type { Action } from '../action.ts';
import { aimAt } from '../aim.ts';
import { press } from '../input/keyboard.ts';
import { click } from '../input/mouse.ts';
import { fillChoice } from './choice.ts';
import { keepsValue, verify } from './compare.ts';
import { fillAssigned, fillSelect, fillSlider, fillToggle } from './controls.ts';
import { fillEditor } from './editor.ts';
import { fillText } from './text.ts';
import { type FillResult, hasDeferred, lookUntil, readUntil, type Write } from './write.ts';

export interface Written extends Write, FillResult {
  /** When it was written, if the page set a timer meanwhile and so may have more to do. */
  deferredAt?: number;
}

/** A grid's cell turns into a field on a double click, and back on Enter. */
async function fillCell(write: Write): Promise<FillResult> {
  const { action, frame, field, value } = write;
  const editing = (): Promise<number | null> => frame.call('cellEditor', field.id);
  await click(action, { frame, id: field.id }, { count: 2 });
  const id = await lookUntil(write, editing, (editor) => editor !== null);
  if (id === null) throw new Failure(`${field.label} opened no editor on a double click; it may be read-only`);
  try {
    const editor = { ...(await frame.call('inspect', id, value)), label: field.label, keepsFocus: true };
    await FILLERS[editor.kind]({ ...write, field: editor });
  } catch (error) {
    if ((await editing()) !== null) await press(action.context, 'Escape');
    throw error;
  }
  if ((await editing()) !== null) await press(action.context, 'Enter');
  const holds: FillResult['holds'] = (reading) => keepsValue(value, reading);
  await frame.call('settle', 0);
  return { line: verify(field, value, await readUntil(write, holds)), holds };
}

const FILLERS: Record<FieldKind, (write: Write) => Promise<FillResult>> = {
  text: fillText,
  editor: fillEditor,
  assigned: fillAssigned,
  select: fillSelect,
  toggle: fillToggle,
  slider: fillSlider,
  choice: fillChoice,
  cell: fillCell,
};

/** The field that is written may be inside the target. */
export async function fillField(
  action: Action,
  { frame, id }: Located,
  value: string,
  submits: boolean,
  end: number,
): Promise<Written> {
  // Whether it is read-only or what it holds may change while it is waited for.
  const first = await frame.call('inspect', id, value).catch(async () => {
    await aimAt({ frame, id }, {}, end);
    return frame.call('inspect', id, value);
  });
  await aimAt({ frame, id: first.id }, {}, end);
  await action.begin(frame);
  const meant = first.wanted === undefined ? value : String(first.wanted);
  const { field, timers } = await frame.call('beginWrite', first.id, meant);
  const write = { action, frame, field, value, submits, timers };
  action.echoes.push(field);
  // A page that moves on when a list or a cell is opened has not taken the value.
  if (field.kind !== 'choice' && field.kind !== 'cell')
    action.sending = `filled ${field.label}, but could not read it back`;
  const outcome = await FILLERS[field.kind](write);
  action.sending = outcome.line;
  const deferred = await hasDeferred(write);
  action.confirm();
  return { ...write, ...outcome, deferredAt: deferred ? clock.now() : undefined };
}
