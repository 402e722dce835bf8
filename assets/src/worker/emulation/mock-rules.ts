// A mock is code, so it answers only where its session may run code, and its answer may reach no other site.

import type { Protocol } from 'devtools-protocol';
import type { MockResponse } from '../../shared/mocks.ts';
import type { FrameTree } from '../cdp/frame-tree.ts';
import { isClosedOnAPort } from '../policy/cookies.ts';
import { type Asker, hasLimitsFor, standingOf } from '../policy/grants.ts';
import { showsFile } from '../policy/limited-frames.ts';

/** These reach a whole domain, or send the browser to an address later. */
const FAR_REACHING = /^(clear-site-data|refresh|strict-transport-security|alt-svc|link|speculation-rules)$/;

export const isAllowed = (owner: Asker, address: string): boolean => standingOf(owner, address) === 'allow';

/** Whether the request goes to an allowed site, and comes from one. */
export function mayAnswer(owner: Asker, frames: FrameTree, pause: Protocol.Fetch.RequestPausedEvent): boolean {
  const { request, frameId, resourceType } = pause;
  // The tab may have gone on to any file, and a made-up script could read it.
  if (showsFile(frames) && /^(Script|Other)$/.test(resourceType)) return false;
  if (!hasLimitsFor(owner)) return true;
  const { Origin = '', Referer = '' } = request.headers;
  const from = [Origin, Referer, ...frames.addressesOf(frameId), ...frames.topAddresses()];
  const isKnown = frames.byId.has(frameId);
  return isKnown && [request.url, ...from].every((address) => isAllowed(owner, address));
}

/** Why a response may not be given, if it may not. `url` is the request's, once there is one. */
export function mockDenialReason(owner: Asker, { headers }: MockResponse, url?: string): string | undefined {
  const { location, 'set-cookie': cookie } = headers;
  if (location !== undefined && URL.canParse(location, url)) {
    const { href, protocol } = new URL(location, url);
    if (!/^https?:$/.test(protocol)) return 'it redirects to an address that is not http or https';
    if (!isAllowed(owner, href)) return 'it redirects to a site that the user has limited';
  }
  if (!hasLimitsFor(owner)) return undefined;
  if (
    cookie !== undefined &&
    (/;\s*domain\s*=/i.test(cookie) || (url && isClosedOnAPort(owner, new URL(url).hostname)))
  )
    return 'its cookie could reach a site that the user has limited';
  const header = Object.keys(headers).find((name) => FAR_REACHING.test(name));
  return header && `its header ${header} could reach a site that the user has limited`;
}
