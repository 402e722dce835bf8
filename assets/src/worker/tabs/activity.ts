// Each agent's latest calls, for the popup. Only the command and the host are kept, so there is no secret to mask.

import type { Activity } from '../../shared/presence.ts';
import { clock } from '../platform/platform.ts';
import type { CallContext } from './call-context.ts';
import { sessionOf } from './sessions.ts';

const MAX_ENTRIES = 5;
const MAX_AGENTS = 50;
/** The server's own calls, and the further parts of a call that is listed already. */
const UNLISTED = [
  'sessions',
  'trail',
  'dropRecording',
  'fileVerdict',
  'secretValue',
  'maskSecrets',
  'fetchMore',
  'checkpoint',
  'pageState',
  'relaySend',
  'relayTab',
];

/** Lost on a restart. */
export const activityBySession = new Map<string, Activity[]>();
const running = new WeakMap<CallContext, Activity>();

export const hostIn = (url = ''): string => (URL.canParse(url) ? new URL(url).host : '');

export function beginActivity(call: CallContext, command: string): void {
  if (UNLISTED.includes(command)) return;
  // An agent whose every call is refused has to be listed too, or nobody could resume it.
  const { id: session } = sessionOf(call.caller);
  const entry: Activity = { command, host: '', outcome: 'running', at: clock.now(), times: 1 };
  const activity = [entry, ...(activityBySession.get(session) ?? [])].slice(0, MAX_ENTRIES + 1);
  activityBySession.delete(session);
  activityBySession.set(session, activity);
  const [oldest = ''] = activityBySession.keys();
  if (activityBySession.size > MAX_AGENTS) activityBySession.delete(oldest);
  running.set(call, entry);
}

/** The first place that a call names is the one that is listed. */
export function noteActivityHost(call: CallContext, url: string | undefined): void {
  const entry = running.get(call);
  if (entry) entry.host ||= hostIn(url);
}

export function endActivity(call: CallContext, outcome: Activity['outcome']): void {
  const entry = running.get(call);
  const activity = activityBySession.get(call.caller.session) ?? [];
  if (!entry) return;
  entry.outcome = outcome;
  const before = activity[0] === entry ? activity[1] : undefined;
  if (before?.command === entry.command && before.host === entry.host && before.outcome === outcome) {
    entry.times += before.times;
    activity.splice(1, 1);
  }
  activity.splice(MAX_ENTRIES);
}
