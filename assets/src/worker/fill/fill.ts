// Sets one field of any kind, and returns the line that says so.
import type { FieldKind } from '../../page/act/fields.ts';
import { Failure } from '../../shared/failure.ts';
import { quote } from '../../shared/text.ts';
import { press } from '../input/keyboard.ts';
import { click } from '../input/mouse.ts';
import type { Action } from '../task/action.ts';
import { aimAt } from '../task/aim.ts';
import type { Located } from '../task/locate.ts';
import { fillPicker, fillSearch } from './choice.ts';
import { fillEditor, fillText, replaceText, takeFocus, type Write } from './text.ts';
import { verify } from './verify.ts';

const MAX_SLIDER_KEYS = 1000;
/** About half a second, for a control that shows its new state only once its owner has. */
const MAX_LOOKS = 15;

async function fillAssigned({ frame, field, value }: Write): Promise<string> {
  await frame.call('assign', field.id, value);
  return verify(field, value.trim().replace(/^(\d{4}-\d\d-\d\d) /, '$1T'), await frame.call('readBack', field.id));
}

async function fillSelect({ frame, field, value }: Write): Promise<string> {
  const expected = await frame.call('select', field.id, value);
  const reading = await frame.call('readBack', field.id);
  if (reading && reading.value !== expected)
    throw new Failure(`the page set ${field.label} back to ${quote(reading.shown)}`);
  return `chose ${quote(expected)} in ${field.label}`;
}

async function fillToggle({ action, frame, field }: Write): Promise<string> {
  const state = field.wanted ? 'checked' : 'unchecked';
  if (field.checked === field.wanted) return `${field.label} was ${state} already`;
  await click(action, { frame, id: field.id });
  // From the mixed state, the first click may go the other way.
  if (field.checked === undefined && (await frame.call('readBack', field.id))?.checked === !field.wanted)
    await click(action, { frame, id: field.id });
  for (let looks = 0; looks < MAX_LOOKS; looks++) {
    const reading = await frame.call('readBack', field.id);
    if (!reading || reading.checked === field.wanted) return `${state} ${field.label}`;
  }
  throw new Failure(
    `${field.label} was clicked but did not become ${state}${field.wanted ? '' : '; a radio button is cleared by choosing another'}`,
  );
}

/** A slider that is no `<input>` moves only by its keys. */
async function fillSlider({ action, frame, field, value }: Write): Promise<string> {
  const wanted = Number(value);
  if (value.trim() === '' || !Number.isFinite(wanted))
    throw new Failure(`${field.label} takes a number, not ${quote(value)}`);
  await takeFocus(action, frame, field.id, field.label);
  let now = await frame.call('sliderValue', field.id);
  const rising = wanted > now;
  let pair = ['ArrowRight', 'ArrowLeft'];
  for (let keys = 0; keys < MAX_SLIDER_KEYS && (rising ? now < wanted : now > wanted); keys++) {
    await press(action.task, pair[rising ? 0 : 1] as string);
    const next = await frame.call('sliderValue', field.id, now);
    if (next === now && keys > 0) break;
    if (next === now) pair = ['ArrowUp', 'ArrowDown'];
    now = next;
  }
  if (now !== wanted)
    throw new Failure(`${field.label} stopped at ${now}, not ${wanted}: its range or its step does not allow that`);
  return `filled ${field.label}`;
}

/** A grid's cell turns into a field on a double click, and back on Enter. */
async function fillCell(write: Write): Promise<string> {
  const { action, frame, field, value } = write;
  await click(action, { frame, id: field.id }, { count: 2 });
  let editor = await frame.call('currentFocus');
  for (let looks = 0; !editor?.editable && looks < MAX_LOOKS; looks++) {
    await frame.call('painted');
    editor = await frame.call('currentFocus');
  }
  if (!editor?.editable)
    throw new Failure(`${field.label} opened no text editor on a double click; it may be read-only`);
  const inner = { ...write, field: await frame.call('inspect', editor.id, value) };
  if (inner.field.kind === 'editor') await fillEditor(inner);
  else await replaceText(inner);
  await press(action.task, 'Enter');
  await frame.call('settle', 0);
  return verify(field, value, await frame.call('readBack', field.id));
}

const FILLERS: Record<FieldKind, (write: Write) => Promise<string>> = {
  text: fillText,
  editor: fillEditor,
  assigned: fillAssigned,
  select: fillSelect,
  toggle: fillToggle,
  slider: fillSlider,
  search: fillSearch,
  picker: fillPicker,
  cell: fillCell,
};

/** Returns the field that was written, which may be inside the target. */
export async function fillField(
  action: Action,
  { frame, id }: Located,
  value: string,
  submits: boolean,
  end: number,
): Promise<Located> {
  // Whether it is read-only or what it holds may change while it is waited for.
  const first = await frame.call('inspect', id, value).catch(async () => {
    await aimAt({ frame, id }, {}, end);
    return frame.call('inspect', id, value);
  });
  await aimAt({ frame, id: first.id }, {}, end);
  await action.begin(frame);
  const field = await frame.call('inspect', first.id, first.wanted === undefined ? value : String(first.wanted));
  action.echoes.push(field);
  action.sending = `filled ${field.label}`;
  action.confirm(await FILLERS[field.kind]({ action, frame, field, value, submits }));
  return { frame, id: field.id };
}
