// Leaves out the steps that a replay does not need.
import type { DoneStep } from '../../../../assets/src/shared/done-step.ts';
import { isRefused, maySubmit } from './expectations.ts';

const isPlainFill = ({ tool, args }: DoneStep): boolean => tool === 'fill' && !args.submit;

const isOnSameTarget = (one: DoneStep, other: DoneStep): boolean =>
  one.tool === other.tool && one.tab === other.tab && one.args.target === other.args.target && !one.problem;

/** The steps after the one at `index`: the fills that follow it, and the first step that is none. */
function following(steps: DoneStep[], index: number): DoneStep[] {
  const rest = steps.slice(index + 1);
  const end = rest.findIndex((step) => !isPlainFill(step));
  return end < 0 ? rest : rest.slice(0, end + 1);
}

/** A form that was refused, corrected and sent again is sent once. */
function withoutRefusedTries(steps: DoneStep[]): DoneStep[] {
  return steps.flatMap((step, index) => {
    if (!maySubmit(step) || !isRefused(step)) return step;
    const again = following(steps, index).at(-1);
    if (!again || isPlainFill(again)) return step;
    if (step.tool === 'fill') return { ...step, args: { ...step.args, submit: undefined }, said: [], writes: [] };
    const isRepeated = isOnSameTarget(step, again) && step.args.key === again.args.key;
    return isRepeated || again.args.submit ? [] : step;
  });
}

function withoutOverwritten(steps: DoneStep[]): DoneStep[] {
  const isOverwritten = (step: DoneStep, index: number): boolean =>
    isPlainFill(step) && following(steps, index).some((later) => isOnSameTarget(step, later));
  return steps.filter((step, index) => !isOverwritten(step, index));
}

function withoutIdleHovers(steps: DoneStep[]): DoneStep[] {
  const isNeeded = (index: number): boolean => {
    const next = steps.findIndex(({ tool }, at) => at > index && tool !== 'wait');
    return steps[index]?.tool !== 'hover' || (steps[next]?.wasRevealed === true && isNeeded(next));
  };
  return steps.filter((_, index) => isNeeded(index));
}

/** The page that asked before it was left is not there in a replay. */
function withoutLeaving(steps: DoneStep[]): DoneStep[] {
  const asked = (step?: DoneStep): boolean => step?.tool === 'navigate' && step.isRefused === true;
  return steps.filter(({ tool, args }, index) => !(tool === 'dialog' && args.accept && asked(steps[index - 1])));
}

export const prune = (steps: DoneStep[]): DoneStep[] =>
  withoutOverwritten(withoutRefusedTries(withoutIdleHovers(withoutLeaving(steps))));
