// Sliders and spin buttons, by number or by the words that they show.
import type { SliderState } from '../../../page/actions/fill/slider.ts';
import { readAmount } from '../../../shared/amounts.ts';
import { noSuchOption, sameLabel } from '../../../shared/choices.ts';
import { Failure } from '../../../shared/failure.ts';
import { isNumber } from '../../../shared/field-values.ts';
import { quote, shorten } from '../../../shared/text.ts';
import { Handle } from './handle.ts';
import { compareMeaning } from './meaning.ts';
import { type FillResult, leave, readBack, takeFocus, type Write } from './write.ts';

const wordValue = ({ now, text }: SliderState): string => (text ? quote(shorten(text, 80)) : String(now));

/** Whether its words are another number than its own, as on a scale of 1, 2, 4 and 8 GB that counts from 0 to 3. */
function hasOwnScale({ now = 0, text = '' }: SliderState, language: string): boolean {
  const shown = readAmount(text, language);
  const isNear = (number: number): boolean => Math.abs(Number(shown?.number) - number) < 1e-9;
  return !!shown && !isNear(now) && !(shown.unit === '%' && isNear(now * 100));
}

async function setNumber({ field }: Write, handle: Handle, wanted: number): Promise<void> {
  const { kind, range: [min, max] = [-Infinity, Infinity] } = handle.state;
  if (kind !== 'native' && wanted < min) throw new Failure(`${field.label} goes no lower than ${min}`);
  if (kind !== 'native' && wanted > max) throw new Failure(`${field.label} goes no higher than ${max}`);
  await handle.moveTo(wanted);
  const { now } = handle.state;
  if (now === undefined)
    throw new Failure(
      `${field.label} shows no number that follows its handle, so it cannot be set to one; use browser_drag`,
    );
  if (handle.sideOf(wanted) === 0) return;
  const why = handle.isOutOfKeys ? 'fill it again to go on, or use browser_drag' : 'it does not reach that value';
  throw new Failure(`${field.label} stopped at ${now}, not ${wanted}: ${why}`);
}

async function setWords({ field, value }: Write, handle: Handle, start: SliderState): Promise<void> {
  // It may show its value in two ways, as "3 – March".
  const isWanted = (text = ''): boolean =>
    [text, ...text.split(' – ')].some((words) => sameLabel(words, value)) ||
    compareMeaning(value, text, field.before.notation) === 'same';
  const [goal, shown] = [value, handle.state.text ?? ''].map((text) =>
    readAmount(text, field.before.notation.language),
  );
  const seen = await handle.search(isWanted, Number(goal?.number) < Number(shown?.number));
  if (isWanted(handle.state.text)) return;
  if (start.now === undefined) await handle.search((text) => text === start.text);
  else await handle.moveTo(start.now);
  const { message } = noSuchOption(field.label, value, seen);
  throw new Failure(handle.state.text === start.text ? message : `${message}. It now shows ${wordValue(handle.state)}`);
}

async function setValue(write: Write, handle: Handle): Promise<void> {
  const { field, value } = write;
  const { language } = field.before.notation;
  const start = handle.state;
  const [asked, shown] = [readAmount(value, language), readAmount(start.text ?? '', language)];
  // "$50" is the number 50 on a slider that shows 20 as "$20".
  const isInOwnUnit = !!asked && asked.unit === shown?.unit && Number(shown.number) === start.now && start.now !== 0;
  if (isNumber(value) ? !hasOwnScale(start, language) : isInOwnUnit) {
    await setNumber(write, handle, Number(isNumber(value) ? value : asked?.number));
    if (!hasOwnScale(handle.state, language)) return;
  } else if (start.text === undefined) throw new Failure(`${field.label} takes a number, not ${quote(value)}`);
  await setWords(write, handle, start);
}

export async function fillSlider(write: Write): Promise<FillResult> {
  const { action, frame, field, value } = write;
  const start = await frame.call('inspectSlider', field.id);
  // A click would move it, so only a spin button is clicked for the focus.
  if (start.kind === 'spinbutton') await takeFocus(action, frame, field.id, field.label);
  const handle = new Handle(write, start, await frame.call('focus', start.handleId));
  await setValue(write, handle);
  const set = handle.state;
  if (set.kind === 'native') await frame.call('releaseSlider', field.id);
  await leave(write);
  const left = await frame.call('sliderState', field.id);
  if (left.now !== set.now)
    throw new Failure(`${field.label} was set, but went to ${wordValue(left)} when it was left`);
  const held = await readBack(write);
  return {
    line: `filled ${field.label}${left.text && !sameLabel(left.text, value) ? `, which shows ${wordValue(left)}` : ''}`,
    holds: set.kind === 'drawn' ? undefined : (reading) => reading.value === held?.value,
    refocuses: true,
    focusId: start.handleId,
  };
}
