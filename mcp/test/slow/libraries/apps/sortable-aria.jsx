import { ListBox, ListBoxItem, useDragAndDrop, useListData } from 'react-aria-components';
import { createRoot } from 'react-dom/client';

function App() {
  const list = useListData({ initialItems: ['Apple', 'Banana', 'Cherry', 'Damson'].map((id) => ({ id })) });
  const { dragAndDropHooks } = useDragAndDrop({
    getItems: (keys) => [...keys].map((key) => ({ 'text/plain': key })),
    onReorder: ({ target, keys }) =>
      list[target.dropPosition === 'before' ? 'moveBefore' : 'moveAfter'](target.key, keys),
  });
  window.order = () => [list.items.map(({ id }) => id).join(' ')];
  return (
    <ListBox aria-label="Fruit" items={list.items} dragAndDropHooks={dragAndDropHooks} style={{ width: 160 }}>
      {({ id }) => <ListBoxItem style={{ padding: 6 }}>{id}</ListBoxItem>}
    </ListBox>
  );
}

createRoot(document.getElementById('app')).render(<App />);
