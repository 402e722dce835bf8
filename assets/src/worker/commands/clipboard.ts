// Copy and paste, through the page's own handlers.

import type { Focus } from '../../page/actions/focus.ts';
import { type Clip, EMPTY_CLIP } from '../../shared/clipboard.ts';
import { Failure } from '../../shared/failure.ts';
import { MASK, maskCardNumbers, maskKnown, maskUrl } from '../../shared/secrets.ts';
import { count } from '../../shared/text.ts';
import { CLIPBOARD_TIMES } from '../../shared/timing.ts';
import type { Action } from '../actions/action.ts';
import { awaitClipboard, copyFrom, openClipboard } from '../actions/clipboard/private-clipboard.ts';
import { settle } from '../actions/effects.ts';
import { wordHeld } from '../actions/fill/compare.ts';
import { essence } from '../actions/fill/meaning.ts';
import { findFocus } from '../actions/input/focus.ts';
import { letEditorFollow } from '../actions/input/selection.ts';
import { act } from '../actions/pipeline.ts';
import type { Frame } from '../frames/frame.ts';
import { locate } from '../frames/locate.ts';
import { onTab } from '../frames/on-tab.ts';
import type { TabContext } from '../frames/tab-context.ts';
import type { Refusal } from '../policy/gate.ts';
import type { Handler } from '../tabs/handler.ts';

const SYSTEM_ONLY =
  'may work only with the system clipboard, which this tool leaves alone; browser_press Mod+c and Mod+v use that one, and replace or paste what the user has on it';

const UNCHANGED = 'unchanged';

/** The frame that gets the keys, and the target in it. A target that is an iframe stands for its document. */
async function placeOf(context: TabContext, target?: string): Promise<{ frame: Frame; id?: number; label?: string }> {
  if (target === undefined) return { frame: (await findFocus(context)).frame };
  const { frame, id } = await locate(context, target);
  const { isFrame, label } = await frame.call('identify', id);
  return isFrame ? { frame: await frame.child(id), label } : { frame, id, label };
}

async function copyByHandlers(action: Action, frame: Frame, id?: number): Promise<Clip> {
  await action.begin(frame);
  if (id !== undefined) await letEditorFollow(frame, () => frame.call('aimCopy', id));
  const clip = await action.attempt({ kind: 'keys', line: 'copied' }, () => copyFrom(frame, id));
  if (!clip) throw new Failure(`The page took the copy, but gave no text. It may forbid copying, or ${SYSTEM_ONLY}.`);
  if (clip.text || clip.html) return clip;
  const focus = await frame.call('currentFocus');
  const advice = 'Select first: text with browser_select_text or a target, cells with a click or a drag.';
  if (!focus && id === undefined) throw new Failure(`Nothing was copied, and nothing has the focus. ${advice}`);
  throw new Failure(
    focus?.editable && focus.mirrorsText
      ? `Nothing was copied from ${focus.label}, which has the focus. ${advice}`
      : `Nothing was copied. ${advice} If something is selected, the page ${SYSTEM_ONLY}.`,
  );
}

/** Where the user's rules allow no input, text is only read. Without any, as in a canvas, the refusal stands. */
async function copyByReading(action: Action, frame: Frame, id: number | undefined, refusal: Refusal): Promise<Clip> {
  const clip = await frame.call('readAsCopy', id);
  if (!clip.text) throw refusal;
  await action.begin(frame);
  action.context.tab.note('this site takes no input now, so the text was read, and no handler of the page was asked');
  return clip;
}

/** Markup can split a secret, or stand around it, so that no mask finds it in the HTML. */
function withoutSecrets({ tab }: TabContext, { text, html }: Clip): Clip {
  const masked = maskCardNumbers(maskKnown(text));
  if (masked === text) return { text, html: maskCardNumbers(maskUrl(html)) };
  tab.note(`a card number or a secret is masked as ${MASK}${html ? ', and the HTML is left out' : ''}`);
  return { text: masked, html: '' };
}

export const clipboardCopy: Handler<'clipboardCopy'> = (params, call) =>
  onTab(call, params, { access: 'read' }, async (context) => {
    let clip = EMPTY_CLIP;
    const receipt = await act(context, async (action) => {
      const { frame, id } = await placeOf(context, params.target);
      const refusal = await frame.admit('input').catch((error: Refusal) => error);
      const copied = await (refusal ? copyByReading(action, frame, id, refusal) : copyByHandlers(action, frame, id));
      clip = withoutSecrets(context, copied);
      action.record(`copied ${count(copied.text.length, 'characters')}`, 'nothing');
    });
    return { ...clip, receipt };
  });

/** Checks a field that shows its own text, and gives what the reply adds about it. */
async function checkField(
  action: Action,
  frame: Frame,
  before: Focus,
  text: string,
  selected: string,
): Promise<string> {
  const isReplaced = (now: Focus | null): boolean => now?.id !== before.id || now.value !== before.value;
  let after = await frame.call('currentFocus');
  if (!isReplaced(after)) {
    await settle(action, 'effect');
    after = await frame.call('currentFocus');
  }
  if (after?.id !== before.id) return '';
  if (!isReplaced(after)) return text === selected ? '' : UNCHANGED;
  if (before.multiline && essence(after.value).includes(essence(text))) return '';
  action.echoes.push(before);
  return `, which holds ${wordHeld(after, before.value)}`;
}

async function pasteInto(
  action: Action,
  frame: Frame,
  id: number | undefined,
  given: Clip,
  named?: string,
): Promise<void> {
  const { context } = action;
  const focus = await frame.call('currentFocus');
  const { notes } = context.call;
  notes?.fields.push({ isSecret: focus?.secret === true });
  if (focus?.secret && id === undefined) notes?.watch('', frame.frameId, focus.id);
  const { clip, showsText, hasCanvas, selected } = await frame.call('beforePaste', given);
  const label = (showsText ? focus?.label : (named ?? focus?.label)) ?? 'the page';
  const line = `pasted into ${label}`;
  action.announce({ kind: 'paste', control: focus?.control, value: focus?.secret ? MASK : clip.text });
  await openClipboard(frame, clip);
  const end = await action.attempt({ kind: 'keys', line }, () => frame.call('sendPaste', clip, id));
  const ms = { inserted: 0, unused: CLIPBOARD_TIMES.deferred, cancelled: CLIPBOARD_TIMES.handler }[end];
  const { wasRead } = await awaitClipboard(frame, (state) => state.wasRead, ms);
  await frame.call('painted');
  if (end === 'unused' && !wasRead) {
    if (focus?.readOnly) throw new Failure(`${label} is read-only, so nothing was pasted`);
    throw new Failure(
      `Nothing took the paste: ${label} is no text field, and no handler read it. Click a field or a cell first, or give a target. If one has the focus, the page ${SYSTEM_ONLY}.`,
    );
  }
  const held = showsText && focus ? await checkField(action, frame, focus, clip.text, selected) : undefined;
  if (end === 'cancelled' && !wasRead && (held ?? UNCHANGED) === UNCHANGED)
    throw new Failure(
      `The page cancelled the paste without reading it. It may forbid pasting, or have pasted cells that were copied in it before: look, and press Escape to drop those. Or it ${SYSTEM_ONLY}.`,
    );
  if (held === UNCHANGED) {
    if (!wasRead) throw new Failure(`${label} took none of the text; it may be full, or take other characters`);
    action.record(`the page's handler read the paste`, 'nothing');
    throw new Failure(`The text of ${label} has not changed: it may be read-only, or have put the paste elsewhere.`);
  }
  if (held !== undefined) return action.record(line + held, 'nothing');
  action.record(`${line}: ${wasRead ? "the page's handler read it" : 'it went into a hidden input'}`);
  const rows = clip.text.endsWith('\r\n') ? '' : '. If cells are missing, paste again with crlf=true';
  if (hasCanvas) context.tab.note(`what a canvas draws is not seen here: check by copy or screenshot${rows}`);
}

export const clipboardPaste: Handler<'clipboardPaste'> = ({ text = '', html = '', ...params }, call) =>
  // A handler may put HTML into the page as it is, and so run it.
  onTab(call, params, { access: html ? 'code' : 'input' }, (context) =>
    act(context, async (action) => {
      const { frame, id, label } = await placeOf(context, params.target);
      await action.begin(frame);
      if (id !== undefined) await letEditorFollow(frame, () => frame.call('aimPaste', id));
      await pasteInto(action, frame, id, { text, html }, label);
    }),
  );
