// Seen nodes as Markdown.
import { maskCardNumbers } from '../../shared/secrets.ts';
import { squeeze, withoutInvisibles } from '../../shared/text.ts';
import { layOut } from '../model/spans.ts';
import { addressOf, childNodesOf, findSeen, linkOf, type Seen, showsFrame } from '../model/visible-tree.ts';
import { plainText } from './text.ts';

const MARKS: Record<string, string> = { b: '**', strong: '**', i: '*', em: '*', s: '~~', del: '~~' };
const MIN_IMAGE_WIDTH = 24;
/** Stands for a `<br>` until a paragraph's spaces have been squeezed. */
const BREAK = '\0\n';

const roleOf = ({ element }: Seen): string => element.getAttribute('role') ?? '';
const isTable = (node: Seen): boolean => node.tag === 'table' || /^(table|grid|treegrid)$/.test(roleOf(node));
const isRow = (node: Seen): boolean => node.tag === 'tr' || roleOf(node) === 'row';
const isCell = (node: Seen): boolean => /^t[dh]$/.test(node.tag) || /cell$|header$/.test(roleOf(node));
const oneLine = (blocks: string[]): string => blocks.join(' ').replace(/\s*\n\s*/g, ' ');

/** A link within the page needs only its fragment. */
function destination(url: string): string {
  const here = location.href.replace(/#.*/, '');
  const short = url.startsWith(`${here}#`) ? url.slice(here.length) : url;
  return short.replace(/[() ]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
}

function headingLevel(node: Seen): number {
  if (/^h[1-6]$/.test(node.tag)) return Number(node.tag[1]);
  return roleOf(node) === 'heading' ? Math.min(6, Number(node.element.ariaLevel) || 2) : 0;
}

/** Only what would otherwise be read as markup. */
function escapeText(text: string): string {
  return text.replace(/[`*]|\\(?=[^\w\s])|\](?=\()|<(?=[a-z/!])|(?<![\p{L}\p{N}_])_(?=\S)/giu, '\\$&');
}

function fenceFor(code: string, least: number): string {
  return '`'.repeat((code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}

/** Puts marks around a text, inside the spaces at its ends. */
function wrap(text: string, open: string, close: string): string {
  const core = text.trim();
  return core && core !== '\0' ? text.replace(core, () => open + core + close) : text;
}

function paragraph(inline: string): string {
  const lines = inline.split(BREAK).map((line) => squeeze(line).replace(/^(?=#{1,6} |> )/, '\\'));
  return lines.join('\n').trim();
}

class Writer {
  constructor(private readonly placeFrame: (frame: Element) => string) {}

  /** The blocks that a node makes. */
  blocks(node: Seen): string[] {
    const { tag, element } = node;
    if (showsFrame(node)) return [this.placeFrame(element)];
    if (tag === 'hr') return ['---'];
    if (tag === 'pre') return this.code(node);
    if (tag === 'ul' || tag === 'ol' || roleOf(node) === 'list') return this.list(node);
    const table = isTable(node) && this.table(node);
    if (table) return table;
    if (tag === 'img' || !this.isBlock({ ...node, block: node.block && tag !== 'a' }))
      return [paragraph(this.inline(node))].filter(Boolean);
    const inner = this.flow(node);
    if (inner.length === 0) return [];
    const level = headingLevel(node);
    if (level) return [`${'#'.repeat(level)} ${oneLine(inner)}`];
    if (tag === 'blockquote') return [inner.join('\n\n').replace(/^/gm, '> ').replace(/ $/gm, '')];
    const url = linkOf(node);
    // A link around a whole card goes on its heading, or else on its first line.
    const at = Math.max(
      0,
      inner.findIndex((block) => block.startsWith('#')),
    );
    if (url)
      inner[at] = (inner[at] as string).replace(
        /^(#+ |- )?(.*)/,
        `$1[$2](${destination(url).replaceAll('$', '$$$$')})`,
      );
    return inner;
  }

  private isBlock(node: Seen): boolean {
    return node.block || showsFrame(node) || childNodesOf(node).some((child) => this.isBlock(child));
  }

  private flow(node: Seen): string[] {
    const blocks: string[][] = [];
    let inline = '';
    const endParagraph = (): void => {
      blocks.push([paragraph(inline)]);
      inline = '';
    };
    for (const child of node.children) {
      if (typeof child === 'string') inline += this.words(child, node);
      else if (child.tag === 'br' || !this.isBlock(child)) inline += this.inline(child);
      else {
        endParagraph();
        blocks.push(this.blocks(child));
      }
    }
    endParagraph();
    return blocks.flat().filter(Boolean);
  }

  private words(text: string, { preformatted }: Seen): string {
    const escaped = escapeText(withoutInvisibles(text));
    return preformatted ? escaped.replaceAll('\n', BREAK) : escaped;
  }

  private inline(node: Seen): string {
    const { tag, element } = node;
    if (tag === 'br') return BREAK;
    if (tag === 'img') {
      const alt = squeeze(element.getAttribute('alt') ?? '');
      const shown = alt && node.visible && element.clientWidth >= MIN_IMAGE_WIDTH;
      return shown ? `![${escapeText(alt)}](${destination(addressOf(element, 'src') ?? '')})` : '';
    }
    if ((tag === 'code' || tag === 'kbd') && node.linked === 0) {
      const code = squeeze(plainText(node));
      const fence = fenceFor(code, 1);
      return code && (fence.length > 1 ? `${fence} ${code} ${fence}` : fence + code + fence);
    }
    const parts = node.children.map((child) =>
      typeof child === 'string' ? this.words(child, node) : this.inline(child),
    );
    const text = node.display.startsWith('inline-') ? ` ${parts.join('')} ` : parts.join('');
    const url = linkOf(node);
    if (url) return wrap(text.replaceAll(BREAK, ' '), '[', `](${destination(url)})`);
    const mark = Object.hasOwn(MARKS, tag) && !text.includes(BREAK) ? MARKS[tag] : undefined;
    return mark && !text.trim().startsWith(mark) ? wrap(text, mark, mark) : text;
  }

  private code(node: Seen): string[] {
    const code = plainText(node).replace(/\n+$/, '');
    const classes = `${node.element.className} ${node.element.querySelector('code')?.className}`;
    const fence = fenceFor(code, 3);
    return code.trim() ? [`${fence}${/\blang(?:uage)?-([\w+#-]+)/.exec(classes)?.[1] ?? ''}\n${code}\n${fence}`] : [];
  }

  private list(node: Seen): string[] {
    let number = node.element instanceof HTMLOListElement ? node.element.start : undefined;
    const items = node.children.flatMap((child) => {
      const text = typeof child === 'string' ? paragraph(escapeText(child)) : this.blocks(child).join('\n');
      if (!text) return [];
      const isSublist = typeof child !== 'string' && /^[uo]l$/.test(child.tag);
      const marker = isSublist ? '  ' : number === undefined ? '- ' : `${number++}. `;
      return marker + text.replace(/\n(?=.)/g, `\n${' '.repeat(marker.length)}`);
    });
    return items.length > 0 ? [items.join('\n')] : [];
  }

  /** Nothing for a table that only lays out the page. */
  private table(node: Seen): string[] | undefined {
    const inside = (outer: Seen, test: (node: Seen) => boolean): Seen[] =>
      childNodesOf(outer).flatMap((child) => findSeen(child, test));
    const rows = inside(node, isRow).map((row) => ({ row, cells: inside(row, isCell) }));
    const holdsLayout = (cell: Seen): boolean =>
      inside(cell, (part) => isTable(part) || part.tag === 'pre' || showsFrame(part)).length > 0;
    if (/presentation|none/.test(roleOf(node)) || rows.length < 2 || !rows.some(({ cells }) => cells.length > 1))
      return undefined;
    if (rows.some(({ cells }) => cells.some(holdsLayout))) return undefined;
    const grid = layOut(
      rows.map(({ row, cells }) => ({
        section: row.element.parentNode,
        cells: cells.map((cell): [Element, { text: string }] => [
          cell.element,
          { text: oneLine(this.flow(cell)).replaceAll('|', '\\|') },
        ]),
      })),
    ).filter((cells) => cells.some((cell) => cell?.text));
    const width = grid.reduce((most, cells) => Math.max(most, cells.length), 0);
    const line = (text: (at: number) => string): string =>
      `| ${Array.from({ length: width }, (_, at) => text(at)).join(' | ')} |`;
    const lines = grid.map((cells) => line((at) => (cells[at] === cells[at - 1] ? '' : (cells[at]?.text ?? ''))));
    if (lines.length > 0)
      lines.splice(
        1,
        0,
        line(() => '---'),
      );
    const captions = childNodesOf(node).filter(({ tag }) => tag === 'caption');
    return [...captions.flatMap((caption) => this.flow(caption)), lines.join('\n')].filter(Boolean);
  }
}

/** `placeFrame` gives what stands for a frame's content. */
export function markdown(nodes: Seen[], placeFrame: (frame: Element) => string): string {
  const writer = new Writer(placeFrame);
  return maskCardNumbers(nodes.flatMap((node) => writer.blocks(node)).join('\n\n'));
}
