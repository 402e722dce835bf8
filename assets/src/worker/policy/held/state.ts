// The tabs whose writes are held, and the network rules that block those writes where the debugger cannot hold them.

import { SessionMap } from '../../platform/store.ts';

export interface HeldTab {
  /** The grant under which the agent acts. */
  session: string;
  site: string;
  address: string;
  /** The agent's own session, which may have been handed the task by that of the grant. */
  agent: string;
  label: string;
  /** The tabs that opened it, the nearest first. Their replies tell of its writes too. */
  openers: number[];
  /** The user has taken the tab over, during a handoff or a pause. Nothing is held until an agent acts again. */
  isUsers?: boolean;
  /** The agent's work on the site has ended, though what it set going in the page may not have. */
  isOver?: boolean;
  /** The agent has opened another site in the tab. Only writes from or to the grant's site are held. */
  isAway?: boolean;
  /** A write has not been sent, so the page may try it again at any time. */
  hasUnsent?: boolean;
}

/** By tab id. Survives a restart. */
export const heldTabs = new SessionMap<number, HeldTab>('heldTabs');

/** The held tabs that the debugger guards. A restart empties it, which blocks them all. */
export const guardedTabs = new Set<number>();

/** By held tab that may open a popup now: the hosts of its frames. */
export const popupSources = new Map<number, string[]>();

/** While any tab may open a popup: the tabs that were there before, or have proved to be no such popup. */
export const knownTabs = new Set<number>();

/** Above those of the site rules. */
const PRIORITY = 10_000;
const NO_TAB = -1;

export const isBlockedTab = (tabId: number): boolean =>
  heldTabs.has(tabId) && !heldTabs.get(tabId)?.isUsers && !guardedTabs.has(tabId);

/** Chrome applies these before the debugger sees a request, so a tab cannot have both. */
export function writeBlockRules(): Omit<chrome.declarativeNetRequest.Rule, 'id'>[] {
  const tabIds = [...heldTabs.keys()].filter(isBlockedTab);
  const initiatorDomains = [...new Set([...popupSources.values()].flat())];
  const scopes: chrome.declarativeNetRequest.RuleCondition[] = tabIds.length > 0 ? [{ tabIds }] : [];
  // A form that opens a new tab is sent before anything can attach to that.
  if (initiatorDomains.length > 0)
    scopes.push({ initiatorDomains, excludedTabIds: [...new Set([NO_TAB, ...knownTabs, ...guardedTabs])] });
  return scopes.map((scope) => ({
    priority: PRIORITY,
    action: { type: 'block' },
    // Without a list of types, a rule leaves out the top frame.
    condition: { ...scope, excludedRequestMethods: ['get', 'head', 'options'], excludedResourceTypes: ['websocket'] },
  }));
}
