// Names the controls that a CDP client's input goes to, for the activity log.

import type { NamedControl } from '../../shared/activity.ts';
import type { Point } from '../../shared/geometry.ts';
import { closest, elementAt, focusedElement, isFrame } from '../dom/tree.ts';
import { idOf, nameOf } from '../locate/elements.ts';
import { declaredRole } from '../model/roles.ts';
import { isSecretField, maskedValue } from '../model/secrets.ts';
import { fieldValue } from '../model/states.ts';
import { pointInFrame } from './frame-matrix.ts';

const MAX_EVENTS = 20;

export interface Receiver {
  control: NamedControl;
  isSecret: boolean;
}

/** What is at a point, or without one, what has the focus. */
export function receiverAt(point?: Point): Receiver | { frameId: number; inner?: Point } | null {
  const hit = point ? elementAt(point.x, point.y) : focusedElement();
  if (!hit) return null;
  if (isFrame(hit)) return { frameId: idOf(hit), inner: point && pointInFrame(hit, point) };
  const element = (point && closest(hit, (one) => declaredRole(one) !== undefined)) || hit;
  return { control: nameOf(element), isSecret: isSecretField(element) };
}

export interface ScriptedInput {
  kind: 'click' | 'fill' | 'upload';
  control: NamedControl;
  value?: string;
}

let scripted: ScriptedInput[] = [];

function noteScripted(event: Event): void {
  const [element] = event.composedPath();
  if (event.isTrusted || !(element instanceof Element) || scripted.length >= MAX_EVENTS) return;
  const control = nameOf(element);
  const kind = element.matches('[type=file]') ? 'upload' : 'fill';
  scripted.push(
    event.type === 'click'
      ? { kind: 'click', control }
      : { kind, control, value: maskedValue(element, fieldValue(element)) },
  );
}

/** Clients choose in a select, set a date and give files with events that their own code makes. */
export function watchScriptedInput(): void {
  scripted = [];
  for (const type of ['click', 'change']) addEventListener(type, noteScripted, true);
}

export function takeScriptedInput(): ScriptedInput[] {
  for (const type of ['click', 'change']) removeEventListener(type, noteScripted, true);
  return scripted.splice(0);
}
