// Tables and ARIA grids as rows.

import type { Cells } from '../../protocol.ts';
import { freeName, squeeze } from '../../shared/text.ts';
import { canvasAround } from '../dom/pictures.ts';
import { atOnce, flatMapping, type Work } from '../dom/slices.ts';
import { closest, lineage, renderedChildren } from '../dom/tree.ts';
import { boxAround, isSeen, isShownByPicture } from '../dom/visibility.ts';
import { ariaName } from '../model/names.ts';
import { layOut, widthOf } from '../model/spans.ts';
import { type Fields, type FoundRow, pickFields, type Shown, shownIn, treeOf, urlColumn } from './row.ts';

export const TABLE = 'table,[role=table],[role=grid],[role=treegrid]';
export const ROW = 'tr,[role=row]';
const HEADER = 'th:not([scope=row],[role=rowheader]),[role=columnheader]';
const CELL = 'td,th,[role=cell],[role=gridcell],[role=rowheader],[role=columnheader]';
/** How far up to look for a header that is kept in a table of its own, so that it stays put. */
const HEADER_REACH = 6;
/** A header further above a table than this is another table's. */
const MAX_HEADER_GAP = 40;
/** Enough for a header of several rows, each split by pinned columns. */
const FIRST_ROWS = 12;

type Cell = Shown & { isHeader: boolean };

/** One row as a person sees it. Pinned columns split it over several elements. */
export interface TableRow {
  parts: Element[];
  box: DOMRect;
  index?: number;
  cells: [Element, Cell][];
  /** Rows of `thead` and `tfoot` are not data. */
  section: Element | null;
}

/** The table that a row is in, if it is a table's row. */
export const tableOf = (row: Element | undefined): Element | undefined =>
  row?.matches(ROW) ? closest(row, TABLE) : undefined;

/** The outermost matches below `outer`, short of any table inside it. */
function partsOf(outer: Element, selector: string): Element[] {
  const found: Element[] = [];
  const pending = renderedChildren(outer).reverse();
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (!(node instanceof Element)) continue;
    if (node.matches(selector)) found.push(node);
    else if (!node.matches(TABLE) || node.matches('table:not([role=grid],[role=table])') !== outer.matches('table'))
      for (const child of renderedChildren(node).reverse()) pending.push(child);
  }
  return found;
}

function cellsOf(row: Element): [Element, Cell][] {
  const cells = partsOf(row, CELL).map((element) => ({ element, tree: treeOf(element) }));
  // In a native row, a cell that is hidden from sight still takes up its column.
  const keepsPlaces = row.localName === 'tr' && cells.some(({ tree }) => tree?.visible);
  return cells.flatMap(({ element, tree }): [Element, Cell][] => {
    const shown = tree?.visible ? shownIn(tree) : keepsPlaces && { text: '', urls: [] };
    return shown ? [[element, { ...shown, isHeader: element.matches(HEADER) }]] : [];
  });
}

const rowText = ({ cells }: TableRow): string => cells.map(([, { text }]) => text).join('\t');

/** In the order that they are seen in, which a grid that recycles its rows does not keep in its markup. */
export function* readTable(table: Element, maxRows?: number): Work<TableRow[]> {
  const rows = new Map<string, TableRow>();
  for (const element of partsOf(table, ROW).slice(0, maxRows)) {
    yield;
    const cells =
      getComputedStyle(element).opacity === '0'
        ? []
        : cellsOf(element).filter(([cell]) => cell.checkVisibility() || isShownByPicture(cell));
    const [first] = cells[0] ?? [];
    if (!first) continue;
    const box = element.checkVisibility() ? boxAround(element) : boxAround(first);
    const index = Number(element.ariaRowIndex ?? first.ariaRowIndex) || undefined;
    const isNative = element.localName === 'tr';
    const key =
      isNative || canvasAround(element) ? `row ${rows.size}` : index ? `index ${index}` : `top ${Math.round(box.top)}`;
    const row = rows.get(key) ?? { parts: [], box, index, cells: [], section: isNative ? element.parentElement : null };
    row.parts.push(element);
    row.cells.push(...cells);
    if (!isNative)
      row.cells.sort(
        ([a], [b]) => Number(a.ariaColIndex) - Number(b.ariaColIndex) || boxAround(a).left - boxAround(b).left,
      );
    rows.set(key, row);
  }
  const all = [...rows.values()];
  if (all.every(({ index }) => index)) return all.sort((a, b) => Number(a.index) - Number(b.index));
  const floats = ({ parts, section }: TableRow): boolean =>
    !section || getComputedStyle(parts[0] as Element).position === 'absolute';
  const heads = all.filter(isHeader);
  const body = all.filter((row) => !isHeader(row));
  return body[0] && floats(body[0]) ? [...heads, ...body.sort((a, b) => a.box.top - b.box.top)] : all;
}

function isHeader({ section, cells }: TableRow): boolean {
  if (section?.localName === 'thead') return true;
  return (
    cells.some(([, cell]) => cell.isHeader) && cells.every(([, cell], at) => cell.isHeader || (at === 0 && !cell.text))
  );
}

function isBold({ cells }: TableRow): boolean {
  return cells.every(([cell, { text }]) => {
    const parts = [cell, ...cell.querySelectorAll('*')];
    return text === '' || parts.some((part) => Number(getComputedStyle(part).fontWeight) >= 600);
  });
}

function headerRows(rows: TableRow[]): TableRow[] {
  const [first, second] = rows;
  // Tables that were pasted from a document mark their header only by its weight.
  if (first && second && first.cells.length > 1 && !rows.some(isHeader) && isBold(first) && !isBold(second))
    return [first];
  const end = rows.findIndex((row) => !isHeader(row));
  const leading = end < 0 ? rows : rows.slice(0, end);
  // A row across the whole table is a title, or opens a group.
  return leading.some(({ cells }) => cells.length > 1) ? leading.filter(({ cells }) => cells.length > 1) : leading;
}

/** The last table that shows before this one, in the boxes close around it. */
function tableBefore(table: Element): Element | undefined {
  const around = [...lineage(table)].slice(1, 1 + HEADER_REACH).findLast((box) => box.contains(table));
  if (!around) return undefined;
  const walker = document.createTreeWalker(around, NodeFilter.SHOW_ELEMENT);
  walker.currentNode = table;
  for (let node = walker.previousNode(); node && node !== around; node = walker.previousNode())
    if (node instanceof HTMLTableElement && isSeen(node)) return node;
  return undefined;
}

/** The table's `own` header rows, or else those of a table just above it that has no others. */
function headerOf(table: Element, own: TableRow[]): TableRow[] {
  const before = own.length === 0 && table instanceof HTMLTableElement && tableBefore(table);
  if (!before || boxAround(table).top - boxAround(before).bottom > MAX_HEADER_GAP) return own;
  const rows = atOnce(readTable(before));
  return rows.every(isHeader) ? rows : [];
}

function columnNames(header: TableRow[], bodyWidth: number): string[] {
  const labelled = header.map(({ cells }) => ({
    section: null,
    cells: cells.map(([cell, { text }]): [Element, string] => [cell, squeeze(text) || ariaName(cell)]),
  }));
  const grid = layOut(labelled);
  const taken = new Set<string>();
  return Array.from({ length: Math.max(widthOf(grid), bodyWidth) }, (_, at) => {
    const levels = new Set(grid.flatMap((names) => names[at]?.replace(/ ?[▲▼△▽↑↓↕⇅▴▾]+$/, '') || []));
    const name = freeName([...levels].join(' / ') || `column ${at + 1}`, ' ', (other) => taken.has(other));
    taken.add(name).add(urlColumn(name));
    return name;
  });
}

/** The names of its columns and of their links, as its first rows give them. */
export function columnsOf(table: Element): string[] {
  const rows = atOnce(readTable(table, FIRST_ROWS));
  const names = columnNames(headerOf(table, headerRows(rows)), widthOf(layOut(rows)));
  return names.flatMap((name) => [name, urlColumn(name)]);
}

/** The fields that name a column, each with that column. */
export type Columns = [field: string, column: string][];

export function* tableRows(table: Element, rows: TableRow[], fields?: Fields, columns: Columns = []): Work<FoundRow[]> {
  const own = headerRows(rows);
  const header = headerOf(table, own);
  const repeatsHeader = (row: TableRow): boolean =>
    own.includes(row) || (isHeader(row) && header.some((head) => rowText(head) === rowText(row)));
  const body = rows.filter((row) => !/^t(head|foot)$/.test(row.section?.localName ?? '') && !repeatsHeader(row));
  const grid = layOut(body);
  const names = columnNames(header, widthOf(grid));
  // "No results", across the whole table.
  if (body.length === 1 && body[0]?.cells.length === 1 && names.length > 1) return [];
  // A grid may number its columns with gaps, and an empty header may reach beyond the rows.
  const heads = layOut(header);
  const isFilled = names.map((_, at) => heads.some((cells) => cells[at]?.text) || grid.some((cells) => cells[at]));
  return yield* flatMapping(body, ({ parts, box, index }, rowAt) => {
    const cells = (): Cells =>
      names.flatMap((name, at): Cells => {
        const { text = '', urls = [] } = grid[rowAt]?.[at] ?? {};
        const own: Cells = isFilled[at] ? [[name, text]] : [];
        return urls.length > 0 ? [...own, [urlColumn(name), urls.join(' ')]] : own;
      });
    const all = new Map(columns.length > 0 ? cells() : []);
    const byColumn = new Map(columns.map(([field, column]) => [field, all.get(column) ?? '']));
    return { element: parts[0] as Element, box, index, cells: fields ? pickFields(parts, fields, byColumn) : cells() };
  });
}

/** What the footer rows say, such as totals. */
export const footerOf = (rows: TableRow[]): string =>
  squeeze(
    rows
      .filter(({ section }) => section?.localName === 'tfoot')
      .map(rowText)
      .join(' '),
  );

/** How many rows of data the grid says that it has. */
export function declaredRows(table: Element, rows: TableRow[]): number | undefined {
  const total = Number(table.ariaRowCount);
  return total > 0 ? total - rows.filter(isHeader).length : undefined;
}
