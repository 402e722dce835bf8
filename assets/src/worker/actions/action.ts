// An action's record of itself: when it began, what it has done, and what is in doubt. Its receipt is made from that.

import type { Receipt } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import type { Request } from '../cdp/network-log.ts';
import { changeEvents, type Echo } from '../format/changes.ts';
import { Frame } from '../frames/frame.ts';
import { Interruption, type TabContext, Unresponsive } from '../frames/tab-context.ts';
import { acrossFrames } from '../frames/traversal.ts';
import { ignore } from '../platform/async.ts';
import { clock } from '../platform/platform.ts';
import { admitChange } from '../policy/gate.ts';
import { receiptOf } from './receipt.ts';

/** How long to go on looking before saying that nothing changed. */
export const PATIENCE_MS = 300;
const EARLIER_TOKENS = 400;

export class Action {
  /** What has been done so far, a line each. */
  readonly done: string[] = [];
  /** The input that is on its way: if the page then navigates, closes or opens a dialog, it did arrive. */
  sending?: string;
  /** What would be left undone if the action were interrupted now. */
  remaining?: string;
  /** The failure to report unless the page shows that the input arrived after all. */
  doubt?: string;
  patienceMs = PATIENCE_MS;
  /** The fields that were written, whose new values are no news. */
  readonly echoes: (Echo & { id: number })[] = [];
  /** Where the effects are expected first. */
  frame?: Frame;
  startedAt = 0;
  startUrl = '';
  readonly commits: number;
  private readonly chooserLeases: (() => void)[] = [];

  constructor(readonly context: TabContext) {
    this.commits = context.tab.commits;
  }

  /** Call it just before the first input to a frame: what changed until then is not the action's doing. */
  async begin(frame: Frame): Promise<void> {
    const { context } = this;
    // Scrolling counts as reading, but would disturb a user who has the tab.
    admitChange(context.tab.id);
    await frame.admit(context.access);
    this.frame = frame;
    // The system's file dialog would open in the user's face.
    this.chooserLeases.push(context.tab.interceptFileChooser(frame.sessionId));
    if (this.startedAt) return;
    const earlier = await acrossFrames(new Frame(context), (each) => each.call('begin'));
    context.call.earlier.push(...context.tab.takeEvents(), ...changeEvents(earlier, EARLIER_TOKENS));
    this.resume(earlier[0]?.frame.url);
  }

  /** Counts effects from now, without asking the page. */
  resume(url = this.context.start.url ?? ''): void {
    this.startUrl = url;
    this.startedAt = clock.now();
    Object.assign(this.context.tab, { acting: true, awaitedPopups: 0, chooser: undefined });
  }

  /** Marks the input that was being sent as done. */
  confirm(line = this.sending): void {
    if (line) this.done.push(line);
    this.sending = undefined;
  }

  end(): void {
    const { tab } = this.context;
    tab.acting = false;
    for (const release of this.chooserLeases) release();
  }

  /** The tab has left its page since the action was made, or is about to. */
  get navigates(): boolean {
    const { tab } = this.context;
    return tab.commits !== this.commits || tab.pendingNavigation !== undefined;
  }

  /** Those that began with the action and can change what the page shows. */
  get requests(): Request[] {
    return this.context.tab.network.since(this.startedAt);
  }
}

/** Ends the action however `work` ends. */
export async function withAction<Value>(context: TabContext, work: (action: Action) => Promise<Value>): Promise<Value> {
  const action = new Action(context);
  try {
    return await work(action);
  } finally {
    action.end();
  }
}

/** What the receipt says of an error that cut the action short. Throws if there can be no receipt. */
function failureAfter(action: Action, error: unknown): string | undefined {
  const { context, sending, remaining } = action;
  if (!(error instanceof Failure) || !action.startedAt || context.call.signal.aborted) throw error;
  if (error instanceof Unresponsive || context.tab.state === 'crashed')
    throw new Failure(`${sending ? `${sending}, with an unknown outcome. ` : ''}${error.message}`);
  action.patienceMs = 0;
  if (!(error instanceof Interruption) || !sending) return error.message;
  action.confirm();
  return remaining && `${error.what} before ${remaining}`;
}

/** A failure after the first input still gets a receipt, since part of the action did happen. */
export function act(context: TabContext, perform: (action: Action) => Promise<void>): Promise<Receipt> {
  return withAction(context, async (action) => {
    const failure = await perform(action).then(ignore, (error) => failureAfter(action, error));
    return receiptOf(action, { failure });
  });
}
