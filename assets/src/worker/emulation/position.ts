// Keeps the script that gives a position in the documents of one tab.

import type { Position } from '../../shared/emulation.ts';
import type { Fields } from '../cdp/send.ts';
import type { CdpSession } from '../cdp/session.ts';
import { ignore } from '../platform/async.ts';
import { browser } from '../platform/platform.ts';
import { givePosition } from './position-script.ts';

export class PositionScripts {
  private readonly added = new Map<CdpSession, { source: string; script: Promise<Fields | undefined> }>();

  constructor(private readonly tabId: number) {}

  /** Chrome drops the scripts when the debugger detaches. */
  forget(): void {
    this.added.clear();
  }

  /** For the documents that a session has, and those to come. Without a position, only stops the latter. */
  async set(session: CdpSession, position: Position | undefined): Promise<void> {
    // An error must not count as the page's.
    const source = position && `try { (${givePosition})(${JSON.stringify(position)}) } catch {}`;
    const earlier = this.added.get(session);
    if (earlier?.source === source) return;
    this.added.delete(session);
    const script = source && session.send('Page.addScriptToEvaluateOnNewDocument', { source, runImmediately: true });
    if (script) this.added.set(session, { source, script });
    const removed = earlier?.script.then((id) => session.send('Page.removeScriptToEvaluateOnNewDocument', id));
    await Promise.all([script, removed?.catch(ignore)]);
  }

  /** Needs no debugger, which the user may have sent away. */
  async takeBack(): Promise<void> {
    const target = { tabId: this.tabId, allFrames: true };
    await browser.scripting
      .executeScript({ target, world: 'MAIN', injectImmediately: true, func: givePosition, args: [null] })
      .catch(ignore);
  }
}
