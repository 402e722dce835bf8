// Keeps the rest of a reply that was cut, so that a cursor goes on from the same text though the page has changed.

import type { TabInfo, View } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { cutToTokens, DEFAULT_MAX_TOKENS, estimateTokens } from '../../shared/tokens.ts';
import { maskTyped } from '../../shared/typed-secrets.ts';

const MAX_KEPT = 24;
const MAX_KEPT_CHARACTERS = 40_000_000;
/** The header, the cursor line and any caveats. */
const FRAMING_TOKENS = 60;

interface Kept {
  tab: TabInfo;
  text: string;
  tokens: number;
  /** For text whose tab is gone: the only session that may go on with it. */
  session?: string;
}

/** By cursor id, the oldest first. Lost on a restart. */
const kept = new Map<string, Kept>();

/** For when the rules change: any of it may be from a site that is now blocked. */
export const forgetCursors = (): void => kept.clear();

/** How many tokens the body of a reply may have. */
export function bodyBudget(tab: TabInfo, maxTokens = DEFAULT_MAX_TOKENS): number {
  if (maxTokens === 0) return Infinity;
  return Math.max(20, maxTokens - FRAMING_TOKENS - estimateTokens(tab.title + tab.url));
}

export function keepRest(tab: TabInfo, rest: string, session?: string): NonNullable<View['rest']> {
  // Masked now, since the mask would miss a secret that a later cut has split.
  const text = maskTyped(rest);
  const id = `c${Math.random().toString(36).slice(2, 6)}`;
  const tokens = estimateTokens(text);
  kept.set(id, { tab, text, tokens, session });
  const size = (): number => [...kept.values()].reduce((sum, one) => sum + one.text.length, 0);
  for (const oldest of kept.keys()) {
    if (oldest === id || (kept.size <= MAX_KEPT && size() <= MAX_KEPT_CHARACTERS)) break;
    kept.delete(oldest);
  }
  return { cursor: id, tokens };
}

const cutToFit = (tab: TabInfo, text: string, maxTokens: number | undefined): string =>
  maxTokens === 0 ? text : cutToTokens(text, bodyBudget(tab, maxTokens));

/** The start of a text, with a cursor for the rest. */
export function paged(tab: TabInfo, whole: string, maxTokens: number | undefined, session?: string): View {
  const text = maskTyped(whole);
  const start = cutToFit(tab, text, maxTokens);
  const rest = start.length < text.length ? keepRest(tab, text.slice(start.length), session) : undefined;
  return { tab, text: start, rest, caveats: [] };
}

const expired = (cursor: string): Failure =>
  new Failure(`The cursor ${JSON.stringify(cursor)} has expired or never was; ask again without it.`);

function lookUp(cursor: string): Kept & { id: string; offset: number } {
  const [id = '', offset = '0'] = cursor.trim().split('-');
  const rest = kept.get(id);
  if (rest && /^\d+$/.test(offset) && Number(offset) < rest.text.length) return { ...rest, id, offset: Number(offset) };
  throw expired(cursor);
}

/** The handle of the tab that a cursor's text came from. It is empty for an address that `asker` has read. */
export function tabOfCursor(cursor: string, asker: string): string {
  const { tab, session = asker } = lookUp(cursor);
  if (session !== asker) throw expired(cursor);
  return tab.tab;
}

export function continueFrom(cursor: string, maxTokens: number | undefined): View {
  const { tab, text: whole, tokens, id, offset } = lookUp(cursor);
  const text = cutToFit(tab, whole.slice(offset), maxTokens);
  const end = offset + text.length;
  const rest = { cursor: `${id}-${end}`, tokens: Math.ceil(tokens * (1 - end / whole.length)) };
  return { tab, text, rest: end < whole.length ? rest : undefined, caveats: [] };
}
