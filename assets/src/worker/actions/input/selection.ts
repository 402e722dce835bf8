import { FIELD_TIMES } from '../../../shared/timing.ts';
import type { Frame } from '../../frames/frame.ts';

/** Moves the focus or the selection, and lets an editor follow. Some do that on a timer, and would act on the old one. */
export async function letEditorFollow<Value>(frame: Frame, move: () => Promise<Value>): Promise<Value> {
  const { timers } = frame;
  const value = await move();
  await frame.call('painted');
  if (frame.timers > timers) await frame.context.pause(FIELD_TIMES.selection);
  return value;
}
