// The rule for the site in the user's tab, which one click sets.
import { type Level, MAX_RULES, patternsFor, toPattern } from '../../shared/site-rules.ts';
import { h } from '../dom.ts';
import { button, byId, hostLabel, redraw } from '../widgets.ts';
import type { Model } from './model.ts';
import { setRule } from './sites.ts';

function siteCard(url: URL, { rules, strings }: Model): HTMLElement | undefined {
  const covering = patternsFor(url);
  const [rule] = covering.flatMap((pattern) => rules.sites.filter((site) => site.pattern === pattern));
  // A rule that names the default port would win over one for the host alone.
  const pattern = rule && rule.pattern === covering[0] ? rule.pattern : toPattern(url.host);
  if (!pattern) return undefined;
  const isOwn = rule?.pattern === pattern;
  const isFull = !isOwn && rules.sites.length >= MAX_RULES;
  const choices = (Object.entries(strings.levels) as [Level, string][]).map(([level, text]) =>
    Object.assign(
      button(`site-${level}`, text, () => setRule(pattern, level), level),
      { ariaPressed: String(level === (rule?.level ?? rules.default)), disabled: isFull },
    ),
  );
  const inherited = rule && !isOwn && strings.followsRule(rule.pattern);
  const note = isFull ? strings.tooManyRules(MAX_RULES) : inherited;
  return h(
    'div',
    { className: 'card padded', role: 'group', ariaLabel: `${strings.thisSite} ${pattern}` },
    h('div', 'heading', h('small', {}, strings.thisSite), hostLabel(pattern)),
    h('div', 'segments', ...choices),
    note && h('p', 'feedback hint', note),
  );
}

export function drawCurrentSite(model: Model): void {
  const { site, rules, language } = model;
  redraw(byId('site'), [site, rules, language], () => [site !== undefined && siteCard(new URL(site), model)]);
}
