// What Chrome is given for a mocked request, with the headers that CORS asks of another origin.

import type { Protocol } from 'devtools-protocol';
import { headerOf } from '../../shared/http.ts';
import type { MockResponse } from '../../shared/mocks.ts';

type Request = Protocol.Network.Request;
type Answer = Omit<Protocol.Fetch.FulfillRequestRequest, 'requestId'>;

/** The method of the request that a preflight asks about. Nothing if it is no preflight. */
export const methodAskedBy = (request: Request): string | undefined =>
  request.method === 'OPTIONS' ? headerOf(request, 'access-control-request-method') : undefined;

function corsHeaders(request: Request, more: Record<string, string>): Record<string, string> {
  const origin = headerOf(request, 'origin');
  if (origin === undefined || origin === new URL(request.url).origin) return {};
  return { 'access-control-allow-origin': origin, 'access-control-allow-credentials': 'true', ...more };
}

function answer(status: number, headers: Record<string, string>, body: string): Answer {
  const bytes = Array.from(new TextEncoder().encode(body), (byte) => String.fromCharCode(byte));
  return {
    responseCode: status,
    // Chrome refuses a status that it does not know, unless it comes with a phrase.
    responsePhrase: 'Mocked',
    responseHeaders: Object.entries(headers).map(([name, value]) => ({ name, value })),
    body: btoa(bytes.join('')),
  };
}

export function preflightAnswer(request: Request): Answer {
  const allowed = {
    'access-control-allow-methods': methodAskedBy(request) ?? '',
    'access-control-allow-headers': headerOf(request, 'access-control-request-headers') ?? '',
    // A stored answer would outlast the mock.
    'access-control-max-age': '0',
  };
  return answer(204, corsHeaders(request, allowed), '');
}

export function mockAnswer(request: Request, { status, headers, body }: MockResponse): Answer {
  const exposed = { 'access-control-expose-headers': Object.keys(headers).join(', ') };
  return answer(status, { ...corsHeaders(request, exposed), ...headers }, body);
}
