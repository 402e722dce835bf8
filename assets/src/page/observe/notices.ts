// Finds the messages that have no role: toasts, and errors that only their style sets apart.
import { type InlineNode, isControl, nodesOf } from '../../shared/model.ts';
import { parentOf } from '../dom/tree.ts';
import type { PageLine } from '../model/lines.ts';

const MAX_HEIGHT = 120;
const MAX_CLIMB = 4;
/** Further down a page, only the lines in view are looked at. */
const FIRST_LINES = 400;
const NOTICE_CLASS = /(^|[\s_-])(toast|snackbar|flash|alert|errors?|errorlist|invalid|notice)($|[\s_-])/i;
const SENTENCE = /\s\p{L}+[.!]$|[。！]$/u;

const isNamedNotice = (box: Element): boolean => NOTICE_CLASS.test(box.getAttribute('class') ?? '');

/** A toast that a click dismisses is one control, which shows a whole sentence. A button's own name is no message. */
function isWording(node: InlineNode): boolean {
  if (!isControl(node)) return /\p{L}/u.test(node);
  return (
    /^(clickable|button)$/.test(node.role) && SENTENCE.test(node.text ?? (node.role === 'button' ? '' : node.name))
  );
}

function isInLowBox(line: PageLine, test: (box: Element) => boolean): boolean {
  let box: Element | null = line.owner;
  for (let level = 0; box?.isConnected && level < MAX_CLIMB; level++, box = parentOf(box)) {
    if (!test(box) || box.getBoundingClientRect().height > MAX_HEIGHT) continue;
    return nodesOf(line).some(isWording);
  }
  return false;
}

/** A line that an action brought is a notice also if it floats over the page. */
export const isNewNotice = (line: PageLine): boolean =>
  isInLowBox(line, (box) => isNamedNotice(box) || getComputedStyle(box).position === 'fixed');

export const withNotices = (lines: PageLine[]): PageLine[] =>
  lines.map((line, at) =>
    (at < FIRST_LINES || line.inViewport) && isInLowBox(line, isNamedNotice) ? { ...line, isNotice: true } : line,
  );
