// Keeps the rest of a reply that was cut, so that a cursor goes on from the same text though the page has changed.

import type { TabInfo, View } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { cutToTokens, DEFAULT_MAX_TOKENS, estimateTokens } from '../../shared/tokens.ts';

const MAX_KEPT = 24;
const MAX_KEPT_CHARACTERS = 40_000_000;
/** The header, the cursor line and any caveats. */
const FRAMING_TOKENS = 60;

interface Kept {
  tab: TabInfo;
  text: string;
  tokens: number;
}

const kept = new Map<string, Kept>();

/** For when the rules change: any of it may be from a site that is now blocked. */
export const forgetCursors = (): void => kept.clear();

/** How many tokens the body of a reply may have. */
export function bodyBudget(tab: TabInfo, maxTokens = DEFAULT_MAX_TOKENS): number {
  if (maxTokens === 0) return Infinity;
  return Math.max(20, maxTokens - FRAMING_TOKENS - estimateTokens(tab.title + tab.url));
}

export function keepRest(tab: TabInfo, text: string): NonNullable<View['rest']> {
  const id = `c${Math.random().toString(36).slice(2, 6)}`;
  const tokens = estimateTokens(text);
  kept.set(id, { tab, text, tokens });
  const size = (): number => [...kept.values()].reduce((sum, one) => sum + one.text.length, 0);
  for (const oldest of kept.keys()) {
    if (oldest === id || (kept.size <= MAX_KEPT && size() <= MAX_KEPT_CHARACTERS)) break;
    kept.delete(oldest);
  }
  return { cursor: id, tokens };
}

/** The start of a text, with a cursor for the rest. */
export function paged(tab: TabInfo, text: string, maxTokens: number | undefined): View {
  const budget = bodyBudget(tab, maxTokens);
  const start = budget === Infinity ? text : cutToTokens(text, budget);
  return {
    tab,
    text: start,
    rest: start.length < text.length ? keepRest(tab, text.slice(start.length)) : undefined,
    caveats: [],
  };
}

const parse = (cursor: string): [Kept | undefined, string, number] => {
  const [id = '', offset = '0'] = cursor.trim().split('-');
  return [/^\d+$/.test(offset) ? kept.get(id) : undefined, id, Number(offset)];
};

function expired(cursor: string): Failure {
  return new Failure(`The cursor ${JSON.stringify(cursor)} has expired or never was; ask again without it.`);
}

/** The handle of the tab that a cursor's text came from. */
export function tabOfCursor(cursor: string): string {
  const [rest] = parse(cursor);
  if (!rest) throw expired(cursor);
  return rest.tab.tab;
}

export function continueFrom(cursor: string, maxTokens: number | undefined): View {
  const [rest, id, offset] = parse(cursor);
  if (!rest || offset >= rest.text.length) throw expired(cursor);
  const budget = bodyBudget(rest.tab, maxTokens);
  const text = budget === Infinity ? rest.text.slice(offset) : cutToTokens(rest.text.slice(offset), budget);
  const end = offset + text.length;
  const tokens = Math.ceil(rest.tokens * (1 - end / rest.text.length));
  return {
    tab: rest.tab,
    text,
    rest: end < rest.text.length ? { cursor: `${id}-${end}`, tokens } : undefined,
    caveats: [],
  };
}
