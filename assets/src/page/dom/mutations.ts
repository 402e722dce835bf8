// Watches the DOM of a page that an agent is working in, until the tab goes idle.
import { OVERLAY_TAG } from '../../shared/presence.ts';
import { shorten, squeeze } from '../../shared/text.ts';
import { forgetMirror, updateMirror } from './mirror.ts';
import { mayNeverRest, noteChange, restartCount, updatesItself } from './self-updating.ts';
import { parentOf } from './tree.ts';
import { appearanceOf, isReadable } from './visibility.ts';

const MAX_MESSAGES = 20;
const MAX_WRITTEN = 200;
const MAX_MESSAGE = 200;
const MAX_RECORDS_READ = 400;
const MAX_TOUCHED = 500;
const MAX_TEXT_NODES = 50;
const MAX_APPENDED = 60;
const NO_MESSAGE = 'script,style,textarea,option,select';
const OPTIONS = { subtree: true, childList: true, characterData: true, characterDataOldValue: true, attributes: true };

export const activity = {
  /** When anything last changed. */
  lastChange: 0,
  /** When something last changed that may be an action's effect, unlike a clock or an endless animation. */
  lastEffect: 0,
  /** The last effect that a look has seen come to rest. */
  restedEffect: 0,
  /** When a text last gained words at its end. */
  lastAppend: -Infinity,
  /** Elements were added, which may have listeners. */
  addedElements: false,
  /** Until when changes count as an action's. */
  actingUntil: 0,
  /** A fill is scrolling through options, so a text that comes and goes is a message only if ARIA says so. */
  scanningOptions: false,
};

let observer: MutationObserver | undefined;
/** By `changes`: since when each root has been watched. */
let watched = new WeakMap<Node, number>();
let metShadowRoot = false;
let changes = 0;
/** By `changes`: when something inside a node last changed, and when anything may have. */
const changedInside = new WeakMap<Node, number>();
let allChanged = 0;
const touched = new Set<Element>();
/** Short texts that were shown since the last reply, in case they go before the next. */
const messages = new Set<string>();

/** The latest of them whether told or not, each with when it was written. */
const written: { text: string; at: number }[] = [];

function keepMessage(element: Element, isNews = true): void {
  if (!(element instanceof HTMLElement) || element.isContentEditable) return;
  if (element.getElementsByTagName('*').length > 15 || element.matches(NO_MESSAGE)) return;
  if (activity.scanningOptions && !element.closest('[role=alert],[role=status]')) return;
  const raw = element.textContent;
  if (raw.length > 4 * MAX_MESSAGE || raw.trim() === '' || !element.checkVisibility({ visibilityProperty: true }))
    return;
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  let text = '';
  while (walker.nextNode()) {
    const holder = walker.currentNode.parentElement as Element;
    if (!holder.closest(NO_MESSAGE) && isReadable(appearanceOf(holder))) text += `${walker.currentNode.nodeValue} `;
  }
  if (!text.trim()) return;
  if (isNews && messages.size < MAX_MESSAGES) messages.add(shorten(squeeze(text), MAX_MESSAGE));
  if (written.push({ text: squeeze(text), at: performance.now() }) > MAX_WRITTEN) written.shift();
}

/** The extension's own overlay coming or going. */
function isOwn({ addedNodes, removedNodes }: MutationRecord): boolean {
  return (
    addedNodes.length + removedNodes.length === 1 &&
    ((addedNodes[0] ?? removedNodes[0]) as Element).localName === OVERLAY_TAG
  );
}

/** The text that a mutation replaced, and the text that it put there. Nothing for one that is too large to be a text's. */
function textsOf({ type, target, oldValue, addedNodes, removedNodes }: MutationRecord): [string, string] | undefined {
  if (type === 'characterData') return [oldValue ?? '', target.textContent ?? ''];
  if (addedNodes.length === 0 || addedNodes.length > MAX_TEXT_NODES) return undefined;
  const join = (nodes: NodeList): string => Array.from(nodes, (node) => node.textContent).join('');
  return [join(removedNodes), join(addedNodes)];
}

/** Whether a text gained a few words at its end. */
function isAppend(before: string, after: string): boolean {
  const gained = after.slice(before.trimEnd().length);
  return gained.length <= MAX_APPENDED && /\p{L}/u.test(gained) && after.startsWith(before.trimEnd());
}

function record(all: MutationRecord[]): void {
  const areTooMany = all.length > MAX_RECORDS_READ;
  if (areTooMany) forgetMirror();
  else all.forEach(updateMirror);
  const records = areTooMany ? all : all.filter((one) => !isOwn(one));
  if (records.length === 0) return;
  const now = performance.now();
  const shown = new Set<Element>();
  changes++;
  activity.lastChange = now;
  if (areTooMany) {
    Object.assign(activity, { lastEffect: now, addedElements: true });
    allChanged = changes;
  }
  const isIdle = now > activity.actingUntil;
  for (const mutation of records.slice(0, MAX_RECORDS_READ)) {
    const { target, type, addedNodes, attributeName } = mutation;
    for (let node: Node | null = target; node && changedInside.get(node) !== changes; node = node.parentNode)
      changedInside.set(node, changes);
    const added = [...addedNodes].filter((node) => node instanceof Element);
    // An element may have been changed, unseen, while it was out of the document.
    if (added.length > 0) allChanged = changes;
    const element = target instanceof Element ? target : (parentOf(target) ?? (target as ShadowRoot).host);
    if (!element) continue;
    const texts = records.length <= MAX_TEXT_NODES ? textsOf(mutation) : undefined;
    // Neither a text that is written again as it was nor a container that gains elements is a clock.
    if (texts && texts[0] === texts[1] && added.length === 0) {
      if (element.closest('[role=alert],[role=status],[aria-live],output')) keepMessage(element, false);
      continue;
    }
    noteChange(element, now, isIdle && (added.length === 0 || element.childElementCount <= added.length), texts);
    if (touched.size < MAX_TOUCHED) touched.add(element);
    if (added.length > 0) activity.addedElements = true;
    if (updatesItself(element)) continue;
    if (texts && isAppend(...texts) && !(element as HTMLElement).isContentEditable) activity.lastAppend = now;
    if (!mayNeverRest(element) || added.length > 0 || activity.lastAppend === now) activity.lastEffect = now;
    for (const node of added) shown.add(node);
    const reveals =
      type === 'attributes' ? /^(hidden|style|class|open)$/.test(attributeName ?? '') : added.length === 0;
    if (reveals && !mayNeverRest(element)) shown.add(element);
  }
  if (shown.size <= MAX_MESSAGES) for (const element of shown) keepMessage(element);
}

export function watch(shadowRoots: ShadowRoot[]): void {
  observer ??= new MutationObserver(record);
  metShadowRoot ||= shadowRoots.length > 0;
  for (const root of [document, ...shadowRoots]) {
    if (watched.has(root)) continue;
    watched.set(root, changeCount());
    observer.observe(root, OPTIONS);
  }
}

/** Whether any reading of this document has met a shadow root. */
export const hasMetShadowRoot = (): boolean => metShadowRoot;

export function stopWatching(): void {
  observer?.disconnect();
  watched = new WeakMap();
  touched.clear();
  forgetMirror();
  allChanged = ++changes;
}

/** Grows with each batch of mutations. */
export function changeCount(): number {
  const records = observer?.takeRecords();
  if (records?.length) record(records);
  return changes;
}

/** Whether the markup in a node is known to be what it was when `changeCount` gave `at`. */
export const isUnchangedSince = (node: Node, at: number): boolean =>
  allChanged <= at && (changedInside.get(node) ?? 0) <= at && (watched.get(node.getRootNode()) ?? Infinity) <= at;

export function lastEffect(): number {
  changeCount();
  return activity.lastEffect;
}

export function hasAddedElements(): boolean {
  changeCount();
  return activity.addedElements;
}

/** For what changes the view without a mutation. */
export function noteUnseenChange(): void {
  changes++;
}

export function startAction(): void {
  for (const element of touched) restartCount(element);
  touched.clear();
  activity.actingUntil = Infinity;
  activity.lastAppend = -Infinity;
  activity.scanningOptions = false;
}

export const selfUpdatingElements = (): Element[] => [...touched].filter(updatesItself);

/** For a list that a reply tells of in another way. */
export function forgetMessagesOf(labels: string[]): void {
  changeCount();
  const words = labels.join(' ');
  for (const message of messages) if (words.includes(message.replace(/…$/, ''))) messages.delete(message);
}

export function takeMessages(): string[] {
  const taken = [...messages];
  messages.clear();
  activity.scanningOptions = false;
  return taken;
}

/** The short texts that the page has shown in the last `ms`. */
export const writtenWithin = (ms: number): string[] =>
  written.flatMap(({ text, at }) => (at >= performance.now() - ms ? text : []));
