// Finds an option in a custom select's popup, by behaviour: whatever became choosable when the select opened.

import { sameLabel } from '../../shared/choices.ts';
import { closest, contains, lineage, painted, referencedBy } from '../dom.ts';
import { idOf, lastElementOf } from '../read/elements.ts';
import type { Control } from '../read/items.ts';
import { register } from '../read/refs.ts';
import { survey } from '../read/survey.ts';
import { walk } from '../read/walk.ts';
import { runningAnimations } from '../watch/animations.ts';

const OPTION_ROLES = /^(option|menuitem|menuitemradio|menuitemcheckbox|treeitem)$/;
const MAX_NAMES = 5000;

export interface Offer {
  /** The option that was asked for, if it is there. */
  match?: { id: number; name: string; selected: boolean };
  names: string[];
  /** The list goes on below what was looked at. */
  more: boolean;
}

let closedControls = new WeakSet<Element>();

/** Notes what is on the page before the popup opens. Returns whether it is open already. */
export function beforeOpening(id: number): boolean {
  const field = lastElementOf(id);
  const open = !!field?.matches('[aria-expanded=true],[role=listbox]');
  const { controls } = survey();
  const floats = (element: Element): boolean =>
    closest(
      element,
      (box) => !contains(box, field ?? null) && /absolute|fixed/.test(getComputedStyle(box).position),
    ) !== undefined;
  const settled = open
    ? controls.filter(({ element, role }) => !OPTION_ROLES.test(role) && !(role === 'clickable' && floats(element)))
    : controls;
  closedControls = new WeakSet(settled.map(({ element }) => element));
  return open;
}

function optionsAmong(controls: Control[], field: Element): Control[] {
  const lists = [field, ...referencedBy(field, 'aria-controls'), ...referencedBy(field, 'aria-owns')];
  const owned = controls.filter(
    ({ element, role }) => OPTION_ROLES.test(role) && lists.some((list) => contains(list, element)),
  );
  if (owned.length > 0) return owned;
  const fresh = controls.filter(
    ({ element, shown }) => shown && !closedControls.has(element) && !contains(element, field),
  );
  const declared = fresh.filter(({ role }) => OPTION_ROLES.test(role));
  return declared.length > 0 ? declared : fresh.filter(({ role }) => /^(clickable|button|link)$/.test(role));
}

function matchAmong(options: Control[], wanted: string): Offer['match'] {
  const firstLine = ({ element }: Control): string => (element as HTMLElement).innerText?.trim().split('\n')[0] ?? '';
  const option =
    options.find(({ name, shown }) => name === wanted || shown === wanted) ??
    options.find(({ name, shown }) => sameLabel(name, wanted) || sameLabel(shown, wanted)) ??
    options.find((candidate) => candidate.shown.length > wanted.length && sameLabel(firstLine(candidate), wanted));
  if (!option) return undefined;
  register([option]);
  const selected = option.element.matches('[aria-checked=true],[aria-multiselectable=true] [aria-selected=true]');
  return { id: idOf(option.element), name: option.shown || option.name, selected };
}

/** Virtual lists often hide their overflow and draw a scrollbar of their own. */
function scrollerOf(option: Element, field: Element): Element | undefined {
  return [...lineage(option)].find(
    (box) =>
      (box === field || !contains(box, field)) &&
      box.scrollHeight > box.clientHeight + 4 &&
      box.clientHeight > 30 &&
      getComputedStyle(box).overflowY !== 'visible',
  );
}

/** Looks for an option among those shown and then, for up to `scanMs`, by scrolling the list from its top. */
export async function findOption(id: number, wanted: string, scanMs: number, fromTop: boolean): Promise<Offer> {
  const field = lastElementOf(id) ?? document.body;
  const options = optionsAmong(survey().controls, field);
  const names = new Set(options.map(({ name }) => name));
  let match = matchAmong(options, wanted);
  const last = options.at(-1)?.element;
  const scroller = last && scrollerOf(last, field);
  const opening = !!last && runningAnimations().some(({ target }) => contains(target, last));
  if (match || !scroller || scanMs === 0 || opening) return { match, names: [...names], more: !match && opening };

  const until = performance.now() + scanMs;
  let more = true;
  for (let top = fromTop ? 0 : scroller.scrollTop; more && !match && performance.now() < until; ) {
    scroller.scrollTo({ top, behavior: 'instant' });
    await painted();
    const shown = optionsAmong(walk(scroller).controls, field);
    for (const { name } of shown) if (names.size < MAX_NAMES) names.add(name);
    match = matchAmong(shown, wanted);
    more = scroller.scrollTop + scroller.clientHeight < scroller.scrollHeight - 2;
    const renderedBelow =
      (shown.at(-1)?.element.getBoundingClientRect().top ?? 0) - scroller.getBoundingClientRect().top;
    top = scroller.scrollTop + Math.max(renderedBelow, scroller.clientHeight * 0.8);
  }
  return { match, names: [...names], more: more && !match };
}
