// Reads the words of a command line as arguments. Values stay text: checking them is the toolkit's job.
import { Failure } from '../../../assets/src/shared/failure.ts';
import { preview, type Values } from '../base/values.ts';
import { argumentsOf } from '../toolkit/arguments.ts';
import type { Arguments } from '../toolkit/define.ts';
import { didYouMean, nearestName } from '../toolkit/suggest.ts';
import { type CommandForm, commandName } from './forms.ts';

/** What a command takes. */
export interface Syntax {
  name: string;
  args: Arguments;
  positionals: readonly string[];
  needs?: readonly string[];
}

const ALIASES = new Map([
  ['tab', 'tabId'],
  ['selector', 'target'],
  ['as', 'name'],
]);
/** Arguments that never start with a dash, so that a word like `-i` in their place is a mistaken flag. */
const NEVER_DASHED = ['target', 'url', 'tabId', 'saveTo', 'action', 'method'];
const FREE_TEXT = ['value', 'text'];

export const FLAG = /^--([a-z][\w-]*)(?:=(.*))?$/is;

export const flagOf = (name: string): string =>
  name === 'tabId' ? '--tab' : `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

const placeholderOf = (name: string): string =>
  name === 'saveTo' ? 'FILE' : flagOf(name).slice(2).toUpperCase().replaceAll('-', '_');

export const syntaxOf = (form: CommandForm): Syntax => ({ ...form, args: argumentsOf(form.tool) });

export function usageOf({ name, args, positionals, needs }: Syntax): string {
  const slots = positionals.map((slot) => {
    const word = placeholderOf(slot) + (args[slot]?.items?.type === 'string' ? '...' : '');
    return args[slot]?.required || needs?.includes(slot) ? word : `[${word}]`;
  });
  return [name, ...slots].join(' ');
}

/** The command that the words start with, and the words after its name. */
export function findCommand<Command extends { name: string }>(
  commands: readonly Command[],
  words: readonly string[],
): [Command, string[]] {
  const first = commandName(words[0] ?? '');
  const pair = commands.find(({ name }) => name === `${first} ${words[1]}`);
  if (pair) return [pair, words.slice(2)];
  const single = commands.find(({ name }) => name === first);
  if (single) return [single, words.slice(1)];
  const names = commands.map(({ name }) => name);
  const family = names.filter((name) => name.startsWith(`${first} `));
  if (family.length > 0) throw new Failure(`${first} needs a second word: ${family.join(', ')}.`);
  const firstWords = names.map((name) => name.replace(/ .*/, ''));
  throw new Failure(`Unknown command ${preview(first)}.${didYouMean(first, firstWords)}`);
}

function argumentFor(flag: string, args: Arguments): string | undefined {
  const name = flag.replace(/[-_](\w)/g, (_, letter: string) => letter.toUpperCase());
  return [name, ALIASES.get(name)].find((known) => known !== undefined && Object.hasOwn(args, known));
}

function unknownFlag(word: string, { name, args }: Syntax): Failure {
  const flag = word.replace(/=.*/s, '');
  const aliases = [...ALIASES].filter(([, target]) => target in args).map(([alias]) => `--${alias}`);
  const flags = [...Object.keys(args).map(flagOf), ...aliases];
  const guess = nearestName(flag, flags) ?? flags.find((known) => flag.length === 2 && known.startsWith(`-${flag}`));
  const advice = guess ? `Did you mean ${guess}?` : 'To pass it as text, put -- before it.';
  return new Failure(`Unknown flag ${flag} for ${name}. ${advice}`);
}

/** Assigns words to the positionals that no flag has set. With too few words, the required ones come first. */
function assignPositionals(loose: string[], values: Values, syntax: Syntax): void {
  const { args, needs = [] } = syntax;
  const isNeeded = (slot: string): boolean => args[slot]?.required === true || needs.includes(slot);
  const slots = syntax.positionals.filter((slot) => !(slot in values));
  for (const [index, slot] of slots.entries()) {
    const neededLater = slots.slice(index + 1).filter(isNeeded).length;
    if (!isNeeded(slot) && loose.length <= neededLater) continue;
    if (loose.length === 0) throw new Failure(`${placeholderOf(slot)} is missing. Usage: ${usageOf(syntax)}`);
    const takesRest = args[slot]?.type === 'array' && index === slots.length - 1 && loose.length > 1;
    values[slot] = takesRest ? loose.splice(0) : loose.shift();
  }
  if (loose.length === 0) return;
  throw new Failure(
    `${preview(loose[0])} is one word too many. Put text with spaces in quotes. Usage: ${usageOf(syntax)}`,
  );
}

/** The flags, and the words that belong to no flag. */
export function readFlags(words: readonly string[], syntax: Syntax): { values: Values; loose: string[] } {
  const { args, positionals } = syntax;
  const values: Values = {};
  const loose: string[] = [];
  const rest = [...words];
  const set = (name: string, value: unknown): void => {
    if (!(name in values)) values[name] = value;
    else if (args[name]?.type === 'array') values[name] = [values[name], value].flat();
    else throw new Failure(`${flagOf(name)} is given twice.`);
  };
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [, flag, attached] = FLAG.exec(word) ?? [];
    const ahead = positionals.filter((slot) => !(slot in values)).slice(loose.length);
    if (word === '--') loose.push(...rest.splice(0));
    else if (flag === undefined) {
      if (/^-[a-z][\w-]*$/i.test(word) && ahead.every((slot) => NEVER_DASHED.includes(slot)))
        throw unknownFlag(word, syntax);
      loose.push(word);
    } else {
      const name = argumentFor(flag, args);
      const negated = argumentFor(flag.replace(/^no-/, ''), args);
      if (name === undefined) {
        if (negated === undefined || args[negated]?.type !== 'boolean') throw unknownFlag(word, syntax);
        set(negated, false);
      } else if (attached !== undefined) set(name, attached);
      else if (args[name]?.type === 'boolean') {
        const awaitsText = !positionals.includes(name) && ahead.some((slot) => FREE_TEXT.includes(slot));
        set(name, /^(true|false)$/.test(rest[0] ?? '') && !awaitsText ? rest.shift() : true);
      } else if (rest.length === 0) throw new Failure(`${word} needs a value.`);
      else set(name, rest.shift());
    }
  }
  return { values, loose };
}

/** `input` stands in for the last positional, as `--stdin` and `--file` ask. */
export function parseWords(words: readonly string[], syntax: Syntax, input?: string): Values {
  const { values, loose } = readFlags(words, syntax);
  assignPositionals(input === undefined ? loose : [...loose, input], values, syntax);
  return values;
}
