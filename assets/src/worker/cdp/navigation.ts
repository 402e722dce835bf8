// Counts a tab's documents. The debugger and `webNavigation` each tell of a new one, in either order. Lost on a restart.
import { TAB_TIMES } from '../../shared/timing.ts';
import { clock } from '../platform/platform.ts';
import type { CdpEvent } from './send.ts';

export class Navigation {
  /** How many documents the top frame has had. */
  commits = 0;
  /** The same as the browser counts them, which needs no debugger. */
  browserCommits = 0;
  /** How often an address changed and its document stayed. */
  movesWithin = 0;
  loaderId = '';
  /** The address that the tab shows an error page for. */
  unreachable?: string;
  /** The address of the top frame's latest download. */
  downloadUrl?: string;
  private askedAt = 0;
  /** Who has yet to tell of the latest navigation's document. */
  private awaited = { debugger: false, browser: false };

  get wasJustAsked(): boolean {
    return clock.now() - this.askedAt < TAB_TIMES.navigationStart;
  }

  /** Until `webNavigation` tells of the new document, `chrome.scripting` reaches the old one. */
  get isBrowserBehind(): boolean {
    return this.awaited.browser && !this.awaited.debugger;
  }

  /** What `commits` is for the document that a script sent now will reach, which the debugger may have yet to count. */
  get reachedCommits(): number {
    const isDebuggerBehind = this.awaited.debugger && !this.awaited.browser;
    return this.commits + (isDebuggerBehind ? 1 : 0);
  }

  /** Call it when one of the two events will never come. */
  stopAwaiting(): void {
    this.awaited = { debugger: false, browser: false };
  }

  /** The extension has cancelled the navigation's request. */
  onCancelled(): void {
    this.askedAt = 0;
    this.stopAwaiting();
  }

  onBrowserCommit(): void {
    this.browserCommits++;
    this.awaited.browser = false;
  }

  onDebuggerCommit({ loaderId, unreachableUrl }: { loaderId: string; unreachableUrl?: string }): void {
    this.commits++;
    this.awaited.debugger = false;
    this.loaderId = loaderId;
    this.unreachable = unreachableUrl;
    this.askedAt = 0;
  }

  onEvent({ method, params }: CdpEvent, mainFrameId: string): void {
    switch (method) {
      case 'Page.frameRequestedNavigation':
        if (params.frameId === mainFrameId && params.disposition === 'currentTab') this.askedAt = clock.now();
        break;
      case 'Page.frameStartedNavigating':
        if (params.frameId !== mainFrameId) break;
        this.askedAt = clock.now();
        this.awaited = { debugger: true, browser: true };
        break;
      case 'Page.navigatedWithinDocument':
        this.movesWithin++;
        this.askedAt = 0;
        break;
      case 'Page.downloadWillBegin':
        if (params.frameId === mainFrameId) this.downloadUrl = params.url;
        this.askedAt = 0;
    }
  }
}
