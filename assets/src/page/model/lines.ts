// Turns the items of a page's layout into the lines of the page model.
import type { InlineNode, Line, Region } from '../../shared/model.ts';
import { maskCardNumbers } from '../../shared/secrets.ts';
import { shorten, squeeze, withoutInvisibles } from '../../shared/text.ts';
import type { Work } from '../dom/slices.ts';
import { focusedElement, lineage, parentOf } from '../dom/tree.ts';
import { boxAround, boxOf, styleOf } from '../dom/visibility.ts';
import { Aside, Block, Control, DOT, type Item, SPACE, SPANNED } from './items.ts';
import { Looks } from './look.ts';
import { knownId, markOf, register } from './refs.ts';
import { controlNode } from './states.ts';
import type { PageNode } from './walk.ts';

const MAX_LINE = 1500;
/** About what a control adds to a line besides its name and value. */
const CONTROL_LENGTH = 20;
const MAX_LINKS_PER_LINE = 10;
/** A longer line may reach far beyond its controls. */
const MAX_PLACED_LINE = 300;
const MAX_DEPTH = 12;
const MAX_MARKS_IN_VIEW = 30;
const ITEMS_PER_STEP = 256;

/** `owner` is the element of the line's block. */
export type PageLine = Line & { owner: Element };

/** An element cannot be sent to the worker. */
export const withoutOwner = ({ owner: _, ...line }: Line & { owner?: Element }): Line => line;

function regionOf({ element, structure }: PageNode): Region {
  const control = new Control(element, 'group');
  if (!knownId(element)) register([control]);
  const role = structure === 'table' || structure === 'rowgroup' ? 'table' : structure === 'list' ? 'list' : 'group';
  return { ref: markOf(knownId(element) ?? control.id), role };
}

/** An `aria-level`, counted from 0. */
const levelOf = ({ ariaLevel }: Element): number | undefined =>
  Number(ariaLevel) >= 1 ? Math.min(Math.floor(Number(ariaLevel)) - 1, MAX_DEPTH) : undefined;

/** A tree puts an item's children inside it, or in a group after it. */
function treeDepth(item: Element): number {
  const roles = [...lineage(parentOf(item))].map(({ role }) => role);
  const inTree = roles.includes('tree') ? roles.slice(0, roles.indexOf('tree')) : roles;
  const depths = ['group', 'treeitem'].map((role) => inTree.filter((other) => other === role).length);
  return levelOf(item) ?? Math.min(Math.max(...depths), MAX_DEPTH);
}

function listDepth(item: PageNode): number {
  let depth = 0;
  for (let outer = item.parent; outer; outer = outer.parent) if (outer.structure === 'listitem') depth++;
  return Math.min(depth, MAX_DEPTH);
}

/** A form that is laid out as a table has rows of a label and a field. The label has become the field's name. */
function withoutLabelCell(line: Line, row: Element): Line {
  const [label, field, other] = line.cells ?? [];
  const isFormRow = label?.length === 0 && field && !other && row.firstElementChild?.querySelector('label')?.control;
  return isFormRow ? { ...line, nodes: [...line.nodes, ...field], cells: undefined } : line;
}

function inlineBox(node: Node): DOMRect | undefined {
  const isInline = node instanceof Element ? styleOf(node).display.startsWith('inline') : node.nodeValue?.trim();
  const box = isInline ? boxAround(node) : undefined;
  return box?.height ? box : undefined;
}

/** The boxes of the first and the last of some things that have one. */
function endsOf<Thing>(things: Thing[], boxFor: (thing: Thing) => DOMRect | undefined): DOMRect[] {
  return [things.find(boxFor), things.findLast(boxFor)].flatMap((thing) => (thing && boxFor(thing)) || []);
}

class LineBuilder {
  readonly lines: PageLine[] = [];
  private readonly focused = focusedElement();
  private readonly viewportHeight = innerHeight;
  private readonly regions = new Map<PageNode, Region>();
  private readonly looks = new Looks();
  private readonly bulleted = new Set<Block>();
  private readonly inlineEnds = new Map<Element, DOMRect[]>();
  private line: Line = { nodes: [] };
  /** The elements of its controls. */
  private controls: Element[] = [];
  private length = 0;
  /** The text since the last control, cell or line. */
  private text = '';
  private needsDot = false;
  /** The record that the last line is in. */
  private record: PageNode | undefined;
  /** How many list items of a single link the last line is made of. */
  private links = 0;
  /** How many of a chart's marks the last lines are. */
  private marks = 0;

  constructor(private block: Block) {}

  private get nodes(): InlineNode[] {
    return this.line.cells?.at(-1) ?? this.line.nodes;
  }

  add(item: Item): void {
    if (typeof item === 'string') this.addWords(item);
    else if (item instanceof Aside) this.addWords(item.words);
    else if (item instanceof Control) this.addControl(item);
    else if (item instanceof Block) {
      this.endLine();
      this.block = item;
    } else if (item === SPACE || item === DOT) {
      // An initial or a label needs no dot after it.
      this.needsDot ||= item === DOT && this.text.trim().length > 2 && !/[·:]\s*$/.test(this.text);
      this.text += ' ';
    } else if (item === SPANNED) this.text += this.block.hasCells ? '^' : '';
    else if (this.block.hasCells) {
      this.addText(false);
      this.line.cells ??= [];
      this.line.cells.push([]);
    } else if (this.block.node.structure === 'row') {
      // The cells of a row that only lays out the page are lines of their own.
      this.endLine();
    } else this.text += ' ';
  }

  endLine(): void {
    this.addText(false);
    this.pushLine();
  }

  private addWords(words: string): void {
    if (this.needsDot && words.trim()) {
      if (!words.trimStart().startsWith('·')) this.text += '· ';
      this.needsDot = false;
    }
    this.text += words;
  }

  private addControl(control: Control): void {
    if (control.isSilent) return;
    if (control.role === 'treeitem') this.line.depth ??= treeDepth(control.element);
    if (this.length > MAX_LINE && !this.block.hasCells) this.endLine();
    this.addText(true);
    const node = controlNode(control, this.looks);
    this.nodes.push(node);
    this.controls.push(control.element);
    this.length += CONTROL_LENGTH + node.name.length + (node.value?.length ?? 0);
    if (control.element === this.focused) this.line.focused = true;
    if (control.wraps) this.text = ' ';
    if (control.role !== 'iframe') return;
    this.line.frame = control.id;
    this.pushLine();
  }

  private addText(beforeControl: boolean): void {
    const raw = withoutInvisibles(this.text);
    this.text = '';
    this.needsDot = false;
    let words = raw && maskCardNumbers(squeeze(raw));
    if (!words) return;
    if (this.nodes.length > 0 && raw.trimStart() !== raw) words = ` ${words}`;
    for (; words.length > MAX_LINE; this.pushLine()) {
      const space = words.lastIndexOf(' ', MAX_LINE);
      const cut = space > MAX_LINE / 2 ? space : shorten(words, MAX_LINE).length - 1;
      this.nodes.push(words.slice(0, cut));
      words = words.slice(cut).trimStart();
    }
    this.nodes.push(beforeControl && raw.trimEnd() !== raw ? `${words} ` : words);
    this.length += words.length;
  }

  /** A block that is higher than the screen does not tell where a line is. Its controls or its own words do. */
  private isInViewport({ node, isJoined }: Block, controls: Element[], length: number): boolean {
    const isOnScreen = (boxes: DOMRect[]): boolean =>
      boxes.some(({ bottom }) => bottom > 0) && boxes.some(({ top }) => top < this.viewportHeight);
    const box = boxOf(node);
    if (!isOnScreen([box])) return false;
    if (box.height <= this.viewportHeight || isJoined || node.isInPicture) return true;
    const { element } = node;
    let ends = endsOf(controls, inlineBox);
    if (ends.length === 0 || length > MAX_PLACED_LINE) {
      ends = this.inlineEnds.get(element) ?? endsOf([...element.childNodes], inlineBox);
      this.inlineEnds.set(element, ends);
    }
    return ends.length === 0 || isOnScreen(ends);
  }

  private pushLine(): void {
    const { block, length, controls } = this;
    const { nodes, cells, focused, frame, depth: ownDepth } = withoutLabelCell(this.line, block.node.element);
    if (nodes.length === 0 && !cells) return;
    this.line = { nodes: [] };
    this.controls = [];
    this.length = 0;
    const [first] = nodes;
    // An empty row, or a lone bar that would read as one.
    if (first ? !cells && nodes.length === 1 && first === '|' : length === 0) return;

    if (block.region && !this.regions.has(block.region)) this.regions.set(block.region, regionOf(block.region));
    const region = block.region && this.regions.get(block.region);
    const owner = block.node.element;
    const last = this.lines.at(-1);
    const isItem = block.node.structure === 'listitem';
    // The links of a menu share a line.
    const isLink = isItem && !focused && nodes.every((node) => typeof node !== 'string' && node.role === 'link');
    const hasRoom = this.links > 0 && this.links < MAX_LINKS_PER_LINE && region?.role !== 'list';
    if (isLink && hasRoom && last?.owner.parentNode === owner.parentNode) {
      last.nodes.push(...nodes);
      this.links++;
      return;
    }
    this.links = isLink ? 1 : 0;
    // A chart has all its marks in view at once, and they must not crowd out the rest.
    this.marks = region && block.node.words ? this.marks + 1 : 0;
    const inViewport = (this.marks <= MAX_MARKS_IN_VIEW && this.isInViewport(block, controls, length)) || undefined;
    const bullet = (isItem && typeof first === 'string' && !this.bulleted.has(block)) || undefined;
    if (bullet) this.bulleted.add(block);
    const { headingLevel, context, record } = block;
    const depth = (ownDepth ?? (cells ? levelOf(owner) : isItem ? listDepth(block.node) : 0)) || undefined;
    const startsRecord = (record && record !== this.record) || undefined;
    this.record = record;
    this.lines.push({
      nodes,
      cells,
      look: this.looks.ofLine(block.node),
      headingLevel,
      bullet,
      depth,
      startsRecord,
      inViewport,
      focused,
      region,
      frame,
      owner,
      ...context,
    });
  }
}

/** The controls among the items must have been registered. */
export function* linesOf(items: Item[]): Work<PageLine[]> {
  const builder = new LineBuilder(items[0] as Block);
  for (let at = 0; at < items.length; at++) {
    builder.add(items[at] as Item);
    if (at % ITEMS_PER_STEP === 0) yield;
  }
  builder.endLine();
  return builder.lines;
}
