// Lays what the walk meets out as items: where lines break, and which are joined into one.

import type { LineContext } from '../../shared/model.ts';
import { squeeze } from '../../shared/text.ts';
import type { Mirror } from '../dom/mirror.ts';
import { watch } from '../dom/mutations.ts';
import { isReadable, isRendered, showsContent } from '../dom/visibility.ts';
import { isCheckmark } from './checkmarks.ts';
import {
  type ControlContext,
  closeControl,
  isClickablePart,
  MAX_RECORD_ITEMS,
  MAX_ROW_TEXT,
  roleOf,
} from './controls.ts';
import { hoverHints } from './hover-actions.ts';
import { iconText } from './icons.ts';
import { Aside, Block, CELL, Control, DOT, type Item, SPACE, SPANNED } from './items.ts';
import { ariaName, labelsOf, MAX_NAME, nameOf } from './names.ts';
import { lookAlikes } from './records.ts';
import { declaredRole, FIELD_ROLES, headingLevel, isDrawnEditor, isEditingHost, liveRole } from './roles.ts';
import { isLayoutRow } from './rows.ts';
import { CellPlacer } from './spans.ts';
import { sharesState } from './states.ts';
import { isStruck, pushStruck } from './struck.ts';
import { imageText, isIcon, shortAlt } from './visible-tree.ts';
import { type PageNode, type Visitor, walk } from './walk.ts';

const MAX_JOINED_ITEMS = 48;
const MAX_JOINED_TEXT = 200;
const MAX_RECORD_TEXT = 600;
const MIN_REGION_CHILDREN = 20;
const MIN_REGION_RECORDS = 10;
/** Controls whose content is one thing, however many blocks it is made of. */
const CARD_ROLES = /^(clickable|draggable|link|button|option)$/;

type Context = ControlContext & Pick<Control, 'mayBeInMarked'> & { block: Block };

interface Scope extends Context {
  node: PageNode;
  /** Where the element's own block and own control stand among the items, or -1. */
  blockStart: number;
  controlStart: number;
}

/** A code editor's minimap, or its gutter of line numbers. */
const isEditorTrim = ({ element, tag, style }: PageNode): boolean =>
  tag === 'canvas' || (element.ariaHidden === 'true' && style.cursor !== 'text' && /^\d+$/.test(element.textContent));

/** The words that stand for an element with no text of its own. */
function textFor({ node, control }: Scope): string {
  const alt = node.tag === 'img' ? imageText(node) : iconText(node);
  if (alt) {
    // An image that is all of a control becomes its name instead.
    const isInRow = control?.role === 'clickable' && isIcon(node.element) && control.element.textContent.trim() !== '';
    return !control || control.role === 'scrollable' || isInRow ? ` ![${shortAlt(alt)}] ` : '';
  }
  if (node.tag !== 'progress' && node.tag !== 'meter') return '';
  const { value, max } = node.element as HTMLProgressElement;
  return node.element.hasAttribute('value') ? ` ${Math.round((100 * value) / max)}% ` : ' (loading) ';
}

const keepsBreaks = (text: string, { style }: PageNode): boolean =>
  text.includes('\n') && style.whiteSpaceCollapse !== 'collapse';

/** A message or a dialog is never joined with the text around it. */
const isSameKind = (a: LineContext, b: LineContext): boolean => !a.live === !b.live && a.inDialog === b.inDialog;

/** One of several paragraphs, or of several items of one class. */
function repeats({ element, tag }: PageNode): boolean {
  const next = element.nextElementSibling;
  const classes = element.getAttribute('class');
  return next?.localName === tag && next.getAttribute('class') === classes && (classes !== null || tag === 'p');
}

/** A row under a header, as opposed to one that lays out a page. */
const isDataRow = ({ element, ariaRole }: PageNode): boolean =>
  ariaRole === 'row' || element.closest('table')?.rows[0]?.lastElementChild?.localName === 'th';

const isHeadingOrItem = (item: Item): item is Block =>
  item instanceof Block && (item.node.structure === 'heading' || item.node.structure === 'listitem');

class Layout implements Visitor<Scope> {
  readonly items: Item[] = [];
  private readonly placers = new Map<PageNode | undefined, CellPlacer>();

  readonly readsDrawnText = true;
  readonly readsMirror = true;

  constructor(
    private readonly hints: Map<Element, string>,
    private readonly rootRole?: string,
  ) {}

  enter(node: PageNode, parent?: Scope): Scope | undefined {
    const { element, tag } = node;
    const outer = parent ?? this.aroundRoot(node);
    if (tag === 'br') return void this.startLine(outer.block);
    if (node.hidden === 'absent' || (outer.inEditor && isEditorTrim(node))) return undefined;
    if (node.shadowRoot) watch([node.shadowRoot]);
    const inEditor = outer.inEditor || (node.ariaRole === 'code' && isDrawnEditor(element));
    const { block, control, inLabel } = outer;
    // An area is walked under its image, but its ancestors are those of its map.
    const mayBeInMarked = outer.mayBeInMarked || tag === 'area' || sharesState(node.attributes);
    const scope: Scope = { node, block, control, inLabel, inEditor, mayBeInMarked, blockStart: -1, controlStart: -1 };
    const isShown = node.visible && !node.hidden;
    this.openBlock(scope, isShown);
    const own = !parent && this.rootRole ? (declaredRole(element) ?? this.rootRole) : roleOf(node, scope, outer);
    const role = own ?? (isClickablePart(node, outer) ? 'clickable' : undefined);
    if (role && (!parent || (role !== 'iframe' && role !== 'canvas') || showsContent(element))) {
      scope.control = new Control(element, role);
      scope.control.isPart = !own;
      scope.control.mayBeInMarked = mayBeInMarked;
      scope.control.isFaded = node.hidden === 'transparent' && !FIELD_ROLES.has(role);
      scope.controlStart = this.items.push(scope.control) - 1;
      scope.inLabel = false;
    } else if (tag === 'label' && isShown) this.openLabel(scope);
    if (control && isShown && (tag === 'svg' || tag === 'i')) control.ticked ||= isCheckmark(element);
    const text = isShown && textFor(scope);
    if (text) this.items.push(text);
    return scope;
  }

  /** An editor's content is its value. */
  descends({ node, control, controlStart }: Scope): boolean {
    return !(controlStart >= 0 && control && FIELD_ROLES.has(control.role) && isEditingHost(node.element));
  }

  text(text: string, node: PageNode, { inLabel, block, control }: Scope): void {
    if (inLabel || node.hidden === 'clipped' || !node.visible) return;
    if (text.trim() === '') {
      if (node.display === 'inline' && keepsBreaks(text, node)) this.startLine(block);
      else if (text && !(this.items.at(-1) instanceof Block)) this.items.push(' ');
      return;
    }
    if (!isReadable(node) && !control?.isFaded) return;
    if (!keepsBreaks(text, node)) return void (isStruck(node) ? pushStruck(this.items, text) : this.items.push(text));
    for (const [index, line] of text.split('\n').entries()) {
      if (index > 0) this.startLine(block);
      if (line) this.items.push(line);
    }
  }

  leave(scope: Scope, parent?: Scope): void {
    if (scope.controlStart >= 0) closeControl(this.items, scope.controlStart, !parent && !!this.rootRole, scope.block);
    if (scope.blockStart >= 0) {
      if (this.items.length > scope.blockStart + 1) this.closeBlock(scope);
      if (parent) this.startLine(parent.block);
    } else if (scope.node.display.startsWith('inline-')) this.items.push(' ');
    if (scope.node.structure === 'cell' && scope.node.attributes.hasAttribute('aria-sort'))
      this.addSortOrder(scope.node.element);
    const hint = this.hints.get(scope.node.element);
    if (hint && parent && !scope.node.hidden)
      this.items.push(new Aside(hint), scope.blockStart >= 0 ? parent.block : ' ');
  }

  /** A header with a control has the order among that control's states. */
  private addSortOrder(cell: Element): void {
    const order = cell.ariaSort;
    if (order !== 'ascending' && order !== 'descending') return;
    const control = this.items.findLast((item) => item instanceof Control);
    if (!control || !cell.contains(control.element)) this.items.push(` (${order})`);
  }

  private aroundRoot(node: PageNode): Context {
    const block = new Block(node, {});
    this.startLine(block);
    return { block, inLabel: false, inEditor: false, mayBeInMarked: node.element !== document.documentElement };
  }

  /** Returns where the mark stands. A mark with nothing after it is replaced. */
  private startLine(block: Block): number {
    if (this.items.at(-1) instanceof Block) this.items.pop();
    return this.items.push(block) - 1;
  }

  private openBlock(scope: Scope, isShown: boolean): void {
    const { node, block: outer } = scope;
    const { element, structure } = node;
    if (structure === 'cell') {
      if (node.parent?.tag === 'tr' || node.ariaRole) this.openCell(node);
      else this.items.push(outer);
      return;
    }
    const live = liveRole(element, node.tag, node.attributes);
    if (!node.block && !live && structure !== 'dialog' && structure !== 'row') {
      if (node.display.startsWith('inline-')) this.items.push(' ');
      return;
    }
    const context: LineContext = { ...outer.context };
    if (live) context.live = live;
    if (structure === 'dialog') context.inDialog = true;
    if (structure === 'navigation') context.inNavigation = true;
    scope.block = new Block(node, context);
    scope.blockStart = this.startLine(scope.block);
    if (structure !== 'dialog' || !isShown || scope.control) return;
    this.items.push(new Control(element, 'dialog', ariaName(element), true), scope.block);
  }

  private openCell({ element, parent: row }: PageNode): void {
    const placer = this.placers.get(row?.parent) ?? new CellPlacer();
    this.placers.set(row?.parent, placer);
    const { beside, above } = placer.place(row, element);
    for (let at = 0; at < beside; at++) this.items.push(CELL);
    for (let at = 0; at < above; at++) this.items.push(CELL, SPANNED);
    this.items.push(CELL);
  }

  private openLabel(scope: Scope): void {
    const field = (scope.node.element as HTMLLabelElement).control;
    const role = field && declaredRole(field);
    if (!role) return;
    if (!isRendered(field)) {
      if (!/^(checkbox|radio|switch|file)$/.test(role)) return;
      // The label is all that a person has of this field.
      this.items.push(new Control(field, role, nameOf(field, role, '')));
    }
    const isNamedOtherwise = field.matches('[aria-label],[aria-labelledby],[aria-hidden=true]');
    const isCutShort = scope.node.element.textContent.length > MAX_NAME && nameOf(field, role, '').endsWith('…');
    scope.inLabel = role !== 'button' && labelsOf(field)[0] === scope.node.element && !isNamedOtherwise && !isCutShort;
  }

  private closeBlock({ node, block, blockStart: start, controlStart }: Scope): void {
    const { items } = this;
    const { tag, structure, childCount } = node;
    const control = items[controlStart];
    const isCard = control instanceof Control && control.wraps && CARD_ROLES.test(control.role);
    const isFlexRow = node.display === 'flex' && childCount > 1 && node.style.flexDirection === 'row';
    if (structure === 'heading') {
      this.join(start, block);
      block.headingLevel = headingLevel(node.element);
    } else if (structure === 'row') {
      const fits = (joinable?: Block[]): boolean => this.fitsOneLine(start, block, MAX_ROW_TEXT, joinable);
      block.hasCells =
        items.includes(CELL, start) &&
        !isLayoutRow(node.element) &&
        (fits() || (isDataRow(node) && fits(items.slice(start, start + MAX_RECORD_ITEMS).filter(isHeadingOrItem))));
      if (block.hasCells) this.join(start, block);
    } else if (tag !== 'pre' && !(isCard && this.joinRecord(start, block, true))) {
      const isShort = (structure === 'listitem' || isFlexRow) && items.length - start <= MAX_JOINED_ITEMS;
      if (isShort && this.fitsOneLine(start, block, MAX_JOINED_TEXT)) this.join(start, block);
      else if (childCount > 1) this.joinRecord(start, block, false);
    }
    const isCode = tag === 'pre' && node.element.textContent.trim().includes('\n');
    block.final = isCode || structure === 'heading' || structure === 'row' || structure === 'listitem';

    if (childCount >= MIN_REGION_RECORDS || structure === 'navigation') this.markRegion(start, node);
  }

  private markRegion(start: number, node: PageNode): void {
    const { element, tag, structure, childCount } = node;
    if (/^(body|tr|p)$/.test(tag) || structure === 'row') return;
    const middle = element.children[childCount >> 1];
    const hasRecords =
      childCount >= MIN_REGION_RECORDS && !!middle && middle.localName !== 'p' && lookAlikes(middle).length > 2;
    if (structure !== 'navigation' && childCount < MIN_REGION_CHILDREN && !hasRecords) return;
    for (const item of this.items.slice(start)) {
      // The innermost region wins.
      if (!(item instanceof Block) || item.region) continue;
      item.region = node;
      let child: PageNode | undefined = hasRecords && item.node !== node ? item.node : undefined;
      while (child && child.parent !== node) child = child.parent;
      item.record = child;
    }
  }

  /** Makes one line of a card that is a control, or of a box among look-alikes that holds no list of its own. */
  private joinRecord(start: number, block: Block, isCard: boolean): boolean {
    if (this.items.length - start > MAX_RECORD_ITEMS) return false;
    const lines = this.items.slice(start, -1).filter((item) => item instanceof Block);
    if (lines.length < 2) return false;
    const headings = lines.filter(({ headingLevel }) => headingLevel);
    if (!isCard) {
      const isSection = headings.length > 1 || (headings[0] && (headings[0].headingLevel as number) < 3);
      if (isSection || lookAlikes(block.node.element).length < 2) return false;
      if (lines.some(({ node }) => node !== block.node && repeats(node))) return false;
    }
    if (!this.fitsOneLine(start, block, MAX_RECORD_TEXT, headings)) return false;
    if (!isCard && lines[0] === headings[0]) block.headingLevel = headings[0]?.headingLevel;
    this.join(start, block, DOT);
    return true;
  }

  private fitsOneLine(start: number, { node, context }: Block, maxText: number, joinable?: Block[]): boolean {
    let length = 0;
    // A grid may make a cell's checkbox a live region, which is no message as long as it has no words.
    let inLiveCell = false;
    for (let at = start; at < this.items.length && length <= maxText; at++) {
      const found = this.items[at];
      const item = found instanceof Aside ? found.words : found;
      if (typeof item === 'string') {
        if (inLiveCell && item.trim()) return false;
        length += item.length < 24 ? item.trim().length : squeeze(item).length;
      } else if (item instanceof Control) length += item.role === 'iframe' ? Infinity : item.name.length;
      else if (item instanceof Block) {
        if (item.final && !joinable?.includes(item)) return false;
        inLiveCell = !isSameKind(item.context, context);
        if (inLiveCell && (node.structure !== 'row' || item.context.inDialog !== context.inDialog)) return false;
      }
    }
    return length <= maxText;
  }

  /** Makes one line of a block. A nested block's mark may have replaced its own at `start`. */
  private join(start: number, block: Block, joint: Item = SPACE): void {
    for (let at = start + 1; at < this.items.length; at++) if (this.items[at] instanceof Block) this.items[at] = joint;
    this.items[start] = block;
    block.isJoined = true;
  }
}

/** With `rootRole`, the root counts as a control whatever the evidence. */
export function* layOutPage(mirror: Mirror, rootRole?: string) {
  const root = mirror.element;
  const layout = new Layout(rootRole ? new Map() : hoverHints(root), rootRole);
  const complete = yield* walk(mirror, layout, root !== document.documentElement);
  return { items: layout.items, controls: layout.items.filter((item) => item instanceof Control), complete };
}
