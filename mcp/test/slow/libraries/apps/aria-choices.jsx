import { useState } from 'react';
import {
  Button,
  ComboBox,
  Input,
  Label,
  ListBox,
  ListBoxItem,
  Menu,
  MenuItem,
  MenuTrigger,
  Popover,
  Select,
  SelectValue,
  SubmenuTrigger,
  Tag,
  TagGroup,
  TagList,
} from 'react-aria-components';
import { createRoot } from 'react-dom/client';

const state = {};
window.state = state;

const COLOURS = ['Red', 'Green', 'Dark green', 'Blue'];
const items = (Item, labels = COLOURS) =>
  labels.map((label) => (
    <Item key={label} id={label}>
      {label}
    </Item>
  ));
const one = (name) => ({ onSelectionChange: (key) => Object.assign(state, { [name]: key }) });
function useKeys(name, selectionMode, ...first) {
  const [selectedKeys, onSelectionChange] = useState(first);
  state[name] = [...selectedKeys].sort();
  return { selectionMode, selectedKeys, onSelectionChange };
}
const Popup = ({ children }) => <Popover style={{ background: 'white', minWidth: 120 }}>{children}</Popover>;
const MenuButton = ({ name, children, ...props }) => (
  <MenuTrigger>
    <Button>{name}</Button>
    <Popup>
      <Menu {...props}>{children}</Menu>
    </Popup>
  </MenuTrigger>
);

const App = () => (
  <div style={{ display: 'grid', gap: 12, width: 300 }}>
    <Select {...one('Paint')} disabledKeys={['Blue']}>
      <Label>Paint</Label>
      <Button>
        <SelectValue />
      </Button>
      <Popup>
        <ListBox>{items(ListBoxItem)}</ListBox>
      </Popup>
    </Select>
    <ComboBox {...one('Ink')}>
      <Label>Ink</Label>
      <Input />
      <Button>▾</Button>
      <Popup>
        <ListBox>{items(ListBoxItem)}</ListBox>
      </Popup>
    </ComboBox>
    <MenuButton name="Zoom" {...useKeys('Zoom', 'single', 'Fit')}>
      {items(MenuItem, ['Fit', 'Double'])}
    </MenuButton>
    <MenuButton name="Panels" {...useKeys('Panels', 'multiple', 'Ruler')}>
      {items(MenuItem, ['Ruler', 'Grid', 'Layers'])}
    </MenuButton>
    <MenuButton name="Format">
      <MenuItem>Clear</MenuItem>
      <SubmenuTrigger>
        <MenuItem>Colour</MenuItem>
        <Popup>
          <Menu {...useKeys('Format', 'single', 'Red')}>{items(MenuItem)}</Menu>
        </Popup>
      </SubmenuTrigger>
    </MenuButton>
    <ListBox aria-label="Days" {...useKeys('Days', 'multiple', 'Mon')}>
      {items(ListBoxItem, ['Mon', 'Tue', 'Wed'])}
    </ListBox>
    <ListBox aria-label="Files" selectionBehavior="replace" {...useKeys('Files', 'multiple', 'a.txt')}>
      {items(ListBoxItem, ['a.txt', 'b.txt', 'c.txt'])}
    </ListBox>
    <TagGroup {...useKeys('Topics', 'multiple', 'News')}>
      <Label>Topics</Label>
      <TagList id="topics">{items(Tag, ['News', 'Travel', 'Games'])}</TagList>
    </TagGroup>
  </div>
);

createRoot(document.getElementById('app')).render(<App />);
