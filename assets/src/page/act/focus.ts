import { contains, focusedElement, isFrame } from '../dom.ts';
import { describe, elementOf, idOf, lastElementOf } from '../read/elements.ts';
import { isEditingHost } from '../read/roles.ts';
import { isSecretField, maskedValue } from '../read/secrets.ts';
import { fieldValue } from '../read/states.ts';
import { isStandIn } from './hit.ts';

export const isTextControl = (element: Element): element is HTMLInputElement | HTMLTextAreaElement =>
  element instanceof HTMLTextAreaElement ||
  (element instanceof HTMLInputElement && /^(text|search|email|url|tel|password|number)$/.test(element.type));

export interface Focus {
  id: number;
  label: string;
  isFrame: boolean;
  /** Text typed now would go somewhere. */
  editable: boolean;
  readOnly: boolean;
  multiline: boolean;
  /** It offers options as it is typed in. */
  suggests: boolean;
  /** What it holds is what the user sees: it is not the hidden input of an editor or a terminal. */
  mirrorsText: boolean;
  secret: boolean;
  /** Masked if it is secret. */
  value: string;
  length: number;
}

export function currentFocus(): Focus | null {
  const element = focusedElement();
  if (!element || (element === document.body && !isEditingHost(element))) return null;
  const editable = (isTextControl(element) && !element.readOnly) || isEditingHost(element);
  const value = editable ? fieldValue(element) : '';
  return {
    id: idOf(element),
    label: describe(element),
    isFrame: isFrame(element),
    editable,
    multiline: editable && !(element instanceof HTMLInputElement),
    secret: isSecretField(element),
    readOnly: isTextControl(element) && element.readOnly && !element.matches('[role=combobox]'),
    suggests: element.matches('[role=combobox],[aria-autocomplete],[type=search],[role=searchbox]'),
    mirrorsText: !isStandIn(element),
    value: maskedValue(element, value),
    length: value.length,
  };
}

export const hasFocus = (element: Element): boolean => contains(element, focusedElement());

/** Returns whether the element took the focus. One that did not have it gets its caret at the end. */
export function focus(id: number): boolean {
  const element = lastElementOf(id) ?? elementOf(id);
  if (hasFocus(element)) return true;
  (element as HTMLElement).focus?.({ preventScroll: true });
  if (!hasFocus(element)) return false;
  const takesText = isTextControl(element) || isEditingHost(element);
  if (takesText && !isStandIn(element)) getSelection()?.modify('move', 'forward', 'documentboundary');
  return true;
}

/** Enter submits a form only from a field of one line. From any other, the form's own button does. */
export function submitButton(id: number): number | null {
  const field = lastElementOf(id);
  if (!field || (field instanceof HTMLInputElement && !field.readOnly)) return null;
  const button = field.closest('form')?.querySelector('button:not([type=button],[type=reset]),input[type=submit]');
  return button ? idOf(button) : null;
}
