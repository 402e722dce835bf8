// The ways to write a tool call as a command line: one for each tool, and the short forms.
import type { Values } from '../base/values.ts';
import type { Tool } from '../toolkit/define.ts';
import { COMMAND_ONLY_TOOLS } from './command-only-tools.ts';

export interface CommandForm {
  /** One word or two: `click`, `get url`. */
  name: string;
  summary: string;
  tool: Tool;
  positionals: readonly string[];
  /** The arguments that the form itself sets. */
  preset?: Values;
  /** Positionals that the tool can do without, but this form cannot. */
  needs?: readonly string[];
}

/** A form whose tool is given by name. */
type ShortForm = Omit<CommandForm, 'tool'> & { tool: string };

function short(usage: string, tool: string, preset: Values, summary: string): ShortForm {
  const slots = [...usage.matchAll(/([<[])(\w+)/g)];
  const namesOf = (matches: RegExpMatchArray[]): string[] => matches.map((match) => match[2] ?? '');
  const needs = namesOf(slots.filter((match) => match[1] === '<'));
  return { name: usage.replace(/ [<[].*/, ''), summary, tool, preset, positionals: namesOf(slots), needs };
}

const SHORT_FORMS: ShortForm[] = [
  short('open <url>', 'tabs', { action: 'open' }, 'Open a background tab and make it current; --as names it.'),
  short('use <tabId>', 'tabs', { action: 'use' }, 'Make a tab the current one.'),
  short('close [tabId]', 'tabs', { action: 'close' }, "Close a tab; one of the user's needs --force."),
  short('rename <tabId> <name>', 'tabs', { action: 'rename' }, 'Give a tab a new name.'),
  short('forget <name>', 'tabs', { action: 'forget' }, 'Drop a name, and leave its tab open.'),
  short('get text [target]', 'read', { format: 'text' }, 'Print the text of an element.'),
  short('get html [target]', 'read', { format: 'html' }, 'Print the HTML of an element.'),
  short('get value <target>', 'read', { format: 'value' }, 'Print the value of a field.'),
  short('copy [target]', 'clipboard', { action: 'copy' }, 'Print what the page would copy.'),
  short('paste [text]', 'clipboard', { action: 'paste' }, 'Paste text, or --html, where the focus is.'),
  short('wait text <text>', 'wait', {}, 'Wait until the page shows a text.'),
  short('wait url <url>', 'wait', {}, 'Wait until the URL matches a glob.'),
  short('wait load [load]', 'wait', { load: 'load' }, 'Wait until the page has loaded.'),
  short('wait fn <fn>', 'wait', {}, 'Wait until an expression is true.'),
  short('dialog accept [text]', 'dialog', { accept: true }, 'Accept the open dialog.'),
  short('dialog dismiss', 'dialog', { accept: false }, 'Dismiss the open dialog.'),
];

/** The tool `browser_select_text` is the command `select-text`. */
export const commandName = (tool: string): string => tool.replace(/^browser_/, '').replaceAll('_', '-');

export function formsOf(tools: readonly Tool[]): CommandForm[] {
  const whole = [...tools, ...COMMAND_ONLY_TOOLS].map(
    (tool): CommandForm => ({
      name: commandName(tool.name),
      summary: tool.description,
      tool,
      positionals: tool.positionals ?? [],
    }),
  );
  const shortened = SHORT_FORMS.flatMap((form): CommandForm[] => {
    const tool = tools.find(({ name }) => name === form.tool);
    return tool ? [{ ...form, tool }] : [];
  });
  return [...whole, ...shortened];
}
