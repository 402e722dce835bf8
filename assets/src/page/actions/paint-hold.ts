// Chrome keeps a new page off the screen until it paints text or a picture. Older versions drop all input until then.

import { PAGE_TIMES } from '../../shared/timing.ts';
import { painted, until } from '../dom/scheduling.ts';
import { navigationTiming } from '../observe/timeline.ts';

/** Chromium 150 drops the debugger's input during the hold, and this version does not. */
const TAKES_EARLY_INPUT = 156;

const hasPaintedContent = (): boolean => performance.getEntriesByName('first-contentful-paint', 'paint').length > 0;

function mayDropInput(): boolean {
  const version = Number(/Chrome\/(\d+)/.exec(navigator.userAgent)?.[1] ?? 0);
  return version < TAKES_EARLY_INPUT && window === top && !hasPaintedContent();
}

async function outwaitHold(): Promise<void> {
  const navigation = navigationTiming();
  // The hold begins when the page is first ready to paint, which is before its load event.
  const age = performance.now() - (navigation?.loadEventStart || performance.now());
  await until(hasPaintedContent, PAGE_TIMES.paintHold - age);
  // Chrome looks at the time only when it draws a frame.
  await painted();
}

let holdEnded: Promise<void> | undefined;

/** Resolves once input can reach this document and its frames. */
export async function takingInput(): Promise<void> {
  if (!mayDropInput()) return;
  holdEnded ??= outwaitHold();
  await holdEnded;
}
