// Tells the user's presses and keys in one tab from the agents'. Both are trusted events, so every one that an agent
// sends is counted, and one more than that in the page is the user's. Lost on a restart.

import { Failure } from '../../shared/failure.ts';
import { PRESS_MARK, TOOK_OVER } from '../../shared/input.ts';
import { USER_TIMES } from '../../shared/timing.ts';
import { type Attachment, FALLBACK_WORLD } from '../cdp/attachment.ts';
import type { FrameTree } from '../cdp/frame-tree.ts';
import {
  EXPECT_KEYS,
  type InputReport,
  MARKER_KEY,
  MODIFIER_KEYS,
  RESTORE_FOCUS,
  WATCHER_BINDING,
} from '../cdp/input-watcher.ts';
import type { CdpEvent, Fields } from '../cdp/send.ts';
import { ignore, poll, sleep } from '../platform/async.ts';
import { clock } from '../platform/platform.ts';
import { isInFront } from './focus.ts';

type Kind = 'press' | 'key';

/** These make any number of presses. */
const GESTURES = /^Input\.(dispatchTouchEvent|emulateTouchFromMouseEvent|synthesize)/;

/** The `location` of an agent's Tab. A real one has none. */
const LEFT_SIDE = 1;

/** An agent's input that the page has yet to tell of. */
interface Sent {
  kind: Kind;
  isGesture: boolean;
  answeredAt: number;
}

/** The script context of one document's input watcher. */
interface Watcher {
  sessionId?: string;
  id: number;
}

export class UserTookOver extends Failure {
  constructor(kind: Kind) {
    super(
      `${TOOK_OVER}: they ${kind === 'press' ? 'clicked' : 'pressed a key'} in this tab, so the agent's input was stopped. Look at the page before you go on, and ask them if they may still be using it.`,
    );
  }
}

export const isKeyDown = (method: string, { type }: Fields): boolean =>
  method === 'Input.dispatchKeyEvent' && (type === 'keyDown' || type === 'rawKeyDown');

export const isPress = (method: string, { type }: Fields): boolean =>
  method === 'Input.dispatchMouseEvent' && type === 'mousePressed';

function kindOf(method: string, params: Fields): Kind | undefined {
  if (isPress(method, params) || GESTURES.test(method)) return 'press';
  const isNamed = params.windowsVirtualKeyCode || params.code;
  return isKeyDown(method, params) && isNamed && !MODIFIER_KEYS.test(params.key) ? 'key' : undefined;
}

export class UserInput {
  /** The user's latest press or key. */
  private last?: { kind: Kind; at: number };
  /** How many of the agents' keys the page has cancelled, as they came after the user had moved the focus. */
  withheldKeys = 0;
  /** The latest input in the tab was an agent's. */
  wasAgentLast = false;
  private sent: Sent[] = [];
  private quietAt = 0;
  private isPressing = false;
  private lastReport = '';
  /** The watcher that saw the user last. */
  private watcher?: Watcher;
  /** When the watchers were last told that keys are coming. */
  private warnedAt = -Infinity;
  private latestKey?: Promise<unknown>;

  constructor(
    private readonly tabId: number,
    private readonly attachment: Attachment,
    private readonly frames: FrameTree,
    private readonly onUserInput: () => void,
  ) {}

  /** Sends an agent's `Input` command. It is also marked, since the page cannot wait for the count. */
  async send<Value>(method: string, params: Fields, sessionId: string | undefined, send: () => Promise<Value>) {
    this.wasAgentLast = true;
    if (isPress(method, params)) params.tangentialPressure ||= PRESS_MARK;
    // A page can swallow the marker key, and a Tab with no mark would count as the user's moving the focus.
    if (isKeyDown(method, params) && params.key === 'Tab') params.location ||= LEFT_SIDE;
    // The user cannot reach a tab in the background.
    if (isKeyDown(method, params) && isInFront(this.tabId)) {
      this.warnOfKeys();
      this.attachment.session(sessionId).send(method, { type: 'keyUp', key: MARKER_KEY }).catch(ignore);
    }
    const kind = kindOf(method, params);
    if (!kind) return send();
    const sent = { kind, isGesture: GESTURES.test(method), answeredAt: Infinity };
    this.sent = [...this.sent.filter(({ answeredAt }) => clock.now() - answeredAt < USER_TIMES.report), sent];
    const answer = send();
    if (kind === 'key') this.latestKey = answer.catch(ignore);
    try {
      return await answer;
    } finally {
      sent.answeredAt = clock.now();
    }
  }

  /** A click in another frame can come between a marker and its key, so every frame is told that keys are coming. */
  private warnOfKeys(): void {
    if (clock.now() - this.warnedAt < USER_TIMES.quiet / 2) return;
    this.warnedAt = clock.now();
    const watchers = this.frames.contexts.filter(({ name }) => name === FALLBACK_WORLD);
    if (watchers.length > 1) for (const watcher of watchers) this.run(watcher, `${EXPECT_KEYS}(${USER_TIMES.quiet})`);
  }

  /** Once the agent's last key has arrived, those that follow are the user's. */
  private async endWarning(watcher: Watcher): Promise<void> {
    this.warnedAt = -Infinity;
    await this.latestKey;
    this.run(watcher, `${EXPECT_KEYS}(0)`);
  }

  private run({ sessionId, id: contextId }: Watcher, expression: string): void {
    this.attachment.session(sessionId).send('Runtime.evaluate', { expression, contextId, silent: true }).catch(ignore);
  }

  onEvent({ method, params, sessionId }: CdpEvent): void {
    if (method !== 'Runtime.bindingCalled' || params.name !== WATCHER_BINDING) return;
    const report: InputReport = JSON.parse(params.payload);
    if (report.type === 'release') this.isPressing = false;
    else if (report.type === 'in-use' && isInFront(this.tabId)) this.awaitQuiet();
    else if (report.type === 'withheld') {
      this.withheldKeys++;
      this.last = { kind: this.last?.kind ?? 'press', at: clock.now() };
    } else if ('at' in report && this.isUsers(report)) {
      this.last = { kind: report.type, at: Math.min(report.at, clock.now()) };
      this.isPressing ||= report.type === 'press';
      this.watcher = { sessionId, id: params.executionContextId };
      if (report.type === 'press') void this.endWarning(this.watcher);
      this.wasAgentLast = false;
      this.awaitQuiet();
      this.onUserInput();
    }
  }

  private isUsers({ type, at, stamp, isMarked }: Extract<InputReport, { at: number }>): boolean {
    // The watcher of an earlier attachment may tell of the same event.
    const isRepeated = this.lastReport === `${type} ${stamp}`;
    this.lastReport = `${type} ${stamp}`;
    if (isRepeated) return false;
    const earliestAnswer = Math.min(at, clock.now()) - USER_TIMES.clockError;
    const match = this.sent.find(({ kind, answeredAt }) => kind === type && answeredAt >= earliestAnswer);
    if (match && !match.isGesture) this.sent = this.sent.filter((sent) => sent !== match);
    return !match && !isMarked;
  }

  private awaitQuiet(): void {
    this.quietAt = clock.now() + USER_TIMES.quiet;
  }

  /** The error for work that began at `start`, if the user has given input since. */
  since(start: number): UserTookOver | undefined {
    return this.last && this.last.at >= start ? new UserTookOver(this.last.kind) : undefined;
  }

  forget(): void {
    this.last = undefined;
  }

  /** Waits until the user's latest input is a while ago. They may be in the middle of a word. */
  async quiet(): Promise<void> {
    if (this.quietAt > clock.now()) await sleep(this.quietAt - clock.now());
  }

  /** Lets go of an agent's button. Between the user's own press and release, that would cost them their click. */
  async releaseButton(sessionId: string | undefined, params: Fields): Promise<void> {
    if (this.isPressing) await poll(() => !this.isPressing, Boolean, USER_TIMES.click, USER_TIMES.poll);
    this.isPressing = false;
    const release = { ...params, type: 'mouseReleased', buttons: 0, force: 0 };
    await this.attachment.session(sessionId).send('Input.dispatchMouseEvent', release).catch(ignore);
  }

  /** Gives the focus back to the field that the user has just chosen. */
  restoreFocus(): void {
    if (this.watcher) this.run(this.watcher, `${RESTORE_FOCUS}()`);
  }
}
