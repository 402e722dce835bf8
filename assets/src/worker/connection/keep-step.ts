// Puts a call that has ended on its session's trail: with lasting targets, and without the value of any secret.

import type { Receipt } from '../../protocol.ts';
import { type DoneStep, GAP, secretFor } from '../../shared/done-step.ts';
import { isHandWritten } from '../../shared/lasting-text.ts';
import { parseTarget } from '../../shared/locator.ts';
import { MASK, maskCardNumbers, maskHeaders, maskText, maskUrl } from '../../shared/secrets.ts';
import { quote, shorten } from '../../shared/text.ts';
import { withoutTypedSecrets } from '../../shared/typed-secrets.ts';
import { isCharacterKey } from '../actions/input/keys.ts';
import type { NotedTarget, StepNotes } from '../tabs/step-notes.ts';
import { addToTrail } from '../tabs/trail.ts';

const TARGETS = ['target', 'from', 'to', 'next'];
const MAX_STEP = 30_000;
const MAX_VALUE = 200;

type Args = DoneStep['args'];
/** The parts of any command's result that matter here. */
type Outcome = Partial<Receipt> & {
  receipt?: Receipt;
  text?: string;
  value?: unknown;
  status?: number;
  waiting?: boolean;
};

/** Without a position, or an id or a class that a program made up. */
const isLastingSelector = (css: string): boolean =>
  !/:(nth|first|last)-/.test(css) &&
  [...css.matchAll(/[#.]((?:[\w-]|\\.)+)/g)].every(([, name = '']) => isHandWritten(name));

/** The agent's own target is the last resort. */
function lastingOf(given: string, noted: NotedTarget | undefined): string[] {
  const { ref, css } = parseTarget(given);
  if (noted?.description?.targets.length) return noted.description.targets;
  return given && ref === undefined && (!noted || css === undefined || isLastingSelector(css)) ? [given] : [];
}

function withTargets(step: DoneStep, notedFor: (given: string) => NotedTarget | undefined): DoneStep {
  const done = { ...step, args: { ...step.args } };
  for (const name of [...TARGETS, 'frame']) {
    const given = step.args[name];
    if (typeof given !== 'string') continue;
    const noted = notedFor(given);
    const [best, ...others] = lastingOf(given, noted);
    const { role = '', name: label, wasRevealed } = noted?.description ?? {};
    done.args[name] = best ?? GAP;
    if (others.length > 0) done.alternatives = { ...done.alternatives, [name]: others };
    if (wasRevealed) done.wasRevealed = true;
    const what = label === undefined ? given : `${role} ${quote(maskCardNumbers(shorten(label, 60)))}`;
    if (!best) done.problem = `no name, text or hand-written attribute will find ${what} again`;
  }
  if (step.args.x !== undefined || step.args.path)
    done.problem = 'input at x,y will not find its place again; use a target';
  return done;
}

function withoutSecret(step: DoneStep, noted: NotedTarget | undefined): DoneStep {
  const { value, text, key, action, html, crlf, ...args } = step.args;
  if (step.tool === 'press') {
    return isCharacterKey(`${key}`)
      ? { ...step, args: { key: GAP }, problem: 'a secret was typed key by key; use fill' }
      : step;
  }
  if (step.args.secret || (value ?? text) === '') return step;
  const { host = '', name = '' } = noted?.description ?? {};
  const submit = args.submit || /\n$/.test(`${text}`) || undefined;
  return { ...step, tool: 'fill', args: { target: '', ...args, submit }, secret: secretFor(host, name) };
}

function fillSteps({ step: { args }, fields, targets }: StepNotes, isWhole: boolean): DoneStep[] {
  const { fields: several, submit, ...one } = args;
  const given = Array.isArray(several) && several.length > 0 ? (several as Args[]) : [one];
  return fields.map(({ isSecret }, at) => {
    const { target, value, secret } = given[at] ?? {};
    const submits = isWhole && submit && at === fields.length - 1;
    const step = { tool: 'fill', args: { target, ...(secret ? { secret } : { value }), submit: submits || undefined } };
    return withTargets(isSecret ? withoutSecret(step, targets[at]) : step, () => targets[at]);
  });
}

function otherStep({ step: { tool, args, as }, fields, targets }: StepNotes): DoneStep {
  const step = { tool, args, as };
  return withTargets(fields[0]?.isSecret ? withoutSecret(step, targets[0]) : step, (given) =>
    targets.find((target) => target.given === given),
  );
}

/** A secret can also be in an address, a header, a body or code, or be typed after a Tab. */
function masked(step: DoneStep, secrets: Set<string>): DoneStep {
  const mask = (name: string, part: unknown): unknown => {
    if (name === 'headers')
      return maskHeaders(Object.fromEntries(Object.entries(part as Args).map(([key, one]) => [key, `${one}`])));
    if (name === 'params') return maskText(JSON.stringify(part)) === JSON.stringify(part) ? part : MASK;
    if (typeof part !== 'string') return part;
    if (name === 'url') return maskUrl(part);
    if (/^(body|code|fn)$/.test(name)) return maskText(part);
    const movesOn = step.tool === 'type' && /[\t\n]./.test(part);
    return movesOn && [...secrets].some((secret) => part.includes(secret)) ? MASK : maskCardNumbers(part);
  };
  const args = Object.fromEntries(Object.entries(step.args).map(([name, part]) => [name, mask(name, part)]));
  if (JSON.stringify(args).length > MAX_STEP)
    return { ...step, args: {}, problem: 'its arguments were too long to keep' };
  return withoutTypedSecrets({ ...step, args });
}

/** A flow needs neither code that changed nothing, nor a wait whose condition held at once. */
function isNeeded({ step, hasWaited, effects }: StepNotes, outcome: Outcome): boolean {
  const { events = [], view } = outcome.receipt ?? outcome;
  const hasChanged = !!view || events.some(({ type }) => type !== 'note') || !!effects.writes?.length;
  if (outcome.waiting || (outcome.status ?? 0) >= 400) return false;
  if (step.as !== undefined || step.args.saveTo !== undefined) return true;
  // Without arguments they only list what is in force.
  if (/^(emulate|mock)$/.test(step.tool)) return Object.keys(step.args).length > 0;
  return /^(eval|cdp|wait)$/.test(step.tool) ? hasChanged || hasWaited : true;
}

/** Of a call that failed, the part that did happen is kept, such as the fields before a wrong one. */
function stepsOf(notes: StepNotes, outcome: Outcome): DoneStep[] {
  const { failure, did, events = [] } = outcome.receipt ?? outcome;
  if (notes.step.tool === 'fill') return fillSteps(notes, !failure);
  if (!failure) return isNeeded(notes, outcome) ? [otherStep(notes)] : [];
  const awaitsLeave = notes.step.tool === 'navigate' && events.some(({ type }) => type === 'dialog');
  return did || awaitsLeave ? [{ ...otherStep(notes), isRefused: true }] : [];
}

export function keepStep(session: string, notes: StepNotes, result: unknown): void {
  const outcome = (result ?? {}) as Outcome;
  const steps = stepsOf(notes, outcome);
  const last = steps.at(-1);
  if (!last) return;
  if (!(outcome.receipt ?? outcome).failure) Object.assign(last, notes.effects);
  const value = outcome.text ?? outcome.value;
  if (last.as !== undefined && typeof value === 'string' && value.length <= MAX_VALUE) last.value = maskText(value);
  addToTrail(
    session,
    steps.map((step) => ({ ...masked(step, notes.secrets), ...notes.place })),
  );
}
