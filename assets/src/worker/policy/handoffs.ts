// The tabs that an agent has handed to the user. A handoff outlasts the call that began it, and only the user ends it.
import type { RecordingStage } from '../../shared/presence.ts';
import { Listeners } from '../platform/listeners.ts';
import { SessionMap } from '../platform/store.ts';
import { gateChanges } from '../settings/rules.ts';
import { tabs } from '../tabs/tab.ts';

export interface Handoff {
  /** An earlier release may have carried a handoff over without one. */
  session?: string;
  label: string;
  message: string;
  /** The tabs that the page opened meanwhile, such as a sign-in window. */
  popups: number[];
  /** The user has answered, and no reply has said so yet. */
  done?: boolean;
  /** The user is asked to point at an element, and with `hasPicked` they have. */
  picks?: boolean;
  hasPicked?: boolean;
  /** Their answer was Decline. */
  declined?: boolean;
  /** The user is asked to show a task for the flow of this name. `isOn` once they have pressed Start. */
  recording?: { name: string; isOn: boolean };
}

/** By tab id. Survives a restart. */
export const handoffs = new SessionMap<number, Handoff>('holds');

/** Told when the user has ended a handoff. */
export const answeredHandoffs = new Listeners<Handoff>();

export function activeHandoff(tabId: number): Handoff | undefined {
  for (const [handedTabId, handoff] of handoffs)
    if (!handoff.done && (handedTabId === tabId || handoff.popups.includes(tabId))) return handoff;
  return undefined;
}

export function firstWaitingHandoff(): { tabId: number; handoff: Handoff } | undefined {
  for (const [tabId, handoff] of handoffs) if (!handoff.done) return { tabId, handoff };
  return undefined;
}

export const stageOf = ({ recording }: Handoff): RecordingStage | undefined =>
  recording && (recording.isOn ? 'on' : 'offered');

export function setHandoff(tabId: number, handoff: Handoff | undefined): void {
  if (handoff) handoffs.set(tabId, handoff);
  else handoffs.delete(tabId);
  // What the user did when they were asked to does not stop the rest of a batch.
  tabs.get(tabId)?.userInput.forget();
  gateChanges.emit('handoff');
}

export function changeHandoff(handoff: Handoff | undefined, change: Partial<Handoff>): void {
  if (!handoff) return;
  Object.assign(handoff, change);
  handoffs.save();
  if (change.done) answeredHandoffs.emit(handoff);
  gateChanges.emit('handoff');
}

export const handBack = (tabId: number, declined: boolean): void =>
  changeHandoff(activeHandoff(tabId), { done: true, declined });
