// Where a slow script is in the source.

import type { Protocol } from 'devtools-protocol';
import type { TabEvent } from '../../../protocol.ts';
import { withoutFragment } from '../../../shared/http.ts';
import type { Changes } from '../../../shared/model.ts';
import type { SlowScript } from '../../../shared/performance.ts';
import { maskUrl } from '../../../shared/secrets.ts';
import { shorten } from '../../../shared/text.ts';
import { LOG_TIMES } from '../../../shared/timing.ts';
import type { ScriptHome, ScriptPlace } from '../../cdp/logs/source-maps.ts';
import { frameAt, isLibrary, type StackFrame, sourceOf } from '../../cdp/logs/stacks.ts';
import type { Frame } from '../../frames/frame.ts';
import { atMost, ignore } from '../../platform/async.ts';
import { isBlocked } from '../../policy/gate.ts';

const UNMAPPED = ', unmapped';

/** By document, then by the start of a script's run: the handler that a receipt found for it. */
const toldPlaces = new WeakMap<object, Map<number, string>>();

/** The documents for which a receipt has named a slow script that leads to no source. */
const toldUnmapped = new WeakSet<object>();

const homeOf = ({ frameId, sessionId }: Frame): ScriptHome => ({ frameId, sessionId });

const mapped = (frame: Frame, place: ScriptPlace): Promise<StackFrame> =>
  frameAt(place, (one) => frame.context.tab.console.maps.locate(one, homeOf(frame)));

/** The offset of a script in the page counts from its own tag, and so gives no line. */
async function entryOf(frame: Frame, { url, offset }: SlowScript): Promise<StackFrame | undefined> {
  if (offset < 0 || url === withoutFragment(frame.url)) return undefined;
  const position = await frame.context.tab.console.maps.positionAt(url, offset, homeOf(frame));
  return position && mapped(frame, { url, ...position });
}

/**
 * Runs in the page's own world. A framework that listens once for its whole tree keeps each handler on its element, under
 * a name that ends with the event's, or in an object there.
 */
function findHandler(this: Element, type: string): unknown {
  const members = (owner: object): [string, unknown][] =>
    Reflect.ownKeys(owner).map((key) => [String(key), Object.getOwnPropertyDescriptor(owner, key)?.value]);
  for (let element: Element | null = this; element; element = element.parentElement) {
    const all = members(element).flatMap((member) =>
      member[1] && typeof member[1] === 'object' ? members(member[1]) : [member],
    );
    const [, handler] =
      all.find(([key, value]) => typeof value === 'function' && key.toLowerCase().endsWith(type)) ?? [];
    if (handler) return Object.getOwnPropertyDescriptor(handler, 'value')?.value ?? handler;
  }
  return undefined;
}

/** Only the `Debugger` domain gives a script's address, so it is on for a moment. */
async function addressOfScript({ context: { tab }, sessionId }: Frame, scriptId: string): Promise<string | undefined> {
  let url: string | undefined;
  const unsubscribe = tab.subscribe((event) => {
    if (
      event?.method === 'Debugger.scriptParsed' &&
      event.sessionId === sessionId &&
      event.params.scriptId === scriptId
    )
      ({ url } = event.params);
  });
  const { applied, release } = tab.attachment.session(sessionId).lease('Debugger.enable', {});
  await atMost(LOG_TIMES.inLog, applied);
  release();
  unsubscribe();
  return url;
}

async function handlerOf(frame: Frame, id: number, type: string): Promise<StackFrame | undefined> {
  const object = await frame.inPageWorld(await frame.element(id));
  const finding = {
    objectId: object.objectId,
    functionDeclaration: String(findHandler),
    arguments: [{ value: type }],
    silent: true,
  };
  const { result } = await frame.send('Runtime.callFunctionOn', finding);
  if (result.type !== 'function' || !result.objectId) return undefined;
  const { internalProperties } = await frame.send('Runtime.getProperties', {
    objectId: result.objectId,
    ownProperties: true,
  });
  const location: Protocol.Debugger.Location | undefined = internalProperties?.find(
    ({ name }) => name === '[[FunctionLocation]]',
  )?.value?.value;
  const url = location && (await addressOfScript(frame, location.scriptId));
  return url && !isBlocked(url)
    ? mapped(frame, { url, line: location.lineNumber, column: location.columnNumber ?? 0 })
    : undefined;
}

const eventOf = ({ invoker }: SlowScript): string | undefined => /\.on([a-z]+)$/.exec(invoker)?.[1];

/** `targetId` is the element that an event went to. Its handler stands for a library's listener. */
export async function sourceOfScript(frame: Frame, script: SlowScript, targetId?: number): Promise<string> {
  const { url, functionName } = script;
  if (isBlocked(url)) return 'a script of a blocked site';
  const told = frame.contexts && toldPlaces.get(frame.contexts)?.get(script.at);
  if (told) return told;
  const type = eventOf(script);
  const find = async (): Promise<StackFrame | undefined> => {
    const entry = await entryOf(frame, script);
    const isOwn = entry && !isLibrary(entry) && typeof entry.found === 'object';
    return (
      (!isOwn && type && targetId !== undefined && (await handlerOf(frame, targetId, type).catch(ignore))) || entry
    );
  };
  const found = await atMost(LOG_TIMES.inLog, find().catch(ignore));
  if (!found)
    return `${functionName ? `${shorten(functionName, 60)} in ` : ''}${shorten(maskUrl(url), 200)}${UNMAPPED}`;
  return sourceOf(found) + (typeof found.found === 'string' ? UNMAPPED : '');
}

/** Tells a developer of the slowest script that an action set off. */
export async function slowEvents(frames: (Changes & { frame: Frame })[]): Promise<TabEvent[]> {
  const [{ frame, slow } = {}] = frames
    .filter(({ slow }) => slow && slow.script.ms >= LOG_TIMES.slowScript)
    .sort((a, b) => (b.slow?.script.ms ?? 0) - (a.slow?.script.ms ?? 0));
  if (!frame || !slow || !frame.context.tab.isInDevelopment) return [];
  const { script, targetId } = slow;
  // A loader's query may list hundreds of modules.
  const place = (await sourceOfScript(frame, script, targetId)).replace(/\?\S{40,}?(?=(:\d+)?, unmapped$)/, '?…');
  if (frame.contexts)
    toldPlaces.set(frame.contexts, (toldPlaces.get(frame.contexts) ?? new Map()).set(script.at, place));
  // It may be somebody else's application that only runs on this computer, so once is enough.
  if (frame.contexts && place.endsWith(UNMAPPED)) {
    if (toldUnmapped.has(frame.contexts)) return [];
    toldUnmapped.add(frame.contexts);
  }
  const what = eventOf(script) ? `the ${eventOf(script)} handler` : 'a script';
  return [
    {
      type: 'note',
      text: `slow: ${what} held the page for ${script.ms} ms (${place})`,
    },
  ];
}
