// The parts that the popup, the first-run page and the activity page share.
import type { Language } from '../shared/display.ts';
import { h } from './dom.ts';

const drawn = new WeakMap<HTMLElement, string>();

/** Rebuilds a container only when `shown` has changed, and gives the focus back to the control with the same id. */
export function redraw(container: HTMLElement, shown: unknown, build: () => (Node | false | undefined)[]): void {
  const key = JSON.stringify(shown);
  if (drawn.get(container) === key) return;
  drawn.set(container, key);
  const focused = container.contains(document.activeElement) ? document.activeElement?.id : undefined;
  container.replaceChildren(...build().filter((node) => !!node));
  if (focused !== undefined)
    (document.getElementById(focused) ?? container.closest<HTMLElement>('[tabindex]'))?.focus();
}

export function dropdown<Value extends string>(
  properties: Partial<HTMLSelectElement>,
  labels: Record<Value, string>,
  chosen: Value,
  onChoose: (value: Value) => unknown = () => {},
): HTMLSelectElement {
  const options = Object.entries<string>(labels).map(([value, label]) =>
    h('option', { value, selected: value === chosen }, label),
  );
  const select = h('select', { ...properties, onchange: () => onChoose(select.value as Value) }, ...options);
  return select;
}

export const button = (id: string, text: string, onclick: () => unknown, className = ''): HTMLButtonElement =>
  h('button', { id, type: 'button', className, onclick }, text);

export const textInput = (properties: Partial<HTMLInputElement>): HTMLInputElement =>
  h('input', { spellcheck: false, autocomplete: 'off', ...properties });

/** A host that does not fit loses its start, since its end says whose site it is. */
export const hostLabel = (host: string): HTMLElement =>
  h('span', { className: 'host', title: host }, h('bdi', { dir: 'ltr' }, host));

export const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

export function setPageLanguage(language: Language): void {
  document.documentElement.lang = language === 'zh' ? 'zh-CN' : 'en';
}

export function statusDot(color: string): HTMLElement {
  const dot = h('i', 'dot');
  dot.style.background = color;
  return dot;
}
