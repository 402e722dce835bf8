// Parses the command line. Any error here is a usage error, with exit code 2.
import { buffer } from 'node:stream/consumers';
import { Failure } from '../../../assets/src/shared/failure.ts';
import { readSettings } from '../base/settings.ts';
import type { Values } from '../base/values.ts';
import { FLAG, findCommand, parseWords, readFlags, type Syntax } from '../command/parse.ts';
import { splitScript } from '../command/words.ts';
import { createFiles } from '../files/files.ts';
import { checkArguments } from '../toolkit/arguments.ts';
import { tabId, timeout } from '../toolkit/common-arguments.ts';
import type { Arguments, ValuesOf } from '../toolkit/define.ts';
import type { Command, Topic } from './command.ts';
import { COMMANDS } from './commands.ts';
import { GLOBAL_FLAGS } from './global-flags.ts';
import { PATH_ARGUMENTS, refuseLostCharacters } from './mangled-input.ts';
import { decodeInput } from './terminal.ts';

export interface Invocation {
  /** Absent for the MCP server, and for the general help. */
  command?: Command;
  /** For the help of a word that runs nothing by itself, such as `get`. */
  topic?: Topic;
  args: Values;
  flags: ValuesOf<typeof GLOBAL_FLAGS>;
}

export const RUN: Topic = {
  name: 'run',
  summary: 'Run a command given as one text; several lines are a batch.',
  args: { line: { type: 'string', required: true } },
  positionals: ['line'],
};

/** The flags that may come before the command. */
const LEADING_FLAGS: Arguments = { ...GLOBAL_FLAGS, tabId, timeout };

const SHORT_FLAGS = new Map([
  ['-h', '--help'],
  ['-v', '--version'],
]);

const takesValue = (flag: string): boolean => flag === 'tab' || (LEADING_FLAGS[flag]?.type ?? 'boolean') !== 'boolean';

/** How many words at the start are flags and their values. */
function countLeadingFlags(words: string[]): number {
  for (let at = 0; ; ) {
    const [, flag, attached] = FLAG.exec(words[at] ?? '') ?? [];
    if (flag === undefined) return at;
    at += attached === undefined && takesValue(flag) ? 2 : 1;
  }
}

/** The command's last word, if `--stdin` or `--file` gives it. */
async function readInput(
  { stdin, file }: Invocation['flags'],
  { name, positionals }: Syntax,
): Promise<string | undefined> {
  if (!stdin && file === undefined) return undefined;
  if (stdin && file !== undefined) throw new Failure('Give --stdin or --file, not both.');
  const last = positionals.at(-1);
  if (last === undefined) throw new Failure(`${name} takes nothing from ${stdin ? '--stdin' : '--file'}.`);
  if (file === undefined) {
    const input = decodeInput(await buffer(process.stdin), 'Standard input');
    refuseLostCharacters(input, last === 'code' || last === 'fn', process);
    return input;
  }
  if (PATH_ARGUMENTS.includes(last)) throw new Failure(`${name} takes the path itself, without --file.`);
  // The text can end up in a page, so the file is guarded like an upload.
  const { base64 } = await createFiles(readSettings({}, process.env), process.cwd()).readForUpload(file);
  return decodeInput(Buffer.from(base64, 'base64'), file);
}

/** The words that `run "…"` stands for. */
async function expandRun(words: string[]): Promise<string[]> {
  const rest = words.filter((word) => word !== '--stdin');
  const fileAt = rest.findIndex((word) => FLAG.exec(word)?.[1] === 'file');
  const fileWords = fileAt < 0 ? [] : rest.splice(fileAt, rest[fileAt] === '--file' ? 2 : 1);
  const { file } = globalFlags(readFlags(fileWords, { ...RUN, args: GLOBAL_FLAGS }).values, {});
  const input = await readInput({ stdin: words.includes('--stdin'), file }, RUN);
  const script = input ?? rest.splice(countLeadingFlags(rest), 1)[0];
  const [first, second] = splitScript(script ?? '');
  if (script === undefined || !first) throw new Failure('run needs a command, such as: run "click @e2 --tab docs"');
  if (second) return [...rest, 'batch', '--script', script];
  const line = first.words.slice(first.words[0] === 'tmwd' ? 1 : 0);
  const end = line.includes('--') ? line.indexOf('--') : line.length;
  return [...line.slice(0, end), ...rest, ...line.slice(end)];
}

function globalFlags(values: Values, own: Syntax['args']): Invocation['flags'] {
  const entries = Object.entries(values).filter(([name]) => !(name in own));
  return checkArguments(GLOBAL_FLAGS, Object.fromEntries(entries));
}

function topicOf(word: string): Topic | undefined {
  // Its line is a word, and no flag.
  if (word === RUN.name) return { ...RUN, args: {} };
  const isGroup =
    COMMANDS.some(({ name }) => name.startsWith(`${word} `)) && !COMMANDS.some(({ name }) => name === word);
  return isGroup ? { name: word, summary: '', args: {}, positionals: [] } : undefined;
}

export async function readInvocation(argv: string[]): Promise<Invocation> {
  // Anywhere else, -h may be text to type.
  const words = argv.map((word, at) => (at === argv.length - 1 && at <= 1 ? (SHORT_FLAGS.get(word) ?? word) : word));
  const leading = words.splice(0, countLeadingFlags(words));
  if (words[0] === 'help') return readInvocation([...words.slice(1), '--help']);
  // Read first, or the value of a mistyped flag would be taken for the command.
  const { values: early } = readFlags(leading, { name: 'tmwd', args: LEADING_FLAGS, positionals: [] });
  if (words.length === 0) return { args: {}, flags: globalFlags(early, {}) };
  const topic = words[1] === '--help' && topicOf(words[0] as string);
  if (topic) return { topic, args: {}, flags: { help: true } };

  const [command, after] = findCommand<Command | typeof RUN>([...COMMANDS, RUN], words);
  const given = [...leading, ...after];
  if (!('run' in command)) return readInvocation(await expandRun(given));

  const syntax = { ...command, args: { ...GLOBAL_FLAGS, ...command.args } };
  const flags = globalFlags(readFlags(given, syntax).values, command.args);
  if (flags.help || flags.version) return { command, args: {}, flags };
  const values = parseWords(given, syntax, await readInput(flags, command));
  const own = Object.fromEntries(Object.entries(values).filter(([name]) => name in command.args));
  return { command, args: checkArguments(command.args, { ...command.preset, ...own }), flags };
}
