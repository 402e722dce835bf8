// An entry as it is stored: masked, cut to size, and without values if the user keeps none.
import type { Entry, NamedControl, SentRequest } from '../../shared/activity.ts';
import { isKnownSecret, isSecret, MASK, maskText } from '../../shared/secrets.ts';
import { shorten, withoutInvisibles } from '../../shared/text.ts';

const MAX_VALUE = 5000;
const MAX_TEXT = 500;
const MAX_NAME = 120;
const MAX_FIELDS = 40;
/** A secret that the cut would split is masked first, unless it is longer than this. */
const MARGIN = 2000;

function keptText(text: string, max: number): string {
  if (isKnownSecret(text)) return MASK;
  return shorten(withoutInvisibles(maskText(shorten(text, max + MARGIN))), max);
}

const kept = (text: string | undefined, max: number): string | undefined => text && keptText(text, max);

/** One long field leaves room for those after it. */
function keptFields(fields: NonNullable<SentRequest['fields']>): SentRequest['fields'] {
  const first = fields.slice(0, MAX_FIELDS);
  const shortTotal = first.reduce((sum, [, { length }]) => sum + (length > MAX_NAME ? 0 : length), 0);
  const share = (MAX_VALUE - shortTotal) / first.filter(([, { length }]) => length > MAX_NAME).length;
  const listed = first.map(([name, value]): [string, string] => [
    keptText(name, MAX_NAME / 2),
    isSecret(name, value) ? MASK : keptText(value, Math.max(MAX_NAME, Math.min(MAX_VALUE, Math.floor(share)))),
  ]);
  return fields.length > MAX_FIELDS ? [...listed, ['…', `+${fields.length - MAX_FIELDS}`]] : listed;
}

export function keptEntry(entry: Entry, keepsValues: boolean): Entry {
  const { task, request } = entry;
  const value = (text: string | undefined, max: number): string | undefined =>
    keepsValues ? kept(text, max) : undefined;
  const address = (url: string): string =>
    keptText(keepsValues ? url : url.replace(/(?<=^data:).*|[?#].*/s, ''), MAX_TEXT);
  const named = (control: NamedControl | undefined): NamedControl | undefined =>
    control && { role: control.role, name: keptText(control.name, MAX_NAME), row: value(control.row, MAX_NAME) };
  const whole: Entry = {
    ...entry,
    agent: keptText(entry.agent, MAX_NAME),
    task: task && { id: task.id, prompt: value(task.prompt, MAX_TEXT) },
    url: entry.url && address(entry.url),
    // Chrome gives a page without a title its address for one.
    title: kept(keepsValues ? entry.title : entry.title?.replace(/(?<=^\S+\/\S*)[?#].*/s, ''), MAX_NAME),
    control: named(entry.control),
    onto: named(entry.onto),
    detail: kept(entry.detail, MAX_TEXT),
    value: value(entry.value, MAX_VALUE),
    request: request && {
      ...request,
      url: address(request.url),
      fields: keepsValues ? request.fields && keptFields(request.fields) : undefined,
    },
    said: keepsValues ? entry.said?.map((text) => keptText(text, MAX_TEXT)) : undefined,
    reason: value(entry.reason, MAX_TEXT),
  };
  // IndexedDB would store each member that is undefined.
  return JSON.parse(JSON.stringify(whole));
}
