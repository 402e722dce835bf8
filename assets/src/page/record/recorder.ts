// Listens to the user's own input while they show a task, and reports it with what the page says meanwhile.
import { parseTarget } from '../../shared/locator.ts';
import { type Line, wordsOf } from '../../shared/model.ts';
import { OVERLAY_TAG } from '../../shared/presence.ts';
import { RECORD_TIMES } from '../../shared/timing.ts';
import { noteUnseenChange, takeMessages } from '../dom/mutations.ts';
import { sleep } from '../dom/scheduling.ts';
import { elementAt, focusedElement, queryAll, shadowOf } from '../dom/tree.ts';
import { findsAny } from '../locate/target-check.ts';
import { withoutOwner } from '../model/lines.ts';
import { isSecretField } from '../model/secrets.ts';
import { readRecentSnapshot, recentSnapshot, type Snapshot } from '../model/snapshot.ts';
import { compare } from '../observe/changes.ts';
import { release } from '../observe/effects.ts';
import { withNotices } from '../observe/notices.ts';
import { beginEntry, endEntry, entryFieldOf, isEntering, noteInput, stepOfToggle, typedSecrets } from './entries.ts';
import { onKey } from './keys.ts';
import * as pointer from './pointer.ts';
import { type Described, described, record, recorder, send, stepOn } from './steps.ts';

const MAX_LINES = 400;
const MIN_SECRET = 4;

let seen: Snapshot | undefined;
/** An arrow key is moving through a group of radio buttons. */
let isArrowDown = false;
/** The page has opened a file chooser, in answer to the last click. */
let isChoosingByButton = false;

const holdsSecret = (text: string): boolean =>
  [...typedSecrets.values()].some((secret) => secret.length >= MIN_SECRET && text.includes(secret));

const mayLeave = (line: Line): boolean => !holdsSecret(wordsOf(line));

function reportChanges(now: Snapshot): void {
  const before = seen;
  seen = now;
  if (!before) {
    const lines = withNotices(now.lines).filter((line) => !line.cells && !line.inNavigation && mayLeave(line));
    send({ kind: 'page', lines: lines.slice(0, MAX_LINES).map(withoutOwner) });
    return;
  }
  const { changes, messages, ...rest } = compare(before, now, takeMessages());
  if (changes.length === 0 && messages.length === 0) return;
  const shown = changes
    .filter(({ line }) => mayLeave(line))
    .map(({ sign, line, priority }) => ({ sign, line, priority }));
  send({
    kind: 'changes',
    changes: { ...rest, changes: shown, messages: messages.filter((text) => !holdsSecret(text)) },
  });
}

/** What the page has said so far answers the step before the one that begins now. */
function endStep(): void {
  endEntry();
  // A field is known as a secret one only if it is seen before "show password" is pressed.
  queryAll('input[type=password]').forEach(isSecretField);
  // Hovering changes what shows, and is no mutation.
  noteUnseenChange();
  reportChanges(recentSnapshot());
}

/** A closed shadow root shows only its host to a listener outside. */
function originOf(event: Event): Element | undefined {
  const [first] = event.composedPath();
  if (!(first instanceof Element) || first.localName === OVERLAY_TAG) return undefined;
  if (!shadowOf(first)) return first;
  return (event instanceof MouseEvent ? elementAt(event.clientX, event.clientY) : focusedElement()) ?? first;
}

function recordUpload(on: Described, files: FileList): void {
  if (files.length > 0) record(stepOn(on, 'upload', { paths: [...files].map(({ name }) => name) }));
}

function onFiles(input: HTMLInputElement): void {
  const clicked = isChoosingByButton ? pointer.takeChooserPress() : undefined;
  if (input.files) recordUpload(clicked?.targets.length ? clicked : described(input), input.files);
}

/** A script's `click()` and `execCommand` also cause trusted input events, so those count only after the user's key. */
function onInput(element: Element, event: Event): void {
  const field = entryFieldOf(element);
  // A picker or autofill sends a plain event, to the field itself.
  const isPicked =
    field === element && !(event instanceof InputEvent) && !element.matches('[type=checkbox],[type=radio]');
  if (element instanceof HTMLInputElement && element.type === 'file') onFiles(element);
  else if (element.matches('[type=radio]') && isArrowDown) record(stepOfToggle(described(element)));
  else if (field && (isEntering(field) || isPicked)) noteInput(field);
}

function onEditing(element: Element): void {
  const field = entryFieldOf(element);
  if (field) beginEntry(field);
}

type Handlers = { [Type in keyof WindowEventMap]?: (element: Element, event: WindowEventMap[Type]) => unknown };

const HANDLERS: Handlers = {
  pointerover: pointer.onPointerOver,
  pointerdown(element, event) {
    endStep();
    pointer.onPress(element, event);
  },
  pointerup: (_, event) => pointer.onRelease(event),
  pointercancel: pointer.onCancel,
  dragstart: pointer.onDrag,
  click: (_, event) => pointer.onClick(event),
  dblclick: pointer.onDoubleClick,
  contextmenu: (_, event) => sleep(0).then(() => event.defaultPrevented && pointer.confirmPress()),
  drop: (element, { dataTransfer }) =>
    dataTransfer?.files.length && recordUpload(described(element), dataTransfer.files),
  cancel: (element) => element.matches('[type=file]') && isChoosingByButton && pointer.takeChooserPress(),
  keydown(element, event) {
    isArrowDown = event.key.startsWith('Arrow');
    if (event.key === 'Enter') reportChanges(recentSnapshot());
    onKey(element, event);
  },
  keyup() {
    isArrowDown = false;
  },
  beforeinput: onEditing,
  paste: onEditing,
  cut: onEditing,
  input: onInput,
};

function listener(event: Event): void {
  const element = recorder.isOn ? originOf(event) : undefined;
  if (!element) return;
  if (event.type === 'click' && element.matches('input[type=file]')) isChoosingByButton = !event.isTrusted;
  const handle = HANDLERS[event.type as keyof Handlers] as (element: Element, event: Event) => unknown;
  if (event.isTrusted) handle(element, event);
}

function onNavigate({ isTrusted, navigationType, userInitiated }: NavigateEvent): void {
  if (isTrusted && !userInitiated && /^(reload|traverse)$/.test(navigationType)) send({ kind: 'moves' });
}

/** Adding a listener again does nothing, unless `document.open` has removed it. */
function listen(method: 'addEventListener' | 'removeEventListener'): void {
  for (const type of Object.keys(HANDLERS)) window[method](type, listener, true);
  navigation[method]('navigate', onNavigate as EventListener);
}

let isWatching = false;

async function watchPage(): Promise<void> {
  isWatching = true;
  while (recorder.isOn) {
    listen('addEventListener');
    if (document.readyState !== 'loading') reportChanges(await readRecentSnapshot());
    await sleep(RECORD_TIMES.look);
  }
  listen('removeEventListener');
  typedSecrets.clear();
  seen = undefined;
  isWatching = false;
}

export const recording = {
  start(): void {
    recorder.isOn = true;
    listen('addEventListener');
    if (!isWatching) void watchPage();
  },

  /** Resolves once the worker has everything. */
  async stop(): Promise<void> {
    if (!recorder.isOn) return;
    endStep();
    recorder.isOn = false;
    release();
    await recorder.sent;
  },

  /** Which of the targets of an element in another frame also find something here. */
  finds: (targets: string[]): string[] => targets.filter((target) => findsAny(parseTarget(target), recentSnapshot())),
};
