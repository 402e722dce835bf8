// A page cannot see where a redirect leads before it is followed, so the debugger holds each hop for the gate.

import { sendCommand } from '../cdp/send.ts';
import { ignore } from '../platform/async.ts';
import { hasLimits } from '../settings/rules.ts';
import type { Tab } from '../tabs/tab.ts';
import { type Access, type Refusal, siteRefusal } from './admit.ts';

export const accessFor = (method: string): Access => (method === 'GET' || method === 'HEAD' ? 'read' : 'input');

/** Runs `send`, which requests `url` from the tab. Throws if a redirect led somewhere that the rules close. */
export async function guardRedirects<Value>(tab: Tab, url: string, send: () => Promise<Value>): Promise<Value> {
  if (!hasLimits()) return send();
  const tabId = tab.id;
  const hops = new Set<string | undefined>();
  let refusal: Refusal | undefined;
  const unsubscribe = tab.subscribe((event) => {
    if (event?.method !== 'Fetch.requestPaused' || event.sessionId) return;
    const { requestId, redirectedRequestId, request } = event.params;
    const isOurs = request.url === url.replace(/#.*/, '') || hops.has(redirectedRequestId);
    const refused = isOurs && siteRefusal(request.url, accessFor(request.method), 'The address that it redirects to');
    if (isOurs) hops.add(requestId);
    if (refused) {
      refusal = refused;
      sendCommand(tabId, 'Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' }).catch(ignore);
    } else sendCommand(tabId, 'Fetch.continueRequest', { requestId }).catch(ignore);
  });
  try {
    await sendCommand(tabId, 'Fetch.enable', { patterns: [{ resourceType: 'XHR' }, { resourceType: 'Fetch' }] });
    const value = await send();
    if (refusal) throw refusal;
    return value;
  } finally {
    unsubscribe();
    await sendCommand(tabId, 'Fetch.disable').catch(ignore);
  }
}
