// Where keys go, and how to send them elsewhere.
import type { NamedControl } from '../../shared/activity.ts';
import { overlap } from '../../shared/geometry.ts';
import { closest, contains, focusedElement, isFrame, lineage } from '../dom/tree.ts';
import { isRendered } from '../dom/visibility.ts';
import { describe, elementOf, idOf, lastElementOf, nameOf } from '../locate/elements.ts';
import { isEditingHost } from '../model/roles.ts';
import { isSecretField, maskedValue } from '../model/secrets.ts';
import { fieldValue } from '../model/states.ts';
import { isInDrawnGrid } from './drawn-grid.ts';
import { lastTarget } from './guard.ts';
import { isStandIn } from './hit.ts';

export const isTextControl = (element: Element): element is HTMLInputElement | HTMLTextAreaElement =>
  element instanceof HTMLTextAreaElement ||
  (element instanceof HTMLInputElement && /^(text|search|email|url|tel|password|number)$/.test(element.type));

export const takesText = (element: Element): boolean => isTextControl(element) || isEditingHost(element);

export interface Focus {
  id: number;
  label: string;
  control: NamedControl;
  isFrame: boolean;
  /** Text typed now would go somewhere. */
  editable: boolean;
  readOnly: boolean;
  multiline: boolean;
  /** What it holds is what the user sees: it is not the hidden input of an editor or a terminal. */
  mirrorsText: boolean;
  /** It is a grid on a canvas, or a cell of one. */
  inDrawnGrid: boolean;
  secret: boolean;
  value: string;
  /** The value as it may be shown. */
  shown: string;
}

export function currentFocus(): Focus | null {
  const element = focusedElement();
  if (!element || (element === document.body && !isEditingHost(element))) return null;
  const editable = (isTextControl(element) && !element.readOnly) || isEditingHost(element);
  const value = fieldValue(element);
  return {
    id: idOf(element),
    label: describe(element),
    control: nameOf(element),
    isFrame: isFrame(element),
    editable,
    multiline: editable && !(element instanceof HTMLInputElement),
    secret: isSecretField(element),
    readOnly: isTextControl(element) && element.readOnly && !element.matches('[role=combobox]'),
    mirrorsText: !isStandIn(element),
    inDrawnGrid: isInDrawnGrid(element),
    value,
    shown: maskedValue(element, value),
  };
}

export const hasFocus = (element: Element): boolean => contains(element, focusedElement());

const focusedByUs = new WeakSet<Element>();

/** After a Tab: the focus is where our key put it, so that field may be left like any other. */
export function claimFocus(): void {
  focusedByUs.add(focusedElement() ?? document.body);
}

/** A lone field that the page itself focused, such as an inline editor or a palette, closes when it is left. */
export function needsFocus(field: Element): boolean {
  if (!hasFocus(field) || focusedByUs.has(field) || lastTarget?.deref() === field) return false;
  const around = closest(field, 'form,dialog,[role=dialog]') ?? [...lineage(field)].slice(0, 4).at(-1) ?? field;
  return ![...around.querySelectorAll('input,textarea')].some(
    (other) => other !== field && isTextControl(other) && isRendered(other),
  );
}

/** Gives a field the focus back, unless the page has put it somewhere else. */
export function refocus(id: number): void {
  const field = lastElementOf(id);
  if (field && contains(focusedElement() ?? document.body, field)) focus(id);
}

/** Returns whether the element took the focus. One that did not have it gets its caret at the end. */
export function focus(id: number): boolean {
  const element = lastElementOf(id) ?? elementOf(id);
  // A frame's body is its active element also while the focus is in another frame.
  if (hasFocus(element) && (element !== document.body || document.hasFocus())) return true;
  (element as HTMLElement).focus?.({ preventScroll: true });
  if (!hasFocus(element)) return false;
  focusedByUs.add(element);
  if (takesText(element) && !isStandIn(element)) getSelection()?.modify('move', 'forward', 'documentboundary');
  return true;
}

/** Whether an element lies in or over a row that can be ticked. The form's buttons then act on the ticked rows. */
function isOnTickableRow(form: HTMLFormElement, element: Element): boolean {
  const own = element.getBoundingClientRect();
  const rows = form.querySelectorAll(':is(tr,[role=row]):has([type=checkbox],[role=checkbox])');
  return [...rows].some((row) => overlap(own, row.getBoundingClientRect()));
}

/** Enter submits a form only from a plain field of one line. From any other, the form's own button does. */
export function submitButton(id: number, isCell: boolean): number | null {
  const field = lastElementOf(id);
  if (!field || (field instanceof HTMLInputElement && isTextControl(field) && !closest(field, '[role=combobox]')))
    return null;
  const form = (field as HTMLInputElement).form ?? field.closest('form');
  // A cell's editor has no name, as it is not sent with the form.
  if (!form || ((isCell || field.matches('textarea:not([name])')) && isOnTickableRow(form, field))) return null;
  const controls = [...form.elements].filter((control) => control.matches('button,input') && control !== field);
  const button =
    controls.find((control) => control.matches('[type=submit]')) ??
    controls.find((control) => control.matches('button:not([type],[aria-haspopup],[aria-pressed])'));
  return button ? idOf(button) : null;
}
