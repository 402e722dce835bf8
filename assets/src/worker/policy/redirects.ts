// A page cannot see where a redirect leads before it is followed, so the debugger pauses each hop for the gate.

import { withoutFragment } from '../../shared/http.ts';
import type { Interceptor } from '../cdp/interception.ts';
import { ignore } from '../platform/async.ts';
import { hasLimits } from '../settings/rules.ts';
import type { Tab } from '../tabs/tab.ts';
import { type Access, Refusal, siteRefusal } from './admit.ts';
import { type Asker, answerFor } from './grants.ts';

export const accessFor = (method: string): Access => (method === 'GET' || method === 'HEAD' ? 'read' : 'input');

/** For a request that the tab's top document is to send. Only a tab on a site under review has its writes held. */
export function requestRefusal(
  asker: Asker,
  { frames }: Tab,
  { url, method }: { url: string; method: string },
  subject: string,
): Refusal | undefined {
  const isReviewed = (address: string): boolean => answerFor(asker, address) === 'review';
  const access = accessFor(method);
  if (access === 'read' || !isReviewed(url) || frames.topAddresses().some(isReviewed))
    return siteRefusal(asker, url, access, subject);
  return new Refusal(
    `${subject} is on a site where the user chose "Show me each submission"; send it from a tab on that site.`,
  );
}

/** Runs `send`, which requests `url` from the tab. Throws if a redirect led somewhere that the rules close. */
export async function guardRedirects<Value>(
  asker: Asker,
  tab: Tab,
  url: string,
  send: () => Promise<Value>,
): Promise<Value> {
  if (!hasLimits()) return send();
  const { interception } = tab.attachment.session();
  const hops = new Set<string | undefined>();
  let refusal: Refusal | undefined;
  const guard: Interceptor = {
    offer({ method, params }) {
      if (method !== 'Fetch.requestPaused') return false;
      const { requestId, redirectedRequestId, request } = params;
      if (request.url !== withoutFragment(url) && !hops.has(redirectedRequestId)) return false;
      hops.add(requestId);
      const refused = requestRefusal(asker, tab, request, 'The address that it redirects to');
      if (!refused) return false;
      refusal = refused;
      interception.handle(guard, 'Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' }).catch(ignore);
      return true;
    },
  };
  try {
    await interception.enable(guard, { patterns: [{ resourceType: 'XHR' }, { resourceType: 'Fetch' }] });
    const value = await send();
    if (refusal) throw refusal;
    return value;
  } finally {
    await interception.disable(guard).catch(ignore);
  }
}
