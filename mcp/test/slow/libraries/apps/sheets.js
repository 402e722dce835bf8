// The page loads the library that its title names.
const ROWS = [
  ['Tea', '12', 'a'],
  ['咖啡', '7', 'b'],
  ['Milk', '3', 'c'],
];
const app = document.getElementById('app');

/** Each gives a function that reads the library's own cells. */
const SHEETS = {
  'canvas-datagrid'() {
    const grid = window.canvasDatagrid({ parentNode: app, data: ROWS });
    return () => grid.data.map((row) => [row[0], row[1], row[2]]);
  },
  'x-data-spreadsheet'() {
    const rows = ROWS.map((row) => ({ cells: { ...row.map((text) => ({ text })) } }));
    const sheet = window.x_spreadsheet(app, { showToolbar: false }).loadData({ rows: { ...rows } });
    return () => ROWS.map((row, y) => row.map((_, x) => sheet.cell(y, x).text));
  },
  luckysheet() {
    app.style = 'position: absolute; inset: 0';
    const celldata = ROWS.flatMap((row, r) => row.map((v, c) => ({ r, c, v })));
    const bars = { showtoolbar: false, showinfobar: false, sheetFormulaBar: false };
    window.luckysheet.create({ container: 'app', ...bars, data: [{ name: 'One', celldata }] });
    return () => ROWS.map((row, y) => row.map((_, x) => String(window.luckysheet.getCellValue(y, x))));
  },
};

window.cells = SHEETS[document.title]();
