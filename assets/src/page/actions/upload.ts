import type { Upload } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { middleOf } from '../../shared/geometry.ts';
import { quote } from '../../shared/text.ts';
import { PAGE_TIMES } from '../../shared/timing.ts';
import { nextFrame, until } from '../dom/scheduling.ts';
import { queryAll } from '../dom/tree.ts';
import { controlOf, describe, elementOf } from '../locate/elements.ts';
import { isDisabled } from '../model/states.ts';
import { announce } from './fill/native.ts';
import { reportArrival } from './guard.ts';

let staged: File[] = [];
let isFolder = false;
let input: HTMLInputElement | undefined;
/** What the input held when it told the page of a change. The page may clear it then. */
let announced: File[] | undefined;
let wasEmpty = true;
let listening: AbortController | undefined;

export function stage({ files, folder }: Upload): void {
  unstage();
  isFolder = !!folder;
  staged = files.map(({ name, relativePath, type, base64 }) => {
    const binary = atob(base64);
    const bytes = new Uint8Array(binary.length);
    for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
    // A form sends a folder's file under its path.
    return new File([bytes], relativePath ?? name, { type });
  });
}

let trial: { input: HTMLInputElement; isRead: boolean } | undefined;

/** No page sees this input, so Chrome can be asked to read the paths into it first. */
export function trialInput(): HTMLInputElement {
  const field = document.createElement('input');
  const own = { input: field, isRead: false };
  Object.assign(field, { type: 'file', multiple: true, webkitdirectory: isFolder });
  for (const type of ['change', 'cancel']) field.addEventListener(type, () => Object.assign(own, { isRead: true }));
  trial = own;
  return field;
}

const pathOf = (file: File): string => file.webkitRelativePath || file.name;

async function sameBytes(a: File, b: File): Promise<boolean> {
  const [first, second] = (await Promise.all([a.arrayBuffer(), b.arrayBuffer()])).map(
    (buffer) => new Uint8Array(buffer),
  );
  return (
    pathOf(a) === pathOf(b) && first?.length === second?.length && !!first?.every((byte, at) => byte === second?.[at])
  );
}

/** Whether the browser found the same files at the same paths. On another machine it may find none, or others. */
export async function trialMatches(): Promise<boolean> {
  // Chrome lists a folder after it has answered, in any order, and not at all for a background tab.
  if (isFolder) await until(() => trial?.isRead !== false, PAGE_TIMES.folder);
  const read = [...(trial?.input.files ?? [])];
  const byPath = new Map(read.map((file) => [pathOf(file), file]));
  const checks = staged.map((file, at) => {
    const found = isFolder ? byPath.get(file.name) : read[at];
    return found && sameBytes(file, found).catch(() => false);
  });
  return read.length === staged.length && (await Promise.all(checks)).every(Boolean);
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

function checkSuits(field: HTMLInputElement): void {
  const label = field.isConnected ? describe(field) : 'the file chooser';
  if (isDisabled(field)) throw new Failure(`${label} is disabled; do what enables it first`);
  if (field.webkitdirectory && !isFolder)
    throw new Failure(`${label} takes a folder, not files; give the path of one folder that holds them`);
  if (isFolder && !field.webkitdirectory)
    throw new Failure(`${label} takes files, not a folder; give the paths of the files in it`);
  // Chrome applies neither `multiple` nor `accept` to a folder.
  if (isFolder) return;
  if (staged.length > 1 && !field.multiple) throw new Failure(`${label} takes one file, not ${staged.length}`);
  const refused = staged.find((file) => !accepts(field, file));
  if (refused) throw new Failure(`${label} accepts only ${quote(field.accept)}, not ${quote(refused.name)}`);
}

/** Chooses the input that the files go to, if they suit it. */
export function useInput(element: Element): void {
  const field = element as HTMLInputElement;
  checkSuits(field);
  input = field;
  listening = new AbortController();
  const onInput = (event: Event): void => {
    if (event.composedPath()[0] !== field) return;
    announced ??= [...(field.files ?? [])];
    reportArrival('input');
  };
  // An input that the page made only to open a chooser is not in the document.
  for (const target of [window, field])
    target.addEventListener('input', onInput, { capture: true, signal: listening.signal });
}

function areStaged(files: Iterable<File>): boolean {
  const listed = (all: Iterable<File>): string =>
    JSON.stringify([...all].map((file) => [pathOf(file), file.size]).sort());
  return listed(files) === listed(staged);
}

/** Chrome tells the page nothing of files that an input holds already, so those are taken out first. */
export function chosenInput(): HTMLInputElement | undefined {
  if (input && areStaged(input.files ?? [])) input.value = '';
  wasEmpty = !input?.files?.length;
  return input;
}

/** Whether the input got the files. One that is empty when its event arrives was cleared by an earlier listener. */
export function hasTakenFiles(byPath: boolean): Promise<boolean> {
  const hasTaken = (): boolean =>
    announced ? (wasEmpty && announced.length === 0) || areStaged(announced) : areStaged(input?.files ?? []);
  return until(hasTaken, isFolder && byPath ? PAGE_TIMES.folder : 0);
}

export type Route = 'input' | 'chooser' | 'drop';

/** How a target most likely takes files. */
export function routeFor(id: number): { route: Route; label: string } {
  const element = elementOf(id);
  const own = element instanceof HTMLLabelElement ? element.control : element;
  const all = own?.matches('input[type=file]') ? [own] : queryAll('input[type=file]', element);
  const ofKind = all.filter((field) => field.hasAttribute('webkitdirectory') === isFolder);
  const inside = ofKind.length > 0 ? ofKind : all;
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
  if (input) input.files = transfer().files;
}

export function announceFiles(): void {
  if (input && areStaged(input.files ?? [])) announce(input);
}

/** Returns whether the page took the drop. A real one that it refused would make the browser open the file. */
export async function dropFiles(id: number): Promise<boolean> {
  const zone = elementOf(id);
  const { x: clientX, y: clientY } = middleOf(zone.getBoundingClientRect());
  const init = { dataTransfer: transfer(), bubbles: true, cancelable: true, composed: true, clientX, clientY };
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
  listening?.abort();
  staged = [];
  input = announced = trial = undefined;
}
