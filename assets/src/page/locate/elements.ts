// Gives the element behind an id, and the id and description of an element.
import type { NamedControl } from '../../shared/activity.ts';
import { Failure } from '../../shared/failure.ts';
import { formatControl } from '../../shared/format.ts';
import { maskCardNumbers } from '../../shared/secrets.ts';
import { quote, shorten, squeeze } from '../../shared/text.ts';
import { isRendered, isSeen } from '../dom/visibility.ts';
import { Control } from '../model/items.ts';
import { ariaName } from '../model/names.ts';
import { currentEntry, type Entry, entryOf, knownId, markOf, register } from '../model/refs.ts';
import { declaredRole, INFERRED_ROLES } from '../model/roles.ts';
import { Rows, rowTexts } from '../model/rows.ts';
import { controlsIn, recentSnapshot } from '../model/snapshot.ts';
import { controlNode, optionLabel } from '../model/states.ts';
import { textOf } from '../model/text.ts';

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
    const text = element.getElementsByTagName('*').length < 30 ? textOf(element) : '';
    if (text && text.length <= MAX_TEXT_NAME) Object.assign(control, { role: 'text', name: text });
  }
  return control;
}

/** Reads an element as a control. One that declares no role keeps the inferred `role` that it had. */
export function controlOf(element: Element, role = currentEntry(element)?.locator.role): Control {
  const declared = declaredRole(element);
  const certain = declared ?? (role && INFERRED_ROLES.has(role) ? role : undefined);
  const walked = certain && controlsIn(element, certain).find((control) => control.element === element);
  if (walked) return walked;
  if (!declared) return plainControl(element, role === 'group');
  // Not rendered, so its name cannot be read again.
  const hidden = new Control(element, declared);
  hidden.name = currentEntry(element)?.locator.name ?? (ariaName(element) || shorten(squeeze(element.textContent), 40));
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

const labelOf = (id: number, role: string, name: string): string =>
  formatControl({ ref: markOf(id), role, name: maskCardNumbers(shorten(name, 80)) });

/** `[e12 button "Save"]` */
export function describe(element: Element, withStates = false): string {
  const control = registered(element);
  const { id, role, name } = control;
  if (name || (role !== 'group' && role !== 'dialog'))
    return withStates ? formatControl(controlNode(control)) : labelOf(id, role, name);
  const hint = shorten(textOf(element), 60) || `<${element.localName}${element.id ? ` id=${element.id}` : ''}>`;
  return labelOf(id, role, hint);
}

/** The texts of a row without its hidden elements, unless that leaves nothing but the control's `name`. */
function rowLabel(row: Element | undefined, name: string): string {
  if (!row) return '';
  // `isSeen` reads the style of every ancestor, so it is asked only of elements that hold text.
  const showsNoText = (inner: Element): boolean => inner.textContent.trim() === '' || !isSeen(inner);
  const shown = rowTexts(row, showsNoText).join(' ');
  return shown && shown !== name ? shown : rowTexts(row).join(' ');
}

/** As the user is told of it. It needs no id, and so no reading of the page. */
export function nameOf(element: Element): NamedControl {
  const { role, name } = controlOf(element);
  const row = rowLabel(new Rows().of(element), name);
  const words = name || (role === 'group' && element !== document.body ? textOf(element) : '');
  return {
    role,
    name: shorten(words, MAX_TEXT_NAME),
    row: row && row !== words ? shorten(row, MAX_TEXT_NAME) : undefined,
  };
}

/** Without `text`, the row has the texts that the entry was stored with, hidden ones too. */
function inRow({ locator: { name, row } }: Entry, text = row.join(' ')): string {
  return text === '' || text === name ? '' : ` in the row ${quote(maskCardNumbers(shorten(text, 60)))}`;
}

/** `[e12 button "Delete"] in the row "Alice"` */
export function describeInRow(element: Element): string {
  const entry = entryOf(idOf(element)) as Entry;
  return describe(element) + inRow(entry, rowLabel(entry.rowElement && new Rows().of(element), entry.locator.name));
}

/** As `describeInRow`, for the element as it was when it got its id. */
const describeEntry = (entry: Entry): string =>
  labelOf(entry.id, entry.locator.role, entry.locator.name) + inRow(entry);

/** Thrown when a target has left the page, which may yet render it again. */
export class Missing extends Failure {}

/** The element behind an id, even if it no longer matches its locator: for reading back what an action did. */
export function lastElementOf(id: number): Element | undefined {
  // Reading the whole page lets a twin take over the id.
  if (!entryOf(id)?.element.deref()?.isConnected) recentSnapshot();
  const element = entryOf(id)?.element.deref();
  return element?.isConnected ? element : undefined;
}

/** The element behind an id. Throws if it is gone, or no longer matches its locator. */
export function elementOf(id: number): Element {
  const element = lastElementOf(id);
  const entry = entryOf(id);
  if (!entry) throw new Failure(`${markOf(id)} is no longer on the page; take a new snapshot`);
  const { role, name } = entry.locator;
  if (!element) {
    const alike = recentSnapshot().controls.filter((control) => control.role === role && control.name === name);
    const now = alike.slice(0, 5).map((control) => describeInRow(control.element));
    const next = now.length > 0 ? `there now: ${now.join(', ')}` : 'take a new snapshot';
    throw new Missing(`${describeEntry(entry)} is no longer on the page; ${next}`);
  }
  if (isRendered(element)) register([controlOf(element, role)]);
  if (!entry.stale) return element;
  const now = describe(element) + inRow(entryOf(idOf(element)) as Entry);
  throw new Failure(`${describeEntry(entry)} has changed and is now ${now}; use that ref if you mean it`);
}
