// Finds an element again by its markup, after its page was drawn anew or replaced and no ref leads to it.
import { type Locator, type Markup, markupScore } from '../../shared/locator.ts';
import { lineage, queryAll } from '../dom/tree.ts';

function elementsWithTag(tag: string): { element: Element; markup: Markup }[] {
  const counts = new Map<string, number>();
  return queryAll(CSS.escape(tag)).map((element) => {
    const path = [...lineage(element)].map(({ localName }) => localName).join(' ');
    const index = counts.get(path) ?? 0;
    counts.set(path, index + 1);
    return { element, markup: { tag, id: element.id, classes: [...element.classList], path, index } };
  });
}

export const markupOf = (element: Element): Markup | undefined =>
  elementsWithTag(element.localName).find((other) => other.element === element)?.markup;

/** The elements with the locator's tag, the most alike first. */
export function rankByMarkup({ markup: wanted }: Locator): { element: Element; score: number }[] {
  if (!wanted) return [];
  return elementsWithTag(wanted.tag)
    .map(({ element, markup }) => ({ element, score: markupScore(wanted, markup) }))
    .sort((a, b) => b.score - a.score);
}
