import type { Receipt } from '../../../assets/src/protocol.ts';

export interface Image {
  mimeType: string;
  base64: string;
}

/** The characters of base64 that the images of an MCP result share. The rest of its 1 MB is for the text. */
export const IMAGE_ROOM = 900_000;
/** The most images that a batch gives. Their size is limited where MCP sends them. */
export const MAX_IMAGES = 5;

/** The short form of a reply, for a step of a batch. */
export interface Brief {
  /** What was done, or the value that was asked for. */
  head: string;
  /** What the page said, its dialogs and its failed requests. They are never cut. */
  messages: string[];
}

export interface Reply {
  ok: boolean;
  text: string;
  /** What `--json` prints and a batch's `$N` reads. */
  value: unknown;
  /** No page text in it can be taken for a line that the tool wrote. */
  isEscaped?: boolean;
  brief?: Brief;
  /** Of an action, for the runner of a batch. It is never sent to a client. */
  receipt?: Receipt;
  images?: Image[];
  /** It has not run, since the user has yet to answer a question. */
  isWaiting?: boolean;
  /** The call failed with a `UsageError`. */
  isUsageError?: boolean;
}

export const failed = (text: string): Reply => ({ ok: false, text, value: null });
