// Between elements and their ids, for the code that acts on one.
import { Failure } from '../../shared/failure.ts';
import { maskCardNumbers } from '../../shared/secrets.ts';
import { quote, shorten, squeeze } from '../../shared/text.ts';
import { isRendered } from '../dom/visibility.ts';
import { wordControl } from '../format/render.ts';
import { Control } from '../model/items.ts';
import { ariaName } from '../model/names.ts';
import { type Entry, entryOf, knownId, markOf, register } from '../model/refs.ts';
import { declaredRole, INFERRED_ROLES } from '../model/roles.ts';
import { recentSnapshot } from '../model/snapshot.ts';
import { optionLabel } from '../model/states.ts';
import { walk } from '../model/walk.ts';

const MAX_TEXT_NAME = 80;

/** Something that is no control: text, an image, a dialog, or a group of things. */
function plainControl(element: Element, asGroup: boolean): Control {
  const control = new Control(element, 'group');
  if (element.matches('dialog,[role=dialog],[role=alertdialog]')) {
    control.role = 'dialog';
    control.name = ariaName(element);
  } else if (element instanceof HTMLOptionElement) {
    control.role = 'option';
    control.name = optionLabel(element);
  } else if (element.matches('img,svg')) {
    control.role = 'img';
    control.name = ariaName(element) || squeeze(element.getAttribute('alt') ?? '');
  } else if (!asGroup) {
    const text = element.getElementsByTagName('*').length < 30 ? shownText(element) : '';
    if (text && text.length <= MAX_TEXT_NAME) Object.assign(control, { role: 'text', name: text });
  }
  return control;
}

export function shownText(element: Element): string {
  const pieces = walk(element).items.map((item) => {
    if (item instanceof Control) return ` ${item.shown} `;
    return typeof item === 'string' ? item : ' ';
  });
  return squeeze(pieces.join(''));
}

/** What an element is now. `role` is what it was taken for, where the evidence was weak. */
export function controlOf(element: Element, role = entryOf(knownId(element) ?? 0)?.role): Control {
  const declared = declaredRole(element);
  const certain = declared ?? (role && INFERRED_ROLES.has(role) ? role : undefined);
  const walked = certain && walk(element, certain).controls.find((control) => control.element === element);
  if (walked) return walked;
  if (!declared) return plainControl(element, role === 'group');
  // Not rendered, so its name cannot be read again.
  const hidden = new Control(element, declared);
  hidden.name =
    entryOf(knownId(element) ?? 0)?.name ?? (ariaName(element) || shorten(squeeze(element.textContent), 40));
  return hidden;
}

function registered(element: Element): Control {
  const listed = knownId(element)
    ? undefined
    : recentSnapshot().controls.find((control) => control.element === element);
  const control = listed ?? controlOf(element);
  register([control]);
  return control;
}

export const idOf = (element: Element): number => registered(element).id;

/** `[e12 button "Save"]` */
export function describe(element: Element, withStates = false): string {
  const control = registered(element);
  if (control.name || (control.role !== 'group' && control.role !== 'dialog')) return wordControl(control, withStates);
  const hint = shorten(shownText(element), 60) || `<${element.localName}${element.id ? ` id=${element.id}` : ''}>`;
  return wordControl({ ...control, name: hint }, false);
}

const inRow = (row: string[]): string =>
  row.length > 0 ? ` in the row ${quote(maskCardNumbers(shorten(row.join(' '), 60)))}` : '';

/** As `describe`, with the row that tells it from its like. */
export function describeInRow(element: Element): string {
  const { name, row } = entryOf(idOf(element)) as Entry;
  return describe(element) + (row.join(' ') === name ? '' : inRow(row));
}

function wordEntry({ id, role, name, row }: Entry): string {
  const said = `[${markOf(id)}${role === 'link' ? '' : ` ${role}`} ${quote(maskCardNumbers(shorten(name, 80)))}]`;
  return said + (row.join(' ') === name ? '' : inRow(row));
}

/** Thrown when a target has left the page, which may yet render it again. */
export class Missing extends Failure {}

/** The element that an id stands for. Refuses one that has come to stand for something else. */
export function elementOf(id: number): Element {
  if (!entryOf(id)?.element.deref()?.isConnected) recentSnapshot();
  const entry = entryOf(id);
  if (!entry) throw new Failure(`${markOf(id)} is no longer on the page; take a new snapshot`);
  const element = entry.element.deref();
  if (!element?.isConnected) {
    const alike = recentSnapshot().controls.filter(({ role, name }) => role === entry.role && name === entry.name);
    const now = alike.slice(0, 5).map((control) => describeInRow(control.element));
    const next = now.length > 0 ? `there now: ${now.join(', ')}` : 'take a new snapshot';
    throw new Missing(`${wordEntry(entry)} is no longer on the page; ${next}`);
  }
  if (isRendered(element)) register([controlOf(element, entry.role)]);
  if (entry.retired) {
    throw new Failure(
      `${wordEntry(entry)} has changed and is now ${describeInRow(element)}; use that ref if you mean it`,
    );
  }
  return element;
}

/** The element behind an id, without asking whether it still says the same: for reading back what an action did. */
export function lastElementOf(id: number): Element | undefined {
  if (!entryOf(id)?.element.deref()?.isConnected) recentSnapshot();
  const element = entryOf(id)?.element.deref();
  return element?.isConnected ? element : undefined;
}
