// What changed between two snapshots, and whether that looks like an action's outcome.

import { diff } from '../../shared/diff.ts';
import {
  type Change,
  type Changes,
  controlsOf,
  framesOf,
  hasState,
  isControl,
  type Line,
  nodesOf,
  wordsOf,
} from '../../shared/model.ts';
import { maskCardNumbers } from '../../shared/secrets.ts';
import { withoutClocks } from '../../shared/text.ts';
import { selfUpdatingElements } from '../dom/mutations.ts';
import { closest, contains } from '../dom/tree.ts';
import { lineSaysBusy, saysBusy } from '../model/busy.ts';
import { type PageLine, withoutOwner } from '../model/lines.ts';
import { markOf } from '../model/refs.ts';
import type { Snapshot } from '../model/snapshot.ts';
import { isNewNotice } from './notices.ts';
import { actedOn } from './wordless.ts';

const MAX_CHANGES = 400;
const MAX_MESSAGES = 5;
/** Among more changes than this, a new page, the style of each is not read. */
const MAX_NOTICE_CHANGES = 40;

/** The messages that say something which none of the lines does. The likeliest lines come first. */
function unseenMessages(messages: string[], lines: Line[]): string[] {
  const words: string[] = [];
  const hasWord = (word: string): boolean =>
    lines.some((line, at) => {
      words[at] ??= wordsOf(line);
      return words[at].includes(word);
    });
  const isShown = (message: string): boolean => message.split(/[^\p{L}\p{N}]+/u).every(hasWord);
  const unseen = messages
    .map(maskCardNumbers)
    .filter((message) => !saysBusy(message) && /\p{L}/u.test(withoutClocks(message)) && !isShown(message));
  // Of the stages of one status, such as "Kernel 3: starting" and "Kernel 3: busy", the last is enough.
  const stages = new Map(unseen.map((message) => [/^((?:\S+ ){3,})\p{L}+$/u.exec(message)?.[1] ?? message, message]));
  return [...stages.values()].slice(-MAX_MESSAGES);
}

/** The index of the first line in an element, or else of the line that it is in. */
function lineOf(element: Element | undefined, lines: PageLine[]): number {
  if (!element) return -1;
  const inside = lines.findIndex(({ owner }) => element.contains(owner));
  if (inside >= 0) return inside;
  const owners = lines.map(({ owner }) => owner);
  return owners.indexOf(closest(element, (ancestor) => owners.includes(ancestor)) as Element);
}

function changesBetween(before: Snapshot | undefined, after: Snapshot): Change[] {
  const clocks = selfUpdatingElements();
  const changes = diff(before ?? { lines: [], complete: true }, after, {
    isSelfUpdating: (owner) => clocks.some((clock) => contains(owner, clock)),
    isBeside: (first, other) => first.parentElement?.contains(other) === true,
    mover: lineOf(actedOn(), after.lines),
  });
  for (const change of changes.length <= MAX_NOTICE_CHANGES ? changes : []) {
    if (change.sign !== '-' && isNewNotice(change.line as PageLine)) change.line = { ...change.line, isNotice: true };
  }
  return changes;
}

/** The alerts that were drawn again with the same words, as when a form is refused twice. */
function repeatedAlerts({ lines }: Snapshot, messages: string[]): Change[] {
  const isRepeated = (line: PageLine): boolean => line.live === 'alert' && messages.includes(wordsOf(line));
  return messages.length > 0 ? lines.filter(isRepeated).map((line) => ({ sign: '+', line, priority: 3 })) : [];
}

/** `messages` are the short texts that the page showed between the two snapshots. */
export function compare(before: Snapshot | undefined, after: Snapshot, messages: string[]): Changes {
  const found = after === before ? [] : changesBetween(before, after);
  const all = found.length > 0 ? found : repeatedAlerts(after, messages);
  const kept = all.length > MAX_CHANGES ? all.toSorted((a, b) => b.priority - a.priority).slice(0, MAX_CHANGES) : all;
  return {
    changes: kept.map((change) => ({ ...change, line: withoutOwner(change.line) })),
    omitted: all.length - kept.length,
    messages: unseenMessages(messages, kept.map(({ line }) => line).concat(after.lines, before?.lines ?? [])),
    complete: after === before || (after.complete && before?.complete !== false),
    frames: framesOf(after.lines),
  };
}

/** `disabled`: controls were only turned off. `busy`: the page says that it is working, as with "Saving…". */
export type Assessment = 'none' | 'disabled' | 'busy' | 'result';

function showsWork({ sign, line }: Change): boolean {
  const nodes = nodesOf(line);
  const isBusyControl = nodes.length === 1 && nodes.some((node) => isControl(node) && saysBusy(node.name));
  return (
    sign !== '-' && (isBusyControl || hasState(nodes.at(-1), 'busy') || lineSaysBusy({ ...line, bullet: undefined }))
  );
}

/** Changes to the controls in `echoIds` are the action's own input, and do not count. */
export function assess({ changes }: Changes, echoIds: number[]): Assessment {
  const echoes = echoIds.map(markOf);
  const caused = changes.filter(
    ({ sign, line }) => sign === '-' || !controlsOf(line).some(({ ref }) => echoes.includes(ref)),
  );
  if (caused.length === 0) return 'none';
  if (caused.some(showsWork)) return 'busy';
  return caused.every(({ line }) => hasState(line.nodes.at(-1), 'disabled')) ? 'disabled' : 'result';
}
