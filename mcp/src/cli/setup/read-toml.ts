// Finds the tables and keys in TOML text. It checks the structure, and does not interpret the values.
import { Failure } from '../../../../assets/src/shared/failure.ts';

const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|'[^'\n]*'`;
const LONG_STRING = String.raw`"""(?:[^\\]|\\[^])*?"{3,5}|'''[^]*?'{3,5}`;
const NAME = String.raw`[\w-]+|${STRING}`;
const KEY = String.raw`[ \t]*(?:${NAME})(?:[ \t]*\.[ \t]*(?:${NAME}))*[ \t]*`;

const BLANK = /(?:\s|#.*)*/y;
const LINE_END = /[ \t]*(?:#.*)?(?:\r?\n|$)/y;
const HEADER = new RegExp(String.raw`\[\[${KEY}\]\]|\[${KEY}\]`, 'y');
const ASSIGNMENT = new RegExp(String.raw`${KEY}=[ \t]*`, 'y');
const SCALAR = new RegExp(
  String.raw`${LONG_STRING}|${STRING}|true|false|[+-]?(?:inf|nan|\d[\w:.+-]*(?: \d[\w:.+-]*)?)`,
  'y',
);

export interface TomlItem {
  /** With the names of the tables that it is in. */
  path: string[];
  /** Where its value is. A table's header has none. */
  value?: { start: number; end: number };
}

const namesOf = (key: string): string[] =>
  [...key.matchAll(new RegExp(NAME, 'g'))].map(([name]) => name.replace(/^["']|["']$/g, ''));

/** Every header and key, those of inline tables too. Throws a `Failure` with the line that it cannot read. */
export function readToml(text: string): TomlItem[] {
  const items: TomlItem[] = [];
  let at = 0;
  const take = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at;
    const found = pattern.exec(text)?.[0];
    at += found?.length ?? 0;
    return found;
  };
  const need = (pattern: RegExp): string => {
    const found = take(pattern);
    if (found === undefined) throw new Failure(`it is not valid TOML at line ${text.slice(0, at).split('\n').length}`);
    return found;
  };

  function readList(close: RegExp, readItem: () => void): void {
    for (take(BLANK); !take(close); take(BLANK)) {
      readItem();
      take(BLANK);
      if (take(close)) return;
      need(/,/y);
    }
  }
  function readValue(path: string[]): void {
    if (take(/\[/y)) readList(/\]/y, () => readValue(path));
    else if (take(/\{/y)) readList(/\}/y, () => readPair(path));
    else need(SCALAR);
  }
  function readPair(table: string[]): void {
    const path = [...table, ...namesOf(need(ASSIGNMENT))];
    const start = at;
    readValue(path);
    items.push({ path, value: { start, end: at } });
  }

  let table: string[] = [];
  for (take(BLANK); at < text.length; take(BLANK)) {
    const header = take(HEADER);
    if (header) {
      table = namesOf(header);
      items.push({ path: table });
    } else readPair(table);
    need(LINE_END);
  }
  return items;
}
