// Whether a page shows that it is still working.
import { type Line, type PageModel, wordsOf } from '../../shared/model.ts';
import { closest, contains, elementAt } from '../dom/tree.ts';
import { isSeen } from '../dom/visibility.ts';
import { textOf } from './text.ts';

const LOADING = /^\(?(loading|please wait|(加载|載入|读取|処理|読み込み)中|正在\S{1,6})/i;
/** "Saving…", or "Still saving…". */
const UNDER_WAY = /^\S*\s?\p{L}+ing(\.\.\.|…)$/iu;

export const saysBusy = (text: string): boolean => text.length < 60 && (LOADING.test(text) || UNDER_WAY.test(text));

/** A heading or a list item that starts with "Loading" is more often a title, so it needs the dots. */
export function lineSaysBusy(line: Line): boolean {
  const [first] = line.nodes;
  if (typeof first !== 'string' || !saysBusy(first)) return false;
  return line.headingLevel || line.bullet ? UNDER_WAY.test(wordsOf(line)) : saysBusy(wordsOf(line));
}

/** Whether an element is part of a wordless sheet that lies over the whole page. */
function isOnSplashScreen(element: Element): boolean {
  const isSheet = (box: Element): boolean =>
    box.clientWidth >= innerWidth - 20 &&
    box.clientHeight >= innerHeight - 20 &&
    /fixed|absolute/.test(getComputedStyle(box).position);
  const sheet = closest(element, isSheet);
  return !!sheet && contains(sheet, elementAt(innerWidth / 2, innerHeight / 2)) && textOf(sheet) === '';
}

export const countBusyMarks = (): number =>
  [...document.querySelectorAll('[aria-busy=true],[role=progressbar]:not([aria-valuenow])')].filter(isSeen).length;

/** Whether the page shows that it is working: by ARIA, or by a spinner or skeleton that started after `since`. */
export function showsBusy(since = 0): boolean {
  if (since === 0 && countBusyMarks() > 0) return true;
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

export function isLoading({ lines }: PageModel): boolean {
  if (document.readyState === 'loading') return true;
  if (lines.length === 0) return document.scripts.length > 0;
  return lines.some(lineSaysBusy) || showsBusy();
}
