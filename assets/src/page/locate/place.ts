// Says where on its page an element is, so that it can be told from others of the same name.
import { maskCardNumbers } from '../../shared/secrets.ts';
import { quote, shorten } from '../../shared/text.ts';
import { closest, lineage, parentOf, queryAll } from '../dom/tree.ts';
import { isSeen } from '../dom/visibility.ts';
import { ariaName } from '../model/names.ts';
import { rowTexts } from '../model/rows.ts';
import { textOf } from '../model/text.ts';
import { describe, describeInRow } from './elements.ts';

export const HEADINGS = 'h1,h2,h3,h4,h5,h6,[role=heading]';
export const CONTAINERS =
  'dialog,section,fieldset,nav,aside,[role=dialog],[role=alertdialog],[role=region],[role=tabpanel],[role=navigation],[role=complementary]';
const LANDMARKS = `${CONTAINERS},header,footer,main,form,[role=banner],[role=contentinfo],[role=main],[role=menu],[role=toolbar]`;
const NOUNS: Record<string, string> = { nav: 'navigation', aside: 'sidebar', fieldset: 'group', main: 'main part' };
const MAX_CLIMB = 4;

export const levelOf = (heading: Element): number => Number(heading.ariaLevel ?? heading.localName[1]) || 2;

/** The last of `headings` that starts before the element, or is the element. */
export function headingBefore(element: Element, headings: Element[]): Element | undefined {
  return headings.findLast((heading) => {
    const peer = closest(element, (ancestor) => ancestor.getRootNode() === heading.getRootNode());
    return peer && (peer === heading || heading.compareDocumentPosition(peer) & Node.DOCUMENT_POSITION_FOLLOWING);
  });
}

const quoted = (text: string): string => quote(maskCardNumbers(shorten(text, 40)));

function inContainer(element: Element): string {
  const container = closest(
    parentOf(element),
    (one) => one.matches(LANDMARKS) || (!!ariaName(one) && one.matches('ul,ol,table,[role]')),
  );
  if (!container) return '';
  const title = container.querySelector(':scope > :is(legend,caption)');
  const name = ariaName(container) || (title ? textOf(title) : '');
  const tag = container.matches('ul,ol') ? 'list' : container.localName;
  // A form's `role` property is its field of that name, if it has one.
  return ` in the ${container.getAttribute('role')?.match(/^[a-z]+/)?.[0] ?? NOUNS[tag] ?? tag}${name && ` ${quoted(name)}`}`;
}

function underHeading(element: Element): string {
  const scope = closest(element, CONTAINERS) ?? document;
  const heading = headingBefore(element, queryAll(HEADINGS, scope).filter(isSeen));
  return heading ? ` under ${quoted(textOf(heading))}` : '';
}

function besideText(element: Element): string {
  for (const around of [...lineage(element)].slice(1, 1 + MAX_CLIMB)) {
    const [text] = rowTexts(around, (inner) => inner === element || !isSeen(inner));
    if (text) return ` near ${quoted(text)}`;
  }
  return '';
}

/** Each element with its row, and then with only as much of its place as tells it from the others. */
export function describeApart(elements: Element[]): string[] {
  const withoutRef = (label: string): string => label.replace(/^\S+/, '');
  let labels = elements.map(describeInRow);
  for (const placeOf of [inContainer, underHeading, besideText]) {
    const said = labels.map(withoutRef);
    const places = elements.map(placeOf);
    labels = elements.map((element, at) => {
      const isBare = labels[at] === describe(element);
      const name = withoutRef(describe(element));
      const differs = said.some(
        (other, index) => (isBare ? other.startsWith(name) : other === said[at]) && places[index] !== places[at],
      );
      return `${labels[at]}${differs ? places[at] : ''}`;
    });
  }
  return labels;
}
