// The requests that the steps of a flow or a row have caused, and how each ended.

import type { RequestEntry } from '../../../assets/src/shared/logs.ts';
import { type Exchange, isInput, isOpening } from './exchanges.ts';

const READS = /^(GET|HEAD|OPTIONS)$/;

export interface StepRequest {
  method: string;
  /** A path, if it went to the origin of its page. */
  url: string;
  /** A number, the network's error, or either with a remark. */
  status: string;
  /** It changes something, and followed an input of a step. */
  isWrite: boolean;
  /** It is the tab's own page. */
  isPage: boolean;
  /** It went to the site of its page. Others are often analytics, and sometimes the site's API. */
  isSameSite: boolean;
}

export const formatStepRequest = ({ method, url, status }: StepRequest): string => `${method} ${url} ${status}`;

export const isMocked = ({ status }: StepRequest): boolean => status.endsWith(', mocked');

export const isPending = ({ status }: StepRequest): boolean => /^still pending/.test(status);

/** Nobody will learn what the server did with it. */
export const isUnanswered = ({ status }: StepRequest): boolean =>
  /^(unknown|cancelled|still pending)|broke off/.test(status);

export const hasFailed = (request: StepRequest): boolean =>
  !isUnanswered(request) &&
  !/^[123]\d\d(, still streaming)?$/.test(request.isWrite ? request.status : request.status.replace(', mocked', ''));

const siteOf = (url: string): string | undefined =>
  /^\w+:\/\/(?:[^/]*?\.)??([^/.:]+(?:\.[^/.:]+)?)(?::\d+)?(?:\/|$)/.exec(url)?.[1];

/** Whether an address in an event, which may be a path and may be cut, stands for this one. */
function isAddress(short: string, url: string): boolean {
  const whole = (short.startsWith('/') ? url.replace(/^\w+:\/\/[^/]*/, '') : url).replace(/#.*/, '');
  return short.endsWith('…') ? whole.startsWith(short.slice(0, -1)) : whole === short.replace(/#.*/, '');
}

/** A mocked write reached no server, so `hasFailed` counts it as failed. */
const statusText = (status: unknown, wasMocked: unknown): string => `${status}${wasMocked ? ', mocked' : ''}`;

const latestIn = (log: RequestEntry[], { method, url }: StepRequest): RequestEntry | undefined =>
  log.filter((entry) => entry.method === method && isAddress(url, entry.url)).at(-1);

/** With the end of each that was pending, and without a 401 that the page overcame by asking again. */
export const withEnds = (requests: StepRequest[], log: RequestEntry[]): StepRequest[] =>
  requests.map((request) => {
    const { status, isMocked: wasMocked } = latestIn(log, request) ?? {};
    const isOutdated =
      (isPending(request) && status !== 'pending') || (request.status === '401' && Number(status) < 400);
    return isOutdated && status !== undefined ? { ...request, status: statusText(status, wasMocked) } : request;
  });

/** The requests that failed or had not ended, and some that worked. */
export function requestsOf(exchanges: Exchange[]): StepRequest[] {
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
      const status = statusText(result.status, result.isMocked);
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
