import { contains, focusedElement, isFrame } from '../dom.ts';
import { describe, elementOf, idOf } from '../read/elements.ts';
import { isEditingHost } from '../read/roles.ts';
import { isSecretField, maskedValue } from '../read/secrets.ts';
import { fieldValue } from '../read/states.ts';

export const isTextControl = (element: Element): element is HTMLInputElement | HTMLTextAreaElement =>
  element instanceof HTMLTextAreaElement ||
  (element instanceof HTMLInputElement && /^(text|search|email|url|tel|password|number)$/.test(element.type));

export interface Focus {
  id: number;
  label: string;
  isFrame: boolean;
  /** Text typed now would go somewhere. */
  editable: boolean;
  multiline: boolean;
  secret: boolean;
  /** Masked if it is secret. */
  value: string;
}

export function currentFocus(): Focus | null {
  const element = focusedElement();
  if (!element || (element === document.body && !isEditingHost(element))) return null;
  const editable = (isTextControl(element) && !element.readOnly) || isEditingHost(element);
  return {
    id: idOf(element),
    label: describe(element),
    isFrame: isFrame(element),
    editable,
    multiline: editable && !(element instanceof HTMLInputElement),
    secret: isSecretField(element),
    value: editable ? maskedValue(element, fieldValue(element)) : '',
  };
}

export const hasFocus = (element: Element): boolean => contains(element, focusedElement());

/** Returns whether the element took the focus. One that did not have it gets its caret at the end. */
export function focus(id: number): boolean {
  const element = elementOf(id);
  if (hasFocus(element)) return true;
  (element as HTMLElement).focus?.({ preventScroll: true });
  if (!hasFocus(element)) return false;
  const isProxy = element instanceof HTMLTextAreaElement && element.clientWidth <= 4;
  if (isTextControl(element) && !isProxy) getSelection()?.modify('move', 'forward', 'documentboundary');
  else if (isEditingHost(element) && element.textContent) {
    getSelection()?.modify('move', 'forward', 'documentboundary');
  }
  return true;
}
