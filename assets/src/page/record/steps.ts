// Describes what the user acts on, and sends each step to the worker at once, since the next event may end the page.
import { GAP } from '../../shared/done-step.ts';
import type { Report, ReportRequest, ShownStep } from '../../shared/recording.ts';
import { maskCardNumbers } from '../../shared/secrets.ts';
import { quote, shorten } from '../../shared/text.ts';
import { controlOf } from '../locate/elements.ts';
import { lastingTargets } from '../locate/lasting.ts';

export const recorder = {
  isOn: false,
  /** Resolves once the worker has all that was sent. */
  sent: Promise.resolve() as Promise<unknown>,
};

export function send(report: Report): void {
  const request: ReportRequest = { type: 'report', report, ancestors: [...location.ancestorOrigins] };
  // An extension that was switched off has no runtime.
  if (!chrome.runtime?.id) recorder.isOn = false;
  if (!recorder.isOn) return;
  const answered = chrome.runtime.sendMessage(request).then((goesOn) => {
    if (goesOn === false) recorder.isOn = false;
  });
  recorder.sent = Promise.allSettled([recorder.sent, answered]).then(() => {});
}

/** An element as it was when the user reached for it. */
export interface Described {
  element: Element;
  name: string;
  /** `button "Save"` */
  label: string;
  /** The best first. */
  targets: string[];
}

export function described(element: Element): Described {
  const { role, name } = controlOf(element);
  const label = name ? `${role} ${quote(maskCardNumbers(shorten(name, 60)))}` : `a nameless <${element.localName}>`;
  return { element, name, label, targets: lastingTargets(element) };
}

/** Not by `crypto.randomUUID`, which a page on plain HTTP lacks. */
const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

export function stepOn(on: Described | undefined, tool: string, args: ShownStep['args'] = {}): ShownStep {
  const step = { id: newId(), at: Date.now(), tool, args };
  if (!on) return step;
  const [target, ...others] = on.targets;
  return {
    ...step,
    args: { target: target ?? GAP, ...args },
    alternatives: { target: others },
    problem: target ? undefined : `no name, text or hand-written attribute will find ${on.label} again`,
  };
}

export function record(step: ShownStep): ShownStep {
  send({ kind: 'step', step });
  return step;
}

export function withdraw(...steps: (ShownStep | undefined)[]): void {
  const ids = steps.flatMap((step) => step?.id ?? []);
  if (ids.length > 0) send({ kind: 'withdrawn', ids });
}
