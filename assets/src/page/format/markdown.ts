// A tree of visible nodes as Markdown.

import { maskCardNumbers } from '../../shared/secrets.ts';
import { squeeze, withoutInvisibles } from '../../shared/text.ts';
import { tooltipOf } from '../model/hinted-names.ts';
import { iconText } from '../model/icons.ts';
import { headingLevel } from '../model/roles.ts';
import { layOut, widthOf } from '../model/spans.ts';
import { isStruck } from '../model/struck.ts';
import { isPreformatted, plainText } from '../model/text.ts';
import {
  addressOf,
  childNodesOf,
  findBelow,
  imageText,
  linkOf,
  showsFrame,
  type TreeNode,
} from '../model/visible-tree.ts';

const MARKS: Record<string, string> = { b: '**', strong: '**', i: '*', em: '*' };
/** Stands for a `<br>` until a paragraph's spaces have been squeezed. */
const BREAK = '\0\n';

const oneLine = (blocks: string[]): string => blocks.join(' ').replace(/\s*\n\s*/g, ' ');

/** A link within the page needs only its fragment. */
function destination(url: string): string {
  const here = location.href.replace(/#.*/, '');
  const short = url.startsWith(`${here}#`) ? url.slice(here.length) : url;
  return short.replace(/[() ]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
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
  blocks(node: TreeNode): string[] {
    const { tag, element, structure } = node;
    if (showsFrame(node)) return [this.placeFrame(element)];
    if (tag === 'hr') return ['---'];
    if (tag === 'pre') return this.code(node);
    if (structure === 'list' || tag === 'ul' || tag === 'ol') return this.list(node);
    const table = structure === 'table' && this.table(node);
    if (table) return table;
    if (tag === 'img' || !this.isBlock({ ...node, block: node.block && tag !== 'a' }))
      return [paragraph(this.inline(node))].filter(Boolean);
    const inner = this.flow(node);
    if (inner.length === 0) return [];
    if (structure === 'heading') return [`${'#'.repeat(headingLevel(element))} ${oneLine(inner)}`];
    if (tag === 'blockquote') return [inner.join('\n\n').replace(/^/gm, '> ').replace(/ $/gm, '')];
    const url = linkOf(node);
    if (!url) return inner;
    // A link around a whole card goes on its heading, or else on its first line.
    const heading = inner.findIndex((block) => block.startsWith('#'));
    const at = Math.max(0, heading);
    const link = (_: string, marker = '', words = ''): string => `${marker}[${words}](${destination(url)})`;
    return inner.with(at, (inner[at] as string).replace(/^(#+ |- )?(.*)/, link));
  }

  private isBlock(node: TreeNode): boolean {
    return node.block || showsFrame(node) || childNodesOf(node).some((child) => this.isBlock(child));
  }

  private flow(node: TreeNode): string[] {
    const blocks: string[][] = [];
    let inline = '';
    const endParagraph = (): void => {
      const text = paragraph(inline);
      blocks.push([text && isStruck(node) ? wrap(text, '~~', '~~') : text]);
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

  private words(text: string, node: TreeNode): string {
    const escaped = escapeText(withoutInvisibles(text));
    return isPreformatted(node, text) ? escaped.replaceAll('\n', BREAK) : escaped;
  }

  private inline(node: TreeNode): string {
    const { tag, element } = node;
    if (tag === 'br') return BREAK;
    if (tag === 'img') {
      const alt = imageText(node);
      const image = alt && `![${escapeText(alt)}](${destination(addressOf(element, 'src') ?? '')})`;
      return [image, ...childNodesOf(node).map((area) => this.inline(area))].join(' ');
    }
    const icon = iconText(node);
    if (icon) return ` ![${escapeText(icon)}] `;
    if (tag === 'area') {
      const [name, url] = [escapeText(squeeze(tooltipOf(element) ?? '')), linkOf(node)];
      return url ? `[${name}](${destination(url)})` : name;
    }
    if ((tag === 'code' || tag === 'kbd') && node.linked === 0) {
      const code = squeeze(plainText(node));
      const fence = fenceFor(code, 1);
      return code && (fence.length > 1 ? `${fence} ${code} ${fence}` : fence + code + fence);
    }
    const parts = node.children.map((child) =>
      typeof child === 'string' ? this.words(child, node) : this.inline(child),
    );
    const words = node.display.startsWith('inline-') ? ` ${parts.join('')} ` : parts.join('');
    const startsStrike = isStruck(node) && !(node.parent && isStruck(node.parent));
    const text = startsStrike ? wrap(words, '~~', '~~') : words;
    const url = linkOf(node);
    if (url) return wrap(text.replaceAll(BREAK, ' '), '[', `](${destination(url)})`);
    const mark = Object.hasOwn(MARKS, tag) && !text.includes(BREAK) ? MARKS[tag] : undefined;
    return mark && !text.trim().startsWith(mark) ? wrap(text, mark, mark) : text;
  }

  private code(node: TreeNode): string[] {
    const code = plainText(node).replace(/\n+$/, '');
    const classes = `${node.element.className} ${node.element.querySelector('code')?.className}`;
    const fence = fenceFor(code, 3);
    return code.trim() ? [`${fence}${/\blang(?:uage)?-([\w+#-]+)/.exec(classes)?.[1] ?? ''}\n${code}\n${fence}`] : [];
  }

  private list(node: TreeNode): string[] {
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
  private table(node: TreeNode): string[] | undefined {
    const rows = findBelow(node, ({ structure }) => structure === 'row').map((row) => ({
      section: row.element.parentNode,
      cells: findBelow(row, ({ structure }) => structure === 'cell'),
    }));
    const isLayout = (part: TreeNode): boolean => part.structure === 'table' || part.tag === 'pre' || showsFrame(part);
    const isGrid = rows.length > 1 && rows.some(({ cells }) => cells.length > 1);
    if (!isGrid || /presentation|none/.test(node.ariaRole ?? '') || findBelow(node, isLayout).length > 0)
      return undefined;
    const write = (cell: TreeNode): [Element, { text: string }] => [
      cell.element,
      { text: oneLine(this.flow(cell)).replaceAll('|', '\\|') },
    ];
    const grid = layOut(rows.map(({ section, cells }) => ({ section, cells: cells.map(write) }))).filter((cells) =>
      cells.some((cell) => cell?.text),
    );
    const width = widthOf(grid);
    const line = (text: (at: number) => string): string =>
      `| ${Array.from({ length: width }, (_, at) => text(at)).join(' | ')} |`;
    const lines = grid.map((cells) => line((at) => (cells[at] === cells[at - 1] ? '' : (cells[at]?.text ?? ''))));
    if (lines.length > 0) lines.splice(1, 0, `|${' --- |'.repeat(width)}`);
    const captions = childNodesOf(node).filter(({ tag }) => tag === 'caption');
    return [...captions.flatMap((caption) => this.flow(caption)), lines.join('\n')].filter(Boolean);
  }
}

/** `placeFrame` gives what stands for a frame's content. */
export function markdown(nodes: TreeNode[], placeFrame: (frame: Element) => string): string {
  const writer = new Writer(placeFrame);
  return maskCardNumbers(nodes.flatMap((node) => writer.blocks(node)).join('\n\n'));
}
