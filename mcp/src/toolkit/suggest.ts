/** Edits that turn one word into the other; swapping two neighbours counts as one. */
function distance(from: string, to: string): number {
  const rows: number[][] = [];
  const cost = (i: number, j: number): number => (i === 0 || j === 0 ? i + j : (rows[i]?.[j] ?? Infinity));
  for (let i = 1; i <= from.length; i++) {
    const row: number[] = [];
    rows[i] = row;
    for (let j = 1; j <= to.length; j++) {
      const swapped = i > 1 && j > 1 && from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      row[j] = Math.min(
        cost(i - 1, j) + 1,
        cost(i, j - 1) + 1,
        cost(i - 1, j - 1) + (from[i - 1] === to[j - 1] ? 0 : 1),
        swapped ? cost(i - 2, j - 2) + 1 : Infinity,
      );
    }
  }
  return cost(from.length, to.length);
}

/** What other browser tools call things, which models remember. */
const OTHER_NAMES: Record<string, string[]> = {
  target: ['ref', 'selector', 'element', 'uid', 'locator'],
  code: ['script', 'expression', 'function', 'js'],
  saveto: ['path', 'file', 'filename', 'filepath', 'output', 'out'],
  value: ['text', 'values'],
  text: ['value', 'prompttext'],
  search: ['query', 'filter', 'find'],
  args: ['arguments', 'params', 'input'],
  tool: ['name', 'action'],
  navigate: ['goto', 'go', 'visit', 'back', 'reload'],
  fill: ['select', 'selectoption', 'check', 'uncheck'],
};

const fold = (word: string): string =>
  word
    .slice(0, 64)
    .toLowerCase()
    .replace(/^browser_|[-_]/g, '');

/** The known name that `given` most likely meant, if any is close. */
export function nearestName(given: string, known: readonly string[]): string | undefined {
  const word = fold(given);
  let best: string | undefined;
  let least = Math.max(1, Math.floor(word.length / 3)) + 1;
  for (const name of known) {
    const other = fold(name);
    const overlaps = Math.min(word.length, other.length) >= 3 && (other.includes(word) || word.includes(other));
    const isOtherName = Object.hasOwn(OTHER_NAMES, other) && OTHER_NAMES[other]?.includes(word);
    const score = Math.min(distance(word, other), isOtherName ? 0.5 : Infinity, overlaps ? 1.5 : Infinity);
    if (score < least) [best, least] = [name, score];
  }
  return best;
}

/** A sentence to append to an error, or nothing when no name is close. */
export function didYouMean(given: string, known: readonly string[]): string {
  const name = nearestName(given, known);
  return name === undefined ? '' : ` Did you mean ${name}?`;
}
