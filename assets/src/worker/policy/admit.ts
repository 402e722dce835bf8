// The gate's checks. Each returns if the user's rules allow it, or throws a `Refusal` that says who can change them.

import type { Caller } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { currentPause, hasLimits, isOwnPage, isPaused, isWithheld, parseAddress } from '../settings/rules.ts';
import type { CallContext } from '../tabs/call-context.ts';
import { handleOf } from '../tabs/handles.ts';
import { tabFor } from '../tabs/tab.ts';
import { fileDenialReason, isFile } from './files.ts';
import { type Asker, standingOf } from './grants.ts';
import { activeHandoff } from './handoffs.ts';
import { holdWrites } from './held/arm.ts';

/** What a command does to a page: looks at it, gives it input, or runs code in it. */
export type Access = 'read' | 'input' | 'code';

export class Refusal extends Failure {}

/** The rule Ask has kept an action from beginning. */
export class Unbegun extends Refusal {}

/** The site has the rule Ask, and the user has yet to answer. Whoever catches this raises the question. */
export class Unasked extends Refusal {
  tabId?: number;

  constructor(
    readonly address: string,
    readonly access: Access,
    readonly subject: string,
  ) {
    super(`${subject} is on a site that takes no ${access} until the user allows it.`);
  }

  /** The first tab that is given counts. */
  inTab(tabId: number): this {
    this.tabId ??= tabId;
    return this;
  }
}

export const IN_POPUP = "in the TMWD extension's popup";

export function pauseRefusal({ session, parent }: Asker): Refusal | undefined {
  if (!isPaused(session, parent)) return undefined;
  const { all } = currentPause();
  const how = all === 'infobar' ? " with Cancel on Chrome's debugging bar" : '';
  return new Refusal(
    `The user has paused ${all ? 'all agents' : 'this agent'}${how}. Only the user can resume, ${IN_POPUP}; ask them to.`,
  );
}

export function admitCall(caller: Caller): void {
  const refusal = pauseRefusal(caller);
  if (refusal) throw refusal;
}

/** `subject` is how the reply names the place. It never gives the address, which the agent may not know. */
export function siteRefusal(asker: Asker, address: string, access: Access, subject: string): Refusal | undefined {
  const level = standingOf(asker, address);
  if (level === 'allow' || (level !== 'block' && access === 'read') || (level === 'review' && access === 'input'))
    return undefined;
  if (level === 'ask') return new Unasked(address, access, subject);
  if (level === 'deny') {
    return new Unbegun(
      `${subject} is on a site where the user has denied this agent. Stop: do not try again or another way, and tell the user what is left undone.`,
    );
  }
  if (level === 'review') {
    return new Unbegun(
      `${subject} is on a site where the user chose "Show me each submission", so it takes no code, raw CDP or Playwright, and gives no cookie values. Use browser_click, browser_fill and the other page tools.`,
    );
  }
  const url = parseAddress(address) as URL;
  if (isOwnPage(url)) return new Refusal(`${subject} belongs to this extension, which is closed to agents.`);
  if (isWithheld(url)) {
    return new Refusal(
      `${subject} is on a site that Chrome's "Site access" setting keeps from this extension. Only the user can change that, at chrome://extensions.`,
    );
  }
  const rule = level === 'block' ? 'blocked for agents' : `made read-only, so it takes no ${access}`;
  return new Refusal(`${subject} is on a site that the user has ${rule}. Only the user can change that, ${IN_POPUP}.`);
}

/** For an address that a call names or arrives at. A file: address must also pass the server's file guard. */
export async function admitUrl(
  call: CallContext,
  address: string,
  access: Access,
  subject = 'That address',
): Promise<void> {
  call.activity?.at(address);
  const refusal = siteRefusal(call.caller, address, access, subject);
  if (refusal) throw refusal;
  const denialReason = isFile(address) && (await fileDenialReason(call, address));
  if (denialReason) throw new Refusal(denialReason);
}

/** For input, code or navigation, none of which may disturb the user during a handoff. */
export function admitChange(tabId: number): void {
  const handoff = activeHandoff(tabId);
  if (!handoff) return;
  const waiter = handoff.recording ? `browser_flow action=record name=${handoff.recording.name}` : 'browser_handoff';
  throw new Refusal(
    `${handleOf(tabId)} is handed over to the user, and takes no input or code until they press Done; ${waiter} waits for that.`,
  );
}

/** The debugger stays on a tab while the user shows a task, and its logs hold what they type. */
export function admitLogs(tabId: number): void {
  if (activeHandoff(tabId)?.recording)
    throw new Refusal(`The logs of ${handleOf(tabId)} are closed while the user shows a task in it.`);
}

/** For one frame of an attached tab, by the debugger's id for it. `seenAt` is an address that it was just found at. */
export async function admitFrame(
  call: CallContext,
  tabId: number,
  frameId: string | undefined,
  access: Access,
  seenAt = '',
): Promise<void> {
  if (access !== 'read') admitChange(tabId);
  const { frames } = tabFor(tabId);
  const isInner = frames.ancestry(frameId).length > 1;
  const subject = isInner ? 'That frame' : handleOf(tabId);
  let unasked: Unasked | undefined;
  for (const address of [isInner && seenAt.startsWith('data:') ? '' : seenAt, ...frames.addressesOf(frameId)]) {
    try {
      if (address) await admitUrl(call, address, access, subject);
    } catch (error) {
      if (!(error instanceof Unasked)) throw error;
      // The user is not asked about a frame that another rule closes anyway.
      unasked ??= error;
    }
  }
  if (unasked) throw unasked.inTab(tabId);
  if (access !== 'read' && tabFor(tabId).attachment.isReady) await holdWrites(call, tabFor(tabId));
}

/** For a tab as Chrome describes it, attached or not. */
export async function admitTab(call: CallContext, tab: chrome.tabs.Tab, access: Access): Promise<void> {
  const tabId = tab.id as number;
  await admitFrame(call, tabId, tabFor(tabId).frames.mainFrameId, access, tab.url || tab.pendingUrl);
}

export async function isClosedToAgents(call: CallContext, tab: chrome.tabs.Tab | undefined): Promise<boolean> {
  return !!tab && (await admitTab(call, tab, 'read').catch(() => true)) === true;
}

/** The refusal for a tab that went to a blocked site during a call, as by a redirect or a click. */
export function arrivalRefusal({ caller }: CallContext, tabId: number): Refusal | undefined {
  if (!hasLimits()) return undefined;
  const { frames } = tabFor(tabId);
  for (const address of frames.topAddresses()) {
    const refusal = siteRefusal(
      caller,
      address,
      'read',
      `The call ran until the page changed, and now ${handleOf(tabId)}`,
    );
    if (refusal) return new Refusal(`${refusal.message} browser_navigate opens another tab.`);
  }
  return undefined;
}
