import { type Level, MAX_RULES, type SiteRule, toPattern } from '../../shared/site-rules.ts';
import { h } from '../dom.ts';
import { button, byId, dropdown, hostLabel, redraw, textInput } from '../widgets.ts';
import { type Model, updateStored } from './model.ts';

export function setRule(pattern: string, level: Level): Promise<void> {
  return updateStored('rules', ({ sites }) => ({
    sites: sites.some((site) => site.pattern === pattern)
      ? sites.map((site) => (site.pattern === pattern ? { ...site, level } : site))
      : [...sites, { pattern, level }],
  }));
}

function addForm({ strings }: Model): HTMLElement {
  const input = textInput({ id: 'pattern', placeholder: 'example.com', ariaLabel: strings.site });
  const level = dropdown({ id: 'new-level', ariaLabel: strings.level }, strings.levels, 'block');
  const error = h('p', { className: 'feedback error', role: 'alert' });
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    const pattern = toPattern(input.value);
    const isFull = document.querySelectorAll('.remove').length >= MAX_RULES;
    error.textContent = !pattern ? strings.badPattern : isFull ? strings.tooManyRules(MAX_RULES) : '';
    if (!pattern || isFull) return;
    input.value = '';
    void setRule(pattern, level.value as Level);
  };
  const add = h('button', { id: 'add', className: 'primary' }, strings.add);
  return h('form', { onsubmit }, h('div', 'line', input, level, add), error);
}

function ruleRow({ pattern, level }: SiteRule, { strings }: Model): HTMLElement {
  const remove = (): unknown =>
    updateStored('rules', ({ sites }) => ({ sites: sites.filter((site) => site.pattern !== pattern) }));
  const properties = { id: `level-${pattern}`, className: level, ariaLabel: pattern };
  const levels = dropdown(properties, strings.levels, level, (chosen) => setRule(pattern, chosen));
  const removeButton = button(`remove-${pattern}`, '×', remove, 'remove');
  removeButton.ariaLabel = strings.remove(pattern);
  return h('div', 'row', hostLabel(pattern), levels, removeButton);
}

function defaultRow({ rules, strings }: Model): HTMLElement {
  const setDefault = (level: Level): unknown => updateStored('rules', () => ({ default: level }));
  const levels = dropdown({ id: 'default', className: rules.default }, strings.levels, rules.default, setDefault);
  return h('label', 'row rest', h('b', {}, strings.otherSites), levels);
}

export function drawSites(model: Model): void {
  const { rules, strings, language } = model;
  redraw(byId('sites'), language, () => [
    addForm(model),
    h('div', { id: 'rules', className: 'card' }),
    h('p', 'hint', strings.rulesHint),
  ]);
  redraw(byId('rules'), rules, () => [...rules.sites.map((rule) => ruleRow(rule, model)), defaultRow(model)]);
}
