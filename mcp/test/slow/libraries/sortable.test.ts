// Lists that libraries sort, in a background tab of a real window. Each page's `order()` is the library's own state.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../../support/index.ts';
import { bundled, JQUERY_UI, pageOf, REACT_ARIA, SORTING } from './bundle.ts';

const t = useBrowser({ headed: true });

type Move = [from: string, to: string];

/** Down, up, and between neighbours both ways. */
const IN_ONE_LIST: Move[] = [
  ['Apple', 'Cherry'],
  ['Damson', 'Banana'],
  ['Banana', 'Cherry'],
  ['Apple', 'Banana'],
];

/** In three columns: up at the end of a line, down at its start, and between the end of a line and the start of the next. */
const IN_GRID: Move[] = [
  ['Tile9', 'Tile6'],
  ['Tile1', 'Tile4'],
  ['Tile4', 'Tile1'],
  ['Tile6', 'Tile9'],
];

const APPS: Record<string, [file: string, libraries: Record<string, string>, moves: Move[]]> = {
  'jQuery UI': ['sortable-jquery.js', JQUERY_UI, [...IN_ONE_LIST, ['Damson', 'Pea'], ['Cherry', 'Spelt'], ...IN_GRID]],
  SortableJS: ['sortable-js.js', SORTING, [...IN_ONE_LIST, ['Onion', 'Apple'], ['Rice', 'Wheat'], ...IN_GRID]],
  'React Aria': ['sortable-aria.jsx', REACT_ARIA, IN_ONE_LIST],
  'dnd-kit': ['sortable-dnd-kit.jsx', SORTING, IN_ONE_LIST.slice(0, 2)],
};

/** The lists once `from` is where `to` was. */
function after(lists: string[], [from, to]: Move): string[] {
  return lists.map((list) => {
    const names = list.split(' ');
    const others = names.filter((name) => name !== from);
    if (names.includes(to)) others.splice(names.indexOf(to), 0, from);
    return others.join(' ');
  });
}

for (const [name, [file, libraries, moves]] of Object.entries(APPS)) {
  const app = bundled(new URL(`apps/${file}`, import.meta.url), libraries);
  test(`${name}: a row that is dropped on another takes its place`, async () => {
    await t.ok('tabs', { action: 'open', url: t.site.page(pageOf(t.site, app)) });
    await t.ok('wait', { text: 'Apple' });
    for (const move of moves) {
      const expected = after(await t.evaluate('order()'), move);
      const reply = await t.ok('drag', { from: `text=${move[0]}`, to: `text=${move[1]}` });
      assert.deepEqual(await t.evaluate('order()'), expected, `${move.join(' to ')}: ${reply}`);
    }
  });
}
