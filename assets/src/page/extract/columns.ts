// Fields that pick a table's columns by name, and not by a selector.
import { foldCase, quote } from '../../shared/text.ts';
import { type Fields, isSelector, matchIn } from './row.ts';
import { type Columns, columnsOf } from './table.ts';

const matchesIn = (scope: Element, field: string): boolean =>
  isSelector(field) && matchIn([scope], field) !== undefined;

/** A word such as `time` is a selector wherever it matches. `Time` is taken for a name first. */
const selectsIn = (scope: Element, field: string): boolean => !/^[A-Z]/.test(field) && matchesIn(scope, field);

export const countSelecting = (scope: Element, fields: Fields): number =>
  Object.values(fields).filter((field) => selectsIn(scope, field)).length;

/** A name in another case counts if no column has it exactly, and it selects nothing. */
export function columnsNamed(table: Element, fields: Fields): Columns {
  const names = columnsOf(table);
  return Object.values(fields).flatMap((field): Columns => {
    if (names.includes(field)) return selectsIn(table, field) ? [] : [[field, field]];
    const name = names.find((other) => foldCase(other) === foldCase(field));
    return name === undefined || matchesIn(table, field) ? [] : [[field, name]];
  });
}

/** The error for a field that is neither a selector nor one of the `columns`. */
export function refusalOf(fields: Fields, columns: Columns): string | undefined {
  const named = new Map(columns);
  const [name, field] = Object.entries(fields).find(([, value]) => !named.has(value) && !isSelector(value)) ?? [];
  return name === undefined
    ? undefined
    : `The field ${quote(name)} has ${quote(field ?? '')}, which is no CSS selector and no column; use ".price", "a@href" or a table's header.`;
}
