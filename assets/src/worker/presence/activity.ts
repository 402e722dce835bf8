// Each agent's latest calls, for the popup. Only the command and the host are kept, so there is no secret to mask.

import type { Deed } from '../../shared/presence.ts';
import { clock } from '../platform/platform.ts';
import type { CallContext } from '../tabs/call-context.ts';
import { sessionOf } from '../tabs/sessions.ts';

const MAX_DEEDS = 5;
const MAX_AGENTS = 50;
/** The server's own questions, and the further parts of a call that is listed already. */
const UNLISTED = ['sessions', 'fileVerdict', 'fetchMore', 'relaySend', 'relayTab'];

export const deedsBySession = new Map<string, Deed[]>();
const running = new WeakMap<CallContext, Deed>();

export const hostIn = (url = ''): string => (URL.canParse(url) ? new URL(url).host : '');

export function beginDeed(call: CallContext, command: string): void {
  if (UNLISTED.includes(command)) return;
  // An agent whose every call is refused has to be listed too, or nobody could resume it.
  const { id: session } = sessionOf(call.caller);
  const deed: Deed = { command, host: '', outcome: 'running', at: clock.now(), times: 1 };
  const deeds = [deed, ...(deedsBySession.get(session) ?? [])].slice(0, MAX_DEEDS + 1);
  deedsBySession.delete(session);
  deedsBySession.set(session, deeds);
  const [oldest = ''] = deedsBySession.keys();
  if (deedsBySession.size > MAX_AGENTS) deedsBySession.delete(oldest);
  running.set(call, deed);
}

/** The first place that a call names is the one that is listed. */
export function placeDeed(call: CallContext, url: string | undefined): void {
  const deed = running.get(call);
  if (deed) deed.host ||= hostIn(url);
}

export function endDeed(call: CallContext, outcome: Deed['outcome']): void {
  const deed = running.get(call);
  const deeds = deedsBySession.get(call.caller.session) ?? [];
  if (!deed) return;
  deed.outcome = outcome;
  const before = deeds[0] === deed ? deeds[1] : undefined;
  if (before?.command === deed.command && before.host === deed.host && before.outcome === outcome) {
    deed.times += before.times;
    deeds.splice(1, 1);
  }
  deeds.splice(MAX_DEEDS);
}
