// Connects the gate to Chrome's events.
import type { CdpEvent } from '../tab/cdp.ts';
import { documentsOf, forgetDocuments } from './documents.ts';
import { pauseAll, policyLoaded, watchPolicy } from './policy.ts';

/** Must run as the worker starts, and before anything else listens to the debugger: the rest asks what this has seen. */
export function startGate(): void {
  watchPolicy();
  chrome.debugger.onEvent.addListener(({ tabId, sessionId }, method, params) => {
    if (tabId !== undefined) documentsOf(tabId).onEvent({ method, params, sessionId } as CdpEvent);
  });
  chrome.debugger.onDetach.addListener((_source, reason) => {
    if (reason === 'canceled_by_user') void policyLoaded.then(() => pauseAll('infobar'));
  });
  chrome.tabs.onRemoved.addListener(forgetDocuments);
}
