// What a call learns for its session's trail while it runs. The questions about its targets ride on its own page calls.
import type { Description, Questions } from '../../page/locate/step-questions.ts';
import type { PageAnswer } from '../../page/main.ts';
import type { GivenStep } from '../../protocol.ts';
import type { DoneStep } from '../../shared/done-step.ts';
import { parseTarget } from '../../shared/locator.ts';

export interface NotedTarget {
  given: string;
  frameId: string;
  id: number;
  description?: Description;
  /** The frames in which its targets have been looked for. */
  checked: Set<string>;
}

export class StepNotes {
  readonly targets: NotedTarget[] = [];
  /** For each field that has been written to the end, or has got keys: whether it is a secret one. */
  readonly fields: { isSecret: boolean }[] = [];
  /** What the secret fields held meanwhile. */
  readonly secrets = new Set<string>();
  effects: Pick<DoneStep, 'said' | 'writes' | 'redirectedTo' | 'isRefused'> = {};
  place: Pick<DoneStep, 'tab' | 'isInPopup'> = {};
  /** A wait's condition did not hold at first. */
  hasWaited = false;

  constructor(readonly step: GivenStep) {}

  private get isRead(): boolean {
    return /^(read|extract|screenshot|eval|wait)$/.test(this.step.tool);
  }

  /** A target that is read is kept as it was given, unless it is a ref. */
  watch(given: string, frameId: string, id: number): void {
    const isRepeated = this.step.tool !== 'fill' && this.targets.some((target) => target.given === given);
    if (isRepeated || (this.isRead && parseTarget(given).ref === undefined)) return;
    this.targets.push({ given, frameId, id, checked: new Set([frameId]) });
  }

  /** What to ask with the next page call to a frame, and what to do with its answers. */
  questionsFor(frameId: string): { questions?: Questions; take(answer: PageAnswer): void } {
    const open = this.targets.filter((target) => target.frameId === frameId && !target.description);
    const unchecked = this.targets.filter(({ description, checked }) => description && !checked.has(frameId));
    const { tool, args } = this.step;
    const purposeOf = (given: string): Questions['describe'][number]['purpose'] => {
      if (tool === 'hover') return 'hover';
      return this.isRead && tool !== 'wait' && given !== args.next ? 'read' : 'act';
    };
    const describe = open.map(({ id, given }) => ({ id, given, purpose: purposeOf(given) }));
    const lookFor = unchecked.flatMap(({ description }) => description?.targets ?? []);
    return {
      questions: describe.length + lookFor.length > 0 ? { describe, lookFor } : undefined,
      take: ({ answers, secrets }) => {
        for (const secret of secrets) this.secrets.add(secret);
        if (!answers) return;
        for (const [at, target] of open.entries()) target.description ??= answers.descriptions[at] ?? undefined;
        for (const { description, checked } of unchecked) {
          checked.add(frameId);
          if (description) description.targets = description.targets.filter((one) => !answers.found.includes(one));
        }
      },
    };
  }
}
