// The wording of the page model.
import { type ControlNode, controlsOf, type InlineNode, isControl, type Line, wordsOf } from './model.ts';
import { escapeControls, quote, squeeze, TOOL_WORDS } from './text.ts';

const SHOWN_OPTIONS = 12;

export const STILL_LOADING = 'the page may still be loading; browser_wait can wait for what you expect';
/** Opens the line that lists what a row shows only under the pointer. It is no text of the page. */
export const HOVER_HINT = '(hover over an item like this one for:';
export const TOO_LARGE = 'the page is too large to read to its end';

/** `e12 button "Save" disabled`. A link omits its role. */
function describeControl(control: ControlNode, withRef: boolean): string {
  const { ref, role, name, text, value, has, options, range, states = [], look = [] } = control;
  const parts = withRef ? [ref] : [];
  if (role !== 'link') parts.push(role);
  if (name || !/^(scrollable|checkbox|listbox)$/.test(role)) parts.push(quote(name));
  if (text) parts.push(`text=${quote(text)}`);
  if (value) parts.push(`value=${quote(value)}`);
  if (has) parts.push(`has=${quote(has)}`);
  if (options) {
    const more = options.count > SHOWN_OPTIONS ? `+${options.count - SHOWN_OPTIONS}` : '';
    parts.push(`options=${quote(options.labels.slice(0, SHOWN_OPTIONS).join('|'))}${more}`);
  }
  if (range) parts.push(`range=${range.join('..')}`);
  return parts.concat(states, look).join(' ');
}

export const formatControl = (control: ControlNode, withRef = true): string => `[${describeControl(control, withRef)}]`;

/** A message with no marks, refs or buttons. Of a link it keeps the name, and of a field all that it says. */
export function formatPlain({ nodes, cells }: Line): string {
  const plain = (node: InlineNode): InlineNode =>
    !isControl(node) || node.role === 'link'
      ? node
      : node.role === 'button'
        ? ' '
        : ` ${describeControl(node, false)} `;
  return squeeze(wordsOf({ nodes: nodes.map(plain), cells: cells?.map((cell) => cell.map(plain)) }, ' | '));
}

function formatNodes(nodes: InlineNode[], withRefs: boolean): string {
  let text = '';
  let last = '';
  for (const node of nodes) {
    if (isControl(node) && (last.endsWith(']') || last.endsWith('\\'))) text += ' ';
    last = isControl(node) ? formatControl(node, withRefs) : escapeControls(node);
    text += last;
  }
  return text;
}

export function formatLine(line: Line, withRefs = true): string {
  let text = formatNodes(line.nodes, withRefs);
  if (line.cells) {
    const cells = line.cells.map((cell) => (cell.length > 0 ? ` ${formatNodes(cell, withRefs)} |` : ' |'));
    text += `${text ? ' |' : '|'}${cells.join('')}`;
  }
  if (line.live && controlsOf(line).length === 0) text = `${line.live} ${quote(text)}`;
  else if (TOOL_WORDS.test(text)) text = `\\${text}`;
  if (line.look) text = `${text} (${line.look.join(' ')})`;
  if (line.headingLevel) return `${'#'.repeat(line.headingLevel)} ${text}`;
  return '  '.repeat(line.depth ?? 0) + (line.bullet ? `- ${text}` : text);
}

export const formatLines = (lines: Line[]): string => lines.map((line) => formatLine(line)).join('\n');

/** The line, and after it the options that its selects leave out. */
export function withAllOptions(line: Line): Line[] {
  const more = controlsOf(line).flatMap(({ ref, options }) => {
    const labels = options?.labels.slice(SHOWN_OPTIONS);
    return labels?.length ? { nodes: [`more options of ${ref}: ${quote(labels.join('|'))}`] } : [];
  });
  return [line, ...more];
}
