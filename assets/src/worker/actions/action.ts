// One action while it runs: when it began, the steps that it has finished, and the input that is on its way.

import type { Operation } from '../../shared/activity.ts';
import { ARRIVAL_BINDING, PROOF } from '../../shared/input.ts';
import type { Changes } from '../../shared/model.ts';
import { ACTION_TIMES, PAGE_TIMES, TAB_TIMES } from '../../shared/timing.ts';
import type { Expectation } from '../../shared/waiting.ts';
import type { Lease } from '../cdp/session.ts';
import { changeEvents, type Echo, selectionEvents } from '../format/changes.ts';
import { Frame } from '../frames/frame.ts';
import { discoverListeners } from '../frames/listeners.ts';
import type { Located } from '../frames/locate.ts';
import { Interruption, type TabContext } from '../frames/tab-context.ts';
import { acrossFrames } from '../frames/traversal.ts';
import { atMost, poll } from '../platform/async.ts';
import type { Release } from '../platform/lease.ts';
import { clock } from '../platform/platform.ts';
import { admitChange } from '../policy/gate.ts';
import { closeClipboard } from './clipboard/private-clipboard.ts';
import type { Intent, Progress } from './outcome.ts';
import { leaseWrapper } from './prompts/watch.ts';

const EARLIER_TOKENS = 400;

interface Step {
  line: string;
  /** What the page is given time to show, if this is the last step. */
  expects: Expectation;
}

async function beginIn(frame: Frame, reportId: string): Promise<Changes> {
  const earlier = await frame.call('beginUnlessAdded', reportId);
  if (earlier) return earlier;
  await discoverListeners(frame);
  return frame.call('begin', reportId);
}

export class Action {
  /** The fields that were written, whose new values the reply has named already. */
  readonly echoes: (Echo & { id: number })[] = [];
  /** Where the effects are expected first. */
  frame?: Frame;
  /** Set if it has clicked a button. */
  clickedButton?: Located;
  /** The last field that it wrote a date in. Its calendar may open too late to be closed at once. */
  dateField?: Located;
  startedAt = 0;
  startUrl = '';
  readonly commits: number;
  /** The file chooser that was open before. */
  readonly chooser: unknown;
  private releaseWrapper?: Release;
  private steps: Step[] = [];
  private inFlight: Progress['inFlight'];
  /** By debugger session. */
  private readonly chooserLeases = new Map<string | undefined, Lease>();

  constructor(readonly context: TabContext) {
    this.commits = context.tab.commits;
    this.chooser = context.tab.chooser;
  }

  /** The report id under which a page call can do the page's part of `begin`. Nothing once the action has begun. */
  get reportIdToBegin(): string | undefined {
    return this.startedAt ? undefined : this.context.tab.reportId;
  }

  /**
   * Call it just before the first input to a frame: what changed until then is not the action's doing. `earlier` is
   * that frame's answer to `reportIdToBegin`, if it has been asked already.
   */
  async begin(frame: Frame, earlier?: Changes): Promise<void> {
    const { context } = this;
    const { tab } = context;
    // Scrolling counts as reading, but would disturb a user who has the tab.
    admitChange(tab.id);
    await frame.admit(context.access);
    this.frame = frame;
    await atMost(TAB_TIMES.override, this.watchPrompts(frame.sessionId));
    if (this.startedAt) return;
    const own = earlier ?? (await beginIn(frame, tab.reportId));
    const { values } = await acrossFrames(frame.within ? new Frame(context) : frame, async (each) =>
      each.frameId === frame.frameId ? own : each.call('begin', tab.reportId),
    );
    context.call.earlier.push(
      ...tab.takeEvents(),
      ...changeEvents(
        values.filter((each) => !each.frame.isInPdf),
        { maxTokens: EARLIER_TOKENS, search: context.call.shape?.search },
      ),
      ...selectionEvents(values),
    );
    tab.reportId = crypto.randomUUID();
    tab.chooser = undefined;
    this.start(values[0]?.frame.url);
  }

  /** Keeps Chrome's dialogs from opening in front of the user until the action ends. Resolves when a session is ready. */
  watchPrompts(sessionId?: string): Promise<unknown> {
    const { tab } = this.context;
    admitChange(tab.id);
    this.releaseWrapper ??= leaseWrapper(tab);
    const lease = this.chooserLeases.get(sessionId) ?? tab.interceptFileChooser(sessionId);
    this.chooserLeases.set(sessionId, lease);
    return lease.applied;
  }

  /** Begins without asking the page, for an action that gives no input to a frame. */
  start(url = this.context.start.url ?? ''): void {
    this.startUrl = url;
    this.startedAt = clock.now();
    Object.assign(this.context.tab, { acting: true, awaitedPopups: 0 });
  }

  /** Runs `send`, which gives an input and throws unless it arrives. The input is in flight until its step is recorded. */
  async attempt<Value>(intent: Intent, send: () => Promise<Value>): Promise<Value> {
    const { tab } = this.context;
    const inFlight = { ...intent, hasArrived: false };
    this.inFlight = inFlight;
    const unsubscribe = tab.subscribe((event) => {
      if (event?.method === 'Runtime.bindingCalled' && event.params.name === ARRIVAL_BINDING)
        inFlight.hasArrived ||= PROOF[intent.kind].includes(event.params.payload);
    });
    try {
      const value = await tab.network.duringInput(send);
      inFlight.hasArrived = true;
      return value;
    } catch (error) {
      if (error instanceof Interruption)
        await poll(() => inFlight.hasArrived, Boolean, ACTION_TIMES.proof, PAGE_TIMES.poll);
      throw error;
    } finally {
      unsubscribe();
    }
  }

  /** Tells the activity log of the step that is about to be sent. */
  announce(operation: Operation): void {
    this.context.call.activity?.step(operation);
  }

  /** Adds a finished step to the reply. */
  record(line: string, expects: Expectation = 'effect'): void {
    this.steps.push({ line, expects });
    this.context.call.hasActed = true;
    this.context.call.activity?.finishStep();
    this.inFlight = undefined;
  }

  /** For an input that was cancelled or turned down, when the action goes on another way. */
  abandon(): void {
    this.inFlight = undefined;
  }

  /** Takes back a step that the page has undone. */
  retract(line: string): void {
    const undone = this.steps.findLast((step) => step.line === line);
    this.steps = this.steps.filter((step) => step !== undone);
  }

  get progress(): Progress {
    return { done: this.steps.map(({ line }) => line), inFlight: this.inFlight };
  }

  get expects(): Expectation {
    return this.steps.at(-1)?.expects ?? 'nothing';
  }

  /** The tab has left its page since the action was made, or is about to. */
  get navigates(): boolean {
    const { tab } = this.context;
    return tab.commits !== this.commits || tab.pendingNavigation !== undefined;
  }

  end(): void {
    this.context.tab.acting = false;
    this.releaseWrapper?.();
    for (const { release } of this.chooserLeases.values()) release();
  }
}

/** Ends the action however `work` ends. It does not begin in a batch that the user has broken into. */
export async function withAction<Value>(context: TabContext, work: (action: Action) => Promise<Value>): Promise<Value> {
  const takeover = context.tab.userInput.since(context.call.runStartedAt ?? Infinity);
  if (takeover) throw takeover;
  await closeClipboard(context);
  const action = new Action(context);
  try {
    return await work(action);
  } finally {
    action.end();
  }
}
