// The gate's checks. Each returns if the user's rules allow it, or throws a `Refusal` that says who can change them.

import type { Caller } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { currentPause, hasLimits, isOwnPage, isWithheld, levelOf, parseAddress } from '../settings/rules.ts';
import { noteActivityHost } from '../tabs/activity.ts';
import type { CallContext } from '../tabs/call-context.ts';
import { handleOf } from '../tabs/handles.ts';
import { tabFor } from '../tabs/tab.ts';
import { fileDenialReason, isFile } from './files.ts';
import { activeHandoff } from './handoffs.ts';

/** What a command does to a page: looks at it, gives it input, or runs code in it. */
export type Access = 'read' | 'input' | 'code';

export class Refusal extends Failure {}

export const IN_POPUP = "in the TMWD extension's popup";

export function pauseRefusal({ session, parent }: Caller): Refusal | undefined {
  const { all, sessions } = currentPause();
  if (!all && !sessions.some((paused) => paused === session || paused === parent)) return undefined;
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
export function siteRefusal(address: string, access: Access, subject: string): Refusal | undefined {
  const level = levelOf(address);
  if (level === 'allow' || (level === 'read' && access === 'read')) return undefined;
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
  noteActivityHost(call, address);
  const refusal = siteRefusal(address, access, subject);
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
  for (const address of [isInner && seenAt.startsWith('data:') ? '' : seenAt, ...frames.addressesOf(frameId)])
    if (address) await admitUrl(call, address, access, subject);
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
export function arrivalRefusal(tabId: number): Refusal | undefined {
  if (!hasLimits()) return undefined;
  const { frames } = tabFor(tabId);
  for (const address of frames.addressesOf(frames.mainFrameId)) {
    const refusal = siteRefusal(address, 'read', `The call ran until the page changed, and now ${handleOf(tabId)}`);
    if (refusal) return new Refusal(`${refusal.message} browser_navigate opens another tab.`);
  }
  return undefined;
}
