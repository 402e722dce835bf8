// What a call is about to do, in the words that the user is asked with.

import type { Call, FillField, Params } from '../../protocol.ts';
import { addedBy, formatSettings } from '../../shared/emulation.ts';
import type { AskedAction } from '../../shared/questions.ts';
import { MASK, maskText } from '../../shared/secrets.ts';
import { quote, shorten } from '../../shared/text.ts';
import { findFocus } from '../actions/input/focus.ts';
import { aimAtPixel } from '../actions/pixels.ts';
import { type Located, locate } from '../frames/locate.ts';
import { inTab } from '../frames/on-tab.ts';
import type { TabContext } from '../frames/tab-context.ts';
import { ignore } from '../platform/async.ts';
import { clock } from '../platform/platform.ts';
import type { Unasked } from '../policy/gate.ts';
import type { CallContext } from '../tabs/call-context.ts';
import { getTab } from '../tabs/resolve.ts';

const MAX_DETAIL = 600;
const MAX_FIELDS = 12;

/** The parameters that say something to a person, under the names that all commands give them. */
interface Given {
  target?: string;
  from?: string;
  x?: number;
  y?: number;
  fields?: FillField[];
  submit?: boolean;
  text?: string;
  html?: string;
  key?: string;
  code?: string;
  fn?: string;
  method?: string;
  url?: string;
  body?: string;
  permission?: string;
  files?: { name: string }[];
}

const CONTROL_KEYS = ['target', 'from', 'x', 'fields', 'text', 'html', 'key'] as const;

type Words = Pick<AskedAction, 'target' | 'detail'>;

/** From `[e12 button "Send"]` to `button "Send"`. A link's label omits its role. */
const withoutRef = (label: string): string => label.replace(/^\[\S+ (.*)\].*$/s, '$1').replace(/^"/, 'link "');

const nameIn = (label: string): string => JSON.parse(/".*"$/s.exec(label)?.[0] ?? '""') || label;

const labelOf = async ({ frame, id }: Located): Promise<string> => withoutRef((await frame.call('identify', id)).label);

/** A value is shown only if its field is known to be no secret one. */
async function shownIn({ frame, id }: Located, value: string): Promise<string> {
  const field = await frame.call('inspect', id, value).catch(ignore);
  return field && !field.before.secret ? value : MASK;
}

async function wordFields(context: TabContext, fields: FillField[]): Promise<Words> {
  const rows: Required<Words>[] = [];
  for (const field of fields.slice(0, MAX_FIELDS)) {
    // A later field may appear only when an earlier one is filled.
    const located = await (rows.length > 0
      ? locate(context, field.target, clock.now()).catch(ignore)
      : locate(context, field.target));
    if (located)
      rows.push({
        target: await labelOf(located),
        detail: 'value' in field ? await shownIn(located, field.value) : MASK,
      });
  }
  if (fields.length === 1) return rows[0] ?? {};
  const lines = rows.map(({ target, detail }) => `${nameIn(target)}: ${detail}`);
  return { detail: [...lines, ...(rows.length < fields.length ? ['…'] : [])].join('\n') };
}

async function wordPaste(context: TabContext, { target, text, html }: Given): Promise<Words> {
  const pasted = [text, html].filter(Boolean).join('\n');
  if (target === undefined) {
    const { focus } = await findFocus(context);
    return { target: focus ? withoutRef(focus.label) : undefined, detail: focus?.secret ? MASK : pasted };
  }
  const located = await locate(context, target);
  const isSecret = await located.frame.call('mayPasteSecret', located.id);
  return { target: await labelOf(located), detail: isSecret ? MASK : pasted };
}

async function wordFromPage(context: TabContext, command: string, given: Given): Promise<Words> {
  const { from, target = from, x, y, fields, text, key } = given;
  if (Array.isArray(fields)) return wordFields(context, fields);
  if (command === 'dialog')
    return { target: context.tab.dialog && `${context.tab.dialog.kind} ${quote(context.tab.dialog.message)}` };
  if (command === 'selectText') return { detail: text };
  if (command === 'clipboardPaste') return wordPaste(context, given);
  const typed = command === 'type' ? text : key?.length === 1 ? key : undefined;
  if (target !== undefined) {
    const located = await locate(context, target);
    return { target: await labelOf(located), detail: typed && (await shownIn(located, typed)) };
  }
  if (x !== undefined && y !== undefined)
    return { target: withoutRef((await aimAtPixel(context, { x, y }, true)).label) };
  if (text === undefined && key === undefined) return {};
  const { focus } = await findFocus(context);
  return { target: focus ? withoutRef(focus.label) : undefined, detail: typed && (focus?.secret ? MASK : typed) };
}

function wordFromParams({ key, code, fn, method, url, body, permission, files }: Given): string {
  const request = `${[method, url].join(' ').trim()}${body ? `\n${body}` : ''}`;
  return key ?? code ?? fn ?? permission ?? files?.map(({ name }) => name).join('\n') ?? request;
}

/** Emulation and mocks keep what they set one level down. */
function givenBy({ command, params }: Pick<Call, 'command' | 'params'>): Given {
  const { add, change } = params as Partial<Params<'mock'> & Params<'emulate'>>;
  if (command === 'mock' && add) return { method: add.method, url: add.url, body: add.response?.body };
  if (command !== 'emulate' || !change) return params as Given;
  return { code: formatSettings(addedBy(change)) };
}

/** Reads the names from the page, and throws as the action would if its target is not there. */
export async function askedAction(
  { command, params }: Call,
  call: CallContext,
  unasked: Unasked,
): Promise<AskedAction> {
  const given = givenBy({ command, params });
  const isCode = unasked.access === 'code';
  const namesControl = command === 'dialog' || CONTROL_KEYS.some((key) => given[key] !== undefined);
  const tab = namesControl && (!isCode || command === 'clipboardPaste') ? await getTab(unasked.tabId) : undefined;
  const use = { access: 'read', skipsQueue: command === 'dialog' } as const;
  // This look is no step of the session's trail, and no work of the agent's.
  const words =
    tab &&
    (await inTab({ ...call, notes: undefined, activity: undefined }, tab, use, (context) =>
      wordFromPage(context, command, given),
    ));
  const detail = words?.detail ?? wordFromParams(given);
  return {
    command,
    target: words?.target,
    detail: shorten(maskText(detail.slice(0, 4 * MAX_DETAIL)), MAX_DETAIL) || undefined,
    submits: given.submit || undefined,
    isCode: isCode || undefined,
  };
}
