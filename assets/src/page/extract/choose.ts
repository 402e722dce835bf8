// Chooses the list to extract: the largest one, or the one that a target or the fields point to.

import { inSlices } from '../dom/slices.ts';
import { closest, queryAll } from '../dom/tree.ts';
import { isSeen } from '../dom/visibility.ts';
import { describe, elementOf } from '../locate/elements.ts';
import { markupOf } from '../locate/markup.ts';
import { readRecentSnapshot } from '../model/snapshot.ts';
import { fieldText } from '../model/states.ts';
import { readTree } from '../model/visible-tree.ts';
import { columnsNamed, countSelecting, refusalOf } from './columns.ts';
import { type Candidate, candidatesIn } from './detect.ts';
import { beginList, type Plan } from './list.ts';
import { countMatched, type Fields, forgetTrees, isSelector } from './row.ts';
import { type Columns, ROW, TABLE, tableOf } from './table.ts';

const MAX_OTHERS = 4;
const MAX_TABLES_TRIED = 12;
const CELL = 'td,[role$=cell]';

export interface Choice {
  plan: Plan;
  score: number;
  /** The tables that were passed over. */
  others: string[];
}

/** Why the fields fit nothing in this document. Another frame may have their columns. */
export interface Refusal {
  refusal: string;
}

/** The lists in a part of the page, the best first: all of them, or those that some fields select in. */
type Lists = (fields?: Fields) => Candidate[];

async function listsAt(scope: Element): Promise<Lists> {
  const table = closest(scope, TABLE);
  const isPartOfTable = table && !closest(scope, (part) => part === table || part.matches(CELL))?.matches(CELL);
  if (isPartOfTable) return () => [{ container: table, score: 1 }];
  const { tree } = await inSlices(() => readTree(scope, { fieldText }));
  return (fields) => {
    const found = tree ? candidatesIn(tree, fields) : [];
    if (found.length > 0 || !tree || !fields || countMatched(scope, fields) === 0) return found;
    // Fields that repeat nowhere make one row.
    return [{ container: scope, score: 0.1, cards: { wrappers: [], tag: '', keys: [] } }];
  };
}

/** Of the largest tables, those whose columns serve more of the fields than selectors alone do: the best first. */
function tablesWithColumns(
  scope: Element,
  lists: Lists,
  fields: Fields,
  bySelectors?: Candidate,
): (Candidate & { columns: Columns })[] {
  const { length } = Object.keys(fields);
  // Selectors that match in no list, as `label` may in a search form, give way to a table that serves every field.
  const isList = !!bySelectors && bySelectors.cards?.tag !== '';
  const selecting = Math.min(countSelecting(scope, fields), isList ? length : length - 1);
  if (selecting === length) return [];
  const tables = lists().filter(({ cards }) => !cards);
  return tables
    .slice(0, MAX_TABLES_TRIED)
    .map((table) => {
      const columns = columnsNamed(table.container, fields);
      return { ...table, columns, served: columns.length + countSelecting(table.container, fields) };
    })
    .filter(({ columns, served }) => columns.length > 0 && served > selecting)
    .sort((a, b) => b.served - a.served);
}

const isToolbar = (table: Element): boolean =>
  table.querySelectorAll(ROW).length === 1 && !!table.querySelector('select,input');

const hasData = ({ container, cards }: Candidate): boolean =>
  !cards && !isToolbar(container) && container.querySelectorAll(CELL).length > 3;

function chooseRows(css: string, fields?: Fields): Choice | Refusal | null {
  const rows = queryAll(css);
  if (rows.some((row) => row.matches(TABLE))) return null;
  const table = tableOf(rows.find(isSeen));
  const columns = table && fields ? columnsNamed(table, fields) : [];
  const refusal = refusalOf(fields ?? {}, columns);
  if (refusal) return { refusal };
  beginList();
  return { plan: { source: { css }, fields, columns, names: [] }, score: 1, others: [] };
}

async function chooseIn(scope: Element, fields?: Fields): Promise<Choice | Refusal | null> {
  const lists = await listsAt(scope);
  const found = Object.values(fields ?? {}).every(isSelector) ? lists(fields) : [];
  const tables = fields ? tablesWithColumns(scope, lists, fields, found[0]) : [];
  const columns = tables[0]?.columns ?? [];
  const refusal = refusalOf(fields ?? {}, columns);
  if (refusal) return { refusal };
  const [best, ...rest] = tables.length > 0 ? tables : found;
  if (!best) return null;
  beginList(best.container);
  const others = rest.filter(hasData).slice(0, MAX_OTHERS);
  // `describe` needs a snapshot. Taken here, in slices, it does not block the page.
  if (others.length > 0) await readRecentSnapshot();
  return {
    plan: { source: { markup: markupOf(best.container) }, cards: best.cards, fields, columns, names: [] },
    score: best.score,
    others: others.map(({ container }) => describe(container)),
  };
}

/** `target` is the id of something that holds the list, or a selector for its rows. */
export async function chooseList(target?: number | string, fields?: Fields): Promise<Choice | Refusal | null> {
  forgetTrees();
  if (typeof target === 'string') return chooseRows(target, fields);
  const scope = target === undefined ? document.body : elementOf(target);
  return scope ? chooseIn(scope, fields) : null;
}
