// Puts a CDP client's work in the activity log. Most of its commands are its library's own, and are left out.

import { type Actor, type Entry, hostIn, type Operation, type Outcome } from '../../shared/activity.ts';
import { messageOf } from '../../shared/failure.ts';
import type { Point } from '../../shared/geometry.ts';
import { MASK } from '../../shared/secrets.ts';
import { ACTIVITY_TIMES } from '../../shared/timing.ts';
import { inputOf, type RawInput, rawOperation, receiverIn, revealedIn, withReceiver } from '../activity/raw.ts';
import type { Fields } from '../cdp/send.ts';
import { Frame } from '../frames/frame.ts';
import { TabContext } from '../frames/tab-context.ts';
import { atMost, ignore } from '../platform/async.ts';
import { clock } from '../platform/platform.ts';
import { Waiting } from '../policy/ask.ts';
import { Refusal } from '../policy/gate.ts';
import { actorOf, addEntry, beginWork, changeEntry } from '../tabs/activity.ts';
import type { CallContext } from '../tabs/call-context.ts';
import { getTab } from '../tabs/resolve.ts';
import type { Tab } from '../tabs/tab.ts';

/** The tab that a command is for, and the session of a frame or a worker in it. */
export interface Place {
  tab: Tab;
  sessionId?: string;
}

const EVALUATES = /^Runtime\.(evaluate|callFunctionOn)$/;
/** The other methods that are listed by name. */
const LISTED = /\.(set|delete)Cookies?$|^Fetch\.(enable|fulfillRequest)$|^(DOM|DOMStorage)\.(set|remove)/;
/** How Playwright installs and calls its helpers in the page's own world. Puppeteer names its code's source. */
const LIBRARY_CODE =
  /^\s*\(\(\) => \{\s*const module = \{\};|^\(?\[?injected\b|sourceURL=pptr:(internal|\S*puppeteer(-core)?%(2F|5C)lib%)/;
const MAKES_EVENTS = /dispatchEvent|selectOptions|setInputFiles|\.fill\(/;
const MIN_DRAG = 10;
const MAX_TYPED = 10_000;

/** Playwright wraps the code in a function of its own: as a string in it, or in older versions as its fourth argument. */
function codeIn({ expression, functionDeclaration = expression, arguments: args }: Fields): string {
  const whole = `${functionDeclaration}`;
  if (!whole.startsWith('(utilityScript, ...')) return whole;
  try {
    return JSON.parse(/evaluate\(\w+, \w+, ("(?:[^"\\]|\\.)*")/.exec(whole)?.[1] ?? '');
  } catch {
    return `${args?.[3]?.value ?? whole}`;
  }
}

function isInPageWorld({ tab, sessionId }: Place, { contextId, executionContextId, objectId }: Fields): boolean {
  const id = Number(contextId ?? executionContextId ?? `${objectId}`.split('.')[1]);
  return tab.frames.contextOf(sessionId, id)?.auxData?.isDefault !== false;
}

const pageOf = ({ frames }: Tab): Pick<Operation, 'url'> => ({ url: frames.topAddresses()[0] });

const outcomeOf = (error: unknown): Outcome =>
  error instanceof Waiting ? 'waiting' : error instanceof Refusal ? 'refused' : 'failed';

export class ClientActivity {
  private readonly actor: Actor;
  /** The latest entry. Typing on, a second click and a release far away change it. */
  private last?: { entry: Entry; point?: Point };
  private readonly readAddresses = new WeakMap<Tab, string | undefined>();
  /** A library meets one refusal with many commands of its own. A context that has gone is no news at all. */
  private readonly reasons = new Set(['Cannot find context with specified id']);

  constructor(private readonly call: CallContext) {
    this.actor = { ...actorOf(call.caller), isScript: true };
  }

  refuse(method: string, reason: unknown): void {
    this.reasons.add(messageOf(reason));
    addEntry(
      this.actor,
      { kind: 'cdp', detail: method, reason: messageOf(reason) },
      reason instanceof Waiting ? 'waiting' : 'refused',
    );
  }

  /** Runs a command by `send`, and notes it. */
  async around<Value>(
    method: string,
    params: Fields,
    place: Place | undefined,
    send: () => Promise<Value>,
  ): Promise<Value> {
    const begun = this.begin(method, params, place);
    try {
      const result = await send();
      void begun.then(
        (entry) =>
          entry &&
          changeEntry(entry, { outcome: 'ok', ...(entry.kind === 'reveal' && { detail: revealedIn(result) }) }),
      );
      if (place && EVALUATES.test(method)) await this.afterCode(place, params);
      return result;
    } catch (error) {
      const ended = { outcome: outcomeOf(error), reason: messageOf(error) };
      void begun.then((entry) => {
        if (entry) changeEntry(entry, ended);
        else if (error instanceof Refusal && !this.reasons.has(error.message)) this.refuse(method, error);
      });
      throw error;
    }
  }

  private add(operation: Operation, place?: Place, point?: Point): Entry {
    const page = place && pageOf(place.tab);
    const entry = addEntry(this.actor, { ...page, ...operation, url: operation.url ?? page?.url }, 'running');
    this.last = { entry, point };
    return entry;
  }

  /** Asks the page in the gate's queue, which keeps the client's commands in their order. A slow page gives nothing. */
  private ask<Value>({ tab, sessionId }: Place, work: (frame: Frame) => Promise<Value>): Promise<Value | undefined> {
    const run = async (): Promise<Value | undefined> => {
      const found = sessionId ? undefined : await getTab(tab.id);
      const context = found && new TabContext({ ...this.call }, tab, 'read', found);
      return context && work(new Frame(context)).finally(() => context.releaseObjects());
    };
    return tab.admissions.add(() => atMost(ACTIVITY_TIMES.naming, run().catch(ignore)));
  }

  private async begin(method: string, params: Fields, place?: Place): Promise<Entry | undefined> {
    const input = inputOf(method, params);
    const operation = rawOperation(method, params);
    if (place && (input || operation.kind !== 'cdp')) {
      const work = { actor: this.actor, operation: input ?? operation, page: pageOf(place.tab), endedAt: clock.now() };
      beginWork(place.tab, work);
    }
    if (place && input) return this.beginInput(place, input, params.clickCount > 1);
    if (place && params.type === 'mouseReleased') return this.release(place, params as Point);
    if (place && EVALUATES.test(method)) return this.beginCode(place, params);
    if (operation.kind === 'code' && (params.worldName || !operation.value?.trim())) return undefined;
    if (operation.url === 'about:blank' || (operation.kind === 'cdp' && !LISTED.test(method))) return undefined;
    return this.add(operation, place);
  }

  private async beginInput(place: Place, input: RawInput, isRepeat: boolean): Promise<Entry> {
    const operation = withReceiver(input, await this.ask(place, (frame) => receiverIn(frame, input.point)));
    const { entry } = this.last ?? {};
    const goesOn =
      entry?.kind === operation.kind && JSON.stringify(entry.control) === JSON.stringify(operation.control);
    if (!entry || !goesOn || !(operation.kind === 'type' || isRepeat)) return this.add(operation, place, input.point);
    const { value = '' } = entry;
    if (operation.kind === 'click') changeEntry(entry, { times: (entry.times ?? 1) + 1 });
    else if (value.length < MAX_TYPED && !(operation.value === MASK && value.endsWith(MASK)))
      entry.value = value + operation.value;
    return entry;
  }

  private async release(place: Place, point: Point): Promise<undefined> {
    const { entry, point: from } = this.last ?? {};
    if (!entry || !from || Math.hypot(point.x - from.x, point.y - from.y) < MIN_DRAG) return;
    const receiver = await this.ask(place, (frame) => receiverIn(frame, { x: point.x, y: point.y }));
    changeEntry(entry, { kind: 'drag', onto: receiver?.control });
  }

  private beginCode(place: Place, params: Fields): Entry | undefined {
    const code = codeIn(params);
    if (isInPageWorld(place, params) && !LIBRARY_CODE.test(code))
      return this.add({ kind: 'code', value: code.replace(/\s*\/\/# sourceURL=.*\s*$/, '') }, place);
    if (MAKES_EVENTS.test(code)) void this.ask(place, (frame) => frame.call('watchScriptedInput'));
    const { url } = pageOf(place.tab);
    if (hostIn(url) && this.readAddresses.get(place.tab) !== url) addEntry(this.actor, { kind: 'read', url }, 'ok');
    this.readAddresses.set(place.tab, url);
    return undefined;
  }

  private async afterCode(place: Place, params: Fields): Promise<void> {
    if (!MAKES_EVENTS.test(codeIn(params))) return;
    const inputs = await this.ask(place, (frame) => frame.call('takeScriptedInput'));
    for (const { value, ...input } of inputs ?? []) {
      const operation = input.kind === 'upload' ? { ...input, detail: value } : { ...input, value };
      changeEntry(this.add(operation, place), { outcome: 'ok' });
    }
  }
}
