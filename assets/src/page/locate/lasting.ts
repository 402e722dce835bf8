// Targets that will find an element again in a new session: with other data, in a reordered list, with new ids and classes.
import { isHandWritten, volatilityOf, withoutCounts } from '../../shared/lasting-text.ts';
import { formatTarget, type Locator, phrasePattern } from '../../shared/locator.ts';
import { maskCardNumbers } from '../../shared/secrets.ts';
import { foldCase, squeeze } from '../../shared/text.ts';
import { indexAmongSiblings, lineage } from '../dom/tree.ts';
import { isRendered } from '../dom/visibility.ts';
import type { Control } from '../model/items.ts';
import { ariaName } from '../model/names.ts';
import { FIELD_ROLES } from '../model/roles.ts';
import { destinationOf, Rows, rowTexts } from '../model/rows.ts';
import { recentSnapshot } from '../model/snapshot.ts';
import { textOf } from '../model/text.ts';
import { controlOf } from './elements.ts';
import { CONTAINERS, HEADINGS } from './place.ts';
import { TargetCheck } from './target-check.ts';

const ATTRIBUTES = ['data-testid', 'data-test-id', 'data-test', 'data-qa', 'data-cy', 'name', 'id', 'data-action'];
const MAX_TEXT = 150;
const MAX_ROW_TEXTS = 6;
const MAX_NEAR_TEXTS = 3;
const MAX_CLIMB = 4;

/** The texts that a box shows, those that name it first. */
function textsOf(box: Element, skipped?: Element): string[] {
  const position = indexAmongSiblings(box);
  const isPosition = (text: string): boolean => /^\d{1,3}\.?$/.test(text) && Math.abs(Number(text) - position) <= 1;
  const texts = rowTexts(box, (inner) => inner === skipped || !isRendered(inner)).map(squeeze);
  return [...new Set(texts)]
    .filter((text) => /[\p{L}\p{N}]/u.test(text) && text.length <= MAX_TEXT && !isPosition(text))
    .sort((a, b) => volatilityOf(a) - volatilityOf(b));
}

/** An article under the page's main heading is the page's subject, and no row of a list. */
function textsOfRow(element: Element): string[] {
  const row = new Rows().of(element);
  if (!row || row.querySelector('h1')) return [];
  const own = row === element ? [] : rowTexts(element);
  const texts = textsOf(row);
  // A control's own words name its row only if they come first.
  return texts.filter((text, at) => at === 0 || !own.includes(text)).slice(0, MAX_ROW_TEXTS);
}

function textsNear(element: Element): string[] {
  for (const box of [...lineage(element)].slice(1, 1 + MAX_CLIMB)) {
    const texts = textsOf(box, element);
    if (texts.length > 0) return texts.slice(0, MAX_NEAR_TEXTS);
  }
  return [];
}

/** The titles of the groups, sections and dialogs around an element, from the inside out. */
function titlesAround(element: Element, check: TargetCheck): string[] {
  const boxes = [...lineage(element)].slice(1).filter((box) => box.matches(`${CONTAINERS},form,table,details,[role]`));
  const titles = boxes.map((box) => {
    const title = box.querySelector(`:scope > :is(legend,caption,summary,${HEADINGS})`);
    return ariaName(box) || (title ? textOf(title) : '');
  });
  const all = [...titles, ...check.headingsAbove()].map((title) => withoutCounts(title) ?? title);
  return [...new Set(all)].filter((title) => title && title.length <= MAX_TEXT);
}

/** Numbers that stand in elements of their own after a control's words, as the count of a menu's item does. */
function badgesOf(element: Element): string[] {
  if (element.getElementsByTagName('*').length > 10) return [];
  const texts = [...element.querySelectorAll('*')].map(({ textContent }) => textContent.trim());
  return texts.filter((text) => /^\d{1,3}\+?$/.test(text));
}

/** A name that ends with `…` matches whatever count comes with it. */
function byName({ element, role, name }: Control, check: TargetCheck): Locator[] {
  if (role === 'group' || name === '') return [];
  if (role === 'text') return [element.matches(HEADINGS) ? { role: 'heading', name } : { name }];
  const words = withoutCounts(name, badgesOf(element));
  const loose = { role, name: `${words}…` };
  // Where others differ from it only by their numbers, the number is what names it.
  return [words !== undefined && check.hasOneName(loose) ? loose : { role, name }];
}

function byAttribute(element: Element): Locator[] {
  const tag = CSS.escape(element.localName);
  const selectors = ATTRIBUTES.flatMap((attribute) => {
    const value = element.getAttribute(attribute) ?? '';
    if (!isHandWritten(value)) return [];
    if (attribute === 'id' && CSS.escape(value) === value) return `#${value}`;
    const selector = `${attribute === 'name' ? tag : ''}[${attribute}="${value}"]`;
    const choice = element.matches('[type=radio],[type=checkbox]') ? (element.getAttribute('value') ?? '') : '';
    return attribute === 'name' && isHandWritten(choice) ? `${selector}[value="${choice}"]` : selector;
  });
  if (element.matches('input[type=file]')) selectors.push('input[type=file]');
  return selectors.map((css) => ({ css }));
}

/** A menu's link often has a twin in the footer, which only the part of the page tells from it. */
function byDestination(element: Element): Locator[] {
  const href = destinationOf(element);
  // An address with a number or a query is that of a record.
  if (!href || !/^[a-z_./:-]+$/i.test(href)) return [];
  const parts: string[] = [];
  for (let box = element.parentElement; box && parts.length < MAX_CLIMB; box = box.parentElement) {
    const id = box.getAttribute('id') ?? '';
    if (box.matches('nav,header,footer,aside,main')) parts.push(`${box.localName} `);
    else if (isHandWritten(id) && CSS.escape(id) === id) parts.push(`#${id} `);
  }
  return ['', ...parts].map((part) => ({ css: `${part}a[href="${href}"]` }));
}

export interface TargetNeeds {
  /** The element's words are the data that is wanted, so they will differ. */
  isRead?: boolean;
  /** The texts that an agent narrowed its own target by. They come first if they hold. */
  within?: string[];
}

/** The ways to narrow `base` to the element, the best first. `row` are the texts of its row. */
function placed(base: Locator, control: Control, row: string[], check: TargetCheck): Locator[] {
  const { element, role } = control;
  const narrowed = (places: string[][]): Locator[] =>
    places.map((within) => ({ ...base, within })).filter((locator) => check.findsOnlyIt(locator));
  const singly = (texts: string[]): Locator[] => narrowed([...new Set(texts)].map((text) => [text]));
  const alone = base.css !== role && check.findsOnlyIt(base) ? [base] : [];
  const inRow = singly(row.filter((text) => alone.length > 0 || text !== base.name));
  const namesItsRow = row[0] !== undefined && phrasePattern(row[0]).test(foldCase(base.name ?? ''));
  if (inRow.length > 0) return namesItsRow ? [...alone, ...inRow] : [...inRow, ...alone];
  if (alone.length > 0) {
    if (base.css) return alone;
    // Another frame may have its twin.
    const titles = window.length > 0 || window !== top ? titlesAround(element, check).slice(0, MAX_NEAR_TEXTS) : [];
    // A list with one card is not seen as a list. Nearby texts are offered too, in case one is a parameter's value.
    return [base, ...singly([...titles, ...(FIELD_ROLES.has(role) ? [] : textsNear(element))])];
  }
  const titles = titlesAround(element, check);
  if (row.length === 0) return singly([...titles, ...textsNear(element)]);
  return narrowed(row.slice(0, 2).flatMap((text, at) => [...titles, ...row.slice(at + 1)].map((more) => [text, more])));
}

function locatorsOf(element: Element, { isRead = false, within }: TargetNeeds): Locator[] {
  const snapshot = recentSnapshot();
  const control = snapshot.controls.find((one) => one.element === element) ?? controlOf(element);
  const { role, name } = control;
  const check = new TargetCheck(element, snapshot);
  const isField = FIELD_ROLES.has(role);
  const named = isRead && !isField ? [] : byName(control, check);
  const byRole = name === '' && (isField || /^(checkbox|radio|switch)$/.test(role)) ? [{ css: role }] : [];
  const texts = textsOfRow(element).filter((text) => !isRead || !element.textContent.includes(text));
  // A menu's item is a row with nothing but the control's own name, which its twins have too.
  const row = texts.length === 1 && texts[0] === name ? [] : texts;
  const found: Locator[] = [];
  for (const base of [...named, ...byAttribute(element), ...byRole]) {
    if (within && check.findsOnlyIt({ ...base, within })) found.push({ ...base, within });
    found.push(...placed(base, control, row, check));
    // In a frame, a selector may be all that tells it from its twin in the page around.
    if (found.length > 0 && window === top) break;
  }
  if (found.length === 0) found.push(...named.filter((locator) => check.findsOnlyItInModal(locator)));
  if (found.length > 0 || isRead) return found;
  const byLink = byDestination(element).find((locator) => check.findsOnlyIt(locator));
  return byLink ? [byLink] : [];
}

/** Every target that finds only this element in its document, the best first. */
export function lastingTargets(element: Element, needs: TargetNeeds = {}): string[] {
  const targets = new Set(locatorsOf(element, needs).map(formatTarget));
  return [...targets].filter((target) => maskCardNumbers(target) === target);
}
