// While a call works in a tab, that tab's requests to limited sites are stopped before they leave.

import type { SiteRule } from '../../shared/site-rules.ts';
import { ignore, TaskQueue } from '../platform/async.ts';
import { browser } from '../platform/platform.ts';
import { storesLoaded } from '../platform/store.ts';
import { currentRules } from '../settings/rules.ts';
import { type Asker, isAllowedRule } from './grants.ts';
import { activeHandoff } from './handoffs.ts';
import { writeBlockRules } from './held/state.ts';

type Rule = Omit<chrome.declarativeNetRequest.Rule, 'id'>;
type Condition = chrome.declarativeNetRequest.RuleCondition;

/** Pictures, scripts and frames still load, or an allowed page would break. */
const BLOCKED_TYPES: Condition['resourceTypes'] = ['main_frame', 'xmlhttprequest', 'websocket', 'ping'];

/** One for each call that works in a tab. Lost on a restart, as the calls are. */
const working = new Set<{ asker: Asker; tabId: number }>();
const updates = new TaskQueue();

function rulesFor(site: SiteRule, tabIds: number[]): Rule[] {
  const { pattern, level } = site;
  const [, host = pattern, port] = /^(.*):(\d+)$/.exec(pattern) ?? [];
  const usual = { 80: 'http', 443: 'https' }[port ?? ''];
  const urlFilter = port && (usual ? `|${usual}://` : `||${host}:${port}/`);
  const where: Condition = { tabIds, resourceTypes: BLOCKED_TYPES, requestDomains: [host], urlFilter };
  const priority = 4 * host.split('.').length + (port ? 2 : 0);
  const pass: Rule = { priority, action: { type: 'allow' }, condition: where };
  const isLimited = (id: number): boolean =>
    [...working].some(({ asker, tabId }) => tabId === id && !isAllowedRule(asker, site));
  const limited = tabIds.filter(isLimited);
  if (limited.length === 0) return [pass];
  // A limited site's own frame goes on talking to it.
  const condition: Condition = { ...where, tabIds: limited, excludedInitiatorDomains: [host] };
  if (level !== 'block') condition.excludedRequestMethods = ['get', 'head', 'options'];
  return [pass, { priority: priority + 1, action: { type: 'block' }, condition }];
}

function blocksAnything(): boolean {
  const { sites, default: rest } = currentRules();
  return rest === 'block' || sites.some(({ level }) => level !== 'allow');
}

function currentBlockRules(): Rule[] {
  // A user who signs in may pass through any site.
  const tabIds = [...new Set([...working].map(({ tabId }) => tabId))].filter((tabId) => !activeHandoff(tabId));
  if (tabIds.length === 0 || !blocksAnything()) return [];
  const { sites, default: rest } = currentRules();
  const elsewhere: Rule = {
    priority: 1,
    action: { type: 'block' },
    condition: { tabIds, resourceTypes: ['main_frame'], urlFilter: '|http' },
  };
  return [...sites.flatMap((site) => rulesFor(site, tabIds)), ...(rest === 'block' ? [elsewhere] : [])];
}

export function applyNetworkBlock(): Promise<unknown> {
  return updates.add(async () => {
    await storesLoaded();
    const removeRuleIds = (await browser.declarativeNetRequest.getSessionRules()).map(({ id }) => id);
    const addRules = [...currentBlockRules(), ...writeBlockRules()].map((rule, at) => ({ ...rule, id: at + 1 }));
    if (addRules.length + removeRuleIds.length > 0)
      await browser.declarativeNetRequest.updateSessionRules({ removeRuleIds, addRules });
  });
}

export async function withNetworkBlock<Value>(asker: Asker, tabId: number, work: () => Promise<Value>): Promise<Value> {
  // Also while no site is limited, since the user may add a rule during the call.
  const entry = { asker, tabId };
  working.add(entry);
  try {
    if (blocksAnything()) await applyNetworkBlock();
    return await work();
  } finally {
    working.delete(entry);
    if (blocksAnything()) await applyNetworkBlock().catch(ignore);
  }
}
