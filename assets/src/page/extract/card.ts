// One card's content, as parts whose names are the same on every card.
import type { Cells } from '../../protocol.ts';
import { freeName } from '../../shared/text.ts';
import { plainText, textOf } from '../model/text.ts';
import { addressOf, childNodesOf, linkOf, type TreeNode } from '../model/visible-tree.ts';
import { shownIn, urlColumn } from './row.ts';

/** Class names that say how something looks, and not what it is. */
const STYLING =
  /\d|[:[]|underline|ellipsis|nowrap|^(css|sc|jsx|js|is|has|text|font|bg|flex|grid|items|justify|align|self|col|d|[mp][trblxyse]?|[wh]|border|rounded|shadow|leading|tracking|overflow|line|float|inline|block|hidden|relative|absolute|truncate|small|bold|muted|active|odd|even)(-|$)/;
/** Class names that unlike parts share, and that come and go. */
const STATE = /^(new|selected|current|first|last|visited|unread)$/;
/** A card with more text of its own is a sentence, which is not taken apart. */
const MAX_LABEL = 60;
const TAG_NAMES: Record<string, string> = { a: 'link', time: 'time', button: 'button', img: 'image', li: 'items' };

export interface Part {
  /** The same for the same part of another card. */
  key: string;
  name: string;
  text: string;
  url?: string;
}

export function tellingClass(element: Element): string | undefined {
  const names = [...element.classList].filter((name) => name.length > 1 && !STYLING.test(name));
  return names.find((name) => !STATE.test(name)) ?? names[0];
}

function givenName({ element, tag }: TreeNode): string | undefined {
  const term = tag === 'dd' && element.previousElementSibling?.matches('dt') && element.previousElementSibling;
  return (
    element.getAttribute('itemprop') ??
    (term
      ? textOf(term, { keepsHidden: true }).replace(/[:：]$/, '')
      : tellingClass(element)?.replace(/^.*__|--.*$/g, ''))
  );
}

function collect(node: TreeNode, parts: Part[], around: { name?: string; url?: string }, isCard: boolean): void {
  const { element, tag } = node;
  if (tag === 'dt' && element.nextElementSibling?.matches('dd')) return;
  const isHeading = /^h[1-6]$/.test(tag);
  const given = isCard ? undefined : (givenName(node) ?? (isHeading ? 'title' : around.name));
  const name = given || (Object.hasOwn(TAG_NAMES, tag) && !isCard ? (TAG_NAMES[tag] as string) : 'text');
  const key = given || (isCard ? '' : `${tag} ${element.getAttribute('class') ?? ''}`);
  const url = linkOf(node) ?? around.url;
  const inner = childNodesOf(node);
  const ownText = node.children.filter((child) => typeof child === 'string' && child.trim());
  const isLabelled = isCard && ownText.join('').trim().length <= MAX_LABEL;
  const standsApart = (child: TreeNode): boolean => child.block || (isLabelled && givenName(child) !== undefined);
  if (tag === 'img') {
    const source = node.visible && addressOf(element, 'src');
    if (source) parts.push({ key: 'image', name: 'image', text: source });
  } else if (isHeading || (ownText.length > 0 && !inner.some(standsApart))) {
    const { text, urls } = shownIn(node);
    if (text) parts.push({ key, name, text, url: urls.join(' ') || url });
  } else {
    if (ownText.length > 0) parts.push({ key, name, text: plainText({ ...node, children: ownText }), url });
    const wrapsOne = new Set(inner.filter(({ length }) => length > 0).map((child) => child.tag)).size === 1;
    const passesName = wrapsOne && (inner.length === 1 || inner.every((child) => !child.block || child.tag === 'li'));
    const before = parts.length;
    for (const child of inner)
      collect(child, parts, { name: passesName ? given : undefined, url: isCard ? undefined : url }, false);
    if (linkOf(node) && !parts.slice(before).some((part) => part.url === url))
      parts.push({ key: 'url', name: 'url', text: url as string });
  }
}

/** Parts that share a name of the page's own, such as tags, are joined. Nameless ones are numbered. */
export function partsOf(card: TreeNode): Part[] {
  const found: Part[] = [];
  collect(card, found, {}, true);
  const parts = new Map<string, Part>();
  const urls = new Set(found.flatMap(({ url }) => url ?? []));
  for (const part of found) {
    if (part.key === 'url' && urls.has(part.text)) continue;
    const same = parts.get(part.key);
    if (same && (part.key === part.name || part.name === 'items') && part.key !== 'title') {
      const isAddress = part.key === 'image' || part.key === 'url';
      same.text += `${isAddress ? ' ' : ', '}${part.text}`;
      if (part.url && part.url !== same.url) same.url = `${same.url ?? ''} ${part.url}`.trim();
    } else {
      const key = freeName(part.key, ' ', (other) => parts.has(other));
      parts.set(key, { ...part, key });
    }
  }
  return [...parts.values()];
}

/** `names` has the column of each key met so far, and gains those that are new. */
export function cardCells(parts: Part[], names: Map<string, string>): Cells {
  const said = new Set<string>();
  return parts.flatMap(({ key, name, text, url }): Cells => {
    const column = names.get(key) ?? freeName(name, ' ', (other) => [...names.values()].includes(other));
    names.set(key, column);
    const own: Cells = [[column, text]];
    if (!url || said.has(url)) return own;
    said.add(url);
    return [...own, [urlColumn(column), url]];
  });
}
