// The page as lines and controls, whole or from one element down.
import type { FrameView } from '../../shared/model.ts';
import { changeCount, watch } from '../dom/mutations.ts';
import { closest, contains, elementAt } from '../dom/tree.ts';
import { isSeen } from '../dom/visibility.ts';
import { type OwnedLine, render } from '../format/render.ts';
import { Control, type Item } from './items.ts';
import { register, registerWholePage } from './refs.ts';
import { walk } from './walk.ts';

export interface Snapshot {
  lines: OwnedLine[];
  controls: Control[];
  truncated: boolean;
  /** The count of mutations when it was made. */
  at: number;
}

const BUSY_WORDS =
  /^(?:(?:alert|status) ")?\(?(loading|please wait|(加载|載入|读取|処理|読み込み)中|正在\S{1,6})|^\S*\s?\p{L}+ing(\.\.\.|…)"?$/iu;

let latest: Snapshot | undefined;

const inReadingOrder = (items: Item[]): Control[] => items.filter((item) => item instanceof Control);

export function takeSnapshot(): Snapshot {
  const root = document.documentElement;
  // A document has no element until its first bytes are parsed.
  if (!root) return { lines: [], controls: [], truncated: false, at: -1 };
  const { items, shadowRoots, truncated } = walk(root);
  watch(shadowRoots);
  const controls = inReadingOrder(items);
  registerWholePage(controls);
  latest = { lines: render(items), controls, truncated, at: changeCount() };
  return latest;
}

/** The last snapshot, unless the DOM has changed since. It misses what only CSS or a field's value changed. */
export function recentSnapshot(): Snapshot {
  return latest?.at === changeCount() ? latest : takeSnapshot();
}

export function forgetSnapshot(): void {
  latest = undefined;
}

export function snapshotOf(root: Element): Snapshot {
  // Twins can be told only on the whole page.
  recentSnapshot();
  const { items, truncated } = walk(root);
  const controls = inReadingOrder(items);
  register(controls);
  return { lines: render(items), controls, truncated, at: changeCount() };
}

export const saysBusy = (line: string): boolean => line.length < 60 && BUSY_WORDS.test(line);

/** Whether an element is part of a wordless sheet that lies over the whole page. */
function isOnSplashScreen(element: Element): boolean {
  const isSheet = (box: Element): boolean =>
    box.clientWidth >= innerWidth - 20 &&
    box.clientHeight >= innerHeight - 20 &&
    /fixed|absolute/.test(getComputedStyle(box).position);
  const sheet = closest(element, isSheet);
  if (!(sheet instanceof HTMLElement)) return false;
  return contains(sheet, elementAt(innerWidth / 2, innerHeight / 2)) && sheet.innerText.trim() === '';
}

/** Whether the page shows that it is working: by ARIA, or by a spinner or skeleton that started after `since`. */
export function showsBusy(since = 0): boolean {
  const marked = document.querySelectorAll('[aria-busy=true],[role=progressbar]:not([aria-valuenow])');
  if (since === 0 && [...marked].some(isSeen)) return true;
  return document.getAnimations().some((animation) => {
    const effect = animation.effect as KeyframeEffect | null;
    if (effect?.getComputedTiming().endTime !== Infinity || Number(animation.startTime ?? Infinity) < since)
      return false;
    const name = `${(animation as CSSAnimation).animationName} ${effect.target?.getAttribute('class')}`;
    const { target } = effect;
    if (!target) return false;
    return (/spin|load|skeleton|shimmer|progress|rotat/i.test(name) || isOnSplashScreen(target)) && isSeen(target);
  });
}

export function isLoading({ lines }: Snapshot): boolean {
  if (document.readyState === 'loading') return true;
  if (lines.length === 0) return document.scripts.length > 0;
  return lines.some(({ text }) => saysBusy(text)) || showsBusy();
}

export function toView(found: Snapshot): FrameView {
  const lines = found.lines.map(({ owner: _, ...line }) => line);
  return { lines, truncated: found.truncated, loading: isLoading(found) };
}
