// Sets one field of any kind.

import type { Aimed, Attempt } from '../../../page/actions/aim.ts';
import type { Field, FieldKind } from '../../../page/actions/fill/fields.ts';
import { Failure } from '../../../shared/failure.ts';
import { ISO_DATE } from '../../../shared/field-values.ts';
import { MASK } from '../../../shared/secrets.ts';
import { FIELD_TIMES, FRAME_TIMES } from '../../../shared/timing.ts';
import type { Located } from '../../frames/locate.ts';
import { clock } from '../../platform/platform.ts';
import { waitEnd } from '../../tabs/call-context.ts';
import type { Action } from '../action.ts';
import { aimWith } from '../aim.ts';
import { settle } from '../effects.ts';
import { press } from '../input/keyboard.ts';
import { click, moveTo } from '../input/mouse.ts';
import type { Intent } from '../outcome.ts';
import { fillChoice } from './choice.ts';
import { keepsValue, verify } from './compare.ts';
import { fillAssigned, fillSelect, fillToggle } from './controls.ts';
import { selectDrawnCell } from './drawn-cell.ts';
import { fillEditor } from './editor.ts';
import { fillSegment, fillSegments } from './segments.ts';
import { fillSlider } from './slider.ts';
import { fillText } from './text.ts';
import { type FillResult, hasDeferred, lookUntil, readBack, type Write } from './write.ts';

export interface Written extends Write, FillResult {
  /** When it was written, if the page set a timer meanwhile and so may have more to do. */
  deferredAt?: number;
}

/** A grid's cell turns into a field on a double click, and back on Enter. One on a canvas opens on Enter too. */
async function fillCell(write: Write): Promise<FillResult> {
  const { action, frame, field, value } = write;
  const editing = (): Promise<number | null> => frame.call('cellEditor', field.id);
  const cell = { frame, id: field.id };
  const isDrawn = await selectDrawnCell(action, cell, field.label);
  const until = <Seen>(look: () => Promise<Seen>, test: (seen: Seen) => boolean): Promise<Seen> =>
    isDrawn ? action.context.poll(look, test, FIELD_TIMES.drawnGrid) : lookUntil(write, look, test);
  await (isDrawn ? press(action.context, 'Enter') : click(action, cell, { count: 2 }));
  const id = await until(editing, (editor) => editor !== null);
  if (id === null)
    throw new Failure(
      `${field.label} opened no editor on ${isDrawn ? 'Enter' : 'a double click'}; it may be read-only`,
    );
  try {
    const editor = { ...(await frame.call('inspect', id, value)), label: field.label, keepsFocus: true };
    await FILLERS[editor.kind]({ ...write, field: editor });
  } catch (error) {
    if ((await editing()) !== null) await press(action.context, 'Escape');
    throw error;
  }
  if ((await editing()) !== null) await press(action.context, 'Enter');
  const holds: FillResult['holds'] = (reading) => keepsValue(value, reading);
  await settle(action);
  const reading = await until(
    () => readBack(write),
    (now) => !now || holds(now),
  );
  return { line: verify(field, value, reading), holds };
}

const FILLERS: Record<FieldKind, (write: Write) => Promise<FillResult>> = {
  text: fillText,
  editor: fillEditor,
  assigned: fillAssigned,
  select: fillSelect,
  toggle: fillToggle,
  slider: fillSlider,
  segment: fillSegment,
  segments: fillSegments,
  choice: fillChoice,
  cell: fillCell,
};

/** What the reply says if the page moves on before the field is read back. Opening a list or a cell sets no value. */
function intentOf({ kind, label }: Field): Intent | undefined {
  if (kind === 'choice' || kind === 'cell') return undefined;
  if (kind === 'toggle') return { kind: 'press', line: `clicked ${label}` };
  const line = `filled ${label}, but could not read it back`;
  return { kind: /slider|segment/.test(kind) ? 'keys' : 'value', line, partial: `filling ${label}` };
}

/** If an attempt to aim fails, closes a late calendar of the action's last date field that covers the element. */
async function closingCalendar<Ready extends Aimed>(
  { dateField }: Action,
  { frame, id }: Located,
  attempt: Promise<Attempt<Ready>>,
): Promise<Attempt<Ready>> {
  const aimed = await attempt;
  if ('notYet' in aimed && dateField?.frame.frameId === frame.frameId)
    await frame.call('dismissPopup', dateField.id, id);
  return aimed;
}

/** Clicks the button that submits the fields that were written. */
export async function clickSubmit(action: Action, button: Located): Promise<void> {
  const { frame, id } = button;
  const end = waitEnd(action.context.call, FRAME_TIMES.target);
  if (action.dateField)
    await aimWith(frame, (all) => closingCalendar(action, button, frame.call('aim', id, all)), {}, end);
  await click(action, button, {}, 'clicked', end);
}

/** The field that is written may be inside the target. */
export async function beginWrite(
  action: Action,
  { frame, id }: Located,
  value: string,
  submits: boolean,
  end: number,
): Promise<Write> {
  const options = { begin: action.reportIdToBegin };
  const { field, earlier, ...spot } = await aimWith(
    frame,
    (all) => closingCalendar(action, { frame, id }, frame.call('aimAtField', id, value, all)),
    options,
    end,
  );
  await action.begin(frame, earlier);
  // A calendar that opens under the resting pointer puts the hovered day in the field.
  if (field.kind === 'text' && ISO_DATE.test(value)) await moveTo(spot);
  return { action, frame, field, value, submits, timers: frame.timers };
}

export async function finishWrite(write: Write, filler = FILLERS[write.field.kind]): Promise<Written> {
  const { action, field } = write;
  action.echoes.push(field);
  const value = field.kind === 'toggle' ? `${field.wanted}` : write.value;
  action.announce({ kind: 'fill', control: field.control, value: field.before.secret ? value && MASK : value });
  const fill = (): Promise<FillResult> => filler(write);
  const intent = intentOf(field);
  const result = await (intent ? action.attempt(intent, fill) : fill());
  // The read-back has shown the effect already.
  action.record(result.line, result.expects ?? 'nothing');
  return { ...write, ...result, deferredAt: hasDeferred(write) ? clock.now() : undefined };
}
