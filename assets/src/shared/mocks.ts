// The made-up answers of `browser_mock`.

import { maskUrl } from './secrets.ts';
import { shorten } from './text.ts';

export interface MockResponse {
  status: number;
  /** The names are in lower case. */
  headers: Record<string, string>;
  body: string;
}

/** With neither `response` nor `abort`, the request goes to its server after the delay. */
export interface Mock {
  url: string;
  method?: string;
  response?: MockResponse;
  abort?: boolean;
  delayMs?: number;
}

export interface ListedMock extends Omit<Mock, 'response'> {
  status?: number;
  hits: number;
}

export const formatRoute = ({ method, url }: Pick<Mock, 'url' | 'method'>): string =>
  `${method ? `${method} ` : ''}${shorten(maskUrl(url), 120)}`;

export function formatMock(mock: Omit<ListedMock, 'hits'>): string {
  const { status, abort, delayMs } = mock;
  return `${formatRoute(mock)} → ${status ?? (abort ? 'aborted' : 'the server')}${delayMs ? ` after ${delayMs} ms` : ''}`;
}
