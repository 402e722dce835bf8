// Writes a call as a line of a script, so that it is read back as the same call.
import type { Values } from '../../base/values.ts';
import type { CommandForm } from '../../command/forms.ts';
import { flagOf } from '../../command/parse.ts';

/** A word that needs no quotes. A quote inside a word is plain, but is quoted for a reader's sake. */
const BARE = /^[^\s"'“‘\\#][^\s"'“‘\\]*$/;

function quoteWord(word: string): string {
  if (BARE.test(word)) return word;
  const prefersSingle = /["\\]/.test(word) || word.startsWith('#');
  return prefersSingle && !word.includes("'") ? `'${word}'` : `"${word.replace(/["\\]/g, '\\$&')}"`;
}

/** One plain text stands for a list of one. */
function wordOf(value: unknown): string {
  const only = Array.isArray(value) && value.length === 1 ? value[0] : undefined;
  if (typeof only === 'string' && !/^\s*[[{]/.test(only)) return only;
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** The short form that says the most of the call, such as `get text`, or else the tool's own. */
function formFor(tool: string, args: Values, forms: readonly CommandForm[]): CommandForm | undefined {
  const fits = ({ preset = {}, needs = [] }: CommandForm): boolean =>
    Object.entries(preset).every(([name, value]) => args[name] === value) && needs.every((name) => name in args);
  return forms.filter((form) => form.tool.name === tool && fits(form)).at(-1);
}

export function formatLine(tool: string, args: Values, forms: readonly CommandForm[]): string {
  const form = formFor(tool, args, forms);
  const rest = new Map(Object.entries(args).filter(([, value]) => value !== undefined));
  for (const name of Object.keys(form?.preset ?? {})) rest.delete(name);
  const words = [form?.name ?? tool];
  for (const name of form?.positionals ?? []) {
    // An optional positional can be skipped only if the last one is required, since the parser fills that first.
    if (!rest.has(name) && form?.positionals.slice(-1).every((last) => form.tool.args[last]?.required)) continue;
    const word = rest.has(name) ? wordOf(rest.get(name)) : undefined;
    // Such a word would be taken for a flag, or for the sign that names a value.
    if (word === undefined || /^-(?!\d)|^=$/.test(word)) break;
    words.push(quoteWord(word));
    rest.delete(name);
  }
  for (const [name, value] of rest) {
    const flag = flagOf(name);
    words.push(typeof value === 'boolean' ? (value ? flag : `${flag}=false`) : `${flag} ${quoteWord(wordOf(value))}`);
  }
  return words.join(' ');
}
