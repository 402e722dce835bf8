// The text that a person sees as one string, with the node that each part of it comes from.
import { BARRIER } from '../../shared/passages.ts';
import { blankCardNumbers } from '../../shared/secrets.ts';
import { isTextField, type TextField } from '../dom/selection.ts';
import type { Work } from '../dom/slices.ts';
import { isReadable } from '../dom/visibility.ts';
import { isEditingHost } from './roles.ts';
import { type PageNode, walk } from './walk.ts';

export interface RunningText {
  text: string;
  /** In order. `start` is where a node's text, or a field's value, begins in `text`. */
  pieces: { node: Text | TextField; start: number; length: number }[];
}

function edgeOf({ element, block, tag }: PageNode): string {
  if (isTextField(element) || (element.hasAttribute('contenteditable') && isEditingHost(element))) return BARRIER;
  return block || tag === 'br' ? '\n' : '';
}

/** `showsValue` says which fields' values are part of it. */
export function* runningText(root: Element, showsValue: (field: TextField) => boolean): Work<RunningText> {
  const pieces: RunningText['pieces'] = [];
  let text = '';
  const add = (node: Text | TextField, part: string): void => {
    pieces.push({ node, start: text.length, length: part.length });
    text += part;
  };
  yield* walk<string>(root, {
    enter(node) {
      const { element } = node;
      const edge = edgeOf(node);
      text += edge;
      if (isTextField(element) && isReadable(node) && showsValue(element)) add(element, element.value);
      return edge;
    },
    text(part, node, _, source) {
      if (source && part && isReadable(node)) add(source, part);
    },
    leave(edge) {
      text += edge;
    },
  });
  return { text: blankCardNumbers(text), pieces };
}
