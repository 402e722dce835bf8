import type { UploadFile } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { quote } from '../../shared/text.ts';
import { nextFrame } from '../dom/scheduling.ts';
import { queryAll } from '../dom/tree.ts';
import { controlOf, describe, elementOf } from '../locate/elements.ts';
import { isDisabled } from '../model/states.ts';
import { reportArrival } from './guard.ts';
import { announce } from './native.ts';

let staged: File[] = [];
let input: HTMLInputElement | undefined;

export function stage(files: UploadFile[]): void {
  staged = files.map(({ name, type, base64 }) => {
    const binary = atob(base64);
    const bytes = new Uint8Array(binary.length);
    for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
    return new File([bytes], name, { type });
  });
  input = undefined;
}

let trial: HTMLInputElement | undefined;

/** No page sees this input, so Chrome can be asked to read the paths into it first. */
export function trialInput(): HTMLInputElement {
  trial ??= Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  return trial;
}

async function sameBytes(a: File, b: File): Promise<boolean> {
  const [first, second] = (await Promise.all([a.arrayBuffer(), b.arrayBuffer()])).map(
    (buffer) => new Uint8Array(buffer),
  );
  return a.name === b.name && first?.length === second?.length && !!first?.every((byte, at) => byte === second?.[at]);
}

/** Whether the browser found the same files at the same paths. On another machine it may find none, or others. */
export async function trialMatches(): Promise<boolean> {
  const read = [...(trialInput().files ?? [])];
  trialInput().value = '';
  const checks = staged.map((file, at) => read[at] && sameBytes(file, read[at]).catch(() => false));
  return (await Promise.all(checks)).every(Boolean);
}

function accepts({ accept }: HTMLInputElement, { name, type }: File): boolean {
  const patterns = accept
    .toLowerCase()
    .split(',')
    .map((pattern) => pattern.trim())
    .filter((pattern) => /^\.|\//.test(pattern));
  const unknownType = type === '' || type === 'application/octet-stream';
  const fits = (pattern: string): boolean =>
    pattern.startsWith('.')
      ? name.toLowerCase().endsWith(pattern)
      : unknownType || pattern === '*/*' || type.startsWith(pattern.replace(/\*$/, ''));
  return patterns.length === 0 || patterns.some(fits);
}

/** Chooses the input that the files go to, if they suit it. */
export function useInput(element: Element): void {
  const field = element as HTMLInputElement;
  const label = field.isConnected ? describe(field) : 'the file chooser';
  if (isDisabled(field)) throw new Failure(`${label} is disabled; do what enables it first`);
  if (staged.length > 1 && !field.multiple) throw new Failure(`${label} takes one file, not ${staged.length}`);
  const refused = staged.find((file) => !accepts(field, file));
  if (refused) throw new Failure(`${label} accepts only ${quote(field.accept)}, not ${quote(refused.name)}`);
  input = field;
  // An input that the page made only to open a chooser is not in the document, where the guard listens.
  field.addEventListener('input', () => reportArrival('input'), { once: true });
}

export const chosenInput = (): HTMLInputElement | undefined => input;

export type Route = 'input' | 'chooser' | 'drop';

/** How a target most likely takes files. */
export function routeFor(id: number): { route: Route; label: string } {
  const element = elementOf(id);
  const own = element instanceof HTMLLabelElement ? element.control : element;
  const inside = own?.matches('input[type=file]') ? [own] : queryAll('input[type=file]', element);
  const label = describe(element);
  if (inside.length !== 1)
    return { route: /^(button|link|clickable|menuitem)$/.test(controlOf(element).role) ? 'chooser' : 'drop', label };
  useInput(inside[0] as Element);
  return { route: 'input', label };
}

function transfer(): DataTransfer {
  const data = new DataTransfer();
  for (const file of staged) data.items.add(file);
  return data;
}

export function assignFiles(): void {
  if (!input) return;
  input.files = transfer().files;
  announce(input);
}

/** Returns whether the page took the drop. A real one that it refused would make the browser open the file. */
export async function dropFiles(id: number): Promise<boolean> {
  const zone = elementOf(id);
  const { left, top, width, height } = zone.getBoundingClientRect();
  const init = {
    dataTransfer: transfer(),
    bubbles: true,
    cancelable: true,
    composed: true,
    clientX: left + width / 2,
    clientY: top + height / 2,
  };
  const refused = (type: string): boolean => zone.dispatchEvent(new DragEvent(type, init));
  refused('dragenter');
  await nextFrame();
  const isOpen = !refused('dragover');
  if (isOpen) reportArrival('drop');
  const taken = isOpen && !refused('drop');
  if (!taken) refused('dragleave');
  return taken;
}

export function unstage(): void {
  staged = [];
  input = undefined;
}
