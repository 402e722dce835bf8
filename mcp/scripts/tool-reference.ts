// Writes docs/tools.md from the tool declarations.
import { formsOf } from '../src/command/forms.ts';
import { syntaxOf, usageOf } from '../src/command/parse.ts';
import { fullName, TOOL_SETS } from '../src/toolkit/catalog.ts';
import type { Argument, Tool } from '../src/toolkit/define.ts';
import { TOOLS } from '../src/tools/index.ts';

type Entry = [name: string, argument: Argument];

const code = (text: string): string => `\`${text}\``;
/** Outside code spans, Markdown would take these for a tag, emphasis or a formula. */
const prose = (text: string): string =>
  text.replace(/`[^`]*`|[<*$]/g, (part) => (part.length > 1 ? part : `\\${part}`));

function typeOf({ type, enum: choices, items, properties, max }: Argument): string {
  if (choices) return choices.map(code).join(', ');
  if (items) return `array of ${typeOf(items)}`;
  if (properties) return code(`{${Object.keys(properties).join(', ')}}`);
  return max === undefined ? type : `${type} up to ${max}`;
}

function item([name, argument]: Entry): string {
  const notes = [argument.required && 'required', typeOf(argument)].filter((note) => note && note !== 'string');
  const meaning = prose(argument.help ?? argument.description ?? '');
  return `- ${code(name)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}${meaning && `: ${meaning}`}`;
}

const itemsOf = (tool: Tool): string[] => Object.entries(tool.args).map(item);
const toolsWith = (text: string): Tool[] => TOOLS.filter((tool) => itemsOf(tool).includes(text));
const isCommon = (text: string): boolean => toolsWith(text).length > 2;

/** An argument that several tools share is explained once: at the top, or under the first of two tools. */
function section(tool: Tool): string {
  const [own, common, borrowed]: [string[], string[], Map<Tool, string[]>] = [[], [], new Map()];
  for (const entry of Object.entries(tool.args)) {
    const text = item(entry);
    const [first = tool] = toolsWith(text);
    if (isCommon(text)) common.push(code(entry[0]));
    else if (first === tool || !text.includes(': ')) own.push(text);
    else borrowed.set(first, [...(borrowed.get(first) ?? []), code(entry[0])]);
  }
  const shared = [...borrowed].map(([first, names]) => `- ${names.join(', ')}: As for ${code(fullName(first))}.`);
  const usages = formsOf(TOOLS).flatMap((form) => (form.tool === tool ? [code(usageOf(syntaxOf(form)))] : []));
  const items = [...own, ...shared, common.length > 0 && `- ${common.join(', ')}`, `- CLI: ${usages.join(', ')}`];
  return [`## ${fullName(tool)}`, prose(tool.description), items.filter(Boolean).join('\n')].join('\n\n');
}

export function toolReference(): string {
  const introduction = `# Tools

<!-- Built by \`npm run bundle\` from mcp/src/tools. -->

This page lists every tool and argument, and \`tmwd help COMMAND\` says more about each. An argument is a string unless another type is given.
Every tool takes \`timeout\` in milliseconds, and every tool that replies with a page or its changes takes \`search\` and \`maxTokens\`.

\`TMWD_TOOLS=core\` lists only ${TOOL_SETS.core?.join(', ')}. A batch reaches the other tools too.

These arguments mean the same in several tools:

${[...new Set(TOOLS.flatMap(itemsOf))].filter(isCommon).join('\n')}`;
  return `${[introduction, ...TOOLS.map(section)].join('\n\n')}\n`;
}
