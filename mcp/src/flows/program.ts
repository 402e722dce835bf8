// The steps of a batch or a flow, read from a script or a list, and checked before any of them runs.
import { Failure, messageOf } from '../../../assets/src/shared/failure.ts';
import { parseIfJson, type Values } from '../base/values.ts';
import { type CommandForm, formsOf } from '../command/forms.ts';
import { findCommand, parseWords, syntaxOf } from '../command/parse.ts';
import { splitScript } from '../command/words.ts';
import { argumentsOf, checkArguments } from '../toolkit/arguments.ts';
import { findTool } from '../toolkit/catalog.ts';
import { type Tool, UsageError } from '../toolkit/define.ts';
import { didYouMean } from '../toolkit/suggest.ts';
import { EXPECT, EXPECT_FORMS } from './expect.ts';
import { fillPlaceholders, keyOf } from './placeholders.ts';

export const MAX_STEPS = 100;
const VALUE_NAME = /^[\p{L}_][\p{L}\p{N}_-]{0,59}$/u;

export interface StepCall {
  tool: Tool;
  args: Values;
}

export interface Step {
  /** The command's first word. */
  name: string;
  /** `Line 3` of a script, or `Step 2` of a list. */
  place: string;
  /** What its value is called in later steps. */
  as?: string;
  /** A `Failure` if the step is not a call. A plain batch runs up to it. */
  call: StepCall | Failure;
}

export interface Program {
  steps: Step[];
  /** Its name, if it is a saved flow. Names in a flow's targets must match whole. */
  flow?: string;
}

export interface ListedStep {
  tool: string;
  args?: Values;
  as?: string;
}

function callOf(read: () => StepCall, prefix: string, isFlow: boolean): StepCall | Failure {
  try {
    const { tool, args } = read();
    if (tool.name === 'batch') return new Failure('A batch cannot hold a batch. List its steps here.');
    if (tool.name === 'flow' && isFlow) throw new Failure('A flow cannot hold a flow. List its steps here.');
    // References and placeholders may sit inside JSON text that stands for an object or an array.
    const isNested = (name: string): boolean => ['object', 'array'].includes(tool.args[name]?.type ?? '');
    const entries = Object.entries(args).map(([name, value]) => [name, isNested(name) ? parseIfJson(value) : value]);
    return { tool, args: Object.fromEntries(entries) };
  } catch (error) {
    return new Failure(prefix + messageOf(error));
  }
}

function readCommand(forms: CommandForm[], words: string[]): StepCall {
  const [form, rest] = findCommand(forms, words);
  return { tool: form.tool, args: { ...form.preset, ...parseWords(rest, syntaxOf(form)) } };
}

/** The commands that a script may hold. */
export const scriptForms = (tools: readonly Tool[]): CommandForm[] => [...formsOf(tools), ...EXPECT_FORMS];

export function stepsOfScript(script: string, tools: readonly Tool[], isFlow = false): Step[] {
  const forms = scriptForms(tools);
  const isCommand = (word = ''): boolean => forms.some(({ name }) => name === word);
  return splitScript(script).map(({ number, words: all }) => {
    // `type = ` and `press =` are commands with the argument "=".
    const isNamed = all[1] === '=' && !(isCommand(all[0]) && !forms.some(({ name }) => name.split(' ')[0] === all[2]));
    const command = all.slice(isNamed ? 2 : 0);
    const words = command[0] === 'tmwd' ? command.slice(1) : command;
    const place = `Line ${number}`;
    const call = callOf(() => readCommand(forms, words), `${place}: `, isFlow);
    return { name: words[0] ?? '', place, as: isNamed ? all[0] : undefined, call };
  });
}

export const stepsOfList = (listed: ListedStep[], tools: readonly Tool[]): Step[] =>
  listed.map(({ tool: name, args = {}, as }, index) => {
    const read = (): StepCall => ({ tool: name === EXPECT.name ? EXPECT : findTool(tools, name), args });
    return { name, place: `Step ${index}`, as, call: callOf(read, '', false) };
  });

export function programOf(steps: Step[], flow?: string): Program {
  if (steps.length === 0) throw new UsageError('There is nothing to run. Give steps, as [{tool, args}], or a script.');
  if (steps.length > MAX_STEPS)
    throw new UsageError(`A batch holds at most ${MAX_STEPS} steps, not ${steps.length}. Split it.`);
  return { steps, flow };
}

/** Checks a step with these values, or a stand-in for each that is not among them, and gives its placeholders. */
export function placeholdersOf({ call, place }: Step, valuesByKey?: Map<string, string>): string[] {
  if (call instanceof Failure)
    throw new UsageError(call.message.startsWith(place) ? call.message : `${place}: ${call.message}`);
  const names = new Set<string>();
  let hasReference = false;
  try {
    const { args } = fillPlaceholders(
      call.tool,
      call.args,
      (name) => {
        names.add(name);
        return valuesByKey?.get(keyOf(name)) ?? '1';
      },
      (text) => {
        hasReference ||= /^\$\d/.test(text);
        return text;
      },
    );
    if (!hasReference) checkArguments(argumentsOf(call.tool), args);
  } catch (error) {
    throw new UsageError(`${place}: ${messageOf(error)}`);
  }
  return [...names];
}

/** The placeholders that no earlier step names, each with the first step that needs it. Throws for a broken step. */
export function parametersOf({ steps }: Program): { name: string; place: string }[] {
  const needed = new Map<string, { name: string; place: string }>();
  const named = new Set<string>();
  for (const [index, step] of steps.entries()) {
    const { as, place, call } = step;
    for (const name of placeholdersOf(step))
      if (!named.has(keyOf(name)) && !needed.has(keyOf(name))) needed.set(keyOf(name), { name, place });
    if (index === 0 && (call as StepCall).tool === EXPECT)
      throw new UsageError(`${place}: expect needs a step before it.`);
    if (as === undefined) continue;
    if (!VALUE_NAME.test(as)) throw new UsageError(`${place}: a value's name is one word of letters, digits, - and _.`);
    if (named.has(keyOf(as)) || needed.has(keyOf(as)))
      throw new UsageError(`${place}: the name ${as} is taken. Choose another.`);
    named.add(keyOf(as));
  }
  return [...needed.values()];
}

/** Throws unless every step can be read, and every placeholder is a named value or one of `given`. */
export function checkProgram(program: Program, given: string[]): void {
  const keys = new Set(given.map(keyOf));
  const missing = parametersOf(program).filter(({ name }) => !keys.has(keyOf(name)));
  const [first] = missing;
  if (!first) return;
  const names = missing.map(({ name }) => `{{${name}}}`).join(', ');
  const listed = given.slice(0, 30).map((name) => JSON.stringify(name));
  const known = given.length > 0 ? ` There are: ${listed.join(', ')}.` : '';
  throw new UsageError(
    `${first.place}: nothing gives ${names}, so nothing was run. Give it in params or as a column.${didYouMean(first.name, given)}${known}`,
  );
}
