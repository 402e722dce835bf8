// Which requests a mock is for.

import { matchesGlob, matchesRequest } from '../../shared/glob.ts';
import { withoutQuery } from '../../shared/http.ts';
import type { Mock } from '../../shared/mocks.ts';

/** A pattern that starts with a slash is a whole path, on any host. */
export function matchesMock(mock: Pick<Mock, 'url' | 'method'>, request: { url: string; method: string }): boolean {
  const origin = /^https?:\/\/[^/]*/.exec(request.url)?.[0];
  if (!origin || (mock.method && mock.method !== request.method)) return false;
  const pattern = mock.url.startsWith('/') ? origin + mock.url : mock.url;
  if (!pattern.includes('*')) return matchesRequest(request, pattern);
  // A host with a port would be taken for a scheme.
  return matchesGlob(request.url, /^\w+:(?!\/\/)/.test(pattern) ? `*//${pattern}` : pattern);
}

/** A pattern of Chrome's that every matching address fits, so that few other requests have to be paused. */
export function chromePatternOf({ url }: Pick<Mock, 'url'>): string {
  const [longest = ''] = withoutQuery(url)
    .split(/[*\\]/)
    .sort((a, b) => b.length - a.length);
  return `*${longest.replace(/\/$/, '')}*`;
}
