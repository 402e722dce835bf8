// What changed between two snapshots, and whether that looks like an action's outcome.
import { maskCardNumbers } from '../../shared/secrets.ts';
import { escapeControls, quote, withoutClocks } from '../../shared/text.ts';
import { tickingElements } from '../dom/mutations.ts';
import { markOf } from '../model/refs.ts';
import { type Snapshot, saysBusy } from '../model/snapshot.ts';
import { type Change, diff } from './diff.ts';

const MAX_CHANGES = 400;

export interface Changes {
  changes: Change[];
  /** How many more there were. */
  omitted: number;
  /** Texts that came and went. */
  passing: string[];
  /** How many lines the page has, to tell an update from a whole new view. */
  lines: number;
  frames: number[];
}

function cameAndWent(messages: string[], snapshots: (Snapshot | undefined)[]): string[] {
  if (messages.length === 0) return [];
  const shown = snapshots.flatMap((snapshot) => snapshot?.lines.map(({ text }) => text) ?? []).join('\n');
  const isShown = (message: string): boolean => message.split(/[^\p{L}\p{N}]+/u).every((word) => shown.includes(word));
  const passing = messages
    .map(maskCardNumbers)
    .filter((message) => !saysBusy(message) && /\p{L}/u.test(withoutClocks(message)) && !isShown(message));
  // Of the stages of one status, such as "Kernel 3: starting" and "Kernel 3: busy", the last is enough.
  const stages = new Map(passing.map((message) => [/^((?:\S+ ){3,})\p{L}+$/u.exec(message)?.[1] ?? message, message]));
  return [...stages.values()].slice(-5).map((message) => escapeControls(quote(message)));
}

/** `messages` are the short texts that the page showed between the two snapshots. */
export function compare(before: Snapshot | undefined, after: Snapshot, messages: string[]): Changes {
  const all = after === before ? [] : diff(before?.lines ?? [], after.lines, tickingElements());
  const passing = cameAndWent(messages, [before, after]);
  const changes = all.length > MAX_CHANGES ? all.toSorted((a, b) => b.weight - a.weight).slice(0, MAX_CHANGES) : all;
  const frames = after.lines.flatMap((line) => line.frames ?? []);
  return { changes, omitted: all.length - changes.length, passing, lines: after.lines.length, frames };
}

/** `disabled`: controls were only turned off. `busy`: the page says that it is working, as with "Saving…". */
export type Assessment = 'none' | 'disabled' | 'busy' | 'outcome';

/** Changes to the controls in `echoIds` are the action's own input, and do not count. */
export function assess({ changes }: Changes, echoIds: number[]): Assessment {
  const caused = changes.filter(({ text }) => !echoIds.some((id) => text.includes(`${markOf(id)} `)));
  if (caused.length === 0) return 'none';
  const shown = caused.filter(({ sign }) => sign !== '-').map(({ text }) => text);
  const words = (text: string): string => /^\[\S+ (?:\w+ )?"(.*)"[^"]*\]$/.exec(text)?.[1] ?? text;
  if (shown.some((text) => saysBusy(words(text)) || / busy\b[^"]*\]$/.test(text))) return 'busy';
  return caused.every(({ text }) => / disabled\]$/.test(text)) ? 'disabled' : 'outcome';
}
