// Words what an action did and what it caused.
import type { DialogInfo, Receipt, TabEvent } from '../../../assets/src/protocol.ts';
import { escapeControls, quote } from '../../../assets/src/shared/text.ts';
import type { Reply } from './reply.ts';
import { wordView } from './view.ts';

const MAX_OF_A_KIND = 5;

function wordDialog({ kind, message, defaultText }: DialogInfo): string {
  const asks = kind === 'beforeunload' ? 'asks whether to leave the page' : `${quote(message)} is open`;
  return `${kind} ${asks}${defaultText ? `, with ${quote(defaultText)}` : ''}: answer with browser_dialog`;
}

function wordDownload({ state, path, detail }: Extract<TabEvent, { type: 'download' }>): string {
  if (state === 'complete') return `downloaded ${path} (${detail})`;
  if (state === 'failed') return `download failed: ${detail} ${path}`.trimEnd();
  if (state === 'running') return `still downloading to ${path}; a later reply says when it is done`;
  return 'a download is waiting for the user to confirm it or choose a place; for several at once, browser_allow automaticDownloads lifts the prompt';
}

function wordEvent(event: TabEvent): string {
  switch (event.type) {
    case 'change':
      return event.line;
    case 'navigated':
      return `navigated to ${event.url}`;
    case 'opened':
      return `opened new tab ${event.tab} ${event.url}`;
    case 'closed':
      return `tab ${event.tab} closed`;
    case 'dialog':
      return wordDialog(event.dialog);
    case 'download':
      return wordDownload(event);
    case 'request':
      return `${event.method} ${event.url} ${event.status}`;
    case 'exception':
      return `exception: ${escapeControls(event.message)}`;
    case 'note':
      return `note: ${event.text}`;
  }
}

/** A page that fails the same way a hundred times gets a few lines for it. */
function wordEvents(events: TabEvent[]): string[] {
  const counts = { request: 0, exception: 0 };
  const lines = events
    .filter(({ type }) => (type !== 'request' && type !== 'exception') || ++counts[type] <= MAX_OF_A_KIND)
    .map(wordEvent);
  const more = Math.max(0, counts.request - MAX_OF_A_KIND) + Math.max(0, counts.exception - MAX_OF_A_KIND);
  return more > 0 ? [...lines, `… ${more} more errors: browser_logs`] : lines;
}

/** Indented, so that none of it is taken for the doing of the call that it opens. */
export function wordEarlier(events: TabEvent[]): string {
  const lines = wordEvents(events);
  if (events.every(({ type }) => type === 'note')) return lines.join('\n');
  return ['since the last reply:', ...lines.map((line) => `  ${line}`)].join('\n');
}

/** The lines that follow a call's own outcome. */
export function wordEffects({ events, view }: Receipt, announceView = true): string[] {
  const page = view ? [`${announceView ? 'navigated to ' : ''}${wordView(view)}`] : [];
  return [...wordEvents(events), ...page];
}

/** `quiet` leaves out "no visible change", for a call whose own line is the change. */
export function receiptReply(receipt: Receipt, { quiet = false } = {}): Reply {
  const { did, failure, tab } = receipt;
  const effects = wordEffects(receipt, did !== '');
  const unseen = !quiet && !failure && effects.length === 0 ? 'no visible change' : '';
  return { ok: !failure, text: [did, failure, ...effects, unseen].filter(Boolean).join('\n'), value: tab };
}
