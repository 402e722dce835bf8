// What a field holds. An editor that renders only the lines in view is asked to copy all of them.

import { Failure } from '../../../shared/failure.ts';
import { painted } from '../../dom/scheduling.ts';
import { closest, focusedElement, queryAll } from '../../dom/tree.ts';
import { isRendered } from '../../dom/visibility.ts';
import { describe } from '../../locate/elements.ts';
import { isEditingHost } from '../../model/roles.ts';
import { maskedValue } from '../../model/secrets.ts';
import { checkedState, fieldValue } from '../../model/states.ts';
import { editorValue, textOf } from '../../model/text.ts';
import { copy, offerKey, offerShortcut } from '../editing.ts';
import { FIELDS, severalFields } from '../fill/fields.ts';
import { hasFocus } from '../focus.ts';
import { isStandIn } from '../hit.ts';

const MIN_SPACER_PX = 40;

function fieldIn(element: Element): Element {
  if (element instanceof HTMLLabelElement && element.control) return element.control;
  if (element.matches('input,select,textarea,output,progress,meter')) return element;
  const host = closest(element, isEditingHost);
  if (host) return host;
  const inside = queryAll(FIELDS, element).filter(isRendered);
  if (inside.length === 1) return inside[0] as Element;
  if (element.matches(`${FIELDS},[aria-valuenow],[aria-checked]`)) return element;
  if (inside.length > 0) throw severalFields(element, inside);
  throw new Failure(`${describe(element)} is not a field, so it has no value; use format=text`);
}

/** Empty boxes stand in for the lines that are out of view, and placeholders for those that are folded. */
export function rendersOnlyPart(editor: Element): boolean {
  return [...editor.querySelectorAll<HTMLElement>(':empty[style],[contenteditable=false]')].some(
    (part) =>
      part.contentEditable === 'false' ||
      (part.localName !== 'img' && Math.max(part.offsetHeight, part.offsetWidth) >= MIN_SPACER_PX),
  );
}

async function copyAll(editor: HTMLElement, caveats: string[]): Promise<string | null> {
  const focused = focusedElement() as HTMLElement | null;
  const selection = getSelection() as Selection;
  const saveSelection =
    ({ anchorNode: from, anchorOffset, focusNode: to, focusOffset } = selection) =>
    () =>
      from?.isConnected && to?.isConnected && selection.setBaseAndExtent(from, anchorOffset, to, focusOffset);
  const restorePage = saveSelection();
  editor.focus({ preventScroll: true });
  await painted();
  const restoreEditor = saveSelection();
  let text: string | null = null;
  if (hasFocus(editor) && offerShortcut('a')) {
    text = (await copy()) ?? (editor instanceof HTMLTextAreaElement ? editor.value : null);
    if (isStandIn(editor)) {
      // Such an editor keeps its selection to itself. Left as it is now, the next key would replace everything.
      offerKey({ key: 'ArrowLeft', code: 'ArrowLeft', keyCode: 37 });
      caveats.push("reading moved this editor's caret to the start");
    } else restoreEditor();
    await painted();
  }
  if (focused !== editor) {
    editor.blur();
    if (!focused?.matches('input,textarea')) restorePage();
    focused?.focus({ preventScroll: true });
  }
  return text;
}

export async function heldValue(element: Element, takesKeys: boolean, caveats: string[]): Promise<string> {
  const field = fieldIn(element);
  const checked = checkedState(field);
  if (checked !== undefined) return String(checked);
  if (field.matches('output,progress,meter')) return maskedValue(field, String((field as HTMLOutputElement).value));
  const native = field.matches('input,select,textarea');
  const isEditor = native ? field.localName === 'textarea' : isEditingHost(field) || field.role === 'textbox';
  if (isEditor && isRendered(field) && (isStandIn(field) || rendersOnlyPart(field))) {
    const whole = takesKeys ? await copyAll(field as HTMLElement, caveats) : null;
    if (whole !== null) return maskedValue(field, whole);
    caveats.push('the editor could not be made to copy its document, so this is only the part that it has rendered');
  }
  return maskedValue(field, fieldValue(field, native ? '' : isEditor ? editorValue(field) : textOf(field)));
}
