// A CSS selector for an element, as its developer would write one.
import { queryAll } from '../dom/tree.ts';

const MAX_CLASSES = 2;
const TEST_IDS = ['data-testid', 'data-test', 'data-cy'];

/** `p#total.price` */
export function nameInCss({ localName, id, classList }: Element): string {
  const classes = [...classList].slice(0, MAX_CLASSES).map((name) => `.${CSS.escape(name)}`);
  return CSS.escape(localName) + (id ? `#${CSS.escape(id)}` : classes.join(''));
}

function stepOf(element: Element): string {
  const testId = TEST_IDS.find((name) => element.getAttribute(name));
  const step = testId
    ? `[${testId}="${element.getAttribute(testId)?.replace(/["\\\n]/g, (mark) => CSS.escape(mark))}"]`
    : nameInCss(element);
  const siblings = [...(element.parentNode?.children ?? [])];
  if (siblings.filter((sibling) => sibling.matches(step)).length < 2) return step;
  return `${step}:nth-child(${siblings.indexOf(element) + 1})`;
}

/** The shortest path from an ancestor that matches nothing else in the document. In a shadow tree it may match that tree's twins. */
export function selectorOf(element: Element): string {
  let selector = stepOf(element);
  for (let outer = element.parentElement; outer && queryAll(selector).length > 1; outer = outer.parentElement)
    selector = `${stepOf(outer)} > ${selector}`;
  return selector;
}
