// The commands that write: fill, type and press.
import type { Focus } from '../../page/act/focus.ts';
import { Failure } from '../../shared/failure.ts';
import { count, quote, shorten } from '../../shared/text.ts';
import { fillField } from '../fill/fill.ts';
import { takeFocus } from '../fill/text.ts';
import { pressChord, typeCharacter } from '../input/keyboard.ts';
import { parseChord } from '../input/keys.ts';
import { click, noteDelivery } from '../input/mouse.ts';
import { waitEnd } from '../job.ts';
import { type Action, act } from '../task/action.ts';
import { aimAt } from '../task/aim.ts';
import { Frame } from '../task/frame.ts';
import { type Located, locate, TARGET_MS } from '../task/locate.ts';
import { onTab } from '../task/on-tab.ts';
import { Interruption, type Task } from '../task/task.ts';
import type { Handler } from './handler.ts';

const KEY_EVENTS = ['keydown', 'keyup', 'beforeinput'];
/** Text this short may be a code whose boxes pass the focus on a frame later. */
const MAX_CODE_LENGTH = 12;
const SUGGESTIONS_MS = 700;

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

async function pressIn(action: Action, frame: Frame, key: string, line: string): Promise<void> {
  await frame.call('arm');
  action.sending = line;
  await pressChord(action.task, parseChord(key));
  noteDelivery(
    action,
    await frame.call('disarm'),
    KEY_EVENTS,
    `${key} did not reach the page; give a target, or click in the page first.`,
  );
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

function wordTyped(before: Focus, after: Focus | null, text: string): string {
  const line = `typed into ${before.label}`;
  if (after?.label !== before.label) return after ? `${line}; the focus is now on ${after.label}` : line;
  const unchanged = after.length === before.length && after.value === before.value && !after.value.includes(text);
  if (before.editable && unchanged && !/[\r\n]/.test(text) && before.mirrorsText)
    throw new Failure(`${before.label} took none of the text; it may be full, or take other characters`);
  if (before.secret)
    return after.length - before.length === text.length
      ? line
      : `${line}, which holds ${count(after.length, 'characters')}`;
  return !before.editable || !before.mirrorsText || after.value === text
    ? line
    : `${line}, which holds ${quote(shorten(after.value, 200))}`;
}

export const type: Handler<'type'> = ({ text, ...params }, job) =>
  onTab(job, params, { access: 'input' }, (task) =>
    act(task, async (action) => {
      const { frame, focus } = await focusOn(action, params.target);
      if (!focus) throw new Failure('Nothing has the focus, so the text would go nowhere; give a target.');
      if (focus.readOnly) throw new Failure(`${focus.label} is read-only`);
      const characters = [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
      await frame.call('arm', focus.id);
      action.sending = `typed into ${focus.label}`;
      for (const [at, character] of characters.entries()) {
        const left = characters.length - at - 1;
        action.remaining = left > 0 ? `the last ${count(left, 'characters')} went in` : undefined;
        if (Date.now() > waitEnd(job, Infinity) - 500)
          throw new Failure(
            `time ran out after ${at} of ${characters.length} characters; browser_fill sets long text at once`,
          );
        await typeCharacter(task, character, focus.multiline);
        if (characters.length <= MAX_CODE_LENGTH || task.tab.commits !== action.commits) await frame.call('nextFrame');
      }
      noteDelivery(
        action,
        await frame.call('disarm'),
        KEY_EVENTS,
        `The keys did not reach ${focus.label}; click it and try again.`,
      );
      await frame.call('nextFrame');
      action.confirm(wordTyped(focus, (await findFocus(task)).focus, text));
      if (focus.editable) action.echoes.push(focus);
      if (focus.suggests) action.patienceMs = SUGGESTIONS_MS;
    }),
  );

export const fill: Handler<'fill'> = ({ fields, submit = false, tabId }, job) =>
  onTab(job, { tabId }, { access: 'input', targets: fields.map(({ target }) => target) }, (task) =>
    act(task, async (action) => {
      const usualPatienceMs = action.patienceMs;
      // The read-back has shown the effect already.
      action.patienceMs = 0;
      let last: Located | undefined;
      for (const [at, { target, value }] of fields.entries()) {
        const later = [fields.length - at > 1 && count(fields.length - at - 1, 'more fields'), submit && 'the submit']
          .filter(Boolean)
          .join(' and ');
        action.remaining = later || undefined;
        try {
          const end = waitEnd(job, TARGET_MS);
          last = await fillField(action, await locate(task, target, end), value, submit, end);
        } catch (error) {
          if (!later || !(error instanceof Failure) || (error instanceof Interruption && action.sending)) throw error;
          throw new Failure(`${error.message}\nskipped ${later}`);
        }
      }
      action.remaining = undefined;
      if (!submit || !last) return;
      action.patienceMs = usualPatienceMs;
      const button = await last.frame.call('submitButton', last.id);
      if (button !== null) {
        await click(action, { ...last, id: button }, {}, (label) => `clicked ${label}`);
        return action.confirm();
      }
      await takeFocus(action, last.frame, last.id, 'The last field');
      await pressIn(action, last.frame, 'Enter', 'pressed Enter');
    }),
  );
