import { type Level, MAX_RULES, type SiteRule, toPattern } from '../../shared/site-rules.ts';
import { h } from '../dom.ts';
import { change, type Model } from './model.ts';
import { byId, choice, redraw } from './parts.ts';

function setRule(pattern: string, level: Level): Promise<void> {
  return change('rules', ({ sites }) => ({
    sites: sites.some((site) => site.pattern === pattern)
      ? sites.map((site) => (site.pattern === pattern ? { ...site, level } : site))
      : [...sites, { pattern, level }],
  }));
}

function addForm({ words }: Model): HTMLElement {
  const input = h('input', {
    id: 'pattern',
    placeholder: 'example.com',
    ariaLabel: words.site,
    spellcheck: false,
    autocomplete: 'off',
  });
  const level = choice({ id: 'new-level', ariaLabel: words.level }, words.levels, 'block');
  const error = h('p', { className: 'said error', role: 'alert' });
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    const pattern = toPattern(input.value);
    const isFull = document.querySelectorAll('.remove').length >= MAX_RULES;
    error.textContent = !pattern ? words.badPattern : isFull ? words.tooManyRules(MAX_RULES) : '';
    if (!pattern || isFull) return;
    input.value = '';
    void setRule(pattern, level.value as Level);
  };
  const add = h('button', { id: 'add', className: 'primary' }, words.add);
  return h('form', { onsubmit }, h('div', { className: 'line' }, input, level, add), error);
}

function ruleRow({ pattern, level }: SiteRule, { words }: Model): HTMLElement {
  const remove = (): unknown =>
    change('rules', ({ sites }) => ({ sites: sites.filter((site) => site.pattern !== pattern) }));
  return h(
    'div',
    { className: 'row' },
    h('span', { title: pattern }, pattern),
    choice({ id: `level-${pattern}`, className: level, ariaLabel: pattern }, words.levels, level, (chosen) =>
      setRule(pattern, chosen),
    ),
    h(
      'button',
      { id: `remove-${pattern}`, className: 'remove', ariaLabel: words.remove(pattern), onclick: remove },
      '×',
    ),
  );
}

export function drawSites(model: Model): void {
  const { rules, words, language } = model;
  redraw(byId('sites'), language, () => [
    addForm(model),
    h('div', { id: 'rules', className: 'card' }),
    h('p', { className: 'hint' }, words.rulesHint),
  ]);
  redraw(byId('rules'), rules, () => [
    ...rules.sites.map((rule) => ruleRow(rule, model)),
    h(
      'label',
      { className: 'row rest' },
      h('b', {}, words.otherSites),
      choice({ id: 'default', className: rules.default }, words.levels, rules.default, (level) =>
        change('rules', () => ({ default: level })),
      ),
    ),
  ]);
}
