// What the user has decided: pause, site rules and Chrome's site access. Copied from storage at each start.

import { type Pause, parsePause } from '../../shared/pause.ts';
import { hostOf, type Level, parseRules, patternsFor, type SiteRule } from '../../shared/site-rules.ts';
import { ignore, once } from '../platform/async.ts';
import { Listeners } from '../platform/listeners.ts';
import { browser } from '../platform/platform.ts';
import { storesLoaded } from '../platform/store.ts';

export type GateChange = 'pause' | 'rules' | 'handoff' | 'question' | 'grant';

const WRAPPERS = /^(?:(?:view-source|blob|filesystem):)+/i;

let pause: Pause = { sessions: [] };
let rules = parseRules(undefined);
let levels = new Map<string, Level>();
/** The match patterns that Chrome's "site access" leaves; nothing while that is all sites. */
let granted: string[] | undefined;
export const gateChanges = new Listeners<GateChange>();

/** Calls `listener` once a change is in force. Returns the function that removes it. */
export const onGateChange = (listener: (change: GateChange) => unknown): (() => void) => gateChanges.add(listener);

function setRules(stored: unknown): void {
  rules = parseRules(stored);
  levels = new Map(rules.sites.map(({ pattern, level }) => [pattern, level]));
}

async function readSiteAccess(): Promise<void> {
  const { origins = [] } = await browser.permissions.getAll();
  granted = origins.some((origin) => origin === '<all_urls>' || origin === '*://*/*') ? undefined : origins;
}

/** Nothing below gives a true answer before this resolves. */
export const rulesLoaded = once(async () => {
  // Content scripts share a process with the page. Older browsers can close only session storage to them.
  const closed = (async () => browser.storage.local.setAccessLevel({ accessLevel: 'TRUSTED_CONTEXTS' }))().catch(
    ignore,
  );
  const [stored] = await Promise.all([browser.storage.local.get(['rules', 'pause']), readSiteAccess(), closed]);
  setRules(stored.rules);
  pause = parsePause(stored.pause);
});

/** A listener that may have woken the worker waits for this, before it reads a store or the rules. */
export const stateLoaded = (): Promise<unknown> => Promise.all([storesLoaded(), rulesLoaded()]);

export function watchRules(): void {
  browser.storage.local.onChanged.addListener(async (changes) => {
    await rulesLoaded();
    if (changes.rules) setRules(changes.rules.newValue);
    if (changes.pause) pause = parsePause(changes.pause.newValue);
    for (const change of ['rules', 'pause'] as const) if (changes[change]) gateChanges.emit(change);
  });
  for (const event of [browser.permissions.onAdded, browser.permissions.onRemoved])
    event.addListener(() => readSiteAccess().then(() => gateChanges.emit('rules')));
}

export const currentPause = (): Pause => pause;
/** Whether the user has paused all agents, or one of these sessions. */
export const isPaused = (...sessions: (string | undefined)[]): boolean =>
  !!pause.all || pause.sessions.some((paused) => sessions.includes(paused));

export const currentRules = (): typeof rules => rules;

/** In force at once, before the storage has answered. */
export function pauseAll(by: Pause['all']): void {
  pause = { ...pause, all: by };
  gateChanges.emit('pause');
  void browser.storage.local.set({ pause });
}

/** Whether any site is less than allowed. */
export const hasLimits = (isAllowed = ({ level }: SiteRule): boolean => level === 'allow'): boolean =>
  granted !== undefined || rules.default !== 'allow' || !rules.sites.every(isAllowed);

/** The address as the browser reads it, without `blob:` and the like in front. */
export function parseAddress(address: string): URL | undefined {
  if (!URL.canParse(address)) return undefined;
  const url = new URL(address);
  return WRAPPERS.test(url.href) ? (parseAddress(url.href.replace(WRAPPERS, '')) ?? url) : url;
}

export const PDF_VIEWER_ORIGIN = 'chrome-extension://mhjfbmdgcfjbbpaeojofohoefgiehjai';

export const isOwnPage = (url: URL): boolean =>
  url.protocol === 'chrome-extension:' && url.hostname.toLowerCase() === browser.runtime.id;

const isSite = (url: URL): boolean => /^(https?|wss?):$/.test(url.protocol);

export function isWithheld(url: URL): boolean {
  if (!granted || !isSite(url)) return false;
  return !granted.some((pattern) => {
    const [, scheme, host = '', port = '*'] = /^([\w*]+):\/\/([^/]*?)(?::(\d+|\*))?\//.exec(pattern) ?? [];
    if (scheme !== '*' && `${scheme}:` !== url.protocol.replace('ws', 'http')) return false;
    if (port !== '*' && !patternsFor(url)[0]?.endsWith(`:${port}`)) return false;
    return host === '*' || host === hostOf(url) || (host.startsWith('*.') && patternsFor(url).includes(host.slice(2)));
  });
}

const patternAt = (url: URL): string | undefined =>
  isSite(url) ? patternsFor(url).find((one) => levels.has(one)) : undefined;

/** What an agent may do at an address or an origin. `about:blank` is always allowed, so check its origin too. */
export function levelOf(address: string): Level {
  if (!hasLimits() && address.startsWith('http')) return 'allow';
  const url = parseAddress(address);
  if (!url || url.protocol === 'about:' || url.protocol === 'chrome-error:') return 'allow';
  if (isOwnPage(url) || isWithheld(url)) return 'block';
  // The viewer is no site. Its frame is also judged by the PDF's own address.
  if (url.href.startsWith(PDF_VIEWER_ORIGIN)) return rules.default === 'allow' ? 'allow' : 'read';
  return levels.get(patternAt(url) ?? '') ?? rules.default;
}

/** What one answer of the user's covers: the pattern of the address's rule, or else its host and port. */
export function siteOf(address: string): string {
  const url = parseAddress(address);
  if (!url?.host) return url?.protocol ?? '';
  return patternAt(url) ?? `${hostOf(url)}${url.port && `:${url.port}`}`;
}

export const isBlocked = (address: string): boolean => levelOf(address) === 'block';

/** Stands in a reply for the address of a blocked site. */
export const BLOCKED_URL = '(blocked by the user)';
