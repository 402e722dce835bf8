// Fails unless the page's guard saw an input arrive.
import type { Arrival } from '../../../page/actions/guard.ts';
import { Failure } from '../../../shared/failure.ts';
import { type InputKind, PROOF } from '../../../shared/input.ts';
import type { Frame } from '../../frames/frame.ts';

/** The guard cancelled a press, because something else had come to be under the pointer. */
export class Missed extends Failure {}

/** The guard cancelled a click, because its target moved between press and release. */
export class Slipped extends Failure {}

/** Disarms the guard. `what` names the input, to open a sentence: `The click on [e4 button "Save"]`. */
export async function checkArrival(frame: Frame, kind: InputKind, what: string): Promise<Arrival> {
  const arrival = await frame.call('disarm', kind);
  if (arrival.missed) throw new Missed(`${what} was cancelled, as ${arrival.missed} got in the way; close it first.`);
  if (arrival.slipped) throw new Slipped(`${what} was cancelled, as it moved between press and release; try again.`);
  if (!PROOF[kind].some((type) => arrival.seen.includes(type))) {
    if (kind === 'keys' && arrival.picker)
      throw new Failure(
        `${what} went to the browser's own picker for ${arrival.picker}, not to the page; press Escape until that closes, and set the field with browser_fill.`,
      );
    frame.context.tab.prompts.tellModal();
    throw new Failure(`${what} did not arrive; take a snapshot and try again.`);
  }
  for (const text of arrival.invalid) frame.context.tab.note(`the browser refused the form at ${text}`);
  return arrival;
}
