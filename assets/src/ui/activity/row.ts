// One entry as the page shows it.
import { CHANGES, type Entry, hostIn, type SentRequest, timeOf } from '../../shared/activity.ts';
import { h } from '../dom.ts';
import type { Strings } from './strings.ts';
import { headingOf } from './tasks.ts';

const SHOWN_FIELDS = 6;
const MAX_INLINE = 60;

/** A page's text keeps its own direction, and cannot turn the words around it. */
const pageText = (className: string, text: string | undefined): HTMLElement | undefined =>
  text ? h('bdi', className, text) : undefined;

const shortAddress = (url = ''): string => url.replace(/^https?:\/\/(?:[^/@]*@)?/, '').replace(/\/$/, '');

function subjectOf(
  { kind, control, onto, detail, request, title, url, times = 1 }: Entry,
  strings: Strings,
): (Node | string | undefined)[] {
  if (kind === 'dropped') return [strings.dropped(times)];
  if (kind === 'key' && control)
    return [detail && h('kbd', {}, detail), pageText('note', strings.inRow(control.name || control.role))];
  if (request) return [pageText('address', shortAddress(request.url)), h('span', 'method', request.method)];
  const isAboutPage = !control && !detail && (!CHANGES[kind] || kind === 'close');
  if (isAboutPage) return [pageText('name', title), pageText('note', shortAddress(url))];
  return [
    pageText('name', control && (control.name || control.role)),
    onto && '→',
    pageText('name', onto && (onto.name || onto.role)),
    pageText('detail', detail),
    pageText('note', control?.row && /^(click|drag|fill)$/.test(kind) ? strings.inRow(control.row) : undefined),
  ];
}

function badgeOf({ kind, outcome, request }: Entry, strings: Strings): HTMLElement | undefined {
  const word = outcome !== 'ok' ? (strings.outcomes[outcome] ?? outcome) : kind === 'write' && strings.went;
  const status = request?.status === 'unknown' ? undefined : `${request?.status ?? ''}`.replace('net::', '');
  const text = [word, status].filter(Boolean).join(' · ');
  return text ? h('span', `badge ${word ? outcome : ''}`, text) : undefined;
}

function fieldList(fields: NonNullable<SentRequest['fields']>): HTMLElement {
  return h('dl', {}, ...fields.flatMap(([name, value]) => [h('dt', {}, name), h('dd', { dir: 'auto' }, value)]));
}

function sentOf({ fields = [], isLate }: SentRequest, strings: Strings): HTMLElement | false {
  if (isLate) return h('p', 'note', strings.late);
  const rest = fields.slice(SHOWN_FIELDS);
  return (
    fields.length > 0 &&
    h(
      'div',
      'value',
      fieldList(fields.slice(0, SHOWN_FIELDS)),
      rest.length > 0 && h('details', {}, h('summary', {}, strings.moreFields(rest.length)), fieldList(rest)),
    )
  );
}

/** `before` is the entry above it. Its site and its flow are not repeated. */
export function entryRow(
  entry: Entry,
  before: Entry | undefined,
  strings: Strings,
  clock: Intl.DateTimeFormat,
): HTMLElement {
  const { kind, outcome, answer, value, request, said = [], reason, flow, isScript, times = 1 } = entry;
  const isCode = kind === 'code' || kind === 'cdp';
  const site = hostIn(entry.url);
  const text =
    value !== undefined && h(isCode ? 'pre' : 'div', { className: 'value', dir: 'auto' }, value || strings.emptied);
  const isShort = !isCode && !!text && value.length <= MAX_INLINE && !value.includes('\n');
  const line = h(
    'div',
    'headline',
    h('span', 'verb', headingOf(entry, strings)),
    ...subjectOf(entry, strings),
    isShort && text,
    times > 1 && kind !== 'dropped' && h('span', 'note', `×${times}`),
    CHANGES[kind] && !request && site !== hostIn(before?.url) && pageText('note', site),
    flow !== before?.flow && pageText('tag', flow && strings.flow(flow)),
    isScript && !before?.isScript && h('span', 'tag', strings.script),
    badgeOf(entry, strings),
  );
  return h(
    'li',
    `${CHANGES[kind] === false ? 'look' : 'change'} kind-${kind} is-${answer ?? outcome}`,
    h('time', { dateTime: new Date(timeOf(entry)).toISOString() }, clock.format(timeOf(entry))),
    h('i', 'mark'),
    h(
      'div',
      'what',
      line,
      !isShort && text,
      request && sentOf(request, strings),
      said.length > 0 && h('p', 'said', h('span', 'note', strings.said), pageText('', said.join(' · '))),
      reason && h('details', {}, h('summary', {}, strings.reason), h('p', 'value', reason)),
    ),
  );
}
