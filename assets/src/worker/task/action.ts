// An action's record of itself: when it began, what it has done, and what is in doubt. Its receipt is made from that.

import type { Receipt } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { admitChange } from '../gate/gate.ts';
import { ignore } from '../job.ts';
import { sendCommand } from '../tab/cdp.ts';
import type { Request } from '../tab/network.ts';
import { changeEvents } from '../view/changes.ts';
import { Frame } from './frame.ts';
import { acrossFrames } from './frames.ts';
import { receiptOf } from './receipt.ts';
import { Interruption, type Task, Unresponsive } from './task.ts';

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
  readonly echoes: { id: number; label: string }[] = [];
  /** Where the effects are expected first. */
  frame?: Frame;
  startedAt = 0;
  startUrl = '';
  readonly commits: number;
  private readonly chooserSessions = new Set<string | undefined>();

  constructor(readonly task: Task) {
    this.commits = task.tab.commits;
  }

  /** Call it just before the first input to a frame: what changed until then is not the action's doing. */
  async begin(frame: Frame): Promise<void> {
    const { task } = this;
    // Scrolling counts as reading, but would disturb a user who has the tab.
    admitChange(task.tab.id);
    await frame.admit(task.access);
    this.frame = frame;
    // The system's file dialog would open in the user's face.
    if (!this.chooserSessions.has(frame.sessionId))
      frame.send('Page.setInterceptFileChooserDialog', { enabled: true }).catch(ignore);
    this.chooserSessions.add(frame.sessionId);
    if (this.startedAt) return;
    const earlier = await acrossFrames(new Frame(task), (each) => each.call('begin'));
    task.job.earlier.push(...task.tab.takeEvents(), ...changeEvents(earlier, EARLIER_TOKENS));
    this.resume(earlier[0]?.frame.url);
  }

  /** Counts effects from now, without asking the page. */
  resume(url = this.task.start.url ?? ''): void {
    this.startUrl = url;
    this.startedAt = Date.now();
    Object.assign(this.task.tab, { acting: true, awaitedPopups: 0, chooser: undefined });
  }

  /** Marks the input that was being sent as done. */
  confirm(line = this.sending): void {
    if (line) this.done.push(line);
    this.sending = undefined;
  }

  end(): void {
    const { tab } = this.task;
    tab.acting = false;
    for (const sessionId of this.chooserSessions) {
      sendCommand(tab.id, 'Page.setInterceptFileChooserDialog', { enabled: false }, sessionId).catch(ignore);
    }
  }

  /** The tab has left its page since the action was made, or is about to. */
  get navigates(): boolean {
    const { tab } = this.task;
    return tab.commits !== this.commits || tab.pendingNavigation !== undefined;
  }

  /** Those that began with the action and can change what the page shows. */
  get requests(): Request[] {
    return this.task.tab.network.since(this.startedAt);
  }
}

/** Ends the action however `work` ends. */
export async function withAction<Value>(task: Task, work: (action: Action) => Promise<Value>): Promise<Value> {
  const action = new Action(task);
  try {
    return await work(action);
  } finally {
    action.end();
  }
}

/** What the receipt says of an error that cut the action short. Throws if there can be no receipt. */
function failureAfter(action: Action, error: unknown): string | undefined {
  const { task, sending, remaining } = action;
  if (!(error instanceof Failure) || !action.startedAt || task.job.signal.aborted) throw error;
  if (error instanceof Unresponsive || task.tab.state === 'crashed')
    throw new Failure(`${sending ? `${sending}, with an unknown outcome. ` : ''}${error.message}`);
  action.patienceMs = 0;
  if (!(error instanceof Interruption) || !sending) return error.message;
  action.confirm();
  return remaining && `${error.what} before ${remaining}`;
}

/** A failure after the first input still gets a receipt, since part of the action did happen. */
export function act(task: Task, perform: (action: Action) => Promise<void>): Promise<Receipt> {
  return withAction(task, async (action) => {
    const failure = await perform(action).then(ignore, (error) => failureAfter(action, error));
    return receiptOf(action, { failure });
  });
}
