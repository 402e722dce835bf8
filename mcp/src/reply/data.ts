// Replies that carry data: cut to the usual size, or saved whole.
import { cutToTokens, DEFAULT_MAX_TOKENS, estimateTokens } from '../../../assets/src/shared/tokens.ts';

const BODY_TOKENS = DEFAULT_MAX_TOKENS - 100;

/** `how` says how to get the whole. */
export function bounded(text: string, how: string, maxTokens = BODY_TOKENS): string {
  const start = cutToTokens(text, maxTokens);
  if (start.length === text.length) return text;
  return `${start.trimEnd()}\n… cut at ${start.length.toLocaleString('en-US')} of ${text.length.toLocaleString('en-US')} characters: ${how}`;
}

/** As many of the last lines as fit, since the end of a log is what matters. */
export function newest(lines: string[], how: string): string {
  let room = BODY_TOKENS;
  let from = lines.length;
  for (; from > 0; from--) {
    room -= estimateTokens(lines[from - 1] ?? '') + 1;
    if (room < 0) break;
  }
  return [...(from > 0 ? [`… ${from} earlier entries: ${how}`] : []), ...lines.slice(from)].join('\n');
}
