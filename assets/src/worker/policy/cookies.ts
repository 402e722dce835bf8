// Which cookies a session may have. A cookie belongs to a domain, and not to one site: it goes to every port and subdomain.

import { currentRules } from '../settings/rules.ts';
import { type Asker, allowedHosts, hasLimitsFor, isAllowedRule, standingOf } from './grants.ts';

const hostOf = (domain: string): string => domain.replace(/^\./, '');

/** A rule for one port of a host covers all of its cookies. */
export const isClosedOnAPort = (asker: Asker, domain: string): boolean =>
  currentRules().sites.some((rule) => rule.pattern.startsWith(`${hostOf(domain)}:`) && !isAllowedRule(asker, rule));

/** The user has allowed the session a site that gets this domain's cookies, and has not answered otherwise for the domain. */
export function isGrantedDomain(asker: Asker, domain: string): boolean {
  const host = hostOf(domain);
  const getsThem = (allowed: string): boolean => allowed === host || (domain !== host && allowed.endsWith(domain));
  return standingOf(asker, `https://${host}`) === 'ask' && allowedHosts(asker).some(getsThem);
}

const mayRead = (asker: Asker, domain: string): boolean =>
  !isClosedOnAPort(asker, domain) &&
  (standingOf(asker, `https://${hostOf(domain)}`) === 'allow' || isGrantedDomain(asker, domain));

export function withoutClosedCookies<Value>(asker: Asker, result: Value): Value {
  const { cookies } = (result ?? {}) as { cookies?: { domain: string }[] };
  if (!Array.isArray(cookies) || !hasLimitsFor(asker)) return result;
  return { ...result, cookies: cookies.filter(({ domain }) => mayRead(asker, domain)) };
}
