// Whether the frame that follows a click has been drawn. Chrome often draws it before the worker comes to look.
import { changeCount } from '../dom/mutations.ts';
import { nextFrame } from '../dom/scheduling.ts';

/** `changes` is the count of mutations when its frame began. */
let click: { changes?: number } | undefined;

/** Call it for each input event that arrives. */
export function noteInput(type: string): void {
  const own: typeof click = type === 'click' ? {} : undefined;
  click = own;
  if (own) void nextFrame().then(() => (own.changes = changeCount()));
}

/** Whether the last input was a click, and a frame has shown all that changed since. It tells so only once. */
export function takeClickFrame(): boolean {
  const isDrawn = click?.changes === changeCount();
  click = undefined;
  return isDrawn;
}
