// The debugger's hold on one tab: attaching, and knowing each frame's session and script contexts.

import { Failure, messageOf } from '../../shared/failure.ts';
import { ignore, sleep } from '../platform/async.ts';
import { browser, clock } from '../platform/platform.ts';
import { currentPause } from '../settings/rules.ts';
import { Announced } from './announced.ts';
import { clearForeignFrames } from './foreign-frames.ts';
import { type FrameContexts, forgetDocuments } from './frame-tree.ts';
import { type CdpEvent, sendCommand } from './send.ts';

/** The infobar resizes the page 130 to 170 ms after the debugger attaches. */
const INFOBAR_MS = 350;
const ATTACH_TRIES = 12;
const RETRY_MS = 40;
const OWN_ORIGIN = `chrome-extension://${browser.runtime.id}`;
export const CAST = { format: 'jpeg', quality: 1, maxWidth: 16, maxHeight: 16, everyNthFrame: 1000 } as const;
export const AUTO_ATTACH = {
  autoAttach: true,
  waitForDebuggerOnStart: false,
  flatten: true,
  filter: [{ type: 'iframe' }],
};

function wordAttachError(message: string, blanked: Set<string>): Failure {
  if (message.includes('different extension') || blanked.size > 0) {
    const who = blanked.size > 0 ? `The extension ${[...blanked].join(', ')}` : 'Another extension';
    return new Failure(
      `${who} keeps a frame or a page in this tab, and Chrome lets no debugger near it; ask the user to turn that extension off for this site.`,
    );
  }
  if (message.includes('already attached')) {
    return new Failure('Another debugger holds this tab; ask the user to close it, or use another tab.');
  }
  return new Failure(`Chrome lets no extension control this tab (${message}); use an ordinary web page.`);
}

export class Attachment {
  readonly frames = new Map<string, FrameContexts>();
  readonly announced = new Announced();
  mainFrameId = '';
  /** From when the page can be measured. */
  steadyAt = 0;
  isReady = false;
  private readying?: Promise<void>;
  /** The last hold ended without being let go. */
  private wasLost = false;

  constructor(
    private readonly tabId: number,
    private readonly note: (text: string) => void,
  ) {}

  get isHeld(): boolean {
    return this.readying !== undefined;
  }

  /** It stays pending while the page does not answer, as under a dialog that opened before the debugger came. */
  ensure(): Promise<void> {
    this.readying ??= this.attachAndEnable().catch((error) => {
      this.readying = undefined;
      throw error;
    });
    return this.readying;
  }

  private async attachAndEnable(): Promise<void> {
    const blanked = new Set<string>();
    const clear = async (): Promise<void> => {
      for (const id of await clearForeignFrames(this.tabId).catch(() => [])) blanked.add(id);
    };
    // The debugger is thrown out as a foreign frame starts to load, and would be let in again until it has.
    if (this.wasLost) await clear();
    for (let tries = 1; ; tries++) {
      // Attaching again would undo the user's Cancel.
      if (currentPause().all) throw new Failure('The user has paused all agents.');
      try {
        forgetDocuments(this.tabId);
        await browser.debugger.attach({ tabId: this.tabId }, '1.3');
        this.steadyAt = clock.now() + INFOBAR_MS;
        await this.enableTab();
        break;
      } catch (error) {
        const message = messageOf(error);
        if (tries === ATTACH_TRIES || !/different extension|already attached|etached|not attached/.test(message)) {
          throw wordAttachError(message, blanked);
        }
        // An earlier worker's hold outlives it.
        await browser.debugger.detach({ tabId: this.tabId }).catch(ignore);
        await clear();
        await sleep(RETRY_MS * tries);
      }
    }
    if (blanked.size > 0)
      this.note(
        `emptied a frame that the extension ${[...blanked].join(', ')} had put in the page, as it blocks the debugger`,
      );
    this.isReady = true;
  }

  private async enableTab(): Promise<void> {
    const { tabId } = this;
    const [{ frameTree }] = await Promise.all([
      sendCommand(tabId, 'Page.getFrameTree'),
      this.enableSession(),
      // Together these two make a background or minimised tab take input and paint like one in front.
      sendCommand(tabId, 'Emulation.setFocusEmulationEnabled', { enabled: true }),
      sendCommand(tabId, 'Page.startScreencast', CAST).catch(ignore),
      sendCommand(tabId, 'Page.setWebLifecycleState', { state: 'active' }).catch(ignore),
    ]);
    this.mainFrameId = frameTree.frame.id;
    await this.ensureSize();
  }

  /** A tab that was discarded or restored has no size and takes no input until it has been in front, whatever is emulated. */
  private async ensureSize(): Promise<void> {
    const { width, windowId, active } = await browser.tabs.get(this.tabId);
    const [front] = width || active ? [] : await browser.tabs.query({ windowId, active: true });
    if (front?.id === undefined) return;
    await Promise.all([
      browser.tabs.update(this.tabId, { active: true }),
      browser.tabs.update(front.id, { active: true }),
    ]);
    this.note('this tab had to be in front for an instant to get a size; the one before it is back');
  }

  private enableSession(sessionId?: string): Promise<unknown> {
    const { tabId } = this;
    return Promise.all([
      sendCommand(tabId, 'Page.enable', {}, sessionId),
      sendCommand(tabId, 'Runtime.enable', undefined, sessionId),
      sendCommand(tabId, 'Network.enable', { maxTotalBufferSize: 2 ** 24, maxPostDataSize: 2 ** 16 }, sessionId),
      sendCommand(tabId, 'Target.setAutoAttach', AUTO_ATTACH, sessionId),
    ]);
  }

  async detach(): Promise<void> {
    this.onDetached();
    this.wasLost = false;
    await browser.debugger.detach({ tabId: this.tabId }).catch(ignore);
    if (!this.isHeld) forgetDocuments(this.tabId);
  }

  onDetached(): void {
    // While it is still attaching, the loop above deals with the loss.
    if (this.isReady) {
      this.readying = undefined;
      this.wasLost = true;
    }
    this.isReady = false;
    this.frames.clear();
    this.announced.clear();
    forgetDocuments(this.tabId);
  }

  private dropSession(sessionId: string | undefined): void {
    for (const [frameId, frame] of this.frames) if (frame.sessionId === sessionId) this.frames.delete(frameId);
  }

  onEvent(event: CdpEvent): void {
    this.announced.onEvent(event);
    const { method, params, sessionId } = event;
    if (method === 'Target.attachedToTarget') this.enableSession(params.sessionId).catch(ignore);
    else if (method === 'Target.detachedFromTarget') this.dropSession(params.sessionId);
    else if (method === 'Runtime.executionContextsCleared') this.dropSession(sessionId);
    else if (method === 'Runtime.executionContextCreated') {
      const { id, origin, auxData } = params.context;
      const known = this.frames.get(auxData?.frameId);
      const frame = known && known.sessionId === sessionId ? known : { sessionId };
      if (auxData?.isDefault) frame.main = id;
      else if (origin === OWN_ORIGIN) frame.isolated ??= id;
      this.frames.set(auxData?.frameId, frame);
    } else if (method === 'Runtime.executionContextDestroyed') {
      for (const [frameId, frame] of this.frames) {
        if (frame.sessionId === sessionId && frame.main === params.executionContextId) this.frames.delete(frameId);
      }
    }
  }
}
