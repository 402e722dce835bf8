// Sliders and spin buttons: native ones, those with ARIA, and a bare handle on a track.

import { plainMarks, readAmount } from '../../../shared/amounts.ts';
import { Failure } from '../../../shared/failure.ts';
import type { Point } from '../../../shared/geometry.ts';
import { middleOf } from '../../../shared/geometry.ts';
import { nextFrame } from '../../dom/scheduling.ts';
import { languageOf, lineage, queryAll } from '../../dom/tree.ts';
import { isRendered } from '../../dom/visibility.ts';
import { describe, elementOf, idOf, lastElementOf } from '../../locate/elements.ts';
import { declaredRole } from '../../model/roles.ts';
import { rangeOf } from '../../model/states.ts';
import { announce } from './native.ts';

const MAX_HANDLE_PX = 60;
const MIN_TRACK_HANDLES = 4;
const MAX_TRACK_PARTS = 60;
const MAX_NEARBY_ELEMENTS = 300;
const MAX_READOUT_LENGTH = 60;
const MAX_FRAMES_TO_MOVE = 3;

interface Parts {
  handle: Element;
  track: Element;
  isVertical: boolean;
}

function partsAround(handle: Element): Parts | undefined {
  const own = handle.getBoundingClientRect();
  const [least, most] = [Math.min(own.width, own.height), Math.max(own.width, own.height)];
  if (least < 4 || most > MAX_HANDLE_PX || getComputedStyle(handle).position === 'static') return undefined;
  for (const track of [...lineage(handle)].slice(1, 3)) {
    const { width, height } = track.getBoundingClientRect();
    const isVertical = height > width;
    const [length, thickness] = isVertical ? [height, width] : [width, height];
    const [along, across] = isVertical ? [own.height, own.width] : [own.width, own.height];
    // A dropdown with its arrow has this shape too, but it is thicker than the arrow, and shows its choice.
    const isBare = thickness <= across + 8 && track.textContent.trim() === handle.textContent.trim();
    if (length >= MIN_TRACK_HANDLES * along && (thickness < across || isBare)) return { handle, track, isVertical };
  }
  return undefined;
}

/** The handle and the track that an element is, or holds just one of. */
export function drawnSlider(element: Element): Parts | undefined {
  const own = partsAround(element);
  if (own) return own;
  const inside = queryAll('*', element);
  const found = inside.length > MAX_TRACK_PARTS ? [] : inside.flatMap((part) => partsAround(part) ?? []);
  // The filled part of a track and its ticks may be as small as the handle.
  const focusable = found.filter(({ handle }) => handle.matches('[tabindex],a[href]'));
  const [only, another] = focusable.length > 0 ? focusable : found;
  return another ? undefined : only;
}

const centreOf = (element: Element): Point => middleOf(element.getBoundingClientRect());

function numbersShownBy(element: Element): number[] {
  const texts = [...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data);
  const text = element instanceof HTMLInputElement ? element.value : texts.join('');
  const written = text.length > MAX_READOUT_LENGTH ? [] : plainMarks(text).match(/(?<!\d)-?\p{Sc}?\d+([.,]\d+)*/gu);
  return (written ?? []).map((number) => Number(readAmount(number, languageOf(element))?.number));
}

function numbersNear({ track }: Parts): Map<Element, number[]> {
  const boxes = [...lineage(track)].slice(0, 5);
  const box = boxes.findLast((around) => around.getElementsByTagName('*').length <= MAX_NEARBY_ELEMENTS) ?? track;
  return new Map([box, ...queryAll('*', box)].filter(isRendered).map((near) => [near, numbersShownBy(near)]));
}

interface Watch {
  place: number;
  numbers: Map<Element, number[]>;
  readout?: { element: Element; at: number };
}

const watches = new WeakMap<Element, Watch>();

function placeOf({ handle, track, isVertical }: Parts): number {
  const axis = isVertical ? 'y' : 'x';
  return centreOf(handle)[axis] - centreOf(track)[axis];
}

/** The value of a slider that tells none is the nearest number that has changed while its handle moved. */
function readoutOf(parts: Parts): number | undefined {
  const place = placeOf(parts);
  const watch = watches.get(parts.handle) ?? { place, numbers: numbersNear(parts) };
  watches.set(parts.handle, watch);
  if (!watch.readout?.element.isConnected && place !== watch.place) {
    const { x, y } = centreOf(parts.track);
    const distance = (element: Element): number => Math.hypot(centreOf(element).x - x, centreOf(element).y - y);
    const changed = [...numbersNear(parts)].flatMap(([element, numbers]) => {
      const at = numbers.findIndex((number, index) => !Object.is(number, watch.numbers.get(element)?.[index]));
      return at < 0 ? [] : { element, at };
    });
    watch.readout = changed.sort((a, b) => distance(a.element) - distance(b.element))[0];
  }
  return watch.readout && numbersShownBy(watch.readout.element)[watch.readout.at];
}

export interface SliderState {
  kind: 'native' | 'slider' | 'spinbutton' | 'drawn';
  /** Absent while it is not known. */
  now?: number;
  /** Its value in its own words. */
  text?: string;
  range?: [min: number, max: number];
}

const bareParts = (slider: Element): Parts | undefined =>
  /^(slider|spinbutton)$/.test(declaredRole(slider) ?? '') ? undefined : drawnSlider(slider);

function stateOf(id: number): SliderState {
  const slider = lastElementOf(id) ?? elementOf(id);
  const parts = bareParts(slider);
  if (parts) return { kind: 'drawn', now: readoutOf(parts) };
  const told = { text: slider.ariaValueText || undefined, range: rangeOf(slider) };
  if (slider instanceof HTMLInputElement && slider.type === 'range')
    return { ...told, kind: 'native', now: slider.valueAsNumber };
  const now = slider.ariaValueNow ? Number(slider.ariaValueNow) : undefined;
  return { ...told, kind: slider.role === 'spinbutton' ? 'spinbutton' : 'slider', now };
}

/** The first look at a slider, which forgets what an earlier fill has seen near it. */
export function inspectSlider(id: number): SliderState & { handleId: number } {
  const slider = elementOf(id);
  const parts = bareParts(slider);
  if (parts) watches.delete(parts.handle);
  return { ...stateOf(id), handleId: parts ? idOf(parts.handle) : id };
}

/** With `before`, it gives the slider time to move. */
export async function sliderState(id: number, before?: SliderState): Promise<SliderState> {
  const isUnmoved = ({ now, text }: SliderState): boolean => !!before && now === before.now && text === before.text;
  for (let frames = 0; frames < MAX_FRAMES_TO_MOVE && isUnmoved(stateOf(id)); frames++) await nextFrame();
  return stateOf(id);
}

/** The handle, and the two ends of its way. */
export function sliderTrack(id: number): { handleId: number; ends: [Point, Point] } | null {
  const parts = drawnSlider(lastElementOf(id) ?? elementOf(id));
  if (!parts) return null;
  const { x, y } = centreOf(parts.handle);
  const { left, right, top, bottom } = parts.track.getBoundingClientRect();
  const ends: [Point, Point] = parts.isVertical
    ? [
        { x, y: bottom },
        { x, y: top },
      ]
    : [
        { x: left, y },
        { x: right, y },
      ];
  return { handleId: idOf(parts.handle), ends };
}

/** Brings a native range one step short of `wanted`, so that a real key can end the move. Returns whether it could. */
export function approachRange(id: number, wanted: number): boolean {
  const range = elementOf(id) as HTMLInputElement;
  const { min, max, step } = range;
  // A copy tries the value, so that a bad one costs the field nothing.
  const trial = range.cloneNode() as HTMLInputElement;
  trial.valueAsNumber = wanted;
  if (trial.valueAsNumber !== wanted)
    throw new Failure(
      `${describe(range)} goes from ${min || 0} to ${max || 100} in steps of ${step || 1}, so not to ${wanted}`,
    );
  if (step === 'any') return false;
  trial.stepUp(Math.sign(range.valueAsNumber - wanted));
  if (trial.value === range.value) return true;
  range.value = trial.value;
  range.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  return true;
}

export function setRange(id: number, wanted: number): void {
  const range = elementOf(id) as HTMLInputElement;
  range.valueAsNumber = wanted;
  announce(range);
}

/** For a page that commits only when the pointer lets go. A real press would move the handle to the nearest pixel. */
export function releaseSlider(id: number): void {
  const slider = lastElementOf(id);
  if (!slider) return;
  const { x: clientX, y: clientY } = centreOf(slider);
  const init = { bubbles: true, composed: true, clientX, clientY };
  slider.dispatchEvent(new PointerEvent('pointerup', { ...init, pointerType: 'mouse', isPrimary: true }));
  slider.dispatchEvent(new MouseEvent('mouseup', init));
}
