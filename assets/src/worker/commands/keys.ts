// The commands that write keystroke by keystroke: type and press.

import type { Focus } from '../../page/actions/focus.ts';
import { Failure } from '../../shared/failure.ts';
import { count } from '../../shared/text.ts';
import { type Action, act } from '../actions/action.ts';
import { aimAt } from '../actions/aim.ts';
import { essence, wordHeld } from '../actions/fill/compare.ts';
import { MOMENT_MS } from '../actions/fill/recheck.ts';
import { takeFocus } from '../actions/fill/write.ts';
import { pressChord, typeCharacter } from '../actions/input/keyboard.ts';
import { parseChord } from '../actions/input/keys.ts';
import { noteDelivery } from '../actions/input/mouse.ts';
import { Frame } from '../frames/frame.ts';
import { locate, TARGET_MS } from '../frames/locate.ts';
import { onTab } from '../frames/on-tab.ts';
import type { TabContext } from '../frames/tab-context.ts';
import { clock } from '../platform/platform.ts';
import { waitEnd } from '../tabs/call-context.ts';
import type { Handler } from '../tabs/handler.ts';

const KEY_EVENTS = ['keydown', 'keyup', 'beforeinput'];
/** Text this short may be a code whose boxes pass the focus on a frame later. */
const MAX_CODE_LENGTH = 12;

async function findFocus(context: TabContext): Promise<{ frame: Frame; focus: Focus | null }> {
  for (let frame = new Frame(context); ; ) {
    const focus = await frame.call('currentFocus');
    if (!focus?.isFrame) return { frame, focus };
    frame = await frame.child(focus.id);
  }
}

/** Gives a target the focus, if there is one, and says where keys will go. */
async function focusOn(action: Action, target: string | undefined): Promise<{ frame: Frame; focus: Focus | null }> {
  const { context } = action;
  if (target !== undefined) {
    const end = waitEnd(context.call, TARGET_MS);
    const { frame, id, label } = await aimAt(await locate(context, target, end), {}, end);
    await action.begin(frame);
    await takeFocus(action, frame, id, label);
  }
  const found = await findFocus(context);
  await action.begin(found.frame);
  return found;
}

export async function pressIn(action: Action, frame: Frame, key: string, line: string): Promise<void> {
  await frame.call('arm');
  action.sending = line;
  await pressChord(action.context, parseChord(key));
  noteDelivery(
    action,
    await frame.call('disarm'),
    KEY_EVENTS,
    `${key} did not reach the page; give a target, or click in the page first.`,
  );
  if (parseChord(key).key.key === 'Tab') await frame.call('claimFocus');
  action.confirm();
}

export const press: Handler<'press'> = async (params, call) => {
  parseChord(params.key);
  return onTab(call, params, { access: 'input' }, (context) =>
    act(context, async (action) => {
      const { frame, focus } = await focusOn(action, params.target);
      await pressIn(action, frame, params.key, `pressed ${params.key}${focus ? ` in ${focus.label}` : ''}`);
      const now = (await findFocus(context).catch(() => undefined))?.focus;
      if (now && now.label !== focus?.label) action.confirm(`the focus is on ${now.label}`);
    }),
  );
};

/** `nearlyDone` is what the field held before the last key. */
function wordTyped(before: Focus, after: Focus | null, text: string, nearlyDone: string): string {
  const line = `typed into ${before.label}`;
  if (after?.id !== before.id) return after ? `${line}; the focus is now on ${after.label}` : line;
  if (!before.editable && after.value === before.value) return `${line}, which is no text field`;
  // Enter may have sent the text off, and an editor's hidden input does not keep it.
  if (!before.mirrorsText || (!before.multiline && /[\r\n]/.test(text)) || after.value === text) return line;
  if (after.value === '' && nearlyDone !== before.value) return `${line}, which the page then emptied`;
  if (before.editable && !essence(after.value).includes(essence(text))) {
    if (after.value === before.value)
      throw new Failure(`${before.label} took none of the text; it may be full, or take other characters`);
    // Editors turn some of what is typed into formatting.
    if (!before.multiline)
      throw new Failure(`${before.label} did not take all of the text, and holds ${wordHeld(after, before.value)}`);
  }
  return `${line}, which holds ${wordHeld(after, before.value)}`;
}

export const type: Handler<'type'> = ({ text, ...params }, call) =>
  onTab(call, params, { access: 'input' }, (context) =>
    act(context, async (action) => {
      const { frame, focus } = await focusOn(action, params.target);
      if (!focus) throw new Failure('Nothing has the focus, so the text would go nowhere; give a target.');
      if (focus.readOnly) throw new Failure(`${focus.label} is read-only`);
      const characters = [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
      const timers = await frame.call('pageTimers');
      await frame.call('arm', focus.id);
      action.sending = `typed into ${focus.label}`;
      let nearlyDone = focus.value;
      for (const [at, character] of characters.entries()) {
        const left = characters.length - at - 1;
        action.remaining = left > 0 ? `the last ${count(left, 'characters')} went in` : undefined;
        if (clock.now() > waitEnd(call, Infinity) - 500)
          throw new Failure(
            `time ran out after ${at} of ${characters.length} characters; browser_fill sets long text at once`,
          );
        if (left === 0) nearlyDone = (await frame.call('currentFocus'))?.value ?? '';
        const multiline = /[\r\n]/.test(character) && !!(await findFocus(context)).focus?.multiline;
        await typeCharacter(context, character, multiline);
        if (characters.length <= MAX_CODE_LENGTH || context.tab.commits !== action.commits)
          await frame.call('nextFrame');
      }
      noteDelivery(
        action,
        await frame.call('disarm'),
        KEY_EVENTS,
        `The keys did not reach ${focus.label}; click it and try again.`,
      );
      await frame.call('nextFrame');
      // Suggestions and checks come after a debounce.
      if ((await frame.call('pageTimers')) > timers) await context.pause(MOMENT_MS);
      if (focus.editable) {
        action.echoes.push(focus);
        action.patienceMs = 0;
      }
      action.confirm(wordTyped(focus, (await findFocus(context)).focus, text, nearlyDone));
    }),
  );
