// Patterns for addresses.
import { withoutFragment, withoutQuery } from './http.ts';

/** `*` and `**` stand for any text. Without either, the address only has to hold the pattern. */
export function matchesGlob(url: string, glob: string): boolean {
  const parts = glob.split(/\*+/);
  if (parts.length === 1) return url.includes(glob);
  const [first = '', last = ''] = [parts.shift(), parts.pop()];
  const isAnchored = /^\w+:/.test(first);
  if (isAnchored && !url.startsWith(first)) return false;
  let at = 0;
  for (const part of [first, ...parts]) {
    const found = url.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  const endsWell = (address: string): boolean => address.endsWith(last) && address.length - last.length >= at;
  return endsWell(url) || endsWell(withoutQuery(url));
}

/** `POST /users`, or an address alone. Without a `*`, the request's path has to end with the given one. */
export function matchesRequest({ method, url }: { method: string; url: string }, pattern: string): boolean {
  const [, wantedMethod, address = ''] = /^(?:([A-Za-z]+)(?:\s+|$))?(.*)$/s.exec(pattern.trim()) ?? [];
  const isMethod = /^(get|head|post|put|patch|delete|options)$/i.test(wantedMethod ?? '');
  if (isMethod && wantedMethod?.toUpperCase() !== method) return false;
  const wanted = isMethod ? address : pattern.trim();
  if (wanted.includes('*') || wanted === '') return matchesGlob(url, wanted);
  const partsOf = (text: string): [path: string, query: string[]] => {
    const [path = '', query] = withoutFragment(text).split('?');
    return [path.replace(/\/$/, ''), query?.split('&') ?? []];
  };
  const [[path, query], [wantedPath, wantedQuery]] = [partsOf(url), partsOf(wanted)];
  const start = path.slice(0, path.length - wantedPath.length);
  const isAtEdge = wantedPath === '' ? !/\/\/.*\//.test(path) : wantedPath.startsWith('/') || /^$|\/$/.test(start);
  return path.endsWith(wantedPath) && isAtEdge && wantedQuery.every((pair) => query.includes(pair));
}

interface Sent {
  method: string;
  url: string;
  body?: string;
  /** The same for every hop of a redirect. */
  requestId: string;
}

/**
 * The requests that decide whether those of a pattern worked. One address may serve several, as with GraphQL, so a
 * later one replaces only its own earlier try. A redirect that keeps the method has not been answered yet.
 */
export function answersTo<Request extends Sent>(pattern: string, sent: Request[]): Request[] {
  const matching = sent.filter((one) => one.method !== 'OPTIONS' && matchesRequest(one, pattern));
  // A persisted GraphQL operation that the server does not know is sent again with its text.
  const contentOf = ({ body = '' }: Sent): string => /"sha256Hash"\s*:\s*"(\w+)"/.exec(body)?.[1] ?? body;
  const tries = new Map(matching.map((one) => [`${one.method} ${one.url} ${contentOf(one)}`, one]));
  return [...tries.values()].map(
    (one) => sent.findLast(({ requestId, method }) => requestId === one.requestId && method === one.method) ?? one,
  );
}
