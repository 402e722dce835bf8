export const DEFAULT_MAX_TOKENS = 4000;

/**
 * Estimates o200k tokens without a vocabulary, by counting the pieces that such tokenisers split text into.
 * It errs high, so that a budget holds for any script.
 */
export function estimateTokens(text: string): number {
  let tokens = 0;
  let letters = 0;
  let digits = 0;
  let marks = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const isLower = code >= 97 && code <= 122;
    const isLetter = isLower || (code >= 65 && code <= 90);
    const isDigit = code >= 48 && code <= 57;
    if (isLetter) tokens += letters === 0 ? 1 : !isLower ? 0.5 : letters > 5 ? 0.25 : 0;
    else if (isDigit) tokens += digits % 3 > 0 ? 0 : text[at - 1] === ' ' ? 2 : 1;
    else if (code === 10) tokens += marks > 0 ? 0.2 : 1;
    else if (code > 127) tokens += code < 0x800 ? 0.5 : code >= 0xd800 && code <= 0xdfff ? 1.25 : 1;
    else if (code !== 32) tokens += marks === 0 ? 1 : 0.4;
    else if (text[at - 1] === ' ') tokens += 0.1;
    letters = isLetter ? letters + 1 : 0;
    digits = isDigit ? digits + 1 : 0;
    marks = isLetter || isDigit || code <= 32 || code > 127 ? 0 : marks + 1;
  }
  return Math.ceil(tokens);
}

/** The longest start of `text` that fits, ending at a line or a word where one is near. */
export function cutToTokens(text: string, maxTokens: number): string {
  let length = Math.min(text.length, maxTokens * 8);
  for (let tokens = estimateTokens(text.slice(0, length)); tokens > maxTokens && length > 1; ) {
    length = Math.max(1, Math.floor((length * maxTokens * 0.98) / tokens));
    tokens = estimateTokens(text.slice(0, length));
  }
  if (length === text.length) return text;
  for (const boundary of ['\n', '] ', ' ']) {
    const at = text.lastIndexOf(boundary, length - boundary.length);
    if (at > length * 0.6) return text.slice(0, at + boundary.length);
  }
  const splitsPair = (text.codePointAt(length - 1) ?? 0) > 0xffff;
  return text.slice(0, splitsPair ? length + 1 : length);
}
