// The page as lines and controls, whole or from one element down.
import type { PageModel } from '../../shared/model.ts';
import { withUnchanged } from '../../shared/unchanged.ts';
import { Mirror, pageMirror } from '../dom/mirror.ts';
import { changeCount, watch } from '../dom/mutations.ts';
import { atOnce, inSlices, type Work } from '../dom/slices.ts';
import type { Control } from './items.ts';
import { layOutPage } from './layout.ts';
import { linesOf, type PageLine } from './lines.ts';
import { register, registerWholePage } from './refs.ts';

export interface Snapshot extends PageModel<PageLine> {
  controls: Control[];
  /** The count of mutations when it was begun. */
  at: number;
}

let latest: Snapshot | undefined;

function* read(part?: Element): Work<Snapshot> {
  const root = part ?? document.documentElement;
  // A document has no element until its first bytes are parsed.
  if (!root) return { lines: [], controls: [], complete: true, at: -1 };
  watch([]);
  const at = changeCount();
  const { items, controls, complete } = yield* layOutPage(part ? new Mirror(part) : pageMirror(root));
  (part ? register : registerWholePage)(controls);
  const lines = yield* linesOf(items);
  if (part) return { lines, controls, complete, at };
  latest = { lines: withUnchanged(latest?.lines ?? [], lines), controls, complete, at };
  return latest;
}

/** Reads the whole page, and lets it run meanwhile if that takes long. */
export const readSnapshot = (): Promise<Snapshot> => inSlices(read);

/** Reads the whole page with no pause, for code that acts on the result at once. */
export const takeSnapshot = (): Snapshot => atOnce(read());

const current = (): Snapshot | undefined => (latest?.at === changeCount() ? latest : undefined);

/** These give the last snapshot unless the DOM has changed since, and so miss what only CSS or a field's value changed. */
export const recentSnapshot = (): Snapshot => current() ?? takeSnapshot();
export const readRecentSnapshot = async (): Promise<Snapshot> => current() ?? readSnapshot();

export function forgetSnapshot(): void {
  latest = undefined;
}

export async function snapshotOf(root: Element): Promise<Snapshot> {
  // Only a reading of the whole page lets a control that was rendered anew keep its ref.
  await readRecentSnapshot();
  return inSlices(() => read(root));
}

/** The controls in an element, not yet registered. With `role`, the element itself counts as one. */
export const controlsIn = (root: Element, role?: string): Control[] =>
  atOnce(layOutPage(new Mirror(root), role)).controls;
