// What differs between two snapshots, as `+` (new), `~` (changed) and `-` (gone) lines.
import { IN_DIALOG, IN_VIEWPORT, IS_ALERT } from '../../shared/model.ts';
import { shorten, withoutDigits } from '../../shared/text.ts';
import { contains } from '../dom/tree.ts';
import type { OwnedLine } from '../format/render.ts';

const SHORT_LINE = 100;
const MAX_GONE_LINE = 80;
const MAX_MOVED = 5;
const CONTROL = /(\[§\w+§\d+(?:"(?:[^"\\]|\\.)*"|[^"\]])*\])/;
const MARK = /§\w+§\d+/g;

export interface Change {
  sign: '+' | '~' | '-';
  text: string;
  /** Messages and dialogs come first when not all changes fit, then what is in view. */
  weight: number;
}

/** The lines of `lines` that `others` does not have as many of. */
function surplus(lines: OwnedLine[], others: OwnedLine[]): Set<OwnedLine> {
  const available = new Map<string, number>();
  for (const { text } of others) available.set(text, (available.get(text) ?? 0) + 1);
  return new Set(
    lines.filter(({ text }) => {
      const left = available.get(text) ?? 0;
      available.set(text, left - 1);
      return left <= 0;
    }),
  );
}

/** Leaves out a line that was only broken in two, and its halves. */
function dropRewrapped(wholes: Set<OwnedLine>, halves: Set<OwnedLine>, lines: OwnedLine[]): void {
  if (wholes.size === 0 || halves.size < 2) return;
  const byText = new Map([...wholes].map((line) => [line.text, line]));
  for (const [at, first] of lines.entries()) {
    const second = lines[at + 1];
    if (!second || !halves.has(first) || !halves.has(second)) continue;
    const whole = byText.get(`${first.text} ${second.text}`);
    if (!whole?.text.startsWith('[§') || !wholes.delete(whole)) continue;
    halves.delete(first);
    halves.delete(second);
  }
}

/** Of a line with several controls, only the parts that changed. A row keeps its first cell, to say which it is. */
function changedPart(before: string, after: string): string {
  const parts = after.split(CONTROL);
  if (parts.length <= 3 || (after.startsWith('|') && after.length < 3 * SHORT_LINE)) return after;
  const old = new Set(before.split(CONTROL).map((part) => part.trim()));
  const fresh = parts.map((part) => part.trim()).filter((part) => part && !old.has(part));
  const onlyGained = before.split(CONTROL).length <= parts.length;
  return fresh.length > 0 && onlyGained ? fresh.join(' ') : after;
}

function change(sign: Change['sign'], { flags }: OwnedLine, text: string): Change {
  const weight = flags & IS_ALERT ? 3 : flags & IN_DIALOG ? 2 : flags & IN_VIEWPORT ? 1 : 0;
  return { sign, text: text.replace(/^- /, ''), weight };
}

function reordered(before: OwnedLine[], after: OwnedLine[]): Change[] {
  const moved = after.filter((line, at) => line.text !== before[at]?.text);
  const first = moved[0];
  if (!first) return [];
  const heading = change('~', first, `the order of ${moved.length} lines changed; they now start:`);
  return [heading, ...moved.slice(0, MAX_MOVED).map((line) => change('~', line, line.text))];
}

export function diff(before: OwnedLine[], after: OwnedLine[], ticking: Element[]): Change[] {
  const gone = surplus(before, after);
  const added = surplus(after, before);
  const moves = reordered(
    before.filter((line) => !gone.has(line)),
    after.filter((line) => !added.has(line)),
  );
  dropRewrapped(gone, added, after);
  dropRewrapped(added, gone, before);
  const goneByOwner = Map.groupBy(gone, (line) => line.owner);
  const goneByMark = new Map<string, OwnedLine>();
  for (const line of gone) for (const mark of line.text.match(MARK) ?? []) goneByMark.set(mark, line);

  const changes: Change[] = [];
  for (const line of added) {
    const sharing = line.text.match(MARK)?.map((mark) => goneByMark.get(mark)) ?? [];
    const was = [...sharing, ...(goneByOwner.get(line.owner)?.splice(0, 1) ?? [])].find((old) => old && gone.has(old));
    if (!was) {
      changes.push(change('+', line, line.text));
      continue;
    }
    gone.delete(was);
    const ticks = ticking.some((element) => contains(line.owner, element));
    if (!ticks || withoutDigits(was.text) !== withoutDigits(line.text)) {
      changes.push(change('~', line, changedPart(was.text, line.text)));
    }
  }
  for (const line of gone) {
    const withoutRefs = line.text.replace(/\[§\w+§\d+ /g, '[');
    changes.push({ ...change('-', line, shorten(withoutRefs, MAX_GONE_LINE)), weight: line.flags & IN_DIALOG ? 1 : 0 });
  }
  // Equal lines, such as blank cells, look moved whenever one of them comes or goes.
  return changes.length > 0 && moves.length <= 3 ? changes : [...changes, ...moves];
}
