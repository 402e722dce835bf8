import {
  ElAutocomplete,
  ElButton,
  ElCascader,
  ElDropdown,
  ElDropdownItem,
  ElDropdownMenu,
  ElForm,
  ElFormItem,
  ElOption,
  ElSelect,
  ElSelectV2,
  ElTree,
  ElTreeSelect,
} from 'element-plus';
import 'element-plus/dist/index.css';
import { createApp, h, reactive } from 'vue';

const node = (label, ...children) => ({ label, value: label.toLowerCase(), ...(children.length > 0 && { children }) });
const AREAS = [
  node('North', node('Oslo'), node('Other')),
  node('South', node('Coast', node('Faro'), node('Lagos')), node('Porto'), node('Other')),
  node('N/A'),
];
const COLOURS = ['Red', 'Green', 'Dark green', 'Blue'].map((label) => node(label));
const ITEMS = Array.from({ length: 200 }, (_, at) => node(`Item ${at}`));
const TOWNS = ['Bangor', 'Bath', 'Bath Spa', 'Conwy'];

const state = reactive({ Colours: ['red'], Folded: ['red', 'blue'], Areas: [['north', 'oslo']], Branches: ['oslo'] });
window.state = state;

const colours = () => COLOURS.map((colour) => h(ElOption, colour));
const lazyLoad = ({ level, data }, resolve) => {
  const nodes = (level === 0 ? AREAS : data.below).map(({ children, ...rest }) => ({
    ...rest,
    below: children,
    leaf: !children,
  }));
  setTimeout(() => resolve(nodes), 100);
};
const FIELDS = {
  Plain: [ElSelect, {}, colours],
  Filtered: [ElSelect, { filterable: true }, colours],
  Colours: [ElSelect, { multiple: true }, colours],
  Folded: [ElSelect, { multiple: true, collapseTags: true }, colours],
  Virtual: [ElSelectV2, { options: ITEMS }],
  Area: [ElCascader, { options: AREAS }],
  Hovered: [ElCascader, { options: AREAS, props: { expandTrigger: 'hover' }, showAllLevels: false }],
  Lazy: [ElCascader, { props: { lazy: true, lazyLoad } }],
  Searched: [ElCascader, { options: AREAS, filterable: true }],
  Areas: [ElCascader, { options: AREAS, props: { multiple: true } }],
  Branch: [ElTreeSelect, { data: AREAS }],
  Branches: [ElTreeSelect, { data: AREAS, multiple: true, showCheckbox: true }],
  Town: [
    ElAutocomplete,
    {
      fetchSuggestions: (text, give) => give(TOWNS.filter((town) => town.startsWith(text)).map((value) => ({ value }))),
      onSelect: ({ value }) => Object.assign(state, { picked: value }),
    },
  ],
};

const field = ([label, [component, props, slot]]) =>
  h(ElFormItem, { label }, () =>
    h(component, { ...props, modelValue: state[label], 'onUpdate:modelValue': (now) => (state[label] = now) }, slot),
  );
const actions = () =>
  h(
    ElDropdown,
    { onCommand: (command) => (state.command = command) },
    {
      default: () => h(ElButton, () => 'Actions'),
      dropdown: () =>
        h(ElDropdownMenu, () => ['Rename', 'Archive'].map((command) => h(ElDropdownItem, { command }, () => command))),
    },
  );
const tree = () => h(ElTree, { data: AREAS, id: 'tree', onCurrentChange: ({ value }) => (state.current = value) });

createApp(() => [
  actions(),
  h(ElForm, { style: 'width: 400px' }, () => Object.entries(FIELDS).map(field)),
  tree(),
]).mount('#app');
