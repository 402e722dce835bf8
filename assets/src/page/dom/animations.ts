import { PAGE_TIMES } from '../../shared/timing.ts';

const ONLY_PAINT =
  /color|shadow|^(background|outline|border|fill|stroke|filter|offset|computedOffset|easing|composite)/i;

export interface Moving {
  target: Element;
  /** It changes only opacity, so nothing is out of place. */
  fades: boolean;
}

/** The animations that will end, started after `since`, and change more than colours. */
export function runningAnimations(since = 0): Moving[] {
  return document.getAnimations().flatMap((animation) => {
    const effect = animation.effect as KeyframeEffect | null;
    if (!effect?.target || animation.playState !== 'running' || animation.timeline !== document.timeline) return [];
    if (Number(effect.getComputedTiming().endTime) > PAGE_TIMES.animation || effect.pseudoElement) return [];
    if (animation.startTime !== null && Number(animation.startTime) < since - PAGE_TIMES.quiet) return [];
    const properties = effect
      .getKeyframes()
      .flatMap(Object.keys)
      .filter((name) => !ONLY_PAINT.test(name));
    if (properties.length === 0) return [];
    return [{ target: effect.target, fades: properties.every((name) => name === 'opacity') }];
  });
}
