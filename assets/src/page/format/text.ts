// Seen nodes as plain text, with a line for each block and a tab between cells.
import { maskCardNumbers } from '../../shared/secrets.ts';
import { squeeze, withoutInvisibles } from '../../shared/text.ts';
import { type Seen, showsFrame } from '../model/visible-tree.ts';

/** `placeFrame` gives what stands for a frame's content. */
export function plainText(root: Seen, placeFrame?: (frame: Element) => string): string {
  const pieces: string[] = [];
  /** What separates the next text from the last: the strongest that was asked for. */
  let gap = '';
  const separate = (by: string): void => {
    if (by === '\n' ? !gap.includes('\n') : gap === '') gap = by;
  };
  const add = (text: string): void => {
    if (text === '') return;
    const last = pieces.at(-1);
    pieces.push(last === undefined || (gap === '\n' && last.endsWith('\n')) ? text : gap + text);
    gap = '';
  };
  const visit = (node: Seen): void => {
    const isCell = node.display === 'table-cell';
    const around = isCell ? '' : node.block ? '\n' : node.display.startsWith('inline-') ? ' ' : '';
    if (node.tag === 'br') gap = `${gap.trim() === '' && !gap.includes('\n') ? '' : gap}\n`;
    else if (isCell && node.element.previousElementSibling) gap = `${gap === ' ' ? '' : gap}\t`;
    else separate(around);
    if (placeFrame && showsFrame(node)) add(placeFrame(node.element));
    for (const child of node.children) {
      if (typeof child !== 'string') visit(child);
      else if (node.preformatted) add(withoutInvisibles(child));
      else {
        if (/^\s/.test(child)) separate(' ');
        add(squeeze(child));
        if (/\s$/.test(child)) separate(' ');
      }
    }
    separate(around);
  };
  visit(root);
  return maskCardNumbers(pieces.join(''));
}
