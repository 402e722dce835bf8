// Finds a passage of a page, selects it, and checks that the selection has stayed.

import { Failure } from '../../shared/failure.ts';
import type { Point } from '../../shared/geometry.ts';
import { middleOf } from '../../shared/geometry.ts';
import {
  abridged,
  findSpans,
  inContext,
  isSamePassage,
  isWholeWords,
  nearPassages,
  type Span,
} from '../../shared/passages.ts';
import { isTextField, selectedRange, selectedText, type TextField } from '../dom/selection.ts';
import { inSlices } from '../dom/slices.ts';
import { closest, contains, elementAt, fieldOfLabel, focusedElement, parentOf, queryAll } from '../dom/tree.ts';
import { isRendered } from '../dom/visibility.ts';
import { describe, elementOf, idOf } from '../locate/elements.ts';
import { isEditingHost } from '../model/roles.ts';
import { type RunningText, runningText } from '../model/running-text.ts';
import { isSecretField } from '../model/secrets.ts';
import { noteSelection } from '../observe/selection.ts';
import { focus, isTextControl } from './focus.ts';
import { isStandIn, widgetOf } from './hit.ts';
import { scrollToPlace } from './points.ts';
import { rendersOnlyPart } from './read/value.ts';

const MAX_LISTED = 8;

export type Caret = 'before' | 'after';

export interface PassageQuery {
  text: string;
  /** The element to look in. */
  id?: number;
}

export interface Passages {
  rank: number;
  total: number;
  /** The first few, and before them those that are whole words. */
  listed: { index: number; isWhole: boolean; context: string }[];
  /** What is most like the passage, when it is not there. */
  near: string[];
  /** An editor here may hold more text than it renders. */
  isPartial: boolean;
  frames: number[];
}

export interface Chosen {
  /** As the page has it, abridged. */
  shown: string;
  /** The field or the editor that holds it. With `isOwn`, that keeps a selection of its own, and draws it. */
  editor?: { id: number; label: string; isOwn: boolean; isRich: boolean };
}

type Boundary = [node: Text | TextField, offset: number];

interface Passage {
  text: string;
  start: Boundary;
  end: Boundary;
}

/** The last search, and once a passage is chosen, which of its matches that is. */
let found: (RunningText & { query: PassageQuery; spans: Span[]; rank: number; index?: number }) | undefined;

const contentOf = (node: Text | TextField): string => (isTextField(node) ? node.value : node.data);

const showsValue = (field: TextField): boolean => isTextControl(field) && !isSecretField(field) && !isStandIn(field);

/** The hidden inputs of the editors that draw their own text. */
const hiddenInputs = (scope?: Element): Element[] =>
  queryAll('textarea,[role=textbox]', scope).filter((input) => isRendered(input) && isStandIn(input));

function scopeOf(id: number | undefined): Element {
  if (id === undefined) return document.documentElement;
  const element = elementOf(id);
  const scope = fieldOfLabel(element) ?? element;
  if (isSecretField(scope)) throw new Failure(`${describe(scope)} is a secret field, so its text is not searched`);
  return (isStandIn(scope) && widgetOf(scope)) || scope;
}

async function search(query: PassageQuery): Promise<NonNullable<typeof found>> {
  const running = await inSlices(() => runningText(scopeOf(query.id), showsValue));
  found = { ...running, query, ...findSpans(running.text, query.text) };
  return found;
}

export async function findPassages(query: PassageQuery): Promise<Passages> {
  const { text, spans, rank } = await search(query);
  const scope = scopeOf(query.id);
  const all = spans.map((span, index) => ({ span, index, isWhole: isWholeWords(text, span) }));
  const first = all.sort((a, b) => Number(b.isWhole) - Number(a.isWhole)).slice(0, MAX_LISTED);
  const inScope = (selector: string): Element[] => [
    ...(scope.matches(selector) ? [scope] : []),
    ...queryAll(selector, scope),
  ];
  const hidesLines = (): boolean =>
    hiddenInputs(scope).length > 0 ||
    inScope('[contenteditable]').some((editor) => isEditingHost(editor) && rendersOnlyPart(editor));
  return {
    rank,
    total: spans.length,
    listed: first.map(({ span, ...match }) => ({ ...match, context: inContext(text, span) })),
    near: spans.length > 0 ? [] : nearPassages(text, query.text),
    isPartial: spans.length === 0 && hidesLines(),
    frames: inScope('iframe,frame')
      .filter((frame) => frame.clientWidth > 0 && isRendered(frame))
      .map(idOf),
  };
}

/** The chosen match of the last search, unless the page has changed its nodes since. */
function lastPassage(): Passage | undefined {
  const span = found?.spans[found.index ?? -1];
  if (!found || !span) return undefined;
  const inside = found.pieces.filter(({ start, length }) => start < span.end && start + length > span.start);
  const [first, last] = [inside[0], inside.at(-1)];
  if (!first || !last || inside.some(({ node, length }) => !node.isConnected || contentOf(node).length !== length))
    return undefined;
  return {
    text: found.text.slice(span.start, span.end),
    start: [first.node, Math.max(0, span.start - first.start)],
    end: [last.node, Math.min(last.length, span.end - last.start)],
  };
}

/** The chosen passage as the page has it now. An editor may draw its text again whenever the selection moves. */
async function chosen(): Promise<Passage> {
  const before = found;
  const span = before?.spans[before.index ?? -1];
  if (before && span && !lastPassage()) {
    const now = await search(before.query);
    const context = inContext(before.text, span);
    const alike = now.spans.filter((one) => inContext(now.text, one) === context);
    if (now.spans.length === before.spans.length) now.index = before.index;
    else if (alike.length === 1) now.index = now.spans.indexOf(alike[0] as Span);
  }
  const passage = lastPassage();
  if (!passage) throw new Failure('The page changed the text while it was being selected; look at it, and try again.');
  return passage;
}

const holderOf = ([node]: Boundary): Element => (isTextField(node) ? node : (parentOf(node) as Element));

const editorOf = ({ start }: Passage): Element | undefined =>
  closest(holderOf(start), (element) => isTextField(element) || isEditingHost(element));

export async function choosePassage(index: number): Promise<Chosen> {
  if (found) found.index = index;
  const passage = await chosen();
  const holder = holderOf(passage.start);
  const native = editorOf(passage);
  const editor = native ?? hiddenInputs().find((input) => contains(widgetOf(input) ?? input, holder));
  if (editor?.matches(':disabled')) throw new Failure(`${describe(editor)} is disabled, so it takes no selection`);
  return {
    shown: abridged(passage.text),
    editor: editor && { id: idOf(editor), label: describe(editor), isOwn: !native, isRich: !isTextField(editor) },
  };
}

/** Takes the focus from wherever it is, so that keys go to this document's selection. */
export function clearFocus(): void {
  (focusedElement() as HTMLElement | null)?.blur?.();
  // In the top document, this could bring the tab to the front.
  if (window !== top) window.focus();
}

/** Returns whether the focus is where the selection needs it. */
export function focusPassage(editorId?: number): boolean {
  if (editorId !== undefined) return focus(editorId);
  clearFocus();
  return true;
}

/** The box of the character at an offset. */
function boxAt(node: Text, offset: number): DOMRect {
  const range = document.createRange();
  range.setStart(node, offset);
  range.setEnd(node, offset + 1);
  return range.getBoundingClientRect();
}

function edgePoint({ start, end }: Passage, edge: Caret): Point {
  const [node, offset] = edge === 'before' ? start : end;
  const { left, right, top, height } = isTextField(node)
    ? node.getBoundingClientRect()
    : boxAt(node, edge === 'before' ? offset : offset - 1);
  return { x: edge === 'before' ? left + 1 : right - 1, y: top + height / 2 };
}

/** Scrolls to one end of the passage, unless `around` is seen there. Gives the element that is at that end. */
function reveal(passage: Passage, edge: Caret, around?: Element): Element {
  const holder = holderOf(edge === 'before' ? passage.start : passage.end);
  const seenThere = (): Element | null => {
    const { x, y } = edgePoint(passage, edge);
    const hit = elementAt(x, y);
    return contains(around ?? holder, hit) ? hit : null;
  };
  if (!seenThere()) scrollToPlace(holder, () => edgePoint(passage, edge));
  return seenThere() ?? holder;
}

/** Where a press puts the caret at one end of the passage: an offset from the centre of an element. */
export async function passageEdge(edge: Caret, inputId: number): Promise<{ id: number; offset: Point }> {
  const passage = await chosen();
  const element = reveal(passage, edge, widgetOf(elementOf(inputId)));
  const point = edgePoint(passage, edge);
  const middle = middleOf(element.getBoundingClientRect());
  return { id: idOf(element), offset: { x: point.x - middle.x, y: point.y - middle.y } };
}

function selectInField(field: TextField, from: number, to: number): void {
  if (field.selectionStart !== null) {
    field.setSelectionRange(from, to);
    return;
  }
  const selection = getSelection() as Selection;
  selection.modify('move', 'backward', 'documentboundary');
  for (let at = 0; at < to; at++) selection.modify(at < from ? 'move' : 'extend', 'forward', 'character');
}

const boundariesOf = ({ start, end }: Passage, caret?: Caret): [Boundary, Boundary] => [
  caret === 'after' ? end : start,
  caret === 'before' ? start : end,
];

export async function selectPassage(caret?: Caret): Promise<void> {
  const passage = await chosen();
  const [from, to] = boundariesOf(passage, caret);
  reveal(passage, caret ?? 'before');
  if (isTextField(from[0])) selectInField(from[0], from[1], to[1]);
  else getSelection()?.setBaseAndExtent(...from, ...to);
}

/** Whether no words lie between two places. An editor moves a selection to the nodes that it prefers. */
function isSamePlace(wanted: Boundary, node: Node, offset: number): boolean {
  if (wanted[0].getRootNode() !== node.getRootNode()) return false;
  const gap = document.createRange();
  gap.setStart(...wanted);
  if (gap.comparePoint(node, offset) < 0) gap.setStart(node, offset);
  else gap.setEnd(node, offset);
  return isSamePassage(gap.toString(), '');
}

function isSelected(passage: Passage, caret?: Caret): boolean {
  const [from, to] = boundariesOf(passage, caret);
  const { text, field } = selectedText();
  const editor = editorOf(passage);
  if ((editor && !contains(editor, focusedElement())) || (text === '') !== (caret !== undefined)) return false;
  if (isTextField(from[0]) && field?.selectionStart != null)
    return field.selectionStart === from[1] && field.selectionEnd === to[1];
  const range = from[0].getRootNode() === to[0].getRootNode() && !field && selectedRange(from[0]);
  if (!range) return isSamePassage(text, caret ? '' : passage.text);
  return (
    isSamePlace(from, range.startContainer, range.startOffset) && isSamePlace(to, range.endContainer, range.endOffset)
  );
}

/** `copied` is what an editor with a selection of its own gave as selected. */
export async function holdsPassage(caret?: Caret, copied?: string): Promise<boolean> {
  const passage = await chosen();
  found = undefined;
  const holds = copied === undefined ? isSelected(passage, caret) : isSamePassage(copied, passage.text);
  if (holds) noteSelection();
  return holds;
}
