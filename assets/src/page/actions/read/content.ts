// One document's part of a read. The worker fills in the frames.

import type { ReadFormat } from '../../../protocol.ts';
import { drawnCaveats } from '../../../shared/drawn.ts';
import { STILL_LOADING, TOO_LARGE } from '../../../shared/format.ts';
import { inSlices } from '../../dom/slices.ts';
import { closest, isFrame, parentOf } from '../../dom/tree.ts';
import { isScrolled, isSeen } from '../../dom/visibility.ts';
import { htmlOf } from '../../format/html.ts';
import { markdown } from '../../format/markdown.ts';
import { elementOf, idOf } from '../../locate/elements.ts';
import { showsBusy } from '../../model/busy.ts';
import { mainContent } from '../../model/main-content.ts';
import { fieldText } from '../../model/states.ts';
import { plainText } from '../../model/text.ts';
import { findNodes, readTree } from '../../model/visible-tree.ts';
import { drawnArea } from '../canvas.ts';
import { heldValue } from './value.ts';

export interface Content {
  /** Where a frame's content belongs, it has the id of the iframe between two zero characters. */
  text: string;
  caveats: string[];
}

const placeFrame = (frame: Element): string => `\0${idOf(frame)}\0`;

interface Wanted {
  format: ReadFormat;
  id?: number;
  /** Markdown keeps what surrounds the main content too. */
  whole: boolean;
  /** The user's rules let an editor be sent the keys that select its document. */
  takesKeys: boolean;
}

export async function content({ format, id, whole, takesKeys }: Wanted): Promise<Content> {
  const caveats: string[] = [];
  const root = id === undefined ? document.documentElement : elementOf(id);
  if (!root) return { text: '', caveats: ['the page is still loading; browser_wait can wait for it'] };
  if (isFrame(root)) return { text: placeFrame(root), caveats };
  if (format === 'html' || format === 'value') {
    const text =
      format === 'html' ? htmlOf(root) : await heldValue(id === undefined ? document.body : root, takesKeys, caveats);
    return { text: text.replaceAll('\0', ''), caveats };
  }

  const inScroller = closest(parentOf(root), isScrolled) !== undefined;
  const { tree, complete } = await inSlices(() => readTree(root, { fieldText, inScroller }));
  if (!tree || (id !== undefined && !isSeen(root)))
    return { text: '', caveats: ['it is hidden, and hidden text is left out; format=html gives its markup'] };
  if (!complete) caveats.push(`${TOO_LARGE}; give a target to read a part`);
  if (document.readyState === 'loading' || showsBusy()) caveats.push(STILL_LOADING);
  if (id === undefined) {
    const canvases = findNodes(tree, ({ tag }) => tag === 'canvas').map(({ element }) => element);
    const { canvas, window } = drawnArea(canvases);
    // A frame's canvas is measured against the browser's window.
    caveats.push(...drawnCaveats({ canvas, window: whole ? Math.max(window, outerWidth * outerHeight) : window }));
  }
  if (format === 'text') return { text: plainText(tree, { placeFrame, marksStruck: true }), caveats };
  const parts = id === undefined && !whole ? mainContent(tree) : [tree];
  if (parts.reduce((sum, { length }) => sum + length, 0) < tree.length)
    caveats.push('this is the main content; target=body gives the whole page');
  return { text: markdown(parts, placeFrame), caveats };
}
