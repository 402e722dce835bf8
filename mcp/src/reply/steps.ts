// The reply of a batch: every step marked, with actions in brief and reads within one budget.
import { cutToTokens, estimateTokens } from '../../../assets/src/shared/tokens.ts';
import { type Brief, MAX_IMAGES, type Reply } from './reply.ts';

export interface StepResult {
  name: string;
  /** `Line 3` of a script, or `Step 2` of a list. */
  place: string;
  /** The name of its value. */
  as?: string;
  /** Absent for a step that was skipped. */
  reply?: Reply;
  /** The step set its own `maxTokens`, so it is not cut again. */
  sizedByCaller?: boolean;
  isRead?: boolean;
  /** Its tool failed without asking the browser anything, as for a file that exists, so the page is not the cause. */
  failedLocally?: boolean;
}

const READ_TOKENS = 8000;
/** The least that the earlier steps share, however long the last one is. */
const MIN_SHARED_TOKENS = 600;
const MIN_STEP_TOKENS = 40;
/** Longer messages that an earlier step gave word for word are not given again. */
const MAX_REPEATED_TOKENS = 20;

/** A control as an action names it, as in `typed into [e4 textbox "Name"]`. After `~`, it tells the control's state instead. */
const CONTROL = /(?<!\\|~ .*)\[(e\d+) \w+ "(?:[^"\\]|\\.)*"\]/g;

const statusOf = ({ reply }: StepResult): string => (!reply ? 'skipped' : reply.ok ? 'ok' : 'failed');

/** The most tokens that each text may keep so that all fit: short ones stay whole, and long ones share the rest. */
function fairShare(sizes: number[], budget: number): number {
  let left = budget;
  for (const [index, size] of [...sizes].sort((a, b) => a - b).entries()) {
    const share = Math.floor(left / (sizes.length - index));
    if (size > share) return Math.max(share, MIN_STEP_TOKENS);
    left -= size;
  }
  return Infinity;
}

/** `steps` are shown, with their numbers among `all`. */
export function formatSteps(steps: StepResult[], maxTokens = READ_TOKENS, all = steps): Reply {
  const ran = steps.filter(({ reply }) => reply);
  const ok = steps.every(({ reply }) => reply?.ok);
  // The last step that ran is the failure or the present state of the page, so it stays whole.
  const last = ran.at(-1);
  // After a failure in the page, the caller goes on from what the step before it left.
  const whole = ran.slice(ok || last?.failedLocally ? -1 : -2);
  const shownOf = (step: StepResult): Brief => {
    const { text = '', brief } = step.reply ?? {};
    if (brief && !whole.includes(step)) return brief;
    if (!brief || step === last || maxTokens === 0 || estimateTokens(text) <= maxTokens)
      return { head: text, messages: [] };
    const head = `${cutToTokens(text, maxTokens).trimEnd()} … (cut)`;
    return { head, messages: brief.messages.filter((line) => !head.includes(line)) };
  };
  const sizeOf = (step: StepResult): number => estimateTokens(shownOf(step).head);
  const isKept = (step: StepResult): boolean =>
    step === last || !!step.sizedByCaller || (whole.includes(step) && !step.isRead);
  const shared = ran.filter((step) => !isKept(step));
  // A small `maxTokens` is meant for the last step, and must not cut what an earlier one was to read.
  const budget = Math.max(MIN_SHARED_TOKENS, Math.max(READ_TOKENS, maxTokens) - (last?.isRead ? sizeOf(last) : 0));
  const share = maxTokens === 0 ? Infinity : fairShare(shared.map(sizeOf), budget);
  const cut = shared.filter((step) => sizeOf(step) > share);

  const named = new Set<string>();
  const nameOnce = (label: string, ref: string): string => {
    if (named.has(label)) return ref;
    named.add(label);
    return label;
  };
  const firstSaidAt = new Map<string, number>();
  const lines = steps.flatMap((step) => {
    const index = all.indexOf(step);
    const mark = `step ${index} ${step.name} ${statusOf(step)}`;
    if (!step.reply) return mark;
    const shown = shownOf(step);
    const { messages } = shown;
    const isOwnLine = shown === step.reply.brief && step.reply.isEscaped;
    const head = isOwnLine ? shown.head.replace(CONTROL, nameOnce) : shown.head;
    const line = `${mark}: ${cut.includes(step) ? `${cutToTokens(head, share).trimEnd()} … (cut)` : head}`;
    const said = messages.join('\n');
    const earlier = firstSaidAt.get(said);
    if (earlier === undefined) firstSaidAt.set(said, index);
    const isRepeated = earlier !== undefined && estimateTokens(said) > MAX_REPEATED_TOKENS;
    return isRepeated ? `${line}; the same messages as step ${earlier}` : [line, ...messages];
  });
  if (!ok && last) lines.unshift(`Stopped at step ${steps.indexOf(last)}, counted from 0. Nothing was undone.`);
  if (cut.length > 0)
    lines.push('Earlier steps were cut to fit. To keep all of one, give it saveTo or maxTokens, or put it last.');

  const taken = steps.flatMap(({ reply }) => reply?.images ?? []);
  const images = taken.slice(-MAX_IMAGES);
  if (images.length < taken.length)
    lines.push(`Only the last ${images.length} of ${taken.length} images fit: use saveTo.`);
  const value = all.map((step) => ({
    status: statusOf(step),
    value: step.reply?.value ?? null,
    ...(step.as && { as: step.as }),
  }));
  return {
    ok,
    text: lines.join('\n'),
    value,
    images,
    isEscaped: ran.every(({ reply }) => reply?.isEscaped || !reply?.ok),
  };
}
