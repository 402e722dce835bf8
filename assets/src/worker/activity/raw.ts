// What a raw DevTools command is in a person's terms.

import type { Receiver } from '../../page/actions/receivers.ts';
import type { Kind, Operation } from '../../shared/activity.ts';
import type { Point } from '../../shared/geometry.ts';
import { MASK } from '../../shared/secrets.ts';
import type { Fields } from '../cdp/send.ts';
import type { Frame } from '../frames/frame.ts';

export type RawInput = Operation & { point?: Point };

const KINDS: [RegExp, Kind][] = [
  [/^Page\.(navigate\w*|reload)$|^Target\.createTarget$/, 'open'],
  [/^Page\.(captureScreenshot|printToPDF|captureSnapshot|startScreencast)$/, 'screenshot'],
  [/^Page\.close$|^Target\.closeTarget$/, 'close'],
  [/\.get(All)?Cookies$/, 'reveal'],
];
/** Their parameters may hold a secret under no name that a mask knows. */
const UNMASKABLE = /^(Input|Autofill|WebAuthn|Fetch)\.|Cookie|^DOMStorage\./;
const MODIFIERS = ['Alt', 'Control', 'Meta', 'Shift'];

export function rawOperation(method: string, params: Fields = {}): Operation {
  const code = params.expression ?? params.functionDeclaration ?? params.source;
  if (typeof code === 'string') return { kind: 'code', value: code };
  if (method === 'DOM.setFileInputFiles') return { kind: 'upload', detail: [params.files].flat().join('\n') };
  if (method === 'Page.handleJavaScriptDialog') return { kind: params.accept ? 'accept' : 'dismiss' };
  const kind = KINDS.find(([pattern]) => pattern.test(method))?.[1];
  if (kind) return { kind, url: URL.canParse(params.url) ? new URL(params.url).href : undefined };
  const isShown = !UNMASKABLE.test(method) && Object.keys(params).length > 0;
  return { kind: 'cdp', detail: method, value: isShown ? JSON.stringify(params) : undefined };
}

/** The input that a command begins. A move, a release and a modifier key begin none. */
export function inputOf(method: string, params: Fields): RawInput | undefined {
  const { type, x, y, touchPoints, text = '', key = '', modifiers = 0 } = params;
  if (method === 'Input.insertText') return { kind: [...`${text}`].length > 1 ? 'fill' : 'type', value: `${text}` };
  if (!method.startsWith('Input.')) return undefined;
  if (type === 'mousePressed') return { kind: 'click', point: { x, y } };
  if (type === 'touchStart') return { kind: 'click', point: { x: touchPoints?.[0]?.x, y: touchPoints?.[0]?.y } };
  if (!/^(keyDown|rawKeyDown|char)$/.test(type) || MODIFIERS.includes(key)) return undefined;
  const held = MODIFIERS.filter((_, bit) => modifiers & (1 << bit));
  const isChord = held.some((modifier) => modifier !== 'Shift');
  if (!isChord && /^[^\r\t]+$/.test(text)) return { kind: 'type', value: `${text}` };
  // A character's key without text is followed by a `char`.
  return isChord || [...`${key}`].length > 1 ? { kind: 'key', detail: [...held, key].join('+') } : undefined;
}

/** The control at a point, or without one, the one that has the focus. */
export async function receiverIn(frame: Frame, point?: Point): Promise<Receiver | null> {
  const found = await frame.call('receiverAt', point);
  return found && 'frameId' in found ? receiverIn(await frame.child(found.frameId), found.inner) : found;
}

/** A text is kept only if its field is known to be no secret one. */
export function withReceiver({ point, ...operation }: RawInput, receiver?: Receiver | null): Operation {
  const isShown = receiver?.isSecret === false;
  return { ...operation, control: receiver?.control, value: isShown ? operation.value : operation.value && MASK };
}

/** The sites whose cookies a method has given. */
export function revealedIn(result: unknown): string {
  const { cookies = [] } = (result ?? {}) as { cookies?: { domain: string }[] };
  return [...new Set(cookies.map(({ domain }) => domain))].join(', ');
}
