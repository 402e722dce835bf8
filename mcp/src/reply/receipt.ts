// Formats what an action did and what it caused.
import type { DialogInfo, Receipt, TabEvent } from '../../../assets/src/protocol.ts';
import { escapeControls, quote, shorten } from '../../../assets/src/shared/text.ts';
import { formatPrompt } from './prompts.ts';
import type { Brief, Reply } from './reply.ts';
import { formatNotes, formatTab, formatView } from './view.ts';

const MAX_OF_A_KIND = { request: 5, exception: 5, logged: 2 };
const ERROR_KINDS = { thrown: 'exception', page: 'console error', browser: 'browser error' };
const MAX_OWN_CHANGE = 80;
const MAX_OWN_LINE = 160;
const MORE_CHANGED = '; more changed';
const PAGE_CHANGED = 'the page changed';

function formatDialog({ kind, message, defaultText }: DialogInfo): string {
  const asks = kind === 'beforeunload' ? 'asks whether to leave the page' : `${quote(message)} is open`;
  return `${kind} ${asks}${defaultText ? `, with ${quote(defaultText)}` : ''}: answer with browser_dialog`;
}

function formatDownload({ state, path, detail }: Extract<TabEvent, { type: 'download' }>): string {
  if (state === 'complete') return `downloaded ${path} (${detail})`;
  if (state === 'failed') return `download failed: ${detail} ${path}`.trimEnd();
  if (state === 'running') return `still downloading to ${path}; a later reply says when it is done`;
  return 'a download is waiting for the user to confirm it or choose a place; for several at once, browser_allow automaticDownloads lifts the prompt';
}

export function formatEvent(event: TabEvent): string {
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
      return formatDialog(event.dialog);
    case 'resubmission':
      return event.isSent
        ? `sent the form again: POST ${event.url}`
        : `that would send a form again (POST ${event.url}), which may repeat an order or a payment, so nothing was sent. browser_navigate to the address opens it without the form; pass force only if the user wants it sent twice`;
    case 'prompt':
      return formatPrompt(event.prompt);
    case 'download':
      return formatDownload(event);
    case 'request':
      return `${event.method} ${event.url} ${event.status}${event.id ? ` (${event.id})` : ''}${event.body ? `: ${escapeControls(event.body)}` : ''}`;
    case 'exception':
      return escapeControls(
        `${ERROR_KINDS[event.loggedBy ?? 'thrown']}: ${event.message}${event.source ? ` (${event.source})` : ''}`,
      );
    case 'note':
      return `note: ${event.text}`;
  }
}

const isLogged = (event: TabEvent): boolean => event.type === 'exception' && event.loggedBy !== undefined;

/** Shows only the first few failed requests, exceptions and logged errors. */
function formatEvents(events: TabEvent[]): string[] {
  const room = { ...MAX_OF_A_KIND };
  const fits = (event: TabEvent): boolean =>
    (event.type !== 'request' && event.type !== 'exception') || room[isLogged(event) ? 'logged' : event.type]-- > 0;
  const lines = events.filter(fits).map(formatEvent);
  const more = events.length - lines.length;
  return more > 0 ? [...lines, `… ${more} more errors: browser_logs`] : lines;
}

/** Events since the last reply. They are indented, so that they are not taken for effects of this call. */
export function formatEarlier(events: TabEvent[]): string {
  const lines = formatEvents(events);
  if (events.every(({ type }) => type === 'note')) return lines.join('\n');
  return ['since the last reply:', ...lines.map((line) => `  ${line}`)].join('\n');
}

/** The lines that follow a call's own outcome. */
export function formatEffects({ events, view }: Receipt, announceView = true): string[] {
  const page = view ? [`${announceView ? 'navigated to ' : ''}${formatView(view)}`] : [];
  return [...formatEvents(events), ...page];
}

const isNews = (event: TabEvent): boolean => event.type !== 'change' || event.message !== undefined;

/** The events between two steps of a batch, without the changes that are no messages. */
export const briefEarlier = (events: TabEvent[]): TabEvent[] => events.filter(isNews);

/** What became of the action's own target, such as a switch that is now on, and whether anything else changed. */
function sumUpChanges({ did, events }: Receipt): string {
  const changes = events.filter((event) => event.type === 'change').filter((event) => !isNews(event));
  const more = changes.length > 1 ? MORE_CHANGED : '';
  // No line of the page shows how a passage is formatted.
  const format = changes.find(({ update }) => update?.kind === 'format');
  if (format) return format.line + more;
  for (const { update, line } of changes) {
    const own = update?.controls?.find(({ ref }) => did.includes(`[${ref} `));
    if (!own) continue;
    // What came beside a field, such as a tag, may be all that the action did.
    const hasGained = update?.newRefs?.some((ref) => ref !== own.ref);
    if (hasGained && line.length <= MAX_OWN_LINE) return line + more;
    return `~ ${shorten(own.label, MAX_OWN_CHANGE)}${update?.how ? ` ${update.how}` : ''}${hasGained ? MORE_CHANGED : more}`;
  }
  const [first] = changes;
  if (!first) return '';
  const isShort = first.update?.kind === 'selection' || first.line.length <= MAX_OWN_CHANGE;
  return first.update && isShort && !more ? first.line : PAGE_CHANGED;
}

/** Within one site, only the path is given. The title is given only if it has changed. */
function formatMove({ url, title }: { url: string; title?: string }, from: Receipt['from']): string {
  const origin = /^https?:\/\/[^/]+(?=\/)/.exec(url)?.[0];
  const address = origin && from?.url.startsWith(`${origin}/`) ? url.slice(origin.length) : url;
  return `navigated to ${title && title !== from?.title ? `${quote(title)} ` : ''}${address}`;
}

/** `own` is the outcome in the call's own words. */
export function briefOf(receipt: Receipt, own: string[]): Brief | undefined {
  const { events, view, did, from, marksMessages } = receipt;
  if (!marksMessages) return undefined;
  const moves = view ? [view.tab] : events.filter((event) => event.type === 'navigated');
  const where = view && !did ? [formatTab(view.tab)] : moves.map((move) => formatMove(move, from));
  const changed = where.length === 0 ? sumUpChanges(receipt) : '';
  const said = formatEvents(events.filter((event) => isNews(event) && event.type !== 'navigated'));
  return {
    head: [...own, ...where, changed].filter(Boolean).join('; '),
    messages: [...said, ...(view?.messages ?? []).map(({ line }) => line), ...formatNotes(view?.caveats ?? [])],
  };
}

/** `quiet` leaves out "no visible change", for a call whose own line is the change. */
export function receiptReply(receipt: Receipt, { quiet = false } = {}): Reply {
  const { did, failure, tab } = receipt;
  const effects = formatEffects(receipt, did !== '');
  const noChange = !quiet && !failure && !receipt.view && receipt.events.every(isLogged) ? 'no visible change' : '';
  const text = [did, failure, ...effects, noChange].filter(Boolean).join('\n');
  return {
    ok: !failure,
    text,
    value: tab,
    receipt,
    isEscaped: true,
    brief: briefOf(receipt, [...did.split('\n'), noChange]),
  };
}
