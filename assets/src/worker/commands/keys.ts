// The commands that write keystroke by keystroke: type and press.

import type { Focus } from '../../page/actions/focus.ts';
import { Failure } from '../../shared/failure.ts';
import { MASK } from '../../shared/secrets.ts';
import { count } from '../../shared/text.ts';
import { ACTION_TIMES, FIELD_TIMES, FRAME_TIMES } from '../../shared/timing.ts';
import type { Action } from '../actions/action.ts';
import { aimAndBegin } from '../actions/aim.ts';
import { wordHeld } from '../actions/fill/compare.ts';
import { selectDrawnCell } from '../actions/fill/drawn-cell.ts';
import { essence } from '../actions/fill/meaning.ts';
import { takeFocus } from '../actions/fill/write.ts';
import { checkArrival } from '../actions/input/arrival.ts';
import { findFocus, pressIn } from '../actions/input/focus.ts';
import { typeCharacter } from '../actions/input/keyboard.ts';
import { isCharacterKey, parseChord } from '../actions/input/keys.ts';
import { Incomplete } from '../actions/outcome.ts';
import { act } from '../actions/pipeline.ts';
import type { Frame } from '../frames/frame.ts';
import { locate } from '../frames/locate.ts';
import { onTab } from '../frames/on-tab.ts';
import { timeLeft, waitEnd } from '../tabs/call-context.ts';
import type { Handler } from '../tabs/handler.ts';
import { UserTookOver } from '../tabs/user-input.ts';

/** Text this short may be a code whose boxes pass the focus on a frame later. */
const MAX_CODE_LENGTH = 12;
/** Waiting for the page after each key of a longer text would take too long. */
const MAX_PACED_LENGTH = 200;

/** Gives a target the focus, if there is one, and says where keys will go. */
async function focusOn(action: Action, target: string | undefined): Promise<{ frame: Frame; focus: Focus | null }> {
  const { context } = action;
  if (target !== undefined) {
    const end = waitEnd(context.call, FRAME_TIMES.target);
    const { frame, id, label } = await aimAndBegin(action, await locate(context, target, end), { forKeys: true }, end);
    if (!(await selectDrawnCell(action, { frame, id }, label))) await takeFocus(action, frame, id, label);
  }
  const found = await findFocus(context);
  if (target === undefined && found.frame.isInPdf && found.focus?.editable)
    await takeFocus(action, found.frame, found.focus.id, found.focus.label);
  const { notes } = context.call;
  notes?.fields.push({ isSecret: found.focus?.secret === true });
  if (found.focus?.secret && target === undefined) notes?.watch('', found.frame.frameId, found.focus.id);
  await action.begin(found.frame);
  return found;
}

export const press: Handler<'press'> = async (params, call) => {
  parseChord(params.key);
  return onTab(call, params, { access: 'input' }, (context) =>
    act(context, async (action) => {
      const { frame, focus } = await focusOn(action, params.target);
      const key = isCharacterKey(params.key) ? { value: focus?.secret ? MASK : params.key } : { detail: params.key };
      action.announce({ kind: 'key', control: focus?.control, ...key });
      await pressIn(action, frame, params.key, `pressed ${params.key}${focus ? ` in ${focus.label}` : ''}`);
      const now = (await findFocus(context).catch(() => undefined))?.focus;
      if (now && now.label !== focus?.label) action.record(`the focus is on ${now.label}`);
    }),
  );
};

const letters = (text: string): string => [...essence(text)].sort().join('');

/** Whether a field holds just the letters that were typed, with or without those that it had. */
const isShuffled = (held: string, old: string, text: string): boolean =>
  [text, old + text].some((whole) => letters(whole) === letters(held));

/** `nearlyDone` is what the field held before the last key. */
function wordTyped(before: Focus, after: Focus | null, text: string, nearlyDone: string, isSameFrame: boolean): string {
  const line = `typed into ${before.label}`;
  if (!isSameFrame || after?.id !== before.id) return after ? `${line}; the focus is now on ${after.label}` : line;
  if (!before.editable && after.value === before.value) return `${line}, which is no text field`;
  // Enter may have sent the text off, and an editor's hidden input does not keep it.
  if (!before.mirrorsText || (!before.multiline && /[\r\n]/.test(text)) || after.value === text) return line;
  if (after.value === '' && nearlyDone !== before.value) return `${line}, which the page then emptied`;
  if (before.editable && !essence(after.value).includes(essence(text))) {
    if (after.value === before.value)
      throw new Failure(`${before.label} took none of the text; it may be full, or take other characters`);
    // Editors turn some of what is typed into formatting.
    if (!before.multiline || isShuffled(after.value, before.value, text))
      throw new Failure(
        `${before.label} did not take ${before.multiline ? 'the text in order' : 'all of the text'}, and holds ${wordHeld(after, before.value)}`,
      );
  }
  return `${line}, which holds ${wordHeld(after, before.value)}`;
}

const endsCell = (character: string): boolean => /[\t\r\n]/.test(character);

/** Returns what the field held before the last key. */
async function typeEach(action: Action, frame: Frame, text: string, { inDrawnGrid }: Focus): Promise<string> {
  const { context } = action;
  const characters = [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
  const { userInput } = context.tab;
  const withheldBefore = userInput.withheldKeys;
  let nearlyDone = '';
  let typed = 0;
  for (const [at, character] of characters.entries()) {
    const left = characters.length - at - 1;
    if (timeLeft(context.call) < ACTION_TIMES.wrapUp)
      throw new Failure(
        `time ran out after ${at} of ${characters.length} characters; browser_fill sets long text at once`,
      );
    let unsent = left + 1;
    try {
      if (left === 0) nearlyDone = (await frame.call('currentFocus'))?.value ?? '';
      const multiline = /[\r\n]/.test(character) && !!(await findFocus(context)).focus?.multiline;
      unsent = left;
      const { timers } = frame;
      await typeCharacter(context, character, multiline);
      typed++;
      // An editor that redraws itself after each key puts the caret back where that key left it.
      if (left > 0 && characters.length <= MAX_PACED_LENGTH) await frame.call('timersRun', timers);
      // A grid opens its editor at a cell's first key, and loses those that come before the editor is there.
      const startsCell = !endsCell(character) && endsCell(characters[at - 1] ?? '\t');
      if (inDrawnGrid && startsCell && left > 0)
        await context.poll(
          () => frame.call('currentFocus'),
          (now) => now?.editable,
          FIELD_TIMES.drawnGrid,
        );
      if (characters.length <= MAX_CODE_LENGTH || context.tab.commits !== action.commits) await frame.call('nextFrame');
    } catch (error) {
      if (error instanceof UserTookOver) unsent = characters.length - typed + userInput.withheldKeys - withheldBefore;
      throw error instanceof Failure && unsent > 0
        ? new Incomplete(error, `the last ${count(unsent, 'characters')}`)
        : error;
    }
  }
  return nearlyDone;
}

/** What follows a key that moves the focus may go to a secret field. */
function loggedText({ secret, multiline }: Focus, text: string): string {
  return secret ? MASK : text.replace(multiline ? /(?<=\t).+/s : /(?<=[\t\r\n]).+/s, MASK);
}

export const type: Handler<'type'> = ({ text, ...params }, call) =>
  onTab(call, params, { access: 'input' }, (context) =>
    act(context, async (action) => {
      const { frame, focus } = await focusOn(action, params.target);
      if (!focus) throw new Failure('Nothing has the focus, so the text would go nowhere; give a target.');
      if (focus.readOnly) throw new Failure(`${focus.label} is read-only`);
      action.announce({ kind: 'type', control: focus.control, value: loggedText(focus, text) });
      await frame.call('arm', focus.id);
      if (!/[\t\r\n]/.test(text)) await frame.call('expectSuggestions');
      const { timers } = frame;
      const intent = {
        kind: 'keys',
        line: `typed into ${focus.label}`,
        partial: `typing into ${focus.label}`,
      } as const;
      const nearlyDone = await action.attempt(intent, async () => {
        const held = await typeEach(action, frame, text, focus);
        await checkArrival(frame, 'keys', `The text for ${focus.label}`);
        return held;
      });
      await frame.call('nextFrame');
      // Suggestions and checks come after a debounce.
      if (frame.timers > timers) await context.pause(FIELD_TIMES.debounce);
      if (focus.editable) action.echoes.push(focus);
      const now = await findFocus(context);
      const line = wordTyped(focus, now.focus, text, nearlyDone, now.frame.frameId === frame.frameId);
      action.record(line, focus.editable ? 'nothing' : 'effect');
    }),
  );
