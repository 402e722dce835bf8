// What a control holds, and the states that it is in.
import type { ControlNode, State } from '../../shared/model.ts';
import { maskCardNumbers } from '../../shared/secrets.ts';
import { count, shorten, squeeze } from '../../shared/text.ts';
import type { Attributes } from '../dom/mirror.ts';
import { closest } from '../dom/tree.ts';
import { switchState } from './drawn-toggles.ts';
import { HAS_WORD } from './hinted-names.ts';
import type { Control } from './items.ts';
import { Looks } from './look.ts';
import { withoutLigatures } from './names.ts';
import { markOf } from './refs.ts';
import { FIELD_ROLES, isEditingHost, wordSet } from './roles.ts';
import { isSecretField, maskedValue } from './secrets.ts';
import { STATE_WORD } from './state-words.ts';
import { withoutStrikes } from './struck.ts';
import { editorValue } from './text.ts';
import { pictureIn } from './visible-tree.ts';

const MAX_VALUE = 400;
const MAX_OPTIONS = 1000;
const WITHOUT_LOOK = wordSet('scrollable dialog iframe canvas video audio');
const BUTTON_INPUTS = /^(button|submit|reset|image|checkbox|radio)$/;

/** What a field holds, unmasked. `shown` is the text inside a custom one. */
export function fieldValue(element: Element, shown = ''): string {
  if (element instanceof HTMLInputElement) {
    if (element.type === 'file') return [...(element.files ?? [])].map((file) => file.name).join(', ');
    return BUTTON_INPUTS.test(element.type) ? '' : element.value;
  }
  if (element instanceof HTMLTextAreaElement) return element.value;
  if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map(optionLabel).join(', ');
  if (isEditingHost(element)) return editorValue(element);
  return element.getAttribute('aria-valuetext') ?? element.getAttribute('aria-valuenow') ?? shown;
}

export const optionLabel = (option: HTMLOptionElement): string => squeeze(option.label);

/** ARIA comes first: a widget that cancels the click on its input keeps only that true. */
export function checkedState(element: Element): boolean | 'mixed' | undefined {
  const aria = element.getAttribute('aria-checked');
  if (element instanceof HTMLInputElement && (element.type === 'checkbox' || element.type === 'radio')) {
    if (element.indeterminate) return 'mixed';
    if (!/^(true|false|mixed)$/.test(aria ?? '')) return element.checked;
  }
  return aria === null ? undefined : aria === 'mixed' ? aria : aria === 'true';
}

/** A slider's least and greatest value, if it tells both. */
export function rangeOf(slider: Element): ControlNode['range'] {
  if (slider instanceof HTMLInputElement && slider.type === 'range')
    return [Number(slider.min), Number(slider.max || 100)];
  const [min, max] = [Number.parseFloat(slider.ariaValueMin ?? ''), Number.parseFloat(slider.ariaValueMax ?? '')];
  return Number.isFinite(min + max) ? [min, max] : undefined;
}

export function isDisabled(element: Element): boolean {
  return closest(element, ':disabled:not(fieldset),[aria-disabled=true]') !== undefined;
}

/** What stands for a native field in running text. */
export function fieldText(field: Element): string {
  if (field instanceof HTMLInputElement && /^(button|submit|reset)$/.test(field.type)) return field.value;
  const checked = checkedState(field);
  if (checked !== undefined) return checked === true ? '☑' : '☐';
  return maskedValue(field, fieldValue(field));
}

interface Evidence extends Pick<Control, 'element' | 'role' | 'ticked'> {
  isField: boolean;
  /** The value of an `aria-` attribute. */
  aria(name: string): string | null;
  checked: ReturnType<typeof checkedState>;
  /** For a `<summary>`: whether its details are open. */
  open?: boolean;
  /** It or an ancestor has a state that its content shares. One search spares most controls two. */
  isInMarked: boolean;
  /** The order of the column that it heads. */
  sort?: string | null;
}

/** A control has each state whose rule holds. Replies list them in this order. */
const STATE_RULES: Record<State, (control: Evidence) => unknown> = {
  readonly: ({ isField, element }) => isField && element.matches('[readonly]:not([role=combobox])'),
  required: ({ isField, element }) => isField && element.matches(':required,[aria-required=true]'),
  // Chrome paints a saved login on load, but gives the page its value only after a click in a foreground tab.
  'autofill-withheld': ({ isField, element }) => isField && element.matches('input:autofill') && !fieldValue(element),
  checked: ({ checked, ticked, aria }) => checked === true || (ticked && aria('selected') !== 'true'),
  mixed: ({ checked }) => checked === 'mixed',
  selected: ({ aria }) => aria('selected') === 'true',
  pressed: ({ aria }) => aria('pressed') === 'true',
  expanded: ({ open, aria }) => open || aria('expanded') === 'true',
  invalid: ({ aria, role, element }) =>
    aria('invalid') === 'true' || (role !== 'link' && element.matches(':user-invalid')),
  busy: ({ aria }) => aria('busy') === 'true',
  collapsed: ({ open, aria, role }) => open === false || (role !== 'combobox' && aria('expanded') === 'false'),
  current: ({ aria }) => (aria('current') ?? 'false') !== 'false',
  disabled: ({ aria, role, element, isInMarked }) =>
    aria('disabled') === 'true' ||
    (role !== 'link' && element.matches(':disabled')) ||
    (isInMarked && element.closest('[aria-disabled=true]')),
  submenu: ({ aria, role }) =>
    role.startsWith('menuitem') && /^(true|menu)$/.test(aria('haspopup') ?? '') && aria('expanded') === null,
  ascending: ({ sort }) => sort === 'ascending',
  descending: ({ sort }) => sort === 'descending',
};
const STATES = Object.keys(STATE_RULES) as State[];

/** The states that an element passes on to its content. */
const SHARED_STATES = ['aria-sort', 'aria-disabled'];
const MARKED = SHARED_STATES.map((name) => `[${name}]`).join();

export const sharesState = (attributes: Attributes): boolean =>
  SHARED_STATES.some((name) => attributes.hasAttribute(name));

function statesOf({ element, role, ticked, mayBeInMarked }: Control, isField: boolean): State[] {
  const hasAria = element.getAttributeNames().some((name) => name.startsWith('aria-'));
  const aria = (name: string): string | null => (hasAria ? element.getAttribute(`aria-${name}`) : null);
  const open = element.localName === 'summary' ? element.parentElement?.hasAttribute('open') : undefined;
  const isInMarked = mayBeInMarked && element.closest(MARKED) !== null;
  // Most controls are plain links.
  if (element.localName === 'a' && role === 'link' && !hasAria && !isInMarked && !ticked) return [];
  const sort = isInMarked && !isField ? element.closest('[aria-sort]')?.ariaSort : undefined;
  const evidence: Evidence = {
    element,
    role,
    ticked,
    isField,
    aria,
    open,
    sort,
    isInMarked,
    checked: checkedState(element),
  };
  return STATES.filter((state) => STATE_RULES[state](evidence));
}

function optionsOf(
  { options }: HTMLSelectElement | HTMLDataListElement,
  labelOf: (option: HTMLOptionElement) => string,
): ControlNode['options'] {
  const first: HTMLOptionElement[] = Array.prototype.slice.call(options, 0, MAX_OPTIONS);
  return { labels: first.map((option) => shorten(maskCardNumbers(labelOf(option)), 60)), count: options.length };
}

/** A `<b>` with a style is what Google Docs wraps a whole paste in, and an `<i>` with a class is an icon. */
const RICH_PARTS = {
  headings: 'h1,h2,h3,h4,h5,h6',
  links: 'a[href]',
  lists: 'ul,ol',
  images: 'img',
  'bold parts': 'strong,b:not([style])',
  'italic parts': 'em,i:not([class])',
};
const MAX_TABLES = 3;

/** What an editor's plain value does not show: `1 heading, 2 links, table of 3 rows x 2`. */
function structureIn(editor: Element): string {
  const shown = (selector: string): Element[] =>
    [...editor.querySelectorAll(selector)].filter((part) => part.getBoundingClientRect().width > 1);
  const parts = Object.entries(RICH_PARTS).map(([noun, selector]) => ({ noun, amount: shown(selector).length }));
  const tables = (shown('table') as HTMLTableElement[]).slice(0, MAX_TABLES);
  return [
    ...parts.flatMap(({ noun, amount }) => (amount > 0 ? count(amount, noun) : [])),
    ...tables.map(({ rows }) => `table of ${count(rows.length, 'rows')} x ${rows[0]?.cells.length ?? 0}`),
  ].join(', ');
}

/** A drawn switch often has no state word, above all when it is off. Its knob tells. */
function addSwitchState(node: ControlNode, element: Element): void {
  const words = node.look?.filter((word) => STATE_WORD.test(word)) ?? [];
  const isOn = words.some((word) => word !== 'disabled') || node.states ? undefined : switchState(element);
  if (isOn !== undefined) node.look = [isOn ? 'on' : 'off', ...words];
}

/** A registered control as the page model has it. */
export function controlNode(control: Control, looks = new Looks()): ControlNode {
  const { id, element, role, name, shown } = control;
  const node: ControlNode = { ref: markOf(id), role, name: maskCardNumbers(name) };
  const isField = FIELD_ROLES.has(role);
  if (isField) {
    // Asked even while the field is empty, so that it is remembered once it has been a password field.
    isSecretField(element);
    const value = (role === 'slider' && element.ariaValueText) || fieldValue(element, shown);
    node.value = shorten(maskedValue(element, value), MAX_VALUE) || undefined;
    if (element instanceof HTMLSelectElement) {
      node.options = optionsOf(element, optionLabel);
    } else if (isEditingHost(element)) node.has = structureIn(element) || undefined;
    else if (role === 'slider') node.range = rangeOf(element);
    else if (element instanceof HTMLInputElement && element.list?.options.length)
      node.options = optionsOf(element.list, ({ value }) => value);
  } else if (shown !== name && withoutStrikes(shown) === name) {
    // The marks are no part of the name that a ref stands for, so striking an item out keeps its ref.
    node.name = maskCardNumbers(shown);
  } else if (!name.includes(shown) && HAS_WORD.test(shown) && !name.includes(withoutLigatures(element, shown)))
    node.text = maskCardNumbers(shown);
  else if (role === 'clickable' && !shown) {
    const picture = pictureIn(element);
    if (!name.includes(picture)) node.text = picture;
  }
  const states = statesOf(control, isField);
  if (states.length > 0) node.states = states;
  if (isField || WITHOUT_LOOK.has(role) || element.localName === 'input') return node;
  const look = looks.ofControl(element, control.wraps)?.filter((word) => !states.includes(word as State));
  if (look?.length) node.look = look;
  if (role === 'clickable' && !HAS_WORD.test(shown)) addSwitchState(node, element);
  return node;
}
