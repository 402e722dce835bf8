import { VERSION } from '../base/settings.ts';
import { flagOf, usageOf } from '../command/parse.ts';
import type { Argument, Arguments } from '../toolkit/define.ts';
import type { Topic } from './command.ts';
import { COMMANDS, OWN_COMMANDS, TOOL_COMMANDS } from './commands.ts';
import { GLOBAL_FLAGS } from './global-flags.ts';
import { RUN } from './invocation.ts';

const WIDTH = 100;
const MAX_LABEL = 28;

/** Joins pieces into lines that fit, breaking only between pieces. */
function wrap(pieces: string[], separator: string, indent: number): string {
  const lines: string[] = [];
  for (const piece of pieces) {
    const line = lines.at(-1);
    if (line === undefined || indent + line.length + separator.length + piece.length > WIDTH) lines.push(piece);
    else lines[lines.length - 1] = line + separator + piece;
  }
  return lines.join(`\n${' '.repeat(indent)}`);
}

function table(rows: [string, string][]): string {
  const width = Math.max(0, ...rows.map(([label]) => label.length).filter((length) => length <= MAX_LABEL));
  const row = ([label, text]: [string, string]): string => {
    const gap = label.length > width && text ? `\n${' '.repeat(width + 2)}` : '';
    return `  ${label.padEnd(width)}${gap}  ${wrap(text.split(' '), ' ', width + 4)}`.trimEnd();
  };
  return rows.map(row).join('\n');
}

function shapeOf({ type, enum: choices, items }: Argument): string {
  if (choices) return choices.join('|');
  if (items?.type === 'string') return `${shapeOf(items)}...`;
  return { string: 'TEXT', number: 'N', integer: 'N', boolean: '', array: 'JSON', object: 'JSON' }[type];
}

const flagRows = (args: Arguments): [string, string][] =>
  Object.entries(args).map(([name, argument]) => [
    `${flagOf(name)} ${shapeOf(argument)}`.trimEnd(),
    argument.help ?? argument.description ?? '',
  ]);

/** `get url` and `get title` take one place: `get url|title`. */
function toolUsages(): string[] {
  const firstWords = new Set(TOOL_COMMANDS.map(({ name }) => name.replace(/ .*/, '')));
  return [...firstWords].map((first) => {
    const seconds = TOOL_COMMANDS.filter(({ name }) => name.startsWith(`${first} `)).map(
      ({ name }) => name.split(' ')[1],
    );
    const whole = TOOL_COMMANDS.find(({ name }) => name === first);
    return seconds.length > 0 || !whole ? `${first} ${seconds.join('|')} [...]` : usageOf(whole);
  });
}

export function generalHelp(): string {
  const flags = Object.keys(GLOBAL_FLAGS).map(flagOf);
  return `tmwd ${VERSION}: work in the browser that you are already logged in to.

Usage: tmwd COMMAND [WORDS] [FLAGS]      With no command and piped input, it is the MCP server.

  tmwd open example.com                  A background tab, shown as text with refs such as e12
  tmwd fill e12 "green tea" --submit     Every action replies with what changed
  tmwd click "button 'Save'"             TARGET is a ref, a role and name, text=Save, or CSS
  tmwd click "text=Edit in 'Ada'"        The one in the row, card or section that holds a text

In the browser:
  ${wrap(toolUsages(), '  ·  ', 2)}

Around it:
${table([RUN, ...OWN_COMMANDS].map((command) => [usageOf(command), command.summary]))}

Flags: ${wrap(['--tab', '--search', '--max-tokens', '--timeout', ...flags], ' ', 7)}
Exit codes: 0 done, 1 failed, 2 misused. More: tmwd help COMMAND`;
}

export function commandHelp(command: Topic): string {
  const forms = COMMANDS.filter(({ name }) => name.startsWith(`${command.name} `));
  const shared = flagRows(GLOBAL_FLAGS).filter(([, text]) => text);
  const sections = [
    `Usage: tmwd ${usageOf(command)} [FLAGS]`,
    wrap(`${command.summary} ${command.help ?? ''}`.trim().split(' '), ' ', 0),
    table(forms.map((form) => [usageOf(form), form.summary])),
    table(flagRows(command.args)),
    `For every command:\n${table(shared)}`,
  ];
  return sections.filter(Boolean).join('\n\n');
}
