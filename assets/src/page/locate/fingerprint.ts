// Finds an element again after the page was rendered anew or replaced, when no ref can lead to it.
import { lineage, queryAll } from '../dom/tree.ts';

export interface Likeness {
  tag: string;
  id: string;
  classes: string[];
  /** The tags from it up to the root. */
  trail: string;
  /** Which it is of those with the same trail. */
  position: number;
}

const trailOf = (element: Element): string => [...lineage(element)].map(({ localName }) => localName).join(' ');
const withTag = (tag: string): Element[] => queryAll(CSS.escape(tag));

export function likenessOf(element: Element): Likeness {
  const { localName: tag, id } = element;
  const trail = trailOf(element);
  const position = withTag(tag)
    .filter((other) => trailOf(other) === trail)
    .indexOf(element);
  return { tag, id, classes: [...element.classList], trail, position };
}

/** The elements of its tag, the most alike first. A score of 0 means that they share nothing else. */
export function rankAlike({ tag, id, classes, trail, position }: Likeness): { element: Element; score: number }[] {
  let passed = 0;
  const scoreOf = (element: Element): number => {
    const shared = classes.filter((name) => element.classList.contains(name)).length;
    const place = trailOf(element) !== trail ? 0 : passed++ === position ? 3 : 2;
    return (id && element.id === id ? 8 : 0) + (shared && (4 * shared) / classes.length) + place;
  };
  return withTag(tag)
    .map((element) => ({ element, score: scoreOf(element) }))
    .sort((a, b) => b.score - a.score);
}
