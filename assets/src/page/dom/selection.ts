// What is selected in a document, and in its fields.
import { focusedElement } from './tree.ts';

export type TextField = HTMLInputElement | HTMLTextAreaElement;

export const isTextField = (element: unknown): element is TextField =>
  element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;

export interface Selected {
  text: string;
  /** The field that has the focus, if one has. */
  field?: TextField;
}

export function selectedText(): Selected {
  const field = focusedElement();
  const inPage = (): string => getSelection()?.toString() ?? '';
  if (!isTextField(field)) return { text: inPage() };
  // A field for an email address or a number tells no positions.
  const { value, selectionStart: start, selectionEnd: end } = field;
  return { text: start === null || end === null ? inPage() : value.slice(start, end), field };
}

/** The selection as the tree of `node` sees it: the document's own leaves out what is in a shadow root. */
export function selectedRange(node: Node): Range | undefined {
  const selection = (node.getRootNode() as Partial<Document>).getSelection?.();
  return selection?.rangeCount ? selection.getRangeAt(0) : undefined;
}
