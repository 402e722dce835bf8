import { createGrid } from 'ag-grid-community';
import 'ag-grid-community/styles/ag-grid.css';
import 'ag-grid-community/styles/ag-theme-quartz.css';

const app = Object.assign(document.getElementById('app'), { className: 'ag-theme-quartz', style: 'height: 400px' });
window.rows = [
  { id: 'A-1', item: 'Green tea', price: 4, state: 'Open', paid: false },
  { id: 'A-2', item: 'Coffee', price: 7, state: 'Held', paid: true },
];
createGrid(app, {
  rowData: window.rows,
  defaultColDef: { editable: true, width: 130 },
  columnDefs: [
    { field: 'id', editable: false },
    { field: 'item' },
    { field: 'price', valueFormatter: ({ value }) => `$${Number(value).toFixed(2)}`, cellEditorParams: { max: 5000 } },
    { field: 'state', cellEditor: 'agSelectCellEditor', cellEditorParams: { values: ['Open', 'Held', 'Closed'] } },
    { field: 'paid' },
  ],
});
