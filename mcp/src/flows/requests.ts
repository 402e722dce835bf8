// What a row's requests say of it.
import type { RequestEntry } from '../../../assets/src/shared/logs.ts';
import { type Exchange, isOpening } from './rows/row-link.ts';

const READS = /^(GET|HEAD|OPTIONS)$/;
const INPUTS = /^(click|fill|fillSecret|type|press|clipboardPaste|drag|upload|dialog|eval|cdp|fetch|handoff)$/;

export interface RowRequest {
  method: string;
  /** A path, if it went to the origin of its page. */
  url: string;
  /** A number, the network's error, or either with a remark. */
  status: string;
  /** It changes something, and followed an input of the row. */
  isWrite: boolean;
  /** It is the tab's own page. */
  isPage: boolean;
  /** It went to the site of its page. Others are often analytics, and sometimes the site's API. */
  isSameSite: boolean;
}

/** It may have made the page send something. */
export const isInput = ({ command, failure }: Exchange): boolean => INPUTS.test(command) && !failure?.unbegun;

export const lineOf = ({ method, url, status }: RowRequest): string => `${method} ${url} ${status}`;

export const isMocked = ({ status }: RowRequest): boolean => status.endsWith(', mocked');

export const isPending = ({ status }: RowRequest): boolean => /^still pending/.test(status);

/** Nobody will learn what the server did with it. */
export const isUnanswered = ({ status }: RowRequest): boolean =>
  /^(unknown|cancelled|still pending)|broke off/.test(status);

export const hasFailed = (request: RowRequest): boolean =>
  !isUnanswered(request) &&
  !/^[123]\d\d(, still streaming)?$/.test(request.isWrite ? request.status : request.status.replace(', mocked', ''));

const siteOf = (url: string): string | undefined =>
  /^\w+:\/\/(?:[^/]*?\.)??([^/.:]+(?:\.[^/.:]+)?)(?::\d+)?(?:\/|$)/.exec(url)?.[1];

/** Whether an address in an event, which may be a path and may be cut, stands for this one. */
function isAddress(short: string, url: string): boolean {
  const whole = (short.startsWith('/') ? url.replace(/^\w+:\/\/[^/]*/, '') : url).replace(/#.*/, '');
  return short.endsWith('…') ? whole.startsWith(short.slice(0, -1)) : whole === short.replace(/#.*/, '');
}

/** With the mark, a write counts as one that failed. */
const withMark = (status: unknown, hasMark: unknown): string => `${status}${hasMark ? ', mocked' : ''}`;

const latestIn = (log: RequestEntry[], { method, url }: RowRequest): RequestEntry | undefined =>
  log.filter((entry) => entry.method === method && isAddress(url, entry.url)).at(-1);

/** With the end of each that was pending, and without a 401 that the page overcame by asking again. */
export const withEnds = (requests: RowRequest[], log: RequestEntry[]): RowRequest[] =>
  requests.map((request) => {
    const { status, isMocked: hasMark } = latestIn(log, request) ?? {};
    const isOutdated =
      (isPending(request) && status !== 'pending') || (request.status === '401' && Number(status) < 400);
    return isOutdated && status !== undefined ? { ...request, status: withMark(status, hasMark) } : request;
  });

/** The requests that failed or had not ended, and some that worked. */
export function requestsOf(exchanges: Exchange[]): RowRequest[] {
  let followsInput = false;
  let page = '';
  return exchanges.flatMap((exchange) => {
    const { command, params, result, receipt, events } = exchange;
    followsInput = isInput(exchange) || (followsInput && !isOpening(exchange));
    const pages = [page, receipt?.tab.url ?? page];
    page = receipt?.tab.url ?? page;
    const isWrite = (method: string): boolean => followsInput && !READS.test(method);
    if (command === 'fetch' && typeof result.status === 'number') {
      const [method, url] = [String(params.method), String(params.url)];
      const status = withMark(result.status, result.isMocked);
      return { method, url, status, isWrite: isWrite(method), isPage: false, isSameSite: true };
    }
    return events.flatMap((event) => {
      if (event.type !== 'request') return [];
      const { method, url } = event;
      const isSameSite = url.startsWith('/') || pages.some((one) => siteOf(one) === siteOf(url));
      const isPage = receipt?.view !== undefined && isAddress(url, page);
      return { method, url, status: String(event.status), isWrite: isWrite(method), isPage, isSameSite };
    });
  });
}
