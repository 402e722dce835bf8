// Which requests are writes, and which of them are alike.

import { headerOf, isSafeMethod, withoutQuery } from '../../../shared/http.ts';
import { isGraphqlQuery } from '../../cdp/graphql.ts';
import { bytesOf, type OutgoingRequest } from './fields.ts';

export function isWrite(request: OutgoingRequest): boolean {
  if (request.method !== 'POST') return !isSafeMethod(request.method);
  const isBare = /^application\/graphql(;|$)/i.test(headerOf(request, 'content-type') ?? '');
  const body = bytesOf(request);
  return !isGraphqlQuery(isBare ? JSON.stringify({ query: body }) : body);
}

/** What "Send all to this address" covers. */
export const addressOf = ({ method, url }: OutgoingRequest): string => `${method} ${withoutQuery(url)}`;

/** The same for a request that the page makes again. */
export function contentOf(request: OutgoingRequest): string {
  const boundary = /boundary=(.+)/.exec(headerOf(request, 'content-type') ?? '')?.[1];
  const body = bytesOf(request);
  return `${request.method} ${request.url} ${boundary ? body.replaceAll(boundary, '') : body}`;
}
