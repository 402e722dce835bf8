// The entries of a tab's console and network logs. Every text in them is masked.

export interface ConsoleEntry {
  /** A method of `console`, with `warning` for `warn`, or `exception`. */
  level: string;
  text: string;
  /** `FILE:LINE`, in the source if a source map leads there. */
  source?: string;
  /** Why `source` is a place in the script as it was served. */
  unmapped?: string;
  /** That line of the source. */
  code?: string;
  /** Chrome wrote it, and not the page. */
  byBrowser?: true;
  /** In ms since 1970. */
  at?: number;
}

/** Of a WebSocket or an event stream. */
export interface ChannelMessage {
  direction: 'sent' | 'received';
  text: string;
  at: number;
}

export interface RequestEntry {
  id: string;
  method: string;
  url: string;
  type: string;
  /** The HTTP status, the network's error, or `pending`. */
  status: number | string;
  /** What the status leaves out: the reason of a block, or the start of a failed response. */
  detail?: string;
  /** A mock has answered or failed it, so no server got it. */
  isMocked?: boolean;
  at?: number;
  /** Until it ended, or for a WebSocket until it opened. */
  ms?: number;
  /** The latest ones, of `messageCount`. */
  messages?: ChannelMessage[];
  messageCount?: number;
}

export interface RequestDetail extends RequestEntry {
  requestHeaders: Record<string, string>;
  responseHeaders: Record<string, string>;
  requestBody?: string;
  responseBody?: string;
}

/** A page load, or a time in which nothing was recorded. */
export interface LogMark {
  mark: string;
  at: number;
}

export interface LogOptions {
  /** Marks come among the entries. An older extension sends none. */
  withMarks?: true;
  /** Only what came or changed since the session's last look at this log. */
  fresh?: boolean;
  watch?: boolean;
}

export const isMark = (entry: object): entry is LogMark => 'mark' in entry;

export const withoutMarks = <Entry extends object>(all: (Entry | LogMark)[]): Entry[] =>
  all.filter((one): one is Entry => !isMark(one));

/** The host is this computer. */
export const isLoopback = (url: string): boolean =>
  /^https?:\/\/(([\w-]+\.)*localhost|127(\.\d+){3}|\[::1\])(:\d+)?([/?#]|$)/i.test(url);
