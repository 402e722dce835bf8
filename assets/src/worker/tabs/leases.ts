// Keeps a tab attached and painting while it is in use, and lets it go when it is idle.

import type { PageScript } from '../../page/main.ts';
import { ACTION_TIMES, TAB_TIMES } from '../../shared/timing.ts';
import { atMost, ignore } from '../platform/async.ts';
import { type Release, SharedResource } from '../platform/lease.ts';
import { browser, clock } from '../platform/platform.ts';
import { isInFront } from './focus.ts';
import type { Tab } from './tab.ts';
import { isWatched } from './watch.ts';

/** It sends no frames, and makes a background tab paint 60 times a second instead of once. */
const SCREENCAST = { format: 'jpeg', quality: 1, maxWidth: 16, maxHeight: 16, everyNthFrame: 1000 };

export class TabLeases {
  private readonly debugging = new SharedResource(
    TAB_TIMES.idleDetach,
    () => () => (isWatched(this.tab) && this.tab.attachment.isReady ? this.lingerAgain() : this.detachIfIdle()),
  );
  /** A watch, a mock or a held write keeps the debugger on for longer than the tab is in use. */
  private readonly use = new SharedResource(
    TAB_TIMES.idleDetach,
    () => () => this.tab.raw.endTransient('the tab was idle'),
  );
  private readonly painting = new SharedResource(
    TAB_TIMES.idlePainting,
    () => this.tab.attachment.session().lease('Page.startScreencast', SCREENCAST).release,
  );

  constructor(private readonly tab: Tab) {}

  /** Keeps the tab painting, and the debugger from detaching, until a while after the last lease is released. */
  keepActive(): Release {
    // Behind a dialog, switching it can crash the tab.
    if (!this.tab.dialog) this.tab.attachment.emulateFocus(true);
    const releases = [this.debugging.lease(), this.use.lease(), this.painting.lease()];
    return () => {
      for (const release of releases.splice(0)) release();
      void this.leaveToUser();
    };
  }

  /** `keepActive` for a call, which the tab counts. */
  forCall(): Release {
    const { tab } = this;
    tab.calls++;
    const release = this.keepActive();
    return () => {
      tab.calls--;
      tab.lastUsed = clock.now();
      release();
    };
  }

  /** Keeps the debugger from detaching, without making the tab paint. */
  keepAttached(): Release {
    return this.debugging.lease();
  }

  /**
   * A screenshot of a background tab may wait for ever for its frame, and restarting the screencast makes Chrome draw
   * one. A second screenshot would too, but two that overlap can leave the tab resized.
   */
  whileCapturing<Value>(capture: () => Promise<Value>): Promise<Value> {
    const { tab } = this;
    const drawFrame = (): void => {
      // Behind a dialog the page draws nothing.
      if (this.isInUse && !tab.dialog) tab.attachment.session().overrides.renew('Page.startScreencast')?.catch(ignore);
    };
    const picture = capture();
    const timer = clock.setInterval(drawFrame, TAB_TIMES.stalledCapture);
    // The restarts need an end of their own, since a page that hangs never answers.
    void atMost(ACTION_TIMES.capture, picture.catch(ignore)).then(() => clock.clearInterval(timer));
    return picture;
  }

  get isInUse(): boolean {
    return this.painting.isLeased;
  }

  /**
   * Chrome counts a tab whose focus is emulated as captured, and keeps its full screen inside the window. So that ends
   * between calls in the tab that the user has before them, unless a menu that an agent opened may depend on it.
   */
  async leaveToUser(): Promise<void> {
    const { tab } = this;
    const mayLeave = (): boolean => !this.isInUse && !tab.dialog && isInFront(tab.id) && !tab.userInput.wasAgentLast;
    if (!mayLeave() || !tab.attachment.emulatesFocus) return;
    const front = await browser.windows.getLastFocused({ populate: true }).catch(ignore);
    if (!front?.focused || !front.tabs?.some(({ id }) => id === tab.id) || !mayLeave()) return;
    this.painting.endIfIdle();
    tab.attachment.emulateFocus(false);
  }

  private lingerAgain(): void {
    this.debugging.lease()();
  }

  /** Chrome takes its infobar away once no tab is attached. */
  async detachIfIdle(): Promise<void> {
    const { tab } = this;
    if (this.debugging.isLeased || tab.state === 'closed') return;
    // Only the debugger that saw a dialog open can answer it.
    if (tab.dialog) return this.lingerAgain();
    const func = (): unknown => (globalThis as { tmwd?: PageScript }).tmwd?.call?.('{"method":"release","args":[]}');
    const target = { tabId: tab.id, allFrames: true };
    browser.scripting.executeScript({ target, injectImmediately: true, func }).catch(ignore);
    await tab.detach();
  }
}
