// Judges a click on Next that leaves the same rows: it may have led to an equal page, or have done nothing.
import type { PagingState } from '../../../page/extract/next.ts';

/** From the strongest: the pager shows another page; the rows were redrawn at another address; something happened. */
export type Evidence = 'pager' | 'address' | 'activity';

/** What speaks for a new page, if anything does. `requested` is whether a request that began with the click has ended. */
export function evidenceOfTurn(before: PagingState, after: PagingState, requested: boolean): Evidence | undefined {
  if (before.position && after.position) return before.position === after.position ? undefined : 'pager';
  // A link to "#" changes the address and nothing else.
  const moved = before.url.replace(/#!?$/, '') !== after.url.replace(/#!?$/, '');
  if (moved && after.redrawn) return 'address';
  return moved || after.redrawn || requested ? 'activity' : undefined;
}

/** Some sites answer every page number past the end with the last page, so equal pages are followed only this far. */
export const MAX_EQUAL_PAGES: Record<Evidence, number> = { pager: 10, address: 3, activity: 3 };
