// Replies that carry data: cut to the usual size, or saved whole.
import { cutToTokens, DEFAULT_MAX_TOKENS, estimateTokens } from '../../../assets/src/shared/tokens.ts';

const BODY_TOKENS = DEFAULT_MAX_TOKENS - 100;

/** Cuts text to a number of tokens; 0 is no limit. `how` tells the reader how to get all of it. */
export function truncate(text: string, how: string, maxTokens = BODY_TOKENS): string {
  const start = maxTokens === 0 ? text : cutToTokens(text, maxTokens);
  if (start.length === text.length) return text;
  return `${start.trimEnd()}\n… cut at ${start.length.toLocaleString('en-US')} of ${text.length.toLocaleString('en-US')} characters: ${how}`;
}

/** The longest end of `lines` that fits. */
export function lastThatFit(lines: string[], maxTokens: number): string[] {
  let from = lines.length;
  for (let room = maxTokens; from > 0; from--) {
    room -= estimateTokens(lines[from - 1] ?? '') + 1;
    if (room < 0) break;
  }
  return lines.slice(from);
}

/** The last lines of a log that fit in a number of tokens, and at least one; 0 is no limit. */
export function tailOfLog(lines: string[], how: string, maxTokens = BODY_TOKENS): string {
  const kept = maxTokens === 0 ? lines : lines.slice(-Math.max(1, lastThatFit(lines, maxTokens).length));
  const dropped = lines.length - kept.length;
  return [...(dropped > 0 ? [`… ${dropped} earlier entries: ${how}`] : []), ...kept].join('\n');
}
