import { quote, shorten, squeeze } from '../../shared/text.ts';
import { closest } from '../dom/tree.ts';
import { FIELD_ROLES, isEditingHost } from './roles.ts';
import { isSecretField, maskedValue } from './secrets.ts';

const MAX_VALUE = 400;
const MAX_OPTIONS = 12;
const MAX_ALL_OPTIONS = 1000;
const BUTTON_INPUTS = /^(button|submit|reset|image|checkbox|radio)$/;

/** An editor's text with one line a block. `innerText` would double the breaks between paragraphs. */
export function editorText(editor: Element): string {
  const lines = [''];
  const endLine = (): unknown => lines.at(-1) !== '' && lines.push('');
  const visit = (parent: Node): void => {
    for (const node of parent.childNodes) {
      if (node instanceof Text) lines.push(lines.pop() + node.data);
      else if (node instanceof HTMLBRElement) lines.push('');
      else if (node instanceof Element && node.getAttribute('aria-hidden') !== 'true') {
        const { display, pointerEvents } = getComputedStyle(node);
        const isPlaceholder = pointerEvents === 'none' && node.getAttribute('contenteditable') === 'false';
        if (display === 'none' || isPlaceholder) continue;
        const block = !display.startsWith('inline') && display !== 'contents';
        if (block) endLine();
        visit(node);
        if (block) endLine();
      }
    }
  };
  visit(editor);
  return lines
    .join('\n')
    .replace(/\u00a0/g, ' ')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\n+$/, '');
}

/** What a field holds, unmasked. `shown` is the text inside a custom one. */
export function fieldValue(element: Element, shown = ''): string {
  if (element instanceof HTMLInputElement) {
    if (element.type === 'file') return [...(element.files ?? [])].map((file) => file.name).join(', ');
    return BUTTON_INPUTS.test(element.type) ? '' : element.value;
  }
  if (element instanceof HTMLTextAreaElement) return element.value;
  if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map(optionLabel).join(', ');
  if (isEditingHost(element)) return editorText(element);
  return element.getAttribute('aria-valuetext') ?? element.getAttribute('aria-valuenow') ?? shown;
}

export const optionLabel = (option: HTMLOptionElement): string => squeeze(option.label);

function wordOptions({ options }: HTMLSelectElement, from: number, to: number): string {
  const some: HTMLOptionElement[] = Array.prototype.slice.call(options, from, to);
  return quote(some.map((option) => shorten(optionLabel(option), 60)).join('|'));
}

export function optionsLeftOut(select: HTMLSelectElement): string | undefined {
  return select.options.length > MAX_OPTIONS ? wordOptions(select, MAX_OPTIONS, MAX_ALL_OPTIONS) : undefined;
}

export function checkedState(element: Element): boolean | 'mixed' | undefined {
  if (element instanceof HTMLInputElement && (element.type === 'checkbox' || element.type === 'radio')) {
    return element.indeterminate ? 'mixed' : element.checked;
  }
  const aria = element.getAttribute('aria-checked');
  return aria === null ? undefined : aria === 'mixed' ? aria : aria === 'true';
}

export function isDisabled(element: Element): boolean {
  return closest(element, ':disabled:not(fieldset),[aria-disabled=true]') !== undefined;
}

/** Chrome paints a saved login on load, but gives the page its value only after a click in a foreground tab. */
export function isAutofillWithheld(element: Element): boolean {
  return element instanceof HTMLInputElement && element.value === '' && element.matches(':autofill');
}

function fieldStates(element: Element, shown: string): string {
  // Asked even while the field is empty, so that it is remembered once it has been a password field.
  isSecretField(element);
  const value = maskedValue(element, fieldValue(element, shown));
  let states = value ? ` value=${quote(shorten(value, MAX_VALUE))}` : '';
  if (element instanceof HTMLSelectElement) {
    const more = element.options.length - MAX_OPTIONS;
    states += ` options=${wordOptions(element, 0, MAX_OPTIONS)}${more > 0 ? `+${more}` : ''}`;
  }
  if (element instanceof HTMLInputElement && element.type === 'range') {
    states += ` range=${element.min ? Number(element.min) : 0}..${element.max ? Number(element.max) : 100}`;
  }
  if (element.hasAttribute('readonly') && element.getAttribute('role') !== 'combobox') states += ' readonly';
  if (element.matches(':required,[aria-required=true]')) states += ' required';
  if (isAutofillWithheld(element)) states += ' autofill-withheld';
  return states;
}

const ARIA_FLAGS = ['selected', 'pressed', 'expanded', 'invalid', 'busy', 'disabled'].map((state) => [
  `aria-${state}`,
  state,
]);

/** Each state with a space before it. */
export function statesOf(element: Element, role: string, shown: string): string {
  let states = FIELD_ROLES.has(role) ? fieldStates(element, shown) : '';
  const checked = checkedState(element);
  if (checked) states += checked === true ? ' checked' : ' mixed';
  if (element.localName === 'summary')
    states += element.parentElement?.hasAttribute('open') ? ' expanded' : ' collapsed';
  const attributes = element.getAttributeNames();
  if (attributes.some((name) => name.startsWith('aria-'))) {
    for (const [attribute = '', state] of ARIA_FLAGS) {
      if (element.getAttribute(attribute) === 'true') states += ` ${state}`;
    }
    if (role !== 'combobox' && element.getAttribute('aria-expanded') === 'false') states += ' collapsed';
    if ((element.getAttribute('aria-current') ?? 'false') !== 'false') states += ' current';
  }
  if (role === 'link') return states;
  if (!states.endsWith(' disabled') && element.matches(':disabled')) states += ' disabled';
  if (element.getAttribute('aria-invalid') !== 'true' && element.matches(':user-invalid')) states += ' invalid';
  return states;
}
