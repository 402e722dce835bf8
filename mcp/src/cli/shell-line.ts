/** The words as a line that a person can paste into their shell. */
export function shellLine(words: string[]): string {
  const quoted = (word: string): string =>
    process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
  return words.map((word) => (/^[\w@+=:,./-]+$/.test(word) ? word : quoted(word))).join(' ');
}
