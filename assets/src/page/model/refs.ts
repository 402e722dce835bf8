// Ids for elements. They count from 1 in each document; the worker turns them into the browser-wide refs.

import { type ControlLocator, isSameName, isSameRow, twinKey } from '../../shared/locator.ts';
import { withoutClocks } from '../../shared/text.ts';
import { changeCount, noteUnseenChange } from '../dom/mutations.ts';
import { updatesItself } from '../dom/self-updating.ts';
import { framePath, framePlace, identitiesOf } from './identity.ts';
import type { Control } from './items.ts';
import { FIELD_ROLES, INFERRED_ROLES } from './roles.ts';
import { type Detail, RowDetails } from './row-details.ts';
import { destinationOf, Rows, rowTexts } from './rows.ts';

const MAX_DEAD_ENTRIES = 3000;
const MAX_EARLIER_ENTRIES = 3;

/** Binds an id to an element, for as long as the element matches the locator. */
export interface Entry {
  id: number;
  locator: ControlLocator;
  element: WeakRef<Element>;
  rowElement?: WeakRef<Element>;
  /** What tells its row from others of the same texts. */
  detail?: Detail;
  wraps: boolean;
  /** The element no longer matches the locator. The id works again if it does. */
  stale?: boolean;
  /** A control that is drawn anew with one of these takes over the id. */
  keys: string[];
  /** The `framePlace` that it belongs to. At another, it keeps only the keys that hold at both. */
  place: string;
}

const entries = new Map<number, Entry>();
/** The entries that each element has had, the latest first. */
const histories = new WeakMap<Element, Entry[]>();
let lastId = 0;
let key: string | undefined;

/** Tells this document from every other. The page cannot know it, so it cannot forge a ref. */
export function documentKey(): string {
  key ??= [...crypto.getRandomValues(new Uint8Array(4))].map((byte) => byte.toString(36)).join('');
  return key;
}

/** An id as it is written in text. The worker replaces it with a ref. */
export const markOf = (id: number): string => `§${documentKey()}§${id}`;

export const entryOf = (id: number): Entry | undefined => entries.get(id);

/** Leaves out the entries that were forgotten, or that a twin has taken over. */
const historyOf = (element: Element): Entry[] =>
  histories.get(element)?.filter((entry) => entries.get(entry.id) === entry) ?? [];

export const currentEntry = (element: Element): Entry | undefined => historyOf(element).find(({ stale }) => !stale);

export const knownId = (element: Element): number | undefined => currentEntry(element)?.id;

function stillMatches({ locator, rowElement, detail, wraps }: Entry, control: Control, details: RowDetails): boolean {
  const { element, role, name } = control;
  if (locator.role !== role && !INFERRED_ROLES.has(locator.role) && !INFERRED_ROLES.has(role)) return false;
  // A field's label may gain an error message, and a card may show its buttons on hover.
  if (!isSameName(locator.name, name, FIELD_ROLES.has(role) || wraps !== control.wraps)) return false;
  const { rows } = details;
  const known = rowElement?.deref();
  const row = known?.contains(element) ? known : known && rows.of(element);
  if (detail && !details.stillHas(row ?? element, detail)) return false;
  if (!row) return true;
  const now = rows.texts(row);
  if (isSameRow(locator.row, now, () => [...rows.siblingTexts(row)])) return true;
  // Text that updates by itself, such as a live price, may differ.
  const steady = new Set(rowTexts(row, updatesItself));
  return locator.row.length === now.length && now.every((text, at) => text === locator.row[at] || !steady.has(text));
}

function bind(control: Control, details: RowDetails, id: number, place: string): Entry {
  const { rows } = details;
  const { element, role, name, wraps } = control;
  const row = role === 'iframe' || role === 'group' || role === 'dialog' ? undefined : rows.of(element);
  const locator = { role, name, row: rows.texts(row), frame: framePath() };
  // Buttons that differ only in a time of day are rows of their own.
  const holder = row ?? (withoutClocks(name) === name ? undefined : element);
  const detail = holder && !destinationOf(element) ? details.tellingOf(holder) : undefined;
  const rowElement = row && new WeakRef(row);
  const entry = { id, locator, element: new WeakRef(element), rowElement, detail, wraps, keys: [], place };
  // The entries are kept in the order in which they were last bound.
  entries.delete(id);
  entries.set(id, entry);
  histories.set(element, [entry, ...historyOf(element).slice(0, MAX_EARLIER_ENTRIES)]);
  control.id = id;
  return entry;
}

/** Gives a control the id of an entry that it still matches. Returns false if it needs another. */
function keepId(control: Control, details: RowDetails): boolean {
  const history = historyOf(control.element);
  const kept = history.find((entry) => stillMatches(entry, control, details));
  for (const entry of history) entry.stale = entry !== kept;
  if (kept) control.id = kept.id;
  return kept !== undefined;
}

export function register(controls: Control[]): void {
  const details = new RowDetails(new Rows());
  let place: string | undefined;
  for (const control of controls) {
    if (keepId(control, details)) continue;
    place ??= framePlace();
    const entry = bind(control, details, ++lastId, place);
    entry.keys = [twinKey(entry.locator)];
  }
}

/** The ids that a redrawn control may take over, by their keys. It also forgets the oldest dead entries. */
function vacantIds(): Map<string, number> {
  const dead = [...entries.values()].filter(({ stale, element }) => stale || !element.deref()?.isConnected);
  for (const { id } of dead.splice(0, dead.length - MAX_DEAD_ENTRIES)) entries.delete(id);
  return new Map(dead.flatMap(({ stale, keys, id }) => (stale ? [] : keys.map((key) => [key, id]))));
}

/** How the page was when its controls last got their keys. */
let keyed = { changes: -1, controls: 0 };

/** The `framePlace` that was last adopted. */
let adopted: string | undefined;

/**
 * An application often changes its address before it draws the new page. So the controls that stay through such a
 * change count as the new page's only once the agent asks for a snapshot or acts there.
 */
export function adoptPlace(): void {
  const place = framePlace();
  if (place === adopted) return;
  adopted = place;
  const stayed = [...entries.values()].filter((entry) => entry.place !== place && entry.element.deref()?.isConnected);
  for (const entry of stayed) entry.place = place;
  if (stayed.length > 0) noteUnseenChange();
}

/** Registers every control of the page. A new one that shares a key with a removed one takes over its id. */
export function registerWholePage(controls: Control[]): void {
  const rows = new Rows();
  const details = new RowDetails(rows);
  const fresh = controls.filter((control) => !keepId(control, details));
  const now = { changes: changeCount(), controls: controls.length };
  if (fresh.length === 0 && now.changes === keyed.changes && now.controls === keyed.controls) return;
  // The keys of a page's many links can wait until a control has come.
  const wanted = fresh.length > 0 ? controls : controls.filter(({ role }) => role !== 'link');
  const { identities, restOnValues } = identitiesOf(wanted, rows);
  // A field's value changes with no mutation.
  keyed = restOnValues ? { ...now, changes: -1 } : now;
  const vacant = fresh.length > 0 ? vacantIds() : undefined;
  const taken = new Set<number>();
  const place = framePlace();
  for (const control of fresh) {
    const ids = identities.get(control)?.map((key) => vacant?.get(key));
    taken.add(bind(control, details, ids?.find((id) => id && !taken.has(id)) ?? ++lastId, place).id);
  }
  for (const [{ id }, keys] of identities) {
    const entry = entries.get(id) as Entry;
    entry.keys = entry.place === place ? keys : keys.filter((key) => entry.keys.includes(key));
  }
}
