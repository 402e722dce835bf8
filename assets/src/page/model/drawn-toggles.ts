// Switches and checkboxes made of plain elements, whose state shows only in a class or in how they are drawn.
import { firstDescendants } from '../dom/tree.ts';
import { styleOf } from '../dom/visibility.ts';
import { HAS_WORD } from './hinted-names.ts';
import { isDrawnToggle, stateWords } from './state-words.ts';

const MAX_PARTS = 12;
const MAX_HEIGHT = 48;
/** A track has room for a word such as "Off". */
const MAX_TRACK_TEXT = 6;
const PSEUDOS = ['::before', '::after'];
const ON = /^(on|checked|active|selected)$/;
const BARE_CLASS = /(^|[_-])(toggle|switch|checkbox|off|unchecked|inactive)$/i;
/** Between the channels of a colour that is no grey. */
const MIN_CHROMA = 60;
/** 245 or more in each channel. */
const NEAR_WHITE = /^rgb\((2(4[5-9]|5\d)(, )?){3}\)$/;
const CLEAR = 'rgba(0, 0, 0, 0)';

interface Knob {
  /** From the left edge of its track. */
  left: number;
  width: number;
  height: number;
}

const pixels = (length: string): number => Number.parseFloat(length) || 0;
const isFilled = (style: CSSStyleDeclaration): boolean =>
  style.backgroundColor !== CLEAR || style.backgroundImage !== 'none';

const saysOn = (parts: Element[]): boolean => parts.flatMap(stateWords).some((word) => ON.test(word));

const withParts = (element: Element): Element[] => [element, ...firstDescendants(element, MAX_PARTS)];

/** Measures an element as it will be once its transitions have ended. */
function atRest<Value>(element: Element, measure: () => Value): Value {
  const running = element.getAnimations({ subtree: true }).filter((animation) => animation instanceof CSSTransition);
  const times = running.map(({ currentTime }) => currentTime);
  for (const transition of running) transition.currentTime = Number(transition.effect?.getComputedTiming().endTime) - 1;
  const value = measure();
  for (const [at, transition] of running.entries()) transition.currentTime = times[at] ?? 0;
  return value;
}

/** A pseudo-element has no box to ask for, so its place is added up from its style. */
function pseudoKnob(track: Element, pseudo: string): Knob | undefined {
  const style = getComputedStyle(track, pseudo);
  if (style.content === 'none' || !isFilled(style)) return undefined;
  const [width, height] = [pixels(style.width), pixels(style.height)];
  const [shift = ''] = style.translate.split(' ');
  const moved = new DOMMatrix(style.transform).e + pixels(shift) * (shift.endsWith('%') ? width / 100 : 1);
  return { left: pixels(style.left) + pixels(style.marginLeft) + moved, width, height };
}

function isTrack(part: Element): boolean {
  const { width, height } = part.getBoundingClientRect();
  return height >= 8 && height <= MAX_HEIGHT && width >= 1.3 * height && width <= 3.5 * height;
}

/** For a track with a knob at one end: whether that is the far end. */
function knobState(track: Element): boolean | undefined {
  const { left, width, height } = track.getBoundingClientRect();
  if (track.textContent.trim().length > MAX_TRACK_TEXT) return undefined;
  // A white box with a square at one end may be a colour picker or a dropdown.
  const style = styleOf(track);
  const isPill = style.borderTopWidth !== '0px' && pixels(style.borderTopLeftRadius) >= height / 3;
  if (!isPill && !isDrawnToggle(track) && (!isFilled(style) || NEAR_WHITE.test(style.backgroundColor)))
    return undefined;
  const inner = withParts(track)
    .filter((part) => part !== track && isFilled(styleOf(part)))
    .map((part) => part.getBoundingClientRect())
    .map((box): Knob => ({ left: box.left - left, width: box.width, height: box.height }));
  const knob = [...inner, ...PSEUDOS.flatMap((pseudo) => pseudoKnob(track, pseudo) ?? [])].find(
    (one) => one.height >= height / 2 && Math.abs(one.width - one.height) <= one.height / 3 && one.width < 0.75 * width,
  );
  const offset = knob ? knob.left + knob.width / 2 - width / 2 : 0;
  return Math.abs(offset) < width / 10 ? undefined : offset > 0 === (style.direction === 'ltr');
}

/** Whether a drawn switch is on. Nothing if the element neither is one nor holds one. */
export function switchState(element: Element): boolean | undefined {
  const tracks = withParts(element).filter((part) => part instanceof HTMLElement && isTrack(part));
  if (tracks.length === 0) return undefined;
  return atRest(element, () => tracks.map(knobState)).find((state) => state !== undefined);
}

function isCheckboxFrame(part: Element): boolean {
  const { width, height } = part.getBoundingClientRect();
  const isSquare = height >= 8 && height <= MAX_HEIGHT && Math.abs(width - height) <= height / 4;
  return isSquare && (styleOf(part).borderTopWidth !== '0px' || styleOf(part).backgroundColor !== CLEAR);
}

/** A checkbox that is ticked is filled with a colour, or shows a mark. */
function looksTicked(frame: Element): boolean {
  const [red = 0, green = 0, blue = 0] = styleOf(frame).backgroundColor.match(/\d+/g)?.map(Number) ?? [];
  const icon = frame.querySelector('svg,img');
  return (
    Math.max(red, green, blue) - Math.min(red, green, blue) > MIN_CHROMA ||
    icon?.checkVisibility({ opacityProperty: true, visibilityProperty: true }) ||
    /[✓✔]/.test((frame as HTMLElement).innerText + getComputedStyle(frame, '::after').content)
  );
}

/** Whether a drawn switch or checkbox is on. Nothing if the element neither is one nor holds one. */
export function drawnState(element: Element): boolean | undefined {
  const parts = withParts(element);
  const native = parts.find((part): part is HTMLInputElement => part.matches('input[type=checkbox]'));
  if (native) return native.checked;
  const declared = parts
    .map((part) => part.getAttribute('data-state') ?? '')
    .find((word) => /^(on|off|(un)?checked)$/.test(word));
  if (declared) return ON.test(declared);
  const knob = switchState(element);
  if (knob !== undefined) return knob || saysOn([element]);
  const glyph = /^\s*([☐☑☒])/.exec(element.textContent)?.[1];
  if (glyph) return glyph !== '☐';
  const named = parts.find((part) => isDrawnToggle(part) && (part === element || !HAS_WORD.test(part.textContent)));
  if (!named) return undefined;
  const written = /^\s*(on|off)\s*$/i.exec(named.textContent)?.[1];
  if (written) return written.toLowerCase() === 'on';
  if (saysOn([element, ...withParts(named)])) return true;
  const frame = withParts(named).find(isCheckboxFrame);
  if (frame) return atRest(frame, () => looksTicked(frame));
  // Another class may say in a word of its own that it is on.
  return [...named.classList].every((name) => BARE_CLASS.test(name)) ? false : undefined;
}
