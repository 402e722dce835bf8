// Follows a path such as "South / Faro" through a cascader, a tree or a menu.

import type { Offer, Step } from '../../../page/actions/choices/options.ts';
import { type Path, quoteLabel } from '../../../shared/choices.ts';
import { Failure } from '../../../shared/failure.ts';
import { click } from '../input/mouse.ts';
import { awaitOptions, close, glance, isShowing, opensOnHover, scan, search } from './list.ts';
import type { Write } from './write.ts';

/** Where a path led. */
export interface Reached {
  /** The options at its end. */
  offer: Offer;
  /** The branches that were opened, and what is left of the value. */
  branches: Path;
  rest: string;
  /** The labels of every level on the way. */
  names: string[];
}

/** An option that shows no sign of being a branch is only hovered over, since a click might choose it. */
async function openBranch(write: Write, { option, opener, rest }: Step): Promise<Offer | undefined> {
  const { action, frame, field } = write;
  const below = { ...write, value: rest };
  const isInTree = await frame.call('enterBranch', field.id, option.id);
  if (!isShowing(await glance(below)) && (isInTree || !(await opensOnHover(below, opener)))) {
    if (!option.opens) return undefined;
    await click(action, { frame, id: opener });
  }
  const offer = await awaitOptions(below, false);
  if (isShowing(offer)) return scan(below, offer);
  await frame.call('assumeBranchOpen');
  return scan(below, await glance(below));
}

/** `top` is what the open list offers for the whole value. */
export async function follow(write: Write, top: Offer): Promise<Reached> {
  const reached: Reached = { offer: top, branches: [], rest: write.value, names: [...top.names] };
  for (let { step } = top; step; { step } = reached.offer) {
    if (step.option.disabled && step.option.role !== 'treeitem') {
      await close(write, reached.branches.length + 1);
      throw new Failure(`the option ${quoteLabel(step.option.name)} of ${write.field.label} is disabled`);
    }
    const offer = await openBranch(write, step);
    if (!offer) break;
    reached.branches.push(step.option.name);
    reached.names.push(...offer.names);
    Object.assign(reached, { offer, rest: step.rest });
  }
  return reached;
}

export const reach = async (write: Write): Promise<Reached> => follow(write, await search(write));
