import { DataEditor } from '@glideapps/glide-data-grid';
import '@glideapps/glide-data-grid/dist/index.css';
import { createRoot } from 'react-dom/client';

const rows = [
  ['Tea', '12', 'a'],
  ['咖啡', '7', 'b'],
  ['Milk', '3', 'c'],
];
window.cells = () => rows;

createRoot(document.getElementById('app')).render(
  <DataEditor
    width={600}
    height={300}
    columns={['A', 'B', 'C'].map((title) => ({ title, width: 100 }))}
    rows={rows.length}
    getCellContent={([x, y]) => ({ kind: 'text', data: rows[y][x], displayData: rows[y][x], allowOverlay: true })}
    onCellEdited={([x, y], { data }) => {
      rows[y][x] = data;
    }}
    getCellsForSelection
    onPaste
  />,
);
