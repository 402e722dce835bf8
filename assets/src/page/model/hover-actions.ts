// Controls that show only while the pointer is on their row. They are hinted at once, after the first such row.
import { HOVER_HINT } from '../../shared/format.ts';
import { shorten, squeeze } from '../../shared/text.ts';
import { styleRulesOf } from '../dom/style-rules.ts';
import { appearanceOf, isRendered, styleOf } from '../dom/visibility.ts';
import { nameOf } from './names.ts';

const ACTIONS = 'button,a[href],[role=button],[role=menuitem],[onclick],[data-action]';
const MAX_NAMED = 6;
const MAX_RULES = 100;
const MAX_TARGETS_TRIED = 8;

/** Whether a rule shows an element, or a box around it, on hovering. */
export function showsOnHover(element: Element): boolean {
  const { hovers } = styleRulesOf(element);
  return hovers.length > 0 && element.closest(hovers.map(({ target }) => target).join()) !== null;
}

/** A control that is only transparent can be clicked as it is, so it is listed and needs no hint. */
function needsHover(target: Element): boolean {
  if (!isRendered(target)) return true;
  const { hidden } = appearanceOf(target);
  if (hidden === 'transparent') return styleOf(target).pointerEvents === 'none';
  return hidden !== undefined || target.getBoundingClientRect().right < -innerWidth;
}

const actionsIn = (target: Element): Element[] =>
  target.matches(ACTIONS) ? [target] : [...target.querySelectorAll(ACTIONS)];

/** The names of what each of some rows shows on hover. */
export function hoverActions(root: Element): Map<Element, Set<string>> {
  const names = new Map<Element, Set<string>>();
  for (const { host, target } of styleRulesOf(root).hovers.slice(0, MAX_RULES)) {
    const first: Element[] = Array.prototype.slice.call(root.querySelectorAll(target), 0, MAX_TARGETS_TRIED);
    const hostOf = (inner: Element): Element | null | undefined => inner.parentElement?.closest(host);
    const shown = first.filter((inner) => hostOf(inner)?.checkVisibility() && actionsIn(inner).length > 0);
    // The hint stays in its place while that row is hovered.
    const row = shown[0] && shown.some(needsHover) && hostOf(shown[0]);
    if (!row) continue;
    const place = row.closest('tr,[role=row]') ?? row;
    const actions = shown.filter((inner) => hostOf(inner) === row).flatMap(actionsIn);
    const own = actions
      .slice(0, MAX_NAMED + 1)
      .map((action) => shorten(nameOf(action, 'button', squeeze(action.textContent)), 30));
    names.set(place, new Set([...(names.get(place) ?? []), ...own.filter(Boolean)]));
  }
  return names;
}

/** The hint to put after each of those rows. */
export function hoverHints(root: Element): Map<Element, string> {
  const hints = new Map<Element, string>();
  for (const [place, names] of hoverActions(root)) {
    const list = [...names].slice(0, MAX_NAMED).join(', ') + (names.size > MAX_NAMED ? ', …' : '');
    if (names.size > 0) hints.set(place, `${HOVER_HINT} ${list})`);
  }
  return hints;
}
