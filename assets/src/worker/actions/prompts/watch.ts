// Keeps the wrapper in every document of a tab for the length of an action. A wrapper removes itself unless it is
// renewed, so none stays behind when the debugger or the worker is lost.

import { BROWSER_SCHEMES, PROMPT_BINDING } from '../../../shared/prompts.ts';
import { PROMPT_TIMES } from '../../../shared/timing.ts';
import type { CdpEvent } from '../../cdp/send.ts';
import type { CdpSession } from '../../cdp/session.ts';
import { ignore } from '../../platform/async.ts';
import { type Release, SharedResource } from '../../platform/lease.ts';
import { clock, type Timer } from '../../platform/platform.ts';
import { activeHandoff } from '../../policy/handoffs.ts';
import type { Tab } from '../../tabs/tab.ts';
import { type WrapperOptions, wrapPrompts } from './wrapper.ts';

const KEY = 'tmwd';

/** Nothing is awaited: a session runs its commands in order. */
function wrap(session: CdpSession): Release {
  const options: WrapperOptions = {
    binding: PROMPT_BINDING,
    key: KEY,
    browserSchemes: BROWSER_SCHEMES.source,
    leaseMs: PROMPT_TIMES.lease,
    answerMs: PROMPT_TIMES.answer,
    allowsPasskeys: session.overrides.has('WebAuthn.enable'),
  };
  // An error must not count as the page's.
  const source = `try { (${wrapPrompts})(${JSON.stringify(options)}) } catch {}`;
  session.send('Runtime.addBinding', { name: PROMPT_BINDING }).catch(ignore);
  const added = session.send('Page.addScriptToEvaluateOnNewDocument', { source, runImmediately: true }).catch(ignore);
  return () => {
    session.send('Runtime.removeBinding', { name: PROMPT_BINDING }).catch(ignore);
    added.then((script) => script && session.send('Page.removeScriptToEvaluateOnNewDocument', script)).catch(ignore);
  };
}

class PromptWatch {
  private readonly wrapped = new Map<CdpSession, Release>();
  private readonly unsubscribe: Release;
  private timer?: Timer;

  constructor(private readonly tab: Tab) {
    this.unsubscribe = tab.subscribe((event) => this.onEvent(event));
    this.renewLater();
    this.onEvent();
  }

  private onEvent(event?: CdpEvent): void {
    const { attachment, prompts, id } = this.tab;
    // A picker of the File System Access API has no input. Intercepting it has cancelled it.
    if (event?.method === 'Page.fileChooserOpened' && !event.params.backendNodeId)
      prompts.tell('file-picker', 'declined');
    if (activeHandoff(id)) this.end();
    else if (attachment.isReady) this.wrapNewSessions();
    else this.wrapped.clear();
  }

  private wrapNewSessions(): void {
    const { attachment, frames } = this.tab;
    for (const session of attachment.sessions.values()) {
      const isPage = frames.hasDocuments(session.id);
      if (isPage && !this.wrapped.has(session) && frames.levelOf(frames.rootOf(session.id)?.id) !== 'block')
        this.wrapped.set(session, wrap(session));
    }
  }

  private callEach(method: 'renew' | 'remove'): void {
    const expression = `window[Symbol.for('${KEY}')]?.${method}()`;
    for (const { contexts } of this.tab.frames.byId.values()) {
      const session = this.tab.attachment.session(contexts?.sessionId);
      if (contexts?.main && this.wrapped.has(session))
        session.send('Runtime.evaluate', { expression, contextId: contexts.main, silent: true }).catch(ignore);
    }
  }

  private renewLater(): void {
    this.timer = clock.setTimeout(() => {
      this.callEach('renew');
      this.renewLater();
    }, PROMPT_TIMES.renewal);
  }

  end(): void {
    clock.clearTimeout(this.timer);
    this.unsubscribe();
    this.callEach('remove');
    for (const release of this.wrapped.values()) release();
    this.wrapped.clear();
  }
}

const watches = new WeakMap<Tab, SharedResource>();

/** Removes at once a wrapper that only waits to be handed over. */
export const dropWrapper = (tab: Tab): void => watches.get(tab)?.endIfIdle();

/** Keeps the wrapper in a tab until the lease is released. */
export function leaseWrapper(tab: Tab): Release {
  const start = (): Release => {
    const watch = new PromptWatch(tab);
    return () => watch.end();
  };
  const watch = watches.get(tab) ?? new SharedResource(PROMPT_TIMES.handover, start);
  watches.set(tab, watch);
  const release = watch.lease();
  return () => {
    tab.prompts.stopDeciding();
    release();
  };
}
