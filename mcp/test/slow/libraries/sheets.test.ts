// Spreadsheets that are drawn on a canvas, judged by their own state. Each has another way to the clipboard.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { installedTogether, until, useBrowser } from '../../support/index.ts';
import { bundled, GLIDE, pageOf, SHEETS } from './bundle.ts';

const sheets = bundled(new URL('apps/sheets.js', import.meta.url), SHEETS);
const glide = bundled(new URL('apps/glide.jsx', import.meta.url), GLIDE);
const t = useBrowser();
const read = (...paths: string[]): string =>
  paths.map((path) => readFileSync(join(installedTogether(SHEETS), path), 'utf8')).join('\n');

const withLibrary = (scripts: string[], styles: string[]) => ({
  js: `${read(...scripts)}\n;${sheets.js}`,
  css: read(...styles).replace(/url\([^)]*\)/g, 'none'),
});

/** `first` and `second` are points in the cells A1 and B2. */
const CASES = [
  {
    name: 'canvas-datagrid',
    app: withLibrary(['canvas-datagrid/dist/canvas-datagrid.js'], []),
    first: { x: 120, y: 45 },
    second: { x: 400, y: 70 },
  },
  {
    name: 'x-data-spreadsheet',
    app: withLibrary(['x-data-spreadsheet/dist/xspreadsheet.js'], ['x-data-spreadsheet/dist/xspreadsheet.css']),
    first: { x: 120, y: 45 },
    second: { x: 220, y: 70 },
    crlf: true,
  },
  {
    name: 'luckysheet',
    app: withLibrary(
      ['luckysheet/dist/plugins/js/plugin.js', 'luckysheet/dist/luckysheet.umd.js'],
      ['luckysheet/dist/plugins/plugins.css', 'luckysheet/dist/css/luckysheet.css'],
    ),
    first: { x: 80, y: 30 },
    second: { x: 155, y: 50 },
  },
  { name: 'glide-data-grid', app: glide, first: { x: 50, y: 60 }, second: { x: 150, y: 95 } },
];

for (const { name, app, first, second, crlf } of CASES) {
  test(name, async () => {
    await t.open(`<title>${name}</title>${pageOf(t.site, app)}`);
    await until(() => t.evaluate('!document.querySelector("#luckysheetloadingdata")?.offsetWidth'));
    await until(() => t.evaluate('!!app.querySelector("canvas,canvas-datagrid")'));
    await t.ok('drag', { ...first, path: [[second.x, second.y]] });
    assert.match(await t.ok('clipboard', { action: 'copy', target: '#app' }), /^text:\nTea\t12\r?\n咖啡\t7\r?$/m);

    // Escape drops the sheet's own copy.
    await t.ok('press', { key: 'Escape' });
    await t.ok('click', second);
    const reply = await t.ok('clipboard', { action: 'paste', text: '8\t茶\n9\tlast one', crlf });
    assert.match(reply, /^pasted into .*: the page's handler read it$/m);
    assert.deepEqual((await t.evaluate('cells()')).slice(0, 3), [
      ['Tea', '12', 'a'],
      ['咖啡', '8', '茶'],
      ['Milk', '9', 'last one'],
    ]);
  });
}
