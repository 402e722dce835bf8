// What the user has answered for each session on the sites with the rule Ask.

import type { Caller } from '../../protocol.ts';
import type { SiteAnswer } from '../../shared/questions.ts';
import { hostOf, type Level } from '../../shared/site-rules.ts';
import { POLICY_TIMES } from '../../shared/timing.ts';
import { Listeners } from '../platform/listeners.ts';
import { clock, type Timer } from '../platform/platform.ts';
import { SessionMap } from '../platform/store.ts';
import { gateChanges, hasLimits, levelOf, siteOf } from '../settings/rules.ts';

/** A caller, or only its session. */
export type Asker = Pick<Caller, 'session' | 'parent'>;

export interface SiteGrant {
  session: string;
  /** As `siteOf` gives it. */
  site: string;
  /** Where the user was asked. The grant lasts while this address has the rule Ask, and that site. */
  address: string;
  answer: SiteAnswer;
  /** When the session last made a call. */
  usedAt: number;
}

/** A rule as it holds for one session: `ask` until the user has answered, and then their answer. */
export type Standing = Level | SiteAnswer;

/** Survives a restart. */
export const siteGrants = new SessionMap<string, SiteGrant>('siteGrants');

/** Told when a grant has started or ended, before any waiting call goes on. */
export const grantChanges = new Listeners<{ grant: SiteGrant; hasEnded: boolean }>();

/** Lost on a restart, and set again from each grant's `usedAt`. */
let timer: Timer | undefined;

export const grantKey = ({ session, site }: { session: string; site: string }): string =>
  JSON.stringify([session, site]);

/** A session that was handed a task also has the answers of the one that handed it over. */
export const isFor = ({ session, parent }: Asker, owner: { session: string }): boolean =>
  owner.session === session || owner.session === parent;

function grantOn({ session, parent = session }: Asker, site: string): SiteGrant | undefined {
  const inherited = siteGrants.get(grantKey({ session: parent, site }));
  return inherited?.answer === 'deny' ? inherited : (siteGrants.get(grantKey({ session, site })) ?? inherited);
}

/** Nothing if the address has another rule than Ask, or the user has not answered. */
export const grantFor = (asker: Asker, address: string): SiteGrant | undefined =>
  siteGrants.size > 0 && levelOf(address) === 'ask' ? grantOn(asker, siteOf(address)) : undefined;

export const answerFor = (asker: Asker, address: string): SiteAnswer | undefined => grantFor(asker, address)?.answer;

export const standingOf = (asker: Asker, address: string): Standing => answerFor(asker, address) ?? levelOf(address);

/** For a rule's own pattern. */
export const isAllowedRule = (asker: Asker, { pattern, level }: { pattern: string; level: Level }): boolean =>
  level === 'allow' || (level === 'ask' && grantOn(asker, pattern)?.answer === 'allow');

/** Whether any site is less than allowed for this session. */
export const hasLimitsFor = (asker: Asker): boolean => hasLimits((rule) => isAllowedRule(asker, rule));

/** The hosts at which the user has allowed this session. */
export const allowedHosts = (asker: Asker): string[] =>
  [...siteGrants.values()].flatMap(({ address }) =>
    answerFor(asker, address) === 'allow' ? hostOf(new URL(address)) : [],
  );

function tell(grant: SiteGrant, hasEnded: boolean): void {
  grantChanges.emit({ grant, hasEnded });
  gateChanges.emit('grant');
}

export function startGrant(given: Omit<SiteGrant, 'usedAt'>): void {
  endGrant(given.session, given.site);
  const grant = { ...given, usedAt: clock.now() };
  siteGrants.set(grantKey(grant), grant);
  tell(grant, false);
  endLapsedGrants();
}

export function endGrant(session: string, site: string): void {
  const grant = siteGrants.get(grantKey({ session, site }));
  if (grant && siteGrants.delete(grantKey({ session, site }))) tell(grant, true);
}

/** A denial stays until it lapses, since an agent can end its own session. */
export function endGrantsOf(ended: string): void {
  for (const { session, site, answer } of siteGrants.values())
    if (session === ended && answer !== 'deny') endGrant(session, site);
}

export const isAskedAs = (address: string, site: string): boolean =>
  levelOf(address) === 'ask' && siteOf(address) === site;

/** Ends the grants of idle sessions, and those whose rule has changed. */
export function endLapsedGrants(): void {
  clock.clearTimeout(timer);
  let next = Infinity;
  for (const { session, site, address, usedAt } of siteGrants.values()) {
    const end = usedAt + POLICY_TIMES.idleGrant;
    if (end <= clock.now() || !isAskedAs(address, site)) endGrant(session, site);
    else next = Math.min(next, end);
  }
  if (next < Infinity) timer = clock.setTimeout(endLapsedGrants, next - clock.now());
}

/** For each call of a session. */
export function renewGrants(asker: Asker): void {
  if (siteGrants.size === 0) return;
  // A timer stands still while the computer sleeps.
  endLapsedGrants();
  for (const grant of siteGrants.values()) {
    if (!isFor(asker, grant)) continue;
    grant.usedAt = clock.now();
    siteGrants.save();
  }
}
