// Runs an action, waits for what it caused, and makes its receipt.

import type { Changes } from '../../page/watch/settle.ts';
import type { Receipt, TabEvent } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { awaitsDownload, reportUnfinished } from '../browser/downloads.ts';
import { admitChange } from '../gate/gate.ts';
import { ignore } from '../job.ts';
import { sendCommand } from '../tab/cdp.ts';
import { requestEvent } from '../tab/network.ts';
import { changeEvents } from '../view/changes.ts';
import { viewOfPage } from '../view/snapshot.ts';
import { arrive } from './arrive.ts';
import { Frame } from './frame.ts';
import { acrossFrames } from './frames.ts';
import { discoverListeners } from './listeners.ts';
import { Interruption, PageGone, type Task, Unresponsive } from './task.ts';

/** How long to go on looking before saying that nothing changed. */
const PATIENCE_MS = 300;
/** How long to wait for requests: less once the page has shown an outcome. */
const REQUESTS_MS = 5000;
const REQUESTS_AFTER_CHANGE_MS = 1000;
const POPUP_MS = 1000;
const DOWNLOAD_MS = 4000;
const RECEIPT_TOKENS = 1500;
const EARLIER_TOKENS = 400;
/** A new address with this many changed lines is a new page, though no document was loaded. */
const NEW_VIEW_LINES = 25;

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
  readonly commits: number;
  private startUrl = '';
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

  private get navigates(): boolean {
    const { tab } = this.task;
    return tab.commits !== this.commits || tab.pendingNavigation !== undefined;
  }

  private async settlePage(patienceMs: number): Promise<{ grew: boolean; changed: boolean; unfinished: boolean }> {
    const frame = this.frame ?? new Frame(this.task);
    try {
      return await this.task.race(
        () =>
          frame.call(
            'settle',
            patienceMs,
            this.echoes.map(({ id }) => id),
          ),
        undefined,
        () => (this.navigates ? new PageGone() : undefined),
      );
    } catch (error) {
      if (!(error instanceof PageGone) || !frame.within || this.navigates) throw error;
      // Only the frame went elsewhere.
      await frame.renewed().call('loaded', 3000, 500).catch(ignore);
      this.frame = undefined;
      return this.settlePage(0);
    }
  }

  /** Waits for the page and for the requests that began with the action, until both are quiet. */
  private async settle(): Promise<void> {
    const { task } = this;
    const { tab } = task;
    const start = Date.now();
    const requests = () => tab.network.since(this.startedAt);
    let grew = false;
    for (let patienceMs = this.patienceMs; ; patienceMs = 0) {
      const before = Date.now();
      const settled = await this.settlePage(patienceMs);
      grew ||= settled.grew;
      const leftMs = start + (settled.changed ? REQUESTS_AFTER_CHANGE_MS : REQUESTS_MS) - Date.now();
      const justEnded = requests().some(({ ended = 0 }) => ended > Math.max(before, Date.now() - 20));
      const pending = requests().find(({ ended }) => !ended);
      if (leftMs > 0 && (pending || justEnded)) {
        await task.until(() => this.navigates || requests().every(({ ended }) => ended), leftMs);
        continue;
      }
      if (pending) tab.report(requestEvent({ ...pending, status: 'still pending' }));
      else if (settled.unfinished)
        tab.report({ type: 'note', text: 'the page is still changing; browser_wait can wait for what you expect' });
      break;
    }
    if (grew) await discoverListeners(this.frame ?? new Frame(task));
  }

  private async changes(): Promise<Pick<Receipt, 'events' | 'view'>> {
    const { task } = this;
    const settledIn = this.frame?.frameId ?? task.tab.attachment.mainFrameId;
    const framesLoaded = task.tab.network.since(this.startedAt).some(({ type }) => type === 'Document');
    const all = await acrossFrames(new Frame(task), async (frame): Promise<Changes> => {
      if (framesLoaded && frame.within) await frame.call('loaded', 1000, 200);
      return frame.call('takeChanges', frame.frameId !== settledIn);
    });
    const moved = all[0]?.frame.url !== this.startUrl;
    const added = all.flatMap(({ changes }) => changes).filter(({ sign }) => sign !== '-').length;
    const events: TabEvent[] =
      moved && added <= NEW_VIEW_LINES ? [{ type: 'navigated', url: (await task.info()).url }] : [];
    if (moved && added > NEW_VIEW_LINES) return { events, view: await viewOfPage(task) };
    events.push(
      ...changeEvents(
        all,
        RECEIPT_TOKENS,
        this.echoes.map(({ label }) => label),
      ),
    );
    if (events.length > 0) return { events };
    // With nothing to see, a write that the server took is the only sign of life.
    const writes = task.tab.network
      .since(this.startedAt)
      .filter(({ method, status }) => method !== 'GET' && Number(status) < 400);
    return { events: writes.slice(0, 3).map(requestEvent) };
  }

  /** What the page shows now that it did not before. `watchPage` false looks only for a navigation. */
  async effects(watchPage: boolean): Promise<Pick<Receipt, 'events' | 'view'>> {
    const { task } = this;
    const { tab } = task;
    let shown: Pick<Receipt, 'events' | 'view'> = { events: [] };
    try {
      for (let round = 0; round < 3; round++) {
        if (this.navigates) shown.view = await arrive(task, this.commits);
        if (shown.view || !watchPage || tab.pendingNavigation) break;
        try {
          await this.settle();
          shown = await this.changes();
          if (!this.navigates) break;
        } catch (error) {
          if (!(error instanceof PageGone)) throw error;
          await task.until(() => this.navigates, 200);
        }
      }
      if (!(await task.until(() => tab.awaitedPopups === 0, POPUP_MS))) {
        tab.report({
          type: 'note',
          text: 'the page asked for a popup and none opened; browser_allow popups lifts the blocker',
        });
      }
      await task.until(() => !awaitsDownload(tab), DOWNLOAD_MS);
    } catch (error) {
      if (error instanceof Unresponsive) tab.report({ type: 'note', text: error.message });
      else if (!(error instanceof Interruption)) throw error;
    }
    await reportUnfinished(tab);
    return shown;
  }

  async receipt(failure?: string, watchPage = true): Promise<Receipt> {
    const { task } = this;
    const { tab } = task;
    const { events: changes, view } = await this.effects(watchPage);
    const events = [...changes, ...tab.takeEvents()];
    if (tab.chooser) events.push({ type: 'note', text: 'a file chooser opened; give it files with browser_upload' });
    if (tab.dialog) events.push({ type: 'dialog', dialog: tab.dialog });
    if (tab.state === 'closed') events.push({ type: 'closed', tab: task.lastInfo.tab, url: task.lastInfo.url });
    if (this.doubt && !view && events.length === 0) throw new Failure(this.doubt);
    if (this.doubt)
      events.push({
        type: 'note',
        text: 'the page hid the input from the check that it arrived; judge by what changed',
      });
    return { tab: view?.tab ?? (await task.info()), did: this.done.join('\n'), events, view, failure };
  }
}

/** A failure after the first input still gets a receipt, since part of the action did happen. */
export async function act(task: Task, perform: (action: Action) => Promise<void>): Promise<Receipt> {
  const action = new Action(task);
  try {
    let failure: string | undefined;
    try {
      await perform(action);
    } catch (error) {
      if (!(error instanceof Failure) || !action.startedAt || task.job.signal.aborted) throw error;
      if (error instanceof Interruption && action.sending) {
        action.confirm();
        failure = action.remaining && `${error.what} before ${action.remaining}`;
      } else failure = error.message;
      action.patienceMs = 0;
      if (error instanceof Unresponsive || task.tab.state === 'crashed')
        throw new Failure(`${action.sending ? `${action.sending}, with an unknown outcome. ` : ''}${failure}`);
    }
    return await action.receipt(failure);
  } finally {
    action.end();
  }
}
