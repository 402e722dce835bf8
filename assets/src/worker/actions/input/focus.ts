// Finds the frame that has the focus, and presses a key there.

import type { Focus } from '../../../page/actions/focus.ts';
import { Frame } from '../../frames/frame.ts';
import type { TabContext } from '../../frames/tab-context.ts';
import type { Action } from '../action.ts';
import { checkArrival } from './arrival.ts';
import { pressChord } from './keyboard.ts';
import { parseChord } from './keys.ts';

export async function findFocus(context: TabContext): Promise<{ frame: Frame; focus: Focus | null }> {
  for (let frame = new Frame(context); ; ) {
    const focus = await frame.call('currentFocus');
    if (!focus?.isFrame) return { frame, focus };
    frame = await frame.child(focus.id);
  }
}

/** Presses a key as a step of the action. */
export async function pressIn(action: Action, frame: Frame, key: string, line: string): Promise<void> {
  const chord = parseChord(key);
  if (chord.key.key === 'Enter' && chord.modifiers.length === 0) action.context.hasSubmitted = true;
  await frame.call('arm');
  await action.attempt({ kind: 'keys', line }, async () => {
    await pressChord(action.context, chord);
    await checkArrival(frame, 'keys', `The key ${key}`);
  });
  if (chord.key.key === 'Tab') await frame.call('claimFocus');
  action.record(line);
}
