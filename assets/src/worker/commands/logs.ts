// A tab's console and network logs, and its page's speed.

import type { Params } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import type { LogMark, RequestEntry } from '../../shared/logs.ts';
import { maskHeaders, maskText, maskUrl } from '../../shared/secrets.ts';
import { shorten } from '../../shared/text.ts';
import { LOG_TIMES, TAB_TIMES } from '../../shared/timing.ts';
import { sourceOfScript } from '../actions/inspect/slow-scripts.ts';
import { type LogKind, nextSerial } from '../cdp/logs/marks.ts';
import type { Request } from '../cdp/request.ts';
import { Frame } from '../frames/frame.ts';
import { onTab } from '../frames/on-tab.ts';
import { ignore } from '../platform/async.ts';
import { admitLogs, isBlocked } from '../policy/gate.ts';
import type { CallContext } from '../tabs/call-context.ts';
import type { Handler } from '../tabs/handler.ts';
import type { Tab } from '../tabs/tab.ts';

const MESSAGES_IN_LIST = 3;
const SLOWEST_REQUESTS = 5;

function entryOf(request: Request, mostMessages?: number): RequestEntry {
  const { id, method, url, type, status, detail, started, ended, messages } = request;
  return {
    id,
    method,
    url: maskUrl(url),
    type,
    status,
    detail,
    isMocked: request.isMocked,
    at: started,
    ms: ended === undefined || status === 'unknown' ? undefined : ended - started,
    messages: messages?.read(mostMessages),
    messageCount: messages?.count,
  };
}

/** A file: page can load any file as a script or a style, and the log would give its text. */
const mayShow = ({ url, from }: Pick<Request, 'url' | 'from'>): boolean =>
  !isBlocked(url) && !isBlocked(from) && !url.startsWith('file:');

function setWatch({ caller, earlier }: CallContext, tab: Tab, isOn: boolean | undefined): void {
  if (isOn === undefined) return;
  tab.watch = { session: caller.session, isOn };
  const time = isOn ? `${LOG_TIMES.watch / 60_000} minutes` : `${TAB_TIMES.idleDetach / 1000} s`;
  earlier.push({ type: 'note', text: `this tab's logs go on for ${time} after each call` });
}

/** `entriesAfter` gives the entries after a serial number. */
function readLog<Entry extends { at?: number }>(
  call: CallContext,
  { withMarks, fresh, watch, ...params }: Params<'consoleLog'>,
  kind: LogKind,
  entriesAfter: (tab: Tab, serial: number) => Entry[] | Promise<Entry[]>,
): Promise<(Entry | LogMark)[]> {
  return onTab(call, params, { access: 'read', skipsQueue: true }, async ({ tab }) => {
    admitLogs(tab.id);
    const { session } = call.caller;
    setWatch(call, tab, watch);
    const after = (fresh && tab.logsRead.get(`${kind} ${session}`)) || 0;
    tab.logsRead.set(`${kind} ${session}`, nextSerial());
    const marks = withMarks ? tab.logMarks.read(kind, after) : [];
    const entries = await entriesAfter(tab, after);
    const { dropped } = tab[kind];
    if (withMarks && dropped && dropped.serial > after)
      marks.unshift({ mark: 'earlier entries were dropped', at: dropped.at });
    return [...marks, ...entries].sort((a, b) => (a.at ?? 0) - (b.at ?? 0));
  });
}

export const consoleLog: Handler<'consoleLog'> = (params, call) =>
  readLog(call, params, 'console', (tab, after) => tab.console.read(after));

export const networkLog: Handler<'networkLog'> = (params, call) =>
  readLog(call, params, 'network', ({ network }, after) =>
    network
      .all()
      .filter((request) => request.serial > after && mayShow(request))
      .map((request) => entryOf(request, params.withMessages ? undefined : MESSAGES_IN_LIST)),
  );

export const requestDetail: Handler<'requestDetail'> = ({ request: wanted, ...params }, call) =>
  onTab(call, params, { access: 'read' }, async (context) => {
    admitLogs(context.tab.id);
    const { network } = context.tab;
    const id = /^r?\d+$/.test(wanted) ? `r${wanted.replace('r', '')}` : undefined;
    const request = network
      .all()
      .filter(mayShow)
      .findLast((one) => (id ? one.id === id : one.url.includes(wanted)));
    if (!request)
      throw new Failure(
        `No logged request has the id or the URL ${JSON.stringify(wanted)}; browser_logs kind=network lists them.`,
      );
    const { requestId, sessionId, body, requestHeaders, responseHeaders } = request;
    const isLastHop = network.latest(requestId) === request;
    const response = isLastHop
      ? await context.send('Network.getResponseBody', { requestId }, { sessionId }).catch(ignore)
      : undefined;
    return {
      ...entryOf(request),
      requestHeaders: maskHeaders(requestHeaders),
      responseHeaders: maskHeaders(responseHeaders),
      requestBody: body && maskText(body),
      responseBody:
        response &&
        (response.base64Encoded ? `(${atob(response.body).length} bytes that are not text)` : maskText(response.body)),
    };
  });

export const performance: Handler<'performance'> = ({ watch, ...params }, call) =>
  onTab(call, params, { access: 'read' }, async (context) => {
    const { tab } = context;
    admitLogs(tab.id);
    setWatch(call, tab, watch);
    const top = new Frame(context);
    const vitals = await top.call('vitals');
    // The page knows its first 250 requests, and the log the latest.
    const logged = tab.network
      .all()
      .filter((request) => mayShow(request) && request.started >= (tab.topRequest?.started ?? 0));
    const timed = logged.flatMap(({ url, started, ended, isStream, status }) =>
      ended && !isStream && status !== 'unknown' ? { url, ms: ended - started } : [],
    );
    const unlogged = vitals.requests.filter(
      ({ url }) => mayShow({ url, from: top.url }) && !logged.some((one) => one.url === url),
    );
    const slowest = [...timed, ...unlogged].sort((a, b) => b.ms - a.ms).slice(0, SLOWEST_REQUESTS);
    const slowScripts = vitals.slowScripts.map(async (script) => ({
      ms: script.ms,
      invoker: isBlocked(script.url) ? '' : shorten(maskUrl(script.invoker), 120),
      place: await sourceOfScript(top, script),
    }));
    return {
      ...vitals,
      slowScripts: await Promise.all(slowScripts),
      requests: slowest.map(({ url, ms }) => ({ url: shorten(maskUrl(url), 200), ms })),
    };
  });
