// Writes docs/tools.md from the tool declarations.
import { formsOf } from '../src/command/forms.ts';
import { flagOf, syntaxOf, usageOf } from '../src/command/parse.ts';
import { fullName, TOOL_SETS } from '../src/toolkit/catalog.ts';
import type { Argument, Tool } from '../src/toolkit/define.ts';
import { DEFAULT_TIMEOUT_MS } from '../src/toolkit/run.ts';
import { TOOLS } from '../src/tools/index.ts';

const code = (text: string): string => `\`${text}\``;
/** Outside code spans, Markdown would take these for a tag, emphasis or a formula. */
const prose = (text: string): string =>
  text.replace(/`[^`]*`|[<*$]/g, (part) => (part.length > 1 ? part : `\\${part}`));
const row = (...cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;

function typeOf({ type, enum: choices, items, properties, min, max }: Argument): string {
  if (choices) return choices.map(code).join(', ');
  if (items) return `array of ${typeOf(items)}`;
  if (properties) return code(`{${Object.keys(properties).join(', ')}}`);
  return [type, min !== undefined && `from ${min}`, max !== undefined && `up to ${max}`].filter(Boolean).join(' ');
}

function section(tool: Tool): string {
  const rows = Object.entries(tool.args).map(([name, argument]) =>
    row(
      code(name) + (argument.required ? ' (required)' : ''),
      code(flagOf(name)),
      typeOf(argument),
      prose(argument.help ?? argument.description ?? ''),
    ),
  );
  const usages = formsOf(TOOLS).flatMap((form) =>
    form.tool === tool ? [code(`tmwd ${usageOf(syntaxOf(form))}`)] : [],
  );
  const parts = [
    `## ${fullName(tool)}`,
    prose(`${tool.description} ${tool.help ?? ''}`.trim()),
    tool.defaultTimeoutMs && `Its default ${code('timeout')} is ${tool.defaultTimeoutMs} ms.`,
    tool.showsChanges && `It also takes ${code('search')} and ${code('maxTokens')}.`,
    `CLI: ${usages.join(', ')}`,
    rows.length > 0 && [row('Argument', 'Flag', 'Type', 'Meaning'), '|---|---|---|---|', ...rows].join('\n'),
  ];
  return parts.filter(Boolean).join('\n\n');
}

export function toolReference(): string {
  const introduction = `# Tools

<!-- Built by \`npm run bundle\` from the declarations in mcp/src/tools. Edit those, not this file. -->

Every tool also takes \`timeout\` in ms (${DEFAULT_TIMEOUT_MS} by default). Arguments are taken as models send them: \`"true"\` for true,
\`"3"\` for 3, JSON text for an object or an array, one item for a list of one, and \`null\` for absent.

A tool that can reply with a page or with changes takes \`search\` (only the lines that hold this text) and \`maxTokens\` (0 is no limit),
also where its schema does not list them. Messages, dialogs and failed requests are never filtered out.

\`TMWD_TOOLS\` chooses which tools MCP lists: \`all\`, names separated by commas, or one of these sets. A batch reaches every tool
whatever is listed, and \`browser_agent\` has [its own set](agent.md#what-the-model-can-do).

| Set | Tools |
|---|---|
${Object.entries(TOOL_SETS)
  .map(([name, members]) => row(code(name), members.join(', ')))
  .join('\n')}`;
  return `${[introduction, ...TOOLS.map(section)].join('\n\n')}\n`;
}
