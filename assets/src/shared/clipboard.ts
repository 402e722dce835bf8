// What the two halves of the private clipboard say to each other. One runs in the page's own world.

/** What is copied or pasted. A form that is missing is empty. */
export interface Clip {
  text: string;
  html: string;
}

export const EMPTY_CLIP: Clip = { text: '', html: '' };

/** The type of the events that carry a `ClipboardMessage`, as JSON, on a document's window. */
export const CLIPBOARD_EVENT = 'tmwd-clipboard';

export type ClipboardMessage =
  /** The page has called `execCommand('copy')`. */
  | { type: 'copy' }
  | { type: 'write'; clip: Clip }
  /** The page has read what is being pasted. */
  | { type: 'read' }
  /** From the page script: the page gets the system clipboard back. */
  | { type: 'end' };
