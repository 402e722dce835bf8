// The commands that write keystroke by keystroke: type and press.
import type { Focus } from '../../page/act/focus.ts';
import { Failure } from '../../shared/failure.ts';
import { count } from '../../shared/text.ts';
import { essence, wordHeld } from '../fill/compare.ts';
import { MOMENT_MS } from '../fill/recheck.ts';
import { takeFocus } from '../fill/write.ts';
import { pressChord, typeCharacter } from '../input/keyboard.ts';
import { parseChord } from '../input/keys.ts';
import { noteDelivery } from '../input/mouse.ts';
import { waitEnd } from '../job.ts';
import { type Action, act } from '../task/action.ts';
import { aimAt } from '../task/aim.ts';
import { Frame } from '../task/frame.ts';
import { locate, TARGET_MS } from '../task/locate.ts';
import { onTab } from '../task/on-tab.ts';
import type { Task } from '../task/task.ts';
import type { Handler } from './handler.ts';

const KEY_EVENTS = ['keydown', 'keyup', 'beforeinput'];
/** Text this short may be a code whose boxes pass the focus on a frame later. */
const MAX_CODE_LENGTH = 12;

async function findFocus(task: Task): Promise<{ frame: Frame; focus: Focus | null }> {
  for (let frame = new Frame(task); ; ) {
    const focus = await frame.call('currentFocus');
    if (!focus?.isFrame) return { frame, focus };
    frame = await frame.child(focus.id);
  }
}

/** Gives a target the focus, if there is one, and says where keys will go. */
async function focusOn(action: Action, target: string | undefined): Promise<{ frame: Frame; focus: Focus | null }> {
  const { task } = action;
  if (target !== undefined) {
    const end = waitEnd(task.job, TARGET_MS);
    const { frame, id, label } = await aimAt(await locate(task, target, end), {}, end);
    await action.begin(frame);
    await takeFocus(action, frame, id, label);
  }
  const found = await findFocus(task);
  await action.begin(found.frame);
  return found;
}

export async function pressIn(action: Action, frame: Frame, key: string, line: string): Promise<void> {
  await frame.call('arm');
  action.sending = line;
  await pressChord(action.task, parseChord(key));
  noteDelivery(
    action,
    await frame.call('disarm'),
    KEY_EVENTS,
    `${key} did not reach the page; give a target, or click in the page first.`,
  );
  if (parseChord(key).key.key === 'Tab') await frame.call('claimFocus');
  action.confirm();
}

export const press: Handler<'press'> = async (params, job) => {
  parseChord(params.key);
  return onTab(job, params, { access: 'input' }, (task) =>
    act(task, async (action) => {
      const { frame, focus } = await focusOn(action, params.target);
      await pressIn(action, frame, params.key, `pressed ${params.key}${focus ? ` in ${focus.label}` : ''}`);
      const now = (await findFocus(task).catch(() => undefined))?.focus;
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

export const type: Handler<'type'> = ({ text, ...params }, job) =>
  onTab(job, params, { access: 'input' }, (task) =>
    act(task, async (action) => {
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
        if (Date.now() > waitEnd(job, Infinity) - 500)
          throw new Failure(
            `time ran out after ${at} of ${characters.length} characters; browser_fill sets long text at once`,
          );
        if (left === 0) nearlyDone = (await frame.call('currentFocus'))?.value ?? '';
        const multiline = /[\r\n]/.test(character) && !!(await findFocus(task)).focus?.multiline;
        await typeCharacter(task, character, multiline);
        if (characters.length <= MAX_CODE_LENGTH || task.tab.commits !== action.commits) await frame.call('nextFrame');
      }
      noteDelivery(
        action,
        await frame.call('disarm'),
        KEY_EVENTS,
        `The keys did not reach ${focus.label}; click it and try again.`,
      );
      await frame.call('nextFrame');
      // Suggestions and checks come after a debounce.
      if ((await frame.call('pageTimers')) > timers) await task.pause(MOMENT_MS);
      if (focus.editable) {
        action.echoes.push(focus);
        action.patienceMs = 0;
      }
      action.confirm(wordTyped(focus, (await findFocus(task)).focus, text, nearlyDone));
    }),
  );
