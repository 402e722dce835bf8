// One call's work in one tab. Everything that it waits for also ends on a dialog, a crash, a cancel or the deadline.

import type { DialogInfo, TabInfo } from '../../protocol.ts';
import { Failure, messageOf } from '../../shared/failure.ts';
import type { Line } from '../../shared/model.ts';
import { pollWith } from '../../shared/poll.ts';
import { quote } from '../../shared/text.ts';
import { ACTION_TIMES, FRAME_TIMES } from '../../shared/timing.ts';
import { type Method, type MethodParams, type MethodResult, sendCommand } from '../cdp/send.ts';
import { ignore } from '../platform/async.ts';
import { clock } from '../platform/platform.ts';
import { type Access, arrivalRefusal, passCommand } from '../policy/gate.ts';
import { type CallContext, waitEnd } from '../tabs/call-context.ts';
import { infoOfTab } from '../tabs/info.ts';
import { pagePrompts } from '../tabs/prompts.ts';
import { getTab, type OpenTab } from '../tabs/resolve.ts';
import type { Tab } from '../tabs/tab.ts';

export const OBJECT_GROUP = 'tmwd';

/** The page stopped being what the work was meant for. After input, that is an outcome and not a fault. */
export abstract class Interruption extends Failure {
  /** To open a sentence such as "… before the submit". */
  abstract readonly what: string;
}

export class DialogOpen extends Interruption {
  readonly what = 'a dialog opened';

  constructor({ kind, message }: DialogInfo) {
    super(`${kind} ${quote(message)} is open and blocks the page; answer it with browser_dialog.`);
  }
}

export class PageGone extends Interruption {
  readonly what = 'the page navigated';

  constructor() {
    super('The page navigated away during the call; take a new snapshot.');
  }
}

/** For a `catch`: gives nothing if the page has gone, and passes on any other error. */
export function ignorePageGone(error: unknown): undefined {
  if (!(error instanceof PageGone)) throw error;
}

export class TabClosed extends Interruption {
  readonly what = 'the tab closed';
}

/** Chrome keeps extensions out of a tab while it shows a warning. */
export class WarningShown extends Interruption {
  readonly what = 'Chrome showed a warning';

  constructor(tabId: number) {
    const about =
      pagePrompts.get(tabId) === 'certificate' ? "about the site's certificate" : 'that the site is not safe';
    super(
      `Chrome shows a warning ${about} in this tab. Only the user may decide to go past it: tell them, and use browser_handoff if they want to. browser_navigate leaves it.`,
    );
  }
}

const isWarningError = (error: unknown): boolean => messageOf(error).includes('Cannot attach to this target');

export class Unresponsive extends Failure {
  constructor(pendingUrl?: string) {
    super(
      pendingUrl
        ? 'The tab is still waiting for a new page; use browser_wait with load, or navigate elsewhere.'
        : 'The tab does not answer: a script is busy, or a dialog opened while no agent was attached. Ask the user to answer it, or reload with browser_navigate url=reload.',
    );
  }
}

export interface SendOptions {
  sessionId?: string;
  /** Never sent again, even if the debugger was lost while it ran. */
  once?: boolean;
  limitMs?: number;
  /** An agent wrote the command, so the gate checks all that it names. */
  raw?: boolean;
}

export class TabContext {
  /** The tab as last seen, for when it closes under the call. */
  lastInfo: TabInfo;
  /** The call has pressed a button or Enter, so the next page may be the answer to a form. */
  hasSubmitted = false;
  /** What the page that the call last read whole says anew, and all of its status lines and notices. */
  newLines: Line[] = [];
  /** What the reply has to say about how the call's targets were matched. */
  readonly targetNotes = new Set<string>();
  /** While set, the user's input from this time on stops the work. */
  private yieldsSince?: number;
  private readonly sessionsWithObjects = new Set<string | undefined>();

  constructor(
    readonly call: CallContext,
    readonly tab: Tab,
    readonly access: Access,
    /** The tab as it was when the call began. */
    readonly start: OpenTab,
  ) {
    this.lastInfo = infoOfTab(start);
  }

  /** Why the work cannot go on, if it cannot. */
  obstacle(): Error | undefined {
    const { call, tab } = this;
    if (call.signal.aborted) return call.signal.reason;
    if (tab.state === 'closed')
      return new TabClosed(`Tab ${this.lastInfo.tab} was closed; choose another with browser_tabs.`);
    if (tab.state === 'crashed')
      return new Failure(`Tab ${this.lastInfo.tab} has crashed; reload it with browser_navigate url=reload.`);
    return arrivalRefusal(call, tab.id) ?? (tab.dialog && new DialogOpen(tab.dialog)) ?? this.takeover();
  }

  private takeover(): Error | undefined {
    return this.tab.userInput.since(this.yieldsSince ?? Infinity);
  }

  /** Runs work that the user's own click or key in the tab stops, if it came at `start` or later. */
  async yielding<Value>(start: number | undefined, work: () => Promise<Value>): Promise<Value> {
    const before = this.yieldsSince;
    this.yieldsSince = start;
    try {
      return await work();
    } finally {
      this.yieldsSince = before;
    }
  }

  /** For input that must not stop halfway, such as a key's press and release. It does not begin after the user's. */
  async whole<Value>(input: () => Promise<Value>): Promise<Value> {
    const takeover = this.takeover();
    if (takeover) throw takeover;
    return this.yielding(undefined, input);
  }

  /** Starts `work` unless something stands in its way, and stops waiting for it when something does. */
  race<Value>(
    work: () => Promise<Value>,
    limitMs = FRAME_TIMES.answer,
    stop?: () => Error | undefined,
  ): Promise<Value> {
    return new Promise<Value>((resolve, reject) => {
      const check = (): boolean => {
        const error = this.obstacle() ?? stop?.();
        if (error) end(() => reject(error));
        return !error;
      };
      const end = (settle: () => void): void => {
        clock.clearTimeout(timer);
        unsubscribe();
        this.call.signal.removeEventListener('abort', check);
        settle();
      };
      const timer =
        limitMs < Infinity
          ? clock.setTimeout(() => end(() => reject(new Unresponsive(this.tab.pendingNavigation))), limitMs)
          : undefined;
      const unsubscribe = this.tab.subscribe(check);
      this.call.signal.addEventListener('abort', check);
      if (check())
        work().then(
          (value) => end(() => resolve(value)),
          (error) => end(() => reject(error)),
        );
    });
  }

  /** Waits for a condition on the tab's state. Returns whether it came true in time. */
  async until(condition: () => boolean, ms: number): Promise<boolean> {
    if (condition()) return true;
    const end = waitEnd(this.call, ms);
    let stop = (): void => {};
    const wait = (): Promise<boolean> =>
      new Promise((resolve) => {
        const check = (): unknown => (condition() ? resolve(true) : clock.now() >= end && resolve(false));
        // Some conditions come true by time alone.
        const timer = clock.setInterval(check, Math.min(FRAME_TIMES.tick, Math.max(1, ms)));
        const unsubscribe = this.tab.subscribe(check);
        stop = () => {
          clock.clearInterval(timer);
          unsubscribe();
        };
      });
    return this.race(wait, Infinity).finally(() => stop());
  }

  async pause(ms: number): Promise<void> {
    await this.until(() => false, ms);
  }

  /** Like `until`, for something that has to be asked about. Returns what `look` gave last. */
  poll<Value>(
    look: () => Promise<Value>,
    isDone: (value: Value) => unknown,
    ms: number,
    intervalMs = FRAME_TIMES.retry,
  ): Promise<Value> {
    const end = waitEnd(this.call, ms);
    return pollWith({ hasTime: () => clock.now() < end, pause: () => this.pause(intervalMs) }, look, isDone);
  }

  async attach(): Promise<void> {
    const { attachment } = this.tab;
    if (attachment.isReady) return;
    await this.race(() => attachment.ensure(), FRAME_TIMES.attach).catch(async (error) => {
      throw isWarningError(error) ? await this.warning() : error;
    });
  }

  /** The event that says what the warning is about can come after Chrome has refused the command. */
  private async warning(): Promise<WarningShown> {
    await this.until(() => pagePrompts.has(this.tab.id), ACTION_TIMES.cause);
    return new WarningShown(this.tab.id);
  }

  async send<M extends Method>(
    method: M,
    params?: MethodParams<M>,
    options: SendOptions = {},
  ): Promise<MethodResult<M>> {
    const { sessionId, once = method.startsWith('Input.'), limitMs } = options;
    if (params && 'objectGroup' in params) this.sessionsWithObjects.add(sessionId);
    const command = { tabId: this.tab.id, method, params, sessionId, raw: options.raw };
    const pass = (): Promise<MethodResult<M>> => this.race(() => passCommand(this.call, command), limitMs);
    for (let tries = 1; ; tries++) {
      // Awaiting nothing when the tab is attached keeps commands that are sent together in their order.
      if (!this.tab.attachment.isReady) await this.attach();
      try {
        return await (method.startsWith('Input.') ? this.tab.network.duringInput(pass) : pass());
      } catch (error) {
        if (isWarningError(error)) throw await this.warning();
        const message = messageOf(error);
        const neverSent = /not attached|different extension/.test(message);
        if (error instanceof Failure || tries === 3 || !(neverSent || message.includes('Detached while'))) throw error;
        // Closing the tab looks the same at first.
        await this.pause(FRAME_TIMES.lateEvent);
        if (once && !neverSent) {
          // The page's own events say whether input arrived.
          if (method.startsWith('Input.')) return undefined as MethodResult<M>;
          throw new Failure(
            'The debugger lost the tab while this ran, so its outcome is unknown; look at the page before you try again.',
          );
        }
        if (this.tab.attachment.isReady && tries > 1) this.tab.onDetached();
      }
    }
  }

  async info(): Promise<TabInfo> {
    const tab = await getTab(this.tab.id);
    if (tab) this.lastInfo = infoOfTab(tab);
    return this.lastInfo;
  }

  /** Lets the page collect the objects that the debugger held for this call. */
  releaseObjects(): void {
    for (const sessionId of this.sessionsWithObjects) {
      sendCommand(this.tab.id, 'Runtime.releaseObjectGroup', { objectGroup: OBJECT_GROUP }, sessionId).catch(ignore);
    }
  }
}
