// Words that CSS draws before or after an element's content.
import { styleRulesIn } from '../dom/style-rules.ts';
import type { PageNode } from './walk.ts';

const STRING = /"((?:[^"\\]|\\.)*)"/g;
/** One letter is more often a glyph of an icon font than a word. */
const WORDS = /\p{L}.*\p{L}|\p{N}|\p{sc=Han}/u;
/** From an attribute it marks a line of a diff. From the style sheet alone it is an icon. */
const SIGN = /^[+−-]$/;
export const ICON_FONT = /icon|symbols|awesome/i;
const MAX_REMEMBERED = 5000;

function wordsOf(element: Element, pseudo: string): string {
  const style = getComputedStyle(element, pseudo);
  const { content } = style;
  if (!content.includes('"') || /\b(counters?|url|image-set)\(/.test(content)) return '';
  // What follows a slash is for screen readers.
  const strings = [...content.replace(/" \/ ".*/, '"').matchAll(STRING)].map(([, text]) => text).join('');
  const text = strings.replace(/\\(?:[\da-f]{1,6} ?|(.))/g, (_, escaped = ' ') => escaped);
  const isData = [...element.attributes].some(({ value }) => value === text);
  if (!(WORDS.test(text) || (isData && SIGN.test(text))) || style.display === 'none' || style.visibility !== 'visible')
    return '';
  if (style.opacity === '0' || Number.parseFloat(style.fontSize) < 2 || style.height === '0px') return '';
  if (ICON_FONT.test(style.fontFamily.split(',')[0] ?? '')) return '';
  const floats = style.position === 'absolute' || style.position === 'fixed';
  // A tooltip or a placeholder, which comes and goes.
  if (floats && isData && element.localName !== 'td' && !SIGN.test(text)) return '';
  return floats || style.display !== 'inline' || style.margin !== '0px' ? ` ${text} ` : text;
}

const bothOf = (element: Element): [string, string] => [wordsOf(element, '::before'), wordsOf(element, '::after')];

const drawsByClass = new Map<string, boolean>();

/** Where a sheet cannot be read, the first element with some classes answers for all that have them. */
function classDraws(element: Element): boolean {
  const classes = element.getAttribute('class');
  if (!classes) return false;
  if (drawsByClass.size > MAX_REMEMBERED) drawsByClass.clear();
  if (!drawsByClass.has(classes)) drawsByClass.set(classes, bothOf(element).some(Boolean));
  return drawsByClass.get(classes) === true;
}

/** Raised digits after a number, which would otherwise read as more of it: `10^3`, `$19^99`. */
const raisesDigits = (element: Element): boolean =>
  /^\d/.test(element.textContent) && /\d/.test(element.previousSibling?.textContent?.at(-1) ?? '');

/** The style of a pseudo-element is slow to read, so it is read only where a rule may apply. */
export function drawnText({ element, tag, treeRoot }: PageNode): [before: string, after: string] | undefined {
  const { drawing, complete } = styleRulesIn(treeRoot);
  const mayDraw = (drawing !== '' && element.matches(drawing)) || (!complete && classDraws(element));
  const isRaised = tag === 'sup' && raisesDigits(element);
  // In an editor it is a placeholder, and no part of the value.
  if (!(mayDraw || isRaised) || !(element instanceof HTMLElement) || element.isContentEditable) return undefined;
  const [before, after] = bothOf(element);
  return [before || (isRaised ? '^' : ''), after];
}
