// What the user is shown of a request: its destination, and its body as fields with the secrets masked.

import type { Protocol } from 'devtools-protocol';
import { headerOf } from '../../../shared/http.ts';
import type { HeldWrite } from '../../../shared/questions.ts';
import { isSecret, MASK, maskText, maskUrl } from '../../../shared/secrets.ts';
import { shorten } from '../../../shared/text.ts';

export type OutgoingRequest = Pick<
  Protocol.Network.Request,
  'method' | 'url' | 'headers' | 'hasPostData' | 'postDataEntries'
>;

const MAX_FIELDS = 200;
const MAX_NAME = 200;
const MAX_VALUE = 10_000;
const MAX_SHOWN = 30_000;
const MAX_ADDRESS = 2000;
/** A longer text is not taken apart. */
const MAX_PARSED = 500_000;
/** Stands for a piece that Chrome does not hand over, such as a file on disk. No byte has this code. */
const UNREAD = '\u0100';

interface Field {
  name: string;
  value: string;
  /** `value` gives only a file's name or a size. */
  summary?: 'file' | 'unreadable';
  isCut?: boolean;
}

/** One character for each byte. */
export const bytesOf = ({ hasPostData, postDataEntries = hasPostData ? [{}] : [] }: OutgoingRequest): string =>
  postDataEntries.map(({ bytes }) => (bytes === undefined ? UNREAD : atob(bytes))).join('');

const decode = (bytes: string): string =>
  new TextDecoder().decode(Uint8Array.from(bytes.slice(0, MAX_PARSED), (byte) => byte.charCodeAt(0)));

const sizeOf = (bytes: string): string => (bytes.includes(UNREAD) ? '' : `${bytes.length.toLocaleString('en-US')} B`);

function textField(name: string, bytes: string): Field {
  const value = decode(bytes);
  if (value.includes('\0') || bytes.includes(UNREAD))
    return { name, value: `[${sizeOf(bytes) || '…'}]`, summary: 'unreadable' };
  return { name, value, isCut: bytes.length > MAX_PARSED };
}

function flatten(value: unknown, name: string): Field[] {
  const members = typeof value === 'object' && value ? Object.entries(value) : [];
  if (members.length === 0) return [{ name, value: typeof value === 'string' ? value : JSON.stringify(value) }];
  const nameOf = (key: string): string => (Array.isArray(value) ? `${name}[${key}]` : name ? `${name}.${key}` : key);
  return members.flatMap(([key, member]) => flatten(member, nameOf(key)));
}

function jsonFields(text: string): Field[] | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    // Parsing would round a long number, such as an account's.
    const quoted = text.replace(
      /("[^"\\]*(?:\\.[^"\\]*)*")|-?\d[\d.e+-]*/gi,
      (token, string) => string ?? `"${token}"`,
    );
    return flatten(JSON.parse(quoted), '');
  } catch {
    return undefined;
  }
}

function partField(part: string): Field {
  const [, head = '', content = part] = /^\r\n(.*?)\r\n\r\n(.*)\r\n$/s.exec(part) ?? [];
  const parameter = (key: string): string | undefined => new RegExp(`; ${key}="([^"]*)"`).exec(decode(head))?.[1];
  const [name = '', file] = [parameter('name'), parameter('filename')];
  // A page's own data that is added as a Blob has this name.
  if (file === undefined || file === 'blob' || (file === '' && content === '')) return textField(name, content);
  return { name, value: `[${[file, sizeOf(content)].filter(Boolean).join(', ')}]`, summary: 'file' };
}

function fieldsOf(request: OutgoingRequest): Field[] {
  const bytes = bytesOf(request);
  if (bytes === '') return [];
  const type = headerOf(request, 'content-type') ?? '';
  const boundary = /^multipart\/.*boundary="?([^";]+)/i.exec(type)?.[1];
  const [before, ...parts] = boundary ? bytes.split(`--${boundary}`) : [];
  if (before === '' && /^--\s*$/.test(parts.pop() ?? '')) return parts.map(partField);
  const whole = textField('', bytes);
  if (whole.summary) return [whole];
  const json = whole.isCut ? undefined : jsonFields(whole.value);
  if (json || !/x-www-form-urlencoded/i.test(type)) return json ?? [whole];
  return [...new URLSearchParams(whole.value)].map(([name, value]) => ({ name, value, isCut: whole.isCut }));
}

/** A known secret is found only after a delimiter. */
const maskAlone = (text: string): string => maskText(`\n${text.slice(0, 2 * MAX_VALUE)}`).slice(1);

function masked({ name, value, summary }: Field): string {
  if (summary) return value;
  const key = /([^.[\]]*)\]?$/.exec(name.slice(-MAX_NAME).replace(/(\[\d*\])+$/, ''))?.[1] ?? '';
  return isSecret(key, value) ? MASK : maskAlone(value);
}

export function describeWrite(request: OutgoingRequest): HeldWrite {
  const all = fieldsOf(request);
  const url = maskUrl(request.url);
  const fields: HeldWrite['fields'] = [];
  let isPartial = url.length > MAX_ADDRESS;
  let room = MAX_SHOWN;
  for (const field of all.slice(0, MAX_FIELDS)) {
    const whole = masked(field);
    // Long fields leave the later ones their beginnings.
    const limit = Math.min(MAX_VALUE, Math.max(room, MAX_NAME));
    const isLong = whole.length > limit || field.value.length > 2 * MAX_VALUE || field.name.length > MAX_NAME;
    isPartial ||= isLong || !!field.isCut || field.summary === 'unreadable' || whole.includes('\ufffd');
    fields.push([shorten(maskAlone(field.name), MAX_NAME), shorten(whole, limit)]);
    room -= Math.min(whole.length, limit);
  }
  isPartial ||= all.length > MAX_FIELDS;
  return { method: request.method, url: shorten(url, MAX_ADDRESS), fields, ...(isPartial && { isPartial }) };
}
