// Splits a script into commands and their words, with a shell's quoting and none of its expansions.
import { Failure } from '../../../assets/src/shared/failure.ts';

export interface ScriptLine {
  /** Counted from 1. */
  number: number;
  words: string[];
}

/** Word processors and chat windows put in the curly ones. */
const CLOSERS: Record<string, string> = { '"': '"', "'": "'", '“': '”', '‘': '’' };

/** Reads from the quote at `start`, and gives the text inside and the place after it. */
function readQuoted(text: string, start: number, lineNumber: number): [string, number] {
  const opener = text.charAt(start);
  let inside = '';
  for (let at = start + 1; at < text.length; at++) {
    if (text[at] === CLOSERS[opener]) return [inside, at + 1];
    if (opener === '"' && text[at] === '\\' && (text[at + 1] === '"' || text[at + 1] === '\\')) at++;
    inside += text[at];
  }
  throw new Failure(
    `Line ${lineNumber}: the quote ${opener} is never closed. Close it, or put the word in other quotes.`,
  );
}

/**
 * Quotes group only at the start of a word or after `=`, so `it's` and `input[name="q"]` stay as they are typed,
 * and so do the backslashes of a Windows path. Only a whole line is a comment, since `#save` is a selector.
 */
export function splitScript(script: string): ScriptLine[] {
  const text = `${script.replace(/\r\n?/g, '\n')}\n`;
  const lines: ScriptLine[] = [];
  let number = 1;
  let line: ScriptLine = { number, words: [] };
  let word: string | undefined;
  for (let at = 0; at < text.length; ) {
    const character = text.charAt(at);
    const continues = character === '\\' && text[at + 1] === '\n' && word === undefined;
    if (continues) {
      number++;
      at += 2;
    } else if (/\s/.test(character)) {
      if (word !== undefined) line.words.push(word);
      word = undefined;
      at++;
      if (character !== '\n') continue;
      if (line.words.length > 0) lines.push(line);
      line = { number: ++number, words: [] };
    } else if (character === '#' && word === undefined && line.words.length === 0) {
      at = text.indexOf('\n', at);
    } else if (character in CLOSERS && (word === undefined || (text[at - 1] === '=' && /^[\w-]{1,40}=$/.test(word)))) {
      const [inside, next] = readQuoted(text, at, number);
      word = (word ?? '') + inside;
      number += inside.split('\n').length - 1;
      at = next;
    } else {
      word = (word ?? '') + character;
      at++;
    }
  }
  if (line.words.length > 0) lines.push(line);
  return lines;
}
