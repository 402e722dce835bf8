// Attaches the debugger to one tab, and to its cross-site frames and workers. Lost on a restart.

import { Failure, messageOf } from '../../shared/failure.ts';
import { ARRIVAL_BINDING } from '../../shared/input.ts';
import { TAB_TIMES, USER_TIMES } from '../../shared/timing.ts';
import { ignore, sleep } from '../platform/async.ts';
import { browser, clock } from '../platform/platform.ts';
import { currentPause } from '../settings/rules.ts';
import { clearForeignFrames } from './foreign-frames.ts';
import type { FrameTree } from './frame-tree.ts';
import {
  EXPECT_KEYS,
  MARKER_KEY,
  MODIFIER_KEYS,
  RESTORE_FOCUS,
  WATCHER_BINDING,
  type WatcherOptions,
  watchInput,
} from './input-watcher.ts';
import type { CdpEvent, Send } from './send.ts';
import { CdpSession } from './session.ts';

const ATTACH_TRIES = 12;
/** Where the input watcher runs, and the page script in a document that Chrome lets no extension inject into. */
export const FALLBACK_WORLD = 'tmwd';
export const AUTO_ATTACH = {
  autoAttach: true,
  // Otherwise a new worker's first request is missed.
  waitForDebuggerOnStart: true,
  flatten: true,
  // Chrome pauses a worklet even if the filter leaves it out, and then nothing could start it.
  filter: [{ type: 'iframe' }, { type: 'worker' }, { type: 'worklet' }],
};

function addInputWatcher(send: Send): Promise<unknown> {
  const options: WatcherOptions = {
    binding: WATCHER_BINDING,
    restoreFocus: RESTORE_FOCUS,
    expectKeys: EXPECT_KEYS,
    markerKey: MARKER_KEY,
    modifierKeys: MODIFIER_KEYS.source,
    withholdMs: USER_TIMES.quiet,
    overtakenMs: USER_TIMES.overtaken,
  };
  const source = `(${watchInput})(${JSON.stringify(options)})`;
  return Promise.all([
    send('Runtime.addBinding', { name: WATCHER_BINDING, executionContextName: FALLBACK_WORLD }),
    send('Page.addScriptToEvaluateOnNewDocument', { source, worldName: FALLBACK_WORLD, runImmediately: true }),
  ]);
}

/** From version 155, an administrator's policy can keep the debugger from every tab. */
export class DebuggerForbidden extends Failure {}

/** Chrome's words for each such policy, and what would lift it. */
const POLICIES = [
  ['Host access is restricted by policy', 'to clear runtime_blocked_hosts for this extension in ExtensionSettings'],
  ['Screenshot capture is restricted by policy', 'to lift DisableScreenshots, or the data loss rule on screenshots'],
] as const;

function attachFailure(message: string, blanked: Set<string>): Failure {
  const [words, remedy] = POLICIES.find(([words]) => message.includes(words)) ?? [];
  if (words) {
    return new DebuggerForbidden(
      `An administrator's policy keeps this extension from controlling tabs ("${words}"), so trying again will not help. The user can see it at chrome://policy, and ask the administrator ${remedy}.`,
    );
  }
  if (message.includes('ExtensionsSettings policy')) {
    return new Failure(
      "An administrator's policy closes this page, or a frame in it, to this extension. The user can see it at chrome://policy, as runtime_blocked_hosts in ExtensionSettings, and ask the administrator to allow the site.",
    );
  }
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

/** Attaches to the extension's own worker for a moment, which touches no tab. Throws only if a policy refuses. */
export async function tryDebugger(): Promise<void> {
  const targets = await browser.debugger.getTargets();
  const own = targets.find(({ url }) => url === browser.runtime.getURL('worker.js'));
  try {
    await browser.debugger.attach({ targetId: own?.id }, '1.3');
    await browser.debugger.detach({ targetId: own?.id });
  } catch (error) {
    const failure = attachFailure(messageOf(error), new Set());
    if (failure instanceof DebuggerForbidden) throw failure;
  }
}

export class Attachment {
  /** By session id. The tab's own has none, and keeps its leases while the debugger is away. */
  readonly sessions = new Map<string | undefined, CdpSession>();
  /** From when the page can be measured. */
  steadyAt = 0;
  /** From Chrome's attach until a detach begins. Events of the old attachment still arrive for a moment after that. */
  isListening = false;
  isReady = false;
  emulatesFocus = false;
  private readying?: Promise<void>;
  /** Chrome ended the last attachment. */
  private wasLost = false;

  constructor(
    private readonly tabId: number,
    private readonly frames: FrameTree,
    private readonly note: (text: string) => void,
    private readonly onReady: () => void,
  ) {
    this.sessions.set(undefined, new CdpSession(tabId, undefined));
  }

  /** Commands to a session that has ended fail. */
  session(id?: string): CdpSession {
    return this.sessions.get(id) ?? new CdpSession(this.tabId, id);
  }

  /** Attached, or attaching. */
  get isActive(): boolean {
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
    // Chrome detaches when a foreign frame starts to load, and until it has loaded would allow a useless attach.
    if (this.wasLost) await clear();
    for (let tries = 1; ; tries++) {
      // Attaching again would undo the user's Cancel.
      if (currentPause().all) throw new Failure('The user has paused all agents.');
      try {
        this.frames.clear();
        await browser.debugger.attach({ tabId: this.tabId }, '1.3');
        this.isListening = true;
        this.steadyAt = clock.now() + TAB_TIMES.infobar;
        await this.enableTab();
        break;
      } catch (error) {
        const message = messageOf(error);
        if (tries === ATTACH_TRIES || !/different extension|already attached|etached|not attached/.test(message)) {
          throw attachFailure(message, blanked);
        }
        // The debugger stays attached when the worker is stopped.
        await browser.debugger.detach({ tabId: this.tabId }).catch(ignore);
        await clear();
        await sleep(TAB_TIMES.attachRetry * tries);
      }
    }
    if (blanked.size > 0)
      this.note(
        `emptied a frame that the extension ${[...blanked].join(', ')} had put in the page, as it blocks the debugger`,
      );
    this.isReady = true;
    this.onReady();
  }

  private async enableTab(): Promise<void> {
    const session = this.session();
    await Promise.all([
      this.frames.read(),
      this.enable(session, 'page'),
      session.send('Page.setWebLifecycleState', { state: 'active' }).catch(ignore),
      session.overrides.reapply(),
      session.interception.reapply(),
    ]);
    // A background tab then takes input and runs its timers. Switching this off there would fire `visibilitychange`.
    // It goes last: if it is still waiting behind a dialog when the tab is reloaded, the tab often crashes.
    await session.send('Emulation.setFocusEmulationEnabled', { enabled: true });
    this.emulatesFocus = true;
    await this.ensureSize();
  }

  /** Switches focus emulation. Each attach switches it on again. */
  emulateFocus(enabled: boolean): void {
    if (!this.isReady || this.emulatesFocus === enabled) return;
    this.emulatesFocus = enabled;
    this.session().send('Emulation.setFocusEmulationEnabled', { enabled }).catch(ignore);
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

  private enable({ send }: CdpSession, type: string): Promise<unknown> {
    // Chrome names an extension's world after the extension.
    const worlds = [browser.runtime.getManifest().name, FALLBACK_WORLD];
    const bind = (executionContextName: string): Promise<unknown> =>
      send('Runtime.addBinding', { name: ARRIVAL_BINDING, executionContextName });
    return Promise.all([
      ...(type === 'worker'
        ? []
        : [
            send('Page.enable'),
            send('Runtime.enable'),
            send('Log.enable'),
            ...worlds.map(bind),
            addInputWatcher(send),
          ]),
      send('Network.enable', { maxTotalBufferSize: 2 ** 24, maxPostDataSize: 2 ** 16 }),
      send('Target.setAutoAttach', AUTO_ATTACH),
    ]);
  }

  async detach(): Promise<void> {
    this.onDetached();
    this.wasLost = false;
    await browser.debugger.detach({ tabId: this.tabId }).catch(ignore);
  }

  onDetached(): void {
    // While it is still attaching, `attachAndEnable` deals with the loss.
    if (this.isReady) {
      this.readying = undefined;
      this.wasLost = true;
    }
    this.isReady = this.isListening = false;
    for (const id of this.sessions.keys()) if (id) this.sessions.delete(id);
  }

  onEvent(event: CdpEvent): void {
    const { method, params, sessionId } = event;
    if (method === 'Target.attachedToTarget') {
      const session = new CdpSession(this.tabId, params.sessionId);
      this.sessions.set(session.id, session);
      if (params.targetInfo.type !== 'worklet') this.enable(session, params.targetInfo.type).catch(ignore);
      if (params.waitingForDebugger) session.startWhenSetUp();
    } else if (method === 'Target.detachedFromTarget') this.sessions.delete(params.sessionId);
    else if (method === 'Fetch.requestPaused' || method === 'Fetch.authRequired')
      this.session(sessionId).interception.onPaused(event);
  }
}
