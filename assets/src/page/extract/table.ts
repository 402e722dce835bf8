// Tables and ARIA grids as rows.
import type { Cells } from '../../protocol.ts';
import { squeeze } from '../../shared/text.ts';
import { atOnce, flatMapping, type Work } from '../dom/slices.ts';
import { lineage, renderedChildren } from '../dom/tree.ts';
import { isSeen } from '../dom/visibility.ts';
import { ariaName } from '../model/names.ts';
import { layOut } from '../model/spans.ts';
import { type Fields, type FoundRow, freeName, pickFields, type Shown, shownIn, treeOf, urlColumn } from './row.ts';

export const TABLE = 'table,[role=table],[role=grid],[role=treegrid]';
const ROW = 'tr,[role=row]';
const HEADER = 'th:not([scope=row],[role=rowheader]),[role=columnheader]';
const CELL = 'td,th,[role=cell],[role=gridcell],[role=rowheader],[role=columnheader]';
/** How far up to look for a header that is kept in a table of its own, so that it stays put. */
const HEADER_REACH = 3;

type Cell = Shown & { isHeader: boolean };

/** One row as a person sees it. Pinned columns split it over several elements. */
export interface Line {
  parts: Element[];
  box: DOMRect;
  index?: number;
  cells: [Element, Cell][];
  /** Rows of `thead` and `tfoot` are not data. */
  section: Element | null;
}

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
  return partsOf(row, CELL).flatMap((element): [Element, Cell][] => {
    const tree = treeOf(element);
    return tree?.visible ? [[element, { ...shownIn(tree), isHeader: element.matches(HEADER) }]] : [];
  });
}

const boxOf = (element: Element): DOMRect => element.getBoundingClientRect();

/** In the order that they are seen in, which a grid that recycles its rows does not keep in its markup. */
export function* readTable(table: Element): Work<Line[]> {
  const lines = new Map<string, Line>();
  for (const row of partsOf(table, ROW)) {
    yield;
    const cells = getComputedStyle(row).opacity === '0' ? [] : cellsOf(row).filter(([cell]) => cell.checkVisibility());
    const [first] = cells[0] ?? [];
    if (!first) continue;
    const box = row.checkVisibility() ? boxOf(row) : boxOf(first);
    const index = Number(row.ariaRowIndex ?? first.ariaRowIndex) || undefined;
    const isNative = row.localName === 'tr';
    const key = isNative ? `row ${lines.size}` : index ? `index ${index}` : `top ${Math.round(box.top)}`;
    const line = lines.get(key) ?? { parts: [], box, index, cells: [], section: isNative ? row.parentElement : null };
    line.parts.push(row);
    line.cells.push(...cells);
    if (!isNative)
      line.cells.sort(([a], [b]) => Number(a.ariaColIndex) - Number(b.ariaColIndex) || boxOf(a).left - boxOf(b).left);
    lines.set(key, line);
  }
  const all = [...lines.values()];
  if (all.every(({ index }) => index)) return all.sort((a, b) => Number(a.index) - Number(b.index));
  const floats = ({ parts, section }: Line): boolean =>
    !section || getComputedStyle(parts[0] as Element).position === 'absolute';
  const heads = all.filter(isHeading);
  const body = all.filter((line) => !isHeading(line));
  return body[0] && floats(body[0]) ? [...heads, ...body.sort((a, b) => a.box.top - b.box.top)] : all;
}

function isHeading({ section, cells }: Line): boolean {
  if (section?.localName === 'thead') return true;
  return (
    cells.some(([, { isHeader }]) => isHeader) &&
    cells.every(([, { isHeader, text }], at) => isHeader || (at === 0 && !text))
  );
}

function isBold({ cells }: Line): boolean {
  return cells.every(([cell, { text }]) => {
    const parts = [cell, ...cell.querySelectorAll('*')];
    return text === '' || parts.some((part) => Number(getComputedStyle(part).fontWeight) >= 600);
  });
}

function headingLines(lines: Line[]): Line[] {
  const [first, second] = lines;
  // Tables that were pasted from a document mark their header only by its weight.
  if (first && second && first.cells.length > 1 && !lines.some(isHeading) && isBold(first) && !isBold(second))
    return [first];
  const end = lines.findIndex((line) => !isHeading(line));
  const leading = end < 0 ? lines : lines.slice(0, end);
  // A line across the whole table is a title, or opens a group.
  return leading.some(({ cells }) => cells.length > 1) ? leading.filter(({ cells }) => cells.length > 1) : leading;
}

function detachedHeading(table: Element): Line[] {
  for (const around of [...lineage(table)].slice(1, 1 + HEADER_REACH)) {
    const tables = [...around.querySelectorAll('table')].filter(isSeen);
    const before = tables[tables.indexOf(table as HTMLTableElement) - 1];
    const lines = before ? atOnce(readTable(before)) : [];
    if (lines.length > 0 && lines.every(isHeading)) return lines;
  }
  return [];
}

function columnNames(heading: Line[], width: number): string[] {
  const labelled = heading.map(({ cells }) => ({
    section: null,
    cells: cells.map(([cell, { text }]): [Element, string] => [cell, squeeze(text) || ariaName(cell)]),
  }));
  const grid = layOut(labelled);
  const taken = new Set<string>();
  return Array.from({ length: grid.reduce((most, { length }) => Math.max(most, length), width) }, (_, at) => {
    const levels = new Set(grid.flatMap((names) => names[at]?.replace(/ ?[▲▼△▽↑↓↕⇅▴▾]+$/, '') || []));
    const name = freeName([...levels].join(' / ') || `column ${at + 1}`, (other) => taken.has(other));
    taken.add(name).add(urlColumn(name));
    return name;
  });
}

export function* tableRows(table: Element, lines: Line[], fields?: Fields): Work<FoundRow[]> {
  const own = headingLines(lines);
  const heading = own.length > 0 ? own : detachedHeading(table);
  const textOf = ({ cells }: Line): string => cells.map(([, { text }]) => text).join('\t');
  const repeatsHeading = (line: Line): boolean =>
    own.includes(line) || (isHeading(line) && heading.some((head) => textOf(head) === textOf(line)));
  const body = lines.filter((line) => !/^t(head|foot)$/.test(line.section?.localName ?? '') && !repeatsHeading(line));
  const grid = layOut(body);
  const names = columnNames(
    heading,
    grid.reduce((most, { length }) => Math.max(most, length), 0),
  );
  // "No results", across the whole table.
  if (body.length === 1 && body[0]?.cells.length === 1 && names.length > 1) return [];
  const columns = new Set([...grid, ...layOut(heading)].flatMap((cells) => Object.keys(cells).map(Number)));
  return yield* flatMapping(body, ({ parts, box, index }, row) => {
    const cells = (): Cells =>
      names.flatMap((name, at): Cells => {
        const { text = '', urls = [] } = grid[row]?.[at] ?? {};
        const own: Cells = columns.has(at) ? [[name, text]] : [];
        return urls.length > 0 ? [...own, [urlColumn(name), urls.join(' ')]] : own;
      });
    return { element: parts[0] as Element, box, index, cells: fields ? pickFields(parts, fields) : cells() };
  });
}

/** What the footer rows say, such as totals. */
export const footerOf = (lines: Line[]): string =>
  squeeze(
    lines
      .flatMap(({ section, cells }) => (section?.localName === 'tfoot' ? cells.map(([, { text }]) => text) : []))
      .join(' '),
  );

/** How many rows of data the grid says that it has. */
export function declaredRows(table: Element, lines: Line[]): number | undefined {
  const total = Number(table.ariaRowCount);
  return total > 0 ? total - lines.filter(isHeading).length : undefined;
}
