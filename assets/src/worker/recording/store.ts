// The tasks that the user is showing, or has shown and no flow holds yet.
import type { ShownStep } from '../../shared/recording.ts';
import { clock } from '../platform/platform.ts';
import { SessionMap } from '../platform/store.ts';
import { activeHandoff } from '../policy/handoffs.ts';
import { handleOf } from '../tabs/handles.ts';

const MAX_STEPS = 500;

export interface KeptStep extends ShownStep {
  tabId: number;
  /** The page changed, sent something or moved on soon after it. */
  isAnswered?: boolean;
  hasNavigated?: boolean;
  /** It answers "Leave site?". */
  isLeaving?: boolean;
  /** A file chooser opened, and the page has not told of its end. */
  opensChooser?: boolean;
  /** Those of its targets that also find something in another frame. */
  twins?: string[];
}

export interface Recording {
  name: string;
  tabId: number;
  /** The address that the gate let the agent read when it asked. */
  admitted: string;
  steps: KeptStep[];
  notes: string[];
  /** By tab id: the addresses that Back and Forward lead to, and the current one's index. */
  histories: Record<number, { urls: string[]; at: number }>;
  end?: 'done' | 'cancelled';
}

/** By the flow's name. Survives a restart. */
export const recordings = new SessionMap<string, Recording>('recordings');

/** The recording that the user has started in a tab, or in the one that opened it. */
export function recordingIn(tabId: number): Recording | undefined {
  const asked = activeHandoff(tabId)?.recording;
  return asked?.isOn ? recordings.get(asked.name) : undefined;
}

export const tabsOf = ({ tabId }: Recording): number[] => [tabId, ...(activeHandoff(tabId)?.popups ?? [])];

export function addNote(recording: Recording, note: string): void {
  if (!recording.notes.includes(note)) recording.notes.push(note);
  recordings.save();
}

export function changeStep(step: KeptStep | undefined, change: Partial<KeptStep>): void {
  if (step) Object.assign(step, change);
  recordings.save();
}

/** A step that replaces another keeps what that one caused. */
export function putStep(recording: Recording, tabId: number, shown: ShownStep): KeptStep {
  const { steps } = recording;
  const known = steps.find(({ id }) => id === shown.id);
  const step = known ?? { ...shown, tabId };
  const place = { tab: handleOf(tabId), isInPopup: tabId !== recording.tabId || undefined };
  changeStep(step, { problem: undefined, secret: undefined, isTentative: undefined, ...shown, ...place });
  if (!known && steps.length < MAX_STEPS) steps.push(step);
  else if (!known) addNote(recording, `only the first ${MAX_STEPS} steps were recorded`);
  steps.sort((a, b) => a.at - b.at);
  return step;
}

/** For a step that the browser tells of, and no page. */
export function addStep(
  recording: Recording,
  tabId: number,
  step: Omit<KeptStep, 'id' | 'at' | 'tabId'>,
  at = clock.now(),
): void {
  putStep(recording, tabId, { ...step, id: crypto.randomUUID(), at });
}
