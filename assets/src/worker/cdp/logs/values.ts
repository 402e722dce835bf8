// What a page logs, as text. No getter or `toString` of the page is run.
import type { Protocol } from 'devtools-protocol';

type Value = Protocol.Runtime.RemoteObject;
export type ReadProperties = (objectId: string) => Promise<Protocol.Runtime.PropertyDescriptor[]>;

const MAX_DEPTH = 4;
const MAX_MEMBERS = 30;
/** Of one entry. Each is a message to the debugger. */
const MAX_READS = 12;
/** Chrome would list every item of a longer array. */
const MAX_READ_ITEMS = 1000;

const isPlain = ({ type, subtype }: { type: string; subtype?: string }): boolean =>
  type === 'object' && (!subtype || subtype === 'array');

function formatPreview({
  subtype,
  properties,
  overflow,
  entries,
  description,
}: Protocol.Runtime.ObjectPreview): string {
  const more = overflow ? ['…'] : [];
  if (entries) {
    const word = ({ type, description = '' }: Protocol.Runtime.ObjectPreview): string =>
      type === 'string' ? JSON.stringify(description) : description;
    const items = entries.map(({ key, value }) => (key ? `${word(key)}: ${word(value)}` : word(value)));
    return `${description} {${[...items, ...more].join(', ')}}`;
  }
  const members = properties.map(({ name, type, value }) => {
    const shown = type === 'string' ? JSON.stringify(value) : value || type;
    return subtype === 'array' ? shown : `${name}: ${shown}`;
  });
  const inner = [...members, ...more].join(', ');
  return subtype === 'array' ? `[${inner}]` : `{${inner}}`;
}

/** From what came with the event: five members, one level deep. */
export function formatValue(remote: Value): string {
  const { type, value, description, preview } = remote;
  if (type === 'string') return value;
  return preview && (isPlain(remote) || preview.entries) ? formatPreview(preview) : (description ?? String(value));
}

export function wordException({ exception, text }: Protocol.Runtime.ExceptionDetails): string {
  return exception ? formatValue(exception) : text;
}

/** Whether a value holds more than `formatValue` can show. */
export function isCut(value: Value): boolean {
  const { objectId, preview, description = '' } = value;
  if (!objectId || !isPlain(value) || Number(/\((\d+)\)$/.exec(description)?.[1]) > MAX_READ_ITEMS) return false;
  return (
    !preview || preview.overflow || preview.properties.some((member) => isPlain(member) || member.value?.includes('…'))
  );
}

/** As `formatValue` for each, with what is nested read from the page. */
export function formatDeeply(values: Value[], read: ReadProperties): Promise<string[]> {
  let reads = 0;
  async function format(value: Value, depth: number): Promise<string> {
    if (value.type === 'string') return depth > 0 ? JSON.stringify(value.value) : value.value;
    if (value.type === 'function' && depth > 0) return 'function';
    const members =
      isCut(value) &&
      depth < MAX_DEPTH &&
      reads++ < MAX_READS &&
      (await read(value.objectId ?? '').catch(() => undefined));
    if (!members) return formatValue(value);
    const own = members.filter(({ enumerable }) => enumerable);
    const shown = own.slice(0, MAX_MEMBERS).map(async (member) => {
      const text = member.value ? await format(member.value, depth + 1) : '(getter)';
      return value.subtype === 'array' ? text : `${member.name}: ${text}`;
    });
    const inner = [...(await Promise.all(shown)), ...(own.length > MAX_MEMBERS ? ['…'] : [])].join(', ');
    return value.subtype === 'array' ? `[${inner}]` : `{${inner}}`;
  }
  return Promise.all(values.map((value) => format(value, 0)));
}

/** Joins the arguments of a `console` call. If the first is a string, its `%s` and the like take those that follow. */
export function joinArguments([first = '', ...rest]: string[], startsWithString: boolean): string {
  if (!startsWithString || rest.length === 0) return [first, ...rest].join(' ');
  const filled = first.replace(/%([sdifoOc%])/g, (specifier, kind) => {
    if (kind === '%') return '%';
    const text = rest.shift();
    return text === undefined ? specifier : kind === 'c' ? '' : text;
  });
  return [filled, ...rest].join(' ');
}
