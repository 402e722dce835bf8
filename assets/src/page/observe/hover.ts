// A row often shows its buttons while the pointer is on it. A click's receipt leaves that change out.
import { contains, isAlike, lineage } from '../dom/tree.ts';
import type { PageLine } from '../model/lines.ts';
import type { Snapshot } from '../model/snapshot.ts';

const MAX_ROW_HEIGHT = 160;
const MAX_ROW_ELEMENTS = 200;
/** A row's buttons may stick out of it by this much. A submenu lies further out. */
const OVERHANG = 20;

/** The rows that the pointer is about to leave and enter, with what each showed. */
let rows = new Map<Element, Element[] | undefined>();

/** The largest low box around an element that has another of its kind beside it. */
function rowAround(element: Element | undefined): Element | undefined {
  let row: Element | undefined;
  for (const box of lineage(element ?? null)) {
    if (box.getBoundingClientRect().height > MAX_ROW_HEIGHT || box.getElementsByTagName('*')[MAX_ROW_ELEMENTS]) break;
    const repeats = isAlike(box, box.previousElementSibling) || isAlike(box, box.nextElementSibling);
    if (repeats || box.matches('tr,li,[role=row],[role=listitem]')) row = box;
  }
  return row;
}

/** Nothing if any of it lies outside the row. */
function shownIn(row: Element): Element[] | undefined {
  const outer = row.getBoundingClientRect();
  const shown = [...row.querySelectorAll('*')].filter((element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }),
  );
  const isInside = (element: Element): boolean => {
    const { top, bottom, height } = element.getBoundingClientRect();
    return height === 0 || (top >= outer.top - OVERHANG && bottom <= outer.bottom + OVERHANG);
  };
  return outer.height <= MAX_ROW_HEIGHT && shown.every(isInside) ? shown : undefined;
}

/** Call it before the pointer moves to `target`. Without a target no row is noted, so every change is reported. */
export function noteRows(target?: Element): void {
  const hovered = target && [...document.querySelectorAll(':hover')].at(-1);
  const found = [rowAround(hovered), rowAround(target)].filter((row) => row !== undefined);
  rows = new Map(found.map((row) => [row, shownIn(row)]));
}

/** The rows that show something else since the pointer moved. */
export function takeHoverRows(): Element[] {
  const changed = [...rows].filter(([row, was]) => {
    const now = was && row.isConnected && shownIn(row);
    return now && (now.length !== was.length || now.some((element, at) => element !== was[at]));
  });
  rows.clear();
  return changed.map(([row]) => row);
}

/** `baseline`, with the lines of these rows as they are in `now`. */
export function withRowsOf(baseline: Snapshot, now: Snapshot, changedRows: Element[]): Snapshot {
  let { lines } = baseline;
  for (const row of changedRows) {
    const isInRow = ({ owner }: PageLine): boolean => contains(row, owner);
    const start = lines.findIndex(isInRow);
    if (start >= 0)
      lines = lines.toSpliced(start, lines.findLastIndex(isInRow) - start + 1, ...now.lines.filter(isInRow));
  }
  return { ...baseline, lines };
}
