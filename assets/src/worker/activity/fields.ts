// The body of a write, as names and values that a person can read.
import type { SentRequest } from '../../shared/activity.ts';
import type { Request } from '../cdp/network-log.ts';

type Fields = NonNullable<SentRequest['fields']>;

const MAX_BODY = 200_000;
const MAX_DEPTH = 8;

/** A member of a member is named by its path, as `message.to`. A list of plain values is one field. */
function flatten(value: unknown, path: string[]): Fields {
  if (value === null || value === '') return [];
  if (typeof value !== 'object') return [[path.join('.'), `${value}`]];
  if (path.length === MAX_DEPTH) return [[path.join('.'), JSON.stringify(value)]];
  if (Array.isArray(value) && value.every((item) => typeof item !== 'object')) return flatten(value.join(', '), path);
  return Object.entries(value).flatMap(([name, item]) => flatten(item, [...path, name]));
}

function partsOf(body: string, boundary: string): Fields {
  return body.split(`--${boundary}`).flatMap((part): Fields => {
    const [, name, file, value = ''] =
      /\bname="([^"]*)"(?:; filename="([^"]*)")?.*?\r\n\r\n(.*?)(?:\r\n)?$/s.exec(part) ?? [];
    return name === undefined ? [] : [[name, file ?? value]];
  });
}

export function fieldsOf({ body, requestHeaders }: Pick<Request, 'body' | 'requestHeaders'>): Fields | undefined {
  if (!body) return undefined;
  const type = Object.entries(requestHeaders).find(([name]) => /^content-type$/i.test(name))?.[1] ?? '';
  const boundary = /boundary="?([^";]+)/.exec(type)?.[1];
  const start = body.slice(0, MAX_BODY);
  if (boundary) return partsOf(start, boundary);
  try {
    return flatten(JSON.parse(start), []);
  } catch {
    return type.includes('x-www-form-urlencoded') ? [...new URLSearchParams(start)] : [['', start]];
  }
}
