// The two forms of what is copied or pasted: the HTML of a selection, and the text of some HTML.
import { lineage, parentOf, renderedChildren } from '../dom/tree.ts';
import { appearanceOf, isReadable, isRendered } from '../dom/visibility.ts';

const KEPT_ATTRIBUTES = ['href', 'src', 'alt', 'colspan', 'rowspan'];
const LEFT_OUT = 'input,textarea,select,iframe,svg,canvas';
const BLOCKS = 'p,div,li,h1,h2,h3,h4,h5,h6,pre,blockquote';
const ACTIVE = 'script,iframe,frame,object,embed,link,meta,base,style,template,noscript';

/** The selected part of a page, with its structure and links, and without its styles. */
export function htmlOfRange(range: Range): string {
  const inert = document.implementation.createHTMLDocument('');
  const shellOf = (element: Element, content: (Node | string)[]): Element => {
    const shell = inert.createElement(element.localName);
    for (const name of KEPT_ATTRIBUTES.filter((one) => element.hasAttribute(one)))
      shell.setAttribute(name, String(Reflect.get(element, name) ?? element.getAttribute(name)));
    for (const part of content) shell.append(part);
    return shell;
  };
  const contentOf = (element: Element): (Node | string)[] =>
    renderedChildren(element).flatMap((node): Node | string | [] => {
      if (node.getRootNode() === range.startContainer.getRootNode() && !range.intersectsNode(node)) return [];
      if (node instanceof Element)
        return node.matches(LEFT_OUT) || !isRendered(node) ? [] : shellOf(node, contentOf(node));
      if (!(node instanceof Text) || !isReadable(appearanceOf(element))) return [];
      const end = node === range.endContainer ? range.endOffset : undefined;
      return node.data.slice(node === range.startContainer ? range.startOffset : 0, end);
    });
  const common = range.commonAncestorContainer;
  const holder = common instanceof ShadowRoot ? common.host : common instanceof Element ? common : parentOf(common);
  if (!holder) return '';
  let content = contentOf(holder);
  // Words keep the markup that is around them, and rows and items their table or list.
  for (const element of lineage(holder)) {
    if (getComputedStyle(element).display !== 'inline' && !element.matches('tr,thead,tbody,tfoot,table,ul,ol')) break;
    content = [shellOf(element, content)];
  }
  return shellOf(inert.body, content).innerHTML;
}

/** Nothing loads or runs in the result. */
const parsed = (html: string): HTMLElement => new DOMParser().parseFromString(html, 'text/html').body;

/** A merged cell leaves the others that it covers empty, so that each value stays in its column. */
function textOfTable(table: HTMLTableElement): string {
  const rows: string[][] = [...table.rows].map(() => []);
  for (const [at, { cells }] of [...table.rows].entries()) {
    const row = rows[at] as string[];
    let column = 0;
    for (const { textContent, colSpan, rowSpan } of cells) {
      while (row[column] !== undefined) column++;
      for (const covered of rows.slice(at, at + Math.max(1, rowSpan)))
        for (let step = 0; step < colSpan; step++) covered[column + step] = '';
      const text = textContent.trim();
      row[column] = /[\t\n]|^"/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
    }
  }
  return rows.map((row) => row.join('\t')).join('\n');
}

/** A table becomes tab-separated lines. */
export function textOfHtml(html: string): string {
  const body = parsed(html);
  for (const element of body.querySelectorAll(ACTIVE)) element.remove();
  for (const element of body.querySelectorAll('br')) element.replaceWith('\n');
  for (const block of body.querySelectorAll(BLOCKS)) if (!block.querySelector(BLOCKS)) block.append('\n');
  for (const table of body.querySelectorAll('table')) table.replaceWith(`${textOfTable(table)}\n`);
  return body.textContent.replace(/\n$/, '');
}

/** What the browser keeps of pasted HTML: nothing that runs. */
export function withoutScripts(html: string): string {
  const body = parsed(html);
  for (const element of body.querySelectorAll(ACTIVE)) element.remove();
  for (const element of body.querySelectorAll('*')) {
    for (const { name, value } of [...element.attributes])
      if (name.startsWith('on') || /^javascript:/i.test(value.replace(/\s/g, ''))) element.removeAttribute(name);
  }
  return body.innerHTML;
}

export function htmlOfLines(text: string): string {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return escaped.replace(/^.*$\n?/gm, (line) => `<div style="white-space:pre-wrap">${line.trimEnd() || '<br>'}</div>`);
}
