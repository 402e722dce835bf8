// One document in a tab, and the way to its page script.

import type { Protocol } from 'devtools-protocol';
import type { PageApi } from '../../page/api.ts';
import type { PageAnswer, PageRequest, PageScript } from '../../page/main.ts';
import type { TabInfo } from '../../protocol.ts';
import { Failure, messageOf } from '../../shared/failure.ts';
import { rememberSecret } from '../../shared/secrets.ts';
import { FRAME_TIMES } from '../../shared/timing.ts';
import { FALLBACK_WORLD } from '../cdp/attachment.ts';
import type { FrameContexts } from '../cdp/frame-tree.ts';
import { wordException } from '../cdp/logs/values.ts';
import type { Method, MethodParams, MethodResult } from '../cdp/send.ts';
import { ignore } from '../platform/async.ts';
import { browser, clock, type Timer } from '../platform/platform.ts';
import { type Access, admitFrame } from '../policy/gate.ts';
import { infoOf } from '../tabs/info.ts';
import { withRefs } from '../tabs/refs.ts';
import { OBJECT_GROUP, PageGone, type SendOptions, type TabContext, Unresponsive } from './tab-context.ts';

const SCRIPT_FILE = 'page.js';
const ABSENT = 'absent';
const PING = '{"method":"readyState","args":[]}';
const CONTEXT_LOST =
  /navigated or closed|context was destroyed|find context|Session with given id|No frame|Frame with ID \d+ was removed|was collected/i;

let source: Promise<string> | undefined;

/** Turns each of Chrome's many errors for a document that is gone into `PageGone`. */
export function orPageGone(error: unknown): unknown {
  return !(error instanceof Failure) && CONTEXT_LOST.test(messageOf(error)) ? new PageGone() : error;
}

/** Runs in the page. A number is a ticket for an answer that is still to come. */
function callScript(request: string | number, isInjected = false): Promise<string | number> | string | undefined {
  if (!Object.hasOwn(globalThis, 'tmwd')) return typeof request === 'number' ? undefined : 'absent';
  const { tmwd } = globalThis as unknown as { tmwd: PageScript };
  return typeof request === 'number' ? tmwd.redeem(request) : tmwd.call(request, isInjected);
}

export class Frame {
  /** Set by the first answer. From then on a call fails, and does not go to another document in this frame. */
  key?: string;
  url = '';
  title = '';
  /** Its document holds only Chrome's PDF viewer. */
  isPdf = false;
  /** How many timers the page had set at its last answer. */
  timers = 0;
  /** For a frame that a ref led to, until its document has answered: the error to give if that is gone. */
  whenGone?: () => Promise<Failure>;
  private readonly commits: number;

  constructor(
    readonly context: TabContext,
    /** For a child frame: its parent, the id of its iframe there, and the debugger's id for it. */
    readonly within?: { parent: Frame; id: number; frameId: string },
  ) {
    this.commits = context.tab.navigation.reachedCommits;
  }

  get frameId(): string {
    return this.within?.frameId ?? this.context.tab.mainFrameId;
  }

  get path(): number[] {
    return this.within ? [...this.within.parent.path, this.within.id] : [];
  }

  /** The frame itself, then each one around it. */
  get ancestry(): Frame[] {
    return [this, ...(this.within?.parent.ancestry ?? [])];
  }

  /** It is a part of Chrome's PDF viewer. */
  get isInPdf(): boolean {
    return !!this.within && (this.within.parent.isPdf || this.within.parent.isInPdf);
  }

  /** The tab has gone on to another page. */
  get isLeft(): boolean {
    return this.context.tab.commits > this.commits;
  }

  get contexts(): FrameContexts | undefined {
    return this.context.tab.contextsOf(this.frameId);
  }

  get sessionId(): string | undefined {
    return this.within && this.contexts?.sessionId;
  }

  /** The tab as of this frame's last answer, which saves asking Chrome. Nothing if its document is not the tab's. */
  get tabInfo(): TabInfo | undefined {
    const { id, navigation } = this.context.tab;
    return this.within || this.isPdf || navigation.unreachable ? undefined : infoOf(id, this.url, this.title);
  }

  /** Whatever document this frame holds now. */
  renewed(): Frame {
    return new Frame(this.context, this.within);
  }

  /** Throws unless the user's rules permit this in the frame. */
  admit(access: Access, seenAt = this.url): Promise<void> {
    return admitFrame(this.context.call, this.context.tab.id, this.frameId, access, seenAt);
  }

  async call<M extends keyof PageApi>(
    method: M,
    ...args: Parameters<PageApi[M]>
  ): Promise<Awaited<ReturnType<PageApi[M]>>> {
    const asked = this.context.call.notes?.questionsFor(this.frameId);
    const answer = await this.ask({ method, args, questions: asked?.questions }).catch(async (error) => {
      throw error instanceof PageGone && this.whenGone ? await this.whenGone() : error;
    });
    await this.admit('read', answer.url);
    answer.secrets.forEach(rememberSecret);
    asked?.take(answer);
    if (answer.hasMetShadowRoot && this.contexts) this.contexts.hasShadowRoots = true;
    const { key, url, title, isPdf, timers } = answer;
    Object.assign(this, { key, url, title, isPdf, timers, whenGone: undefined });
    if ('failure' in answer) throw new Failure(answer.failure);
    return answer.value as Awaited<ReturnType<PageApi[M]>>;
  }

  private async ask(request: PageRequest): Promise<Exclude<PageAnswer, { gone: true }>> {
    const { tab } = this.context;
    const { navigation } = tab;
    if (!(await this.context.until(() => !navigation.isBrowserBehind, FRAME_TIMES.context))) navigation.stopAwaiting();
    await this.admit('read', '');
    const json = await this.deliverWhileAlive({ ...request, key: this.key }).catch((error) => {
      throw orPageGone(error);
    });
    const key = /^\{"key":"(\w+)"/.exec(json ?? '')?.[1];
    if (!json || !key) throw new PageGone();
    const answer: PageAnswer = JSON.parse(withRefs(json, key, { tabId: tab.id, path: this.path }));
    if ('gone' in answer) throw new PageGone();
    return answer;
  }

  /** Long work in the page script yields, so the page counts as hung only when a ping gets no answer either. */
  private async deliverWhileAlive(request: PageRequest): Promise<string | undefined> {
    const moved = (): Error | undefined => (this.isLeft ? new PageGone() : undefined);
    let answer: Promise<{ json?: string }> | undefined;
    let timer: Timer | undefined;
    const answerOrPing = (): Promise<{ json?: string } | null> =>
      new Promise((resolve, reject) => {
        answer ??= this.deliver(JSON.stringify(request)).then((json) => ({ json }));
        answer.then(resolve, reject);
        timer = clock.setTimeout(() => this.deliver(PING).then(() => resolve(null), reject), FRAME_TIMES.ping);
      });
    for (;;) {
      const result = await this.context.race(answerOrPing, undefined, moved).finally(() => clock.clearTimeout(timer));
      if (result) return result.json;
    }
  }

  /** chrome.scripting still answers while a navigation is pending or the debugger is lost, so it is tried first. */
  private async deliver(request: string): Promise<string | undefined> {
    if (this.within) return this.deliverByDebugger(request);
    const where = { target: { tabId: this.context.tab.id }, injectImmediately: true };
    const run = async (sent: string | number = request): Promise<string | undefined> => {
      const [first] = await browser.scripting.executeScript({ ...where, func: callScript, args: [sent, true] });
      if (typeof first?.result !== 'number') return first?.result;
      // The request must not be sent again, so a tab that has gone on to a closed page gives no answer.
      return run(first.result).catch(ignore);
    };
    try {
      const answer = await run();
      if (answer !== ABSENT) return answer;
      await browser.scripting.executeScript({ ...where, files: [SCRIPT_FILE] });
      return await run();
    } catch (error) {
      const message = messageOf(error);
      if (!/Cannot access|cannot be scripted|error page/.test(message)) throw error;
      const { url = '' } = await browser.tabs.get(this.context.tab.id);
      if (message.includes('error page') || /^(about:blank|data:|blob:|$)/.test(url))
        return this.deliverByDebugger(request);
      throw new Failure(
        `Chrome gives the extension no access to this page; the user can grant it in the extension's details, under "Site access" or "Allow access to file URLs".`,
      );
    }
  }

  private async deliverByDebugger(request: string): Promise<string> {
    const contextId = await this.executionContext('isolated');
    const options = { contextId, awaitPromise: true, returnByValue: true };
    const evaluate = async (expression: string): Promise<string> =>
      (await this.send('Runtime.evaluate', { expression, ...options }, { limitMs: Infinity })).result.value;
    const expression = `(${callScript})(${JSON.stringify(request)})`;
    const answer = await evaluate(expression);
    if (answer !== ABSENT) return answer;
    source ??= fetch(browser.runtime.getURL(SCRIPT_FILE)).then((response) => response.text());
    await evaluate(await source);
    return evaluate(expression);
  }

  async executionContext(world: 'main' | 'isolated'): Promise<number> {
    const { context } = this;
    await context.attach();
    if (!(await context.until(() => !!this.contexts, FRAME_TIMES.context / (this.within ? 4 : 1)))) {
      // A cross-site frame that was busy when the debugger came has a session, and has yet to name its document.
      const known = context.tab.frames.byId.get(this.frameId);
      throw known?.sessionId && !known.loaderId ? new Unresponsive() : new PageGone();
    }
    if (world === 'isolated' && !this.contexts?.isolated) {
      // Any injection makes the extension's world, the only one that sees into closed shadow roots.
      let injected = false;
      const target = { tabId: context.tab.id, allFrames: !!this.within };
      void browser.scripting
        .executeScript({ target, injectImmediately: true, func: () => {} })
        .then(() => context.pause(FRAME_TIMES.lateEvent))
        .catch(ignore)
        .then(() => {
          injected = true;
        });
      await context.until(() => injected || !!this.contexts?.isolated, FRAME_TIMES.context);
    }
    const { contexts } = this;
    if (contexts && world === 'isolated') {
      contexts.isolated ??= (
        await this.send('Page.createIsolatedWorld', { frameId: this.frameId, worldName: FALLBACK_WORLD })
      ).executionContextId;
    }
    const id = contexts?.[world];
    if (!id) throw new PageGone();
    return id;
  }

  /** Sends to the session that holds this frame. */
  send<M extends Method>(method: M, params?: MethodParams<M>, options?: SendOptions): Promise<MethodResult<M>> {
    return this.context.send(method, params, { ...options, sessionId: this.sessionId });
  }

  /** The debugger's handle on what an expression gives in the page script's world. It lasts until the call ends. */
  async handle(expression: string): Promise<string> {
    if (this.whenGone) await this.call('readyState');
    const contextId = await this.executionContext('isolated');
    const { result, exceptionDetails } = await this.send('Runtime.evaluate', {
      expression,
      contextId,
      objectGroup: OBJECT_GROUP,
    });
    if (exceptionDetails || !result.objectId) throw this.failureOf(exceptionDetails && wordException(exceptionDetails));
    return result.objectId;
  }

  /** Words what the page script threw at the debugger. */
  failureOf(thrown = 'The element is gone; take a new snapshot.'): Failure {
    const message = thrown.replace(/^\w+: |\n +at [\s\S]*/g, '');
    return new Failure(withRefs(message, this.key ?? '', { tabId: this.context.tab.id, path: this.path }));
  }

  element(id: number): Promise<string> {
    return this.handle(`tmwd.elementOf(${id})`);
  }

  /** The same element as `objectId`, in the page's own world. */
  async inPageWorld(objectId: string): Promise<Protocol.Runtime.RemoteObject> {
    const { node } = await this.send('DOM.describeNode', { objectId });
    const executionContextId = await this.executionContext('main');
    const where = { backendNodeId: node.backendNodeId, executionContextId, objectGroup: OBJECT_GROUP };
    return (await this.send('DOM.resolveNode', where)).object;
  }

  /** The frame inside one of this document's iframes. */
  async child(id: number): Promise<Frame> {
    const { node } = await this.send('DOM.describeNode', { objectId: await this.element(id) });
    if (!node.frameId) throw new PageGone();
    return new Frame(this.context, { parent: this, id, frameId: node.frameId });
  }
}
