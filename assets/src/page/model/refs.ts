// Ids for elements. They count from 1 in each document; the worker turns them into the browser-wide refs.
import { isTicking } from '../dom/self-updating.ts';
import type { Control } from './items.ts';
import { FIELD_ROLES, INFERRED_ROLES } from './roles.ts';
import { isSameRow, piecesOf, rowOf, withoutClocks } from './rows.ts';

const MAX_DEAD_ENTRIES = 3000;
const MAX_PAST_IDENTITIES = 3;

/** Tells this document from every other. The page cannot know it, so it cannot forge a ref. */
export const documentKey = [...crypto.getRandomValues(new Uint8Array(4))].map((byte) => byte.toString(36)).join('');

export const markOf = (id: number): string => `§${documentKey}§${id}`;

export interface Entry {
  id: number;
  element: WeakRef<Element>;
  role: string;
  name: string;
  wraps: boolean;
  row: string[];
  rowElement?: WeakRef<Element>;
  route: string;
  /** Its element says something else now. The id is good again only if it goes back to saying the same. */
  retired: boolean;
  /** Another control said just the same, so a twin of one could be a twin of either. */
  ambiguous: boolean;
}

const entries = new Map<number, Entry>();
/** What each element has stood for, the latest first. */
const pasts = new WeakMap<Element, Entry[]>();
let lastId = 0;

export const entryOf = (id: number): Entry | undefined => entries.get(id);

/** Reads rows once each for a batch of controls. */
class Rows {
  private readonly cache = new Map<Element, string[]>();

  readonly pieces = (row: Element | undefined): string[] => {
    if (!row) return [];
    const pieces = this.cache.get(row) ?? piecesOf(row);
    this.cache.set(row, pieces);
    return pieces;
  };

  of(element: Element): Element | undefined {
    return rowOf(element, this.pieces);
  }
}

const route = (): string => location.pathname + (/^#!?\//.test(location.hash) ? location.hash : '');

const identity = (role: string, name: string, row: string[], at: string): string =>
  `${at}\n${role}\n${withoutClocks(name)}\n${row.join('\n')}`;

function hasSameName(entry: Entry, { role, name, wraps }: Control): boolean {
  if (entry.role !== role && !INFERRED_ROLES.has(entry.role) && !INFERRED_ROLES.has(role)) return false;
  if (entry.name === name || withoutClocks(entry.name) === withoutClocks(name)) return true;
  // A label gains an error message, a placeholder goes, a card shows its buttons on hover.
  const [shorter = '', longer = ''] = [entry.name, name].sort((a, b) => a.length - b.length);
  const mayGrow = FIELD_ROLES.has(role) || entry.wraps !== wraps;
  return mayGrow && longer.startsWith(shorter) && !/^ ?\d/.test(longer.slice(shorter.length));
}

function stillStandsFor(entry: Entry, control: Control, rows: Rows): boolean {
  if (!hasSameName(entry, control)) return false;
  const known = entry.rowElement?.deref();
  const row = known?.contains(control.element) ? known : known && rows.of(control.element);
  if (!row) return true;
  const now = rows.pieces(row);
  if (isSameRow(entry.row, now, row)) return true;
  const steady = new Set(piecesOf(row, isTicking));
  return entry.row.length === now.length && now.every((piece, at) => piece === entry.row[at] || !steady.has(piece));
}

function bind(control: Control, rows: Rows, id: number): void {
  const { element, role, name, wraps } = control;
  const row = role === 'iframe' || role === 'group' || role === 'dialog' ? undefined : rows.of(element);
  const entry: Entry = {
    id,
    element: new WeakRef(element),
    role,
    name,
    wraps,
    row: rows.pieces(row),
    rowElement: row && new WeakRef(row),
    route: route(),
    retired: false,
    ambiguous: false,
  };
  entries.set(id, entry);
  pasts.set(element, [entry, ...(pasts.get(element) ?? []).slice(0, MAX_PAST_IDENTITIES)]);
  control.id = id;
}

/** Keeps the id of a control that still says the same. Returns false for one that needs another. */
function keepId(control: Control, rows: Rows): boolean {
  const past = pasts.get(control.element) ?? [];
  const kept = past.find((entry) => entries.get(entry.id) === entry && stillStandsFor(entry, control, rows));
  for (const entry of past) entry.retired = entry !== kept;
  if (kept) control.id = kept.id;
  return kept !== undefined;
}

export function register(controls: Control[]): void {
  const rows = new Rows();
  for (const control of controls) if (!keepId(control, rows)) bind(control, rows, ++lastId);
}

/** The id that an element has now, if any. */
export function knownId(element: Element): number | undefined {
  return pasts.get(element)?.find((entry) => !entry.retired && entries.get(entry.id) === entry)?.id;
}

/** The entries whose element has left the page, by identity. It also forgets the oldest of them. */
function orphans(): Map<string, Entry[]> {
  const dead = [...entries.values()].filter((entry) => entry.retired || !entry.element.deref()?.isConnected);
  for (const { id } of dead.splice(0, dead.length - MAX_DEAD_ENTRIES)) entries.delete(id);
  const open = dead.filter((entry) => !entry.retired && !entry.ambiguous);
  return Map.groupBy(open, (entry) => identity(entry.role, entry.name, entry.row, entry.route));
}

/** Registers every control of the page. One that is the only twin of one that is gone takes over its id. */
export function registerWholePage(controls: Control[]): void {
  const rows = new Rows();
  const fresh = controls.filter((control) => !keepId(control, rows));
  if (fresh.length === 0) return;
  const gone = orphans();
  const here = route();
  const alike = Map.groupBy(controls, ({ element, role, name }) =>
    identity(role, name, rows.pieces(rows.of(element)), here),
  );
  const heirs = new Map<Control, number>();
  for (const [key, [control, ...others]] of alike) {
    const twin = gone.get(key)?.at(-1);
    if (control && twin && others.length === 0) heirs.set(control, twin.id);
  }
  for (const control of fresh) bind(control, rows, heirs.get(control) ?? ++lastId);
  for (const group of alike.values()) {
    for (const { id } of group) (entries.get(id) as Entry).ambiguous = group.length > 1;
  }
}
