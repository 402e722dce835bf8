// Takes the focus from a field. Fields clamp, format and commit their value then, and close their list.

import { PAGE_TIMES } from '../../../shared/timing.ts';
import { pageTimers, sleep } from '../../dom/scheduling.ts';
import { lastElementOf } from '../../locate/elements.ts';
import { hasFocus } from '../focus.ts';

/** When a field last set a timer on losing the focus. */
const deferredAt = new WeakMap<Element, number>();

export function blur(id: number): void {
  const field = lastElementOf(id);
  if (!field || !hasFocus(field)) return;
  const timers = pageTimers();
  (field.matches(':focus') ? (field as HTMLElement) : field.querySelector<HTMLElement>(':focus'))?.blur();
  // A framework answers the blur in a microtask.
  queueMicrotask(() => pageTimers() > timers && deferredAt.set(field, performance.now()));
}

/** Many fields close their list on such a timer, even if the list has been opened again meanwhile. */
export async function awaitBlurTimer(field: Element): Promise<void> {
  const ms = (deferredAt.get(field) ?? -Infinity) + PAGE_TIMES.blurTimer - performance.now();
  if (ms > 0) await sleep(ms);
}
