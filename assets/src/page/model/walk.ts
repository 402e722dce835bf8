// One pass over the rendered tree, with its own stack so that no depth of nesting overflows the engine's.
import { IN_DIALOG, IN_NAVIGATION, IN_VIEWPORT, IS_ALERT, IS_HEADING } from '../../shared/model.ts';
import { parentOf, shadowOf } from '../dom/tree.ts';
import { isBoxUnseen, isEditorTrim, isRendered, isTextUnreadable, isTransparent } from '../dom/visibility.ts';
import { isTick } from './checkmarks.ts';
import { Block, CELL, Control, type Item } from './items.ts';
import { ariaName, labelsOf, nameOf } from './names.ts';
import { declaredRole, FIELD_ROLES, isDrawnEditor, isEditingHost } from './roles.ts';
import { applyGeometry, roleOf, type Scope } from './scope.ts';
import { closeControl, closeRow, joinIfShort, joinLine, markRun } from './shape.ts';

export const MAX_ELEMENTS = 300_000;
const MAX_WALK_MS = 6000;
const MIN_RUN_CHILDREN = 20;
const SKIPPED = new Set(
  'script style noscript template head title desc defs symbol metadata datalist annotation object'.split(' '),
);
const OPAQUE = new Set('input select textarea iframe frame canvas video audio img progress meter'.split(' '));

export interface Walked {
  items: Item[];
  controls: Control[];
  shadowRoots: ShadowRoot[];
  truncated: boolean;
}

/** A computed style is live. Keeping it saves making it, and collecting it, on every walk. */
const styles = new WeakMap<Element, CSSStyleDeclaration>();

function styleOf(element: Element): CSSStyleDeclaration {
  let style = styles.get(element);
  if (!style) {
    style = getComputedStyle(element);
    styles.set(element, style);
  }
  return style;
}

function liveKind(element: Element, tag: string, aria: string | null): string | undefined {
  const live =
    aria === 'alert'
      ? 'assertive'
      : aria === 'status' || tag === 'output'
        ? 'polite'
        : element.getAttribute('aria-live');
  // Some pages make a whole panel live, which is no message.
  if (!live || live === 'off' || element.getElementsByTagName('*').length > 60) return undefined;
  return live === 'assertive' ? 'alert' : 'status';
}

class Walk implements Walked {
  readonly items: Item[] = [];
  readonly controls: Control[] = [];
  readonly shadowRoots: ShadowRoot[] = [];
  truncated = false;
  private readonly viewportHeight = innerHeight;

  constructor(
    private readonly root: Element,
    private readonly rootRole?: string,
  ) {}

  run(): this {
    const stack = [this.outerScope()];
    const deadline = performance.now() + MAX_WALK_MS;
    let elements = 0;
    for (let scope = stack[0]; scope; scope = stack.at(-1)) {
      const node = this.truncated ? undefined : scope.assigned ? scope.assigned.pop() : scope.next;
      if (!node) {
        stack.pop();
        const parent = stack.at(-1);
        if (parent) this.leave(scope, parent);
        continue;
      }
      scope.next = node.nextSibling;
      const type = node.nodeType;
      if (type === Node.TEXT_NODE) this.addText((node as Text).data, scope);
      if (type !== Node.ELEMENT_NODE) continue;
      scope.childCount++;
      const child = this.enter(node as Element, scope);
      if (child) stack.push(child);
      if (++elements % 1024 === 0) this.truncated = elements >= MAX_ELEMENTS || performance.now() > deadline;
    }
    return this;
  }

  private outerScope(): Scope {
    const element = parentOf(this.root) ?? this.root;
    const style = getComputedStyle(element);
    const block = new Block(this.root, 0, undefined);
    this.items.push(block);
    const inScroller = this.root !== document.documentElement;
    const plain = {
      tag: '',
      aria: null,
      display: 'block',
      visible: true,
      veil: undefined,
      muted: false,
      inEditor: false,
    };
    const position = { blockStart: -1, controlStart: -1, childCount: 0, next: null, assigned: [this.root] };
    return { element, style, cursor: style.cursor, inScroller, block, ...plain, ...position };
  }

  /** Returns where the mark stands. A mark with nothing after it is replaced. */
  private startLine(block: Block): number {
    const last = this.items.length - 1;
    if (this.items[last] instanceof Block) this.items[last] = block;
    else this.items.push(block);
    return this.items.length - 1;
  }

  private measure(block: Block): DOMRect {
    if (!block.box) {
      block.box = block.element.getBoundingClientRect();
      if (block.box.bottom > 0 && block.box.top < this.viewportHeight) block.flags |= IN_VIEWPORT;
    }
    return block.box;
  }

  private addText(text: string, scope: Scope): void {
    if (scope.muted || scope.veil === 'clipped' || !scope.visible) return;
    if (text.trim() === '') {
      if (text.includes('\n') && scope.display === 'inline' && scope.style.whiteSpaceCollapse !== 'collapse') {
        this.startLine(scope.block);
      } else if (text && !(this.items.at(-1) instanceof Block)) this.items.push(' ');
      return;
    }
    scope.readable ??=
      !scope.veil &&
      !isTextUnreadable(scope.element, scope.style, scope.display === 'inline') &&
      !(
        scope.block.element.getAttribute('role') !== 'row' &&
        isBoxUnseen(this.measure(scope.block), scope.inScroller) &&
        getComputedStyle(scope.block.element).display !== 'contents'
      );
    if (!scope.readable) return;
    if (!text.includes('\n') || scope.style.whiteSpaceCollapse === 'collapse') this.items.push(text);
    else {
      for (const [index, line] of text.split('\n').entries()) {
        if (index > 0) this.startLine(scope.block);
        if (line) this.items.push(line);
      }
    }
  }

  private enter(element: Element, parent: Scope): Scope | undefined {
    const tag = element.localName;
    if (SKIPPED.has(tag)) return undefined;
    if (tag === 'br') return void this.startLine(parent.block);
    const style = styleOf(element);
    const { display } = style;
    if (display === 'none') return undefined;
    const aria = element.getAttribute('role');
    if (parent.inEditor && isEditorTrim(element, style)) return undefined;
    const scope: Scope = {
      element,
      style,
      tag,
      aria,
      display,
      cursor: style.cursor,
      visible: style.visibility === 'visible',
      veil: parent.veil ?? (isTransparent(element, style) ? 'faded' : undefined),
      inScroller: parent.inScroller,
      control: parent.control,
      muted: parent.muted,
      inEditor: parent.inEditor || (aria === 'code' && isDrawnEditor(element)),
      block: parent.block,
      blockStart: -1,
      controlStart: -1,
      readable: undefined,
      childCount: 0,
      next: null,
      assigned: undefined,
    };
    const scrolls = applyGeometry(scope, parent);
    this.openBlock(scope, parent);
    const role = roleOf(scope, parent, scrolls, element === this.root ? this.rootRole : undefined);
    if (role) this.openControl(scope, role);
    if (tag === 'label') this.openLabel(scope);
    if (parent.control && (tag === 'svg' || tag === 'i') && scope.visible && !scope.veil) {
      parent.control.ticked ||= isTick(element);
    }
    if (OPAQUE.has(tag)) this.addOpaque(scope);
    else if (!(role && FIELD_ROLES.has(role) && isEditingHost(element))) this.findChildren(scope);
    return scope;
  }

  private openBlock(scope: Scope, parent: Scope): void {
    const { element, tag, aria, display } = scope;
    const isCell = tag === 'td' || tag === 'th' || (aria !== null && /cell$|^(column|row)header$/.test(aria));
    if (isCell) return void this.items.push(parent.tag === 'tr' || aria ? CELL : parent.block);
    const live = liveKind(element, tag, aria);
    const isDialog = tag === 'dialog' || aria === 'dialog' || aria === 'alertdialog';
    const inline =
      display.startsWith('inline') || display === 'contents' || display.startsWith('ruby') || display === 'math';
    if (inline && !live && !isDialog && aria !== 'row') {
      if (display.length > 'contents'.length) this.items.push(' ');
      return;
    }
    let flags = parent.block.flags & ~IN_VIEWPORT;
    if (live) flags |= IS_ALERT;
    if (isDialog) flags |= IN_DIALOG;
    if (tag === 'nav' || aria === 'navigation') flags |= IN_NAVIGATION;
    scope.block = new Block(element, flags, live ?? parent.block.live);
    scope.blockStart = this.startLine(scope.block);
    if (isDialog && scope.visible && !scope.veil && !parent.control) {
      const control = new Control(element, 'dialog');
      control.name = ariaName(element);
      control.wraps = true;
      this.items.push(control, scope.block);
      this.controls.push(control);
    }
  }

  private openControl(scope: Scope, role: string): void {
    const { element } = scope;
    if ((role === 'iframe' || role === 'canvas') && element !== this.root) {
      if (element.clientWidth < 8 || element.clientHeight < 8) return;
    }
    this.measure(scope.block);
    scope.control = new Control(element, role);
    scope.controlStart = this.items.push(scope.control) - 1;
    scope.muted = false;
  }

  private openLabel(scope: Scope): void {
    const field = (scope.element as HTMLLabelElement).control;
    if (!field || scope.veil || !scope.visible || scope.controlStart >= 0) return;
    const role = declaredRole(field) ?? '';
    if (!isRendered(field)) {
      if (!/^(checkbox|radio|switch|file)$/.test(role)) return;
      // The label is all that a person has of this field.
      const control = new Control(field, role);
      control.name = nameOf(field, role, '');
      this.measure(scope.block);
      this.items.push(control);
      this.controls.push(control);
    }
    const named = field.hasAttribute('aria-label') || field.hasAttribute('aria-labelledby');
    const first = labelsOf(field)[0] === scope.element;
    scope.muted = role !== '' && role !== 'button' && first && !named && field.getAttribute('aria-hidden') !== 'true';
  }

  private addOpaque({ element, tag, veil, visible, control }: Scope): void {
    if (veil || !visible) return;
    if (tag === 'progress' || tag === 'meter') {
      const { value, max } = element as HTMLProgressElement;
      this.items.push(element.hasAttribute('value') ? ` ${Math.round((100 * value) / max)}% ` : ' (loading) ');
    } else if (tag === 'img' && !control && element.clientWidth >= 24) {
      const alt = element.getAttribute('alt')?.trim();
      if (alt) this.items.push(` ![${alt.slice(0, 100)}] `);
    }
  }

  private findChildren(scope: Scope): void {
    const { element, tag } = scope;
    if (scope.blockStart >= 0 && scope.style.contentVisibility === 'hidden') return;
    const shadow = shadowOf(element);
    if (shadow) this.shadowRoots.push(shadow);
    if (tag === 'details' && !element.hasAttribute('open')) {
      scope.assigned = [...element.querySelectorAll(':scope > summary')].slice(0, 1);
    } else if (element instanceof HTMLSlotElement && element.assignedNodes().length > 0) {
      scope.assigned = element.assignedNodes().reverse();
    } else scope.next = (shadow ?? element).firstChild;
  }

  private leave(scope: Scope, parent: Scope): void {
    const { control, display } = scope;
    if (
      control &&
      scope.controlStart >= 0 &&
      closeControl(this.items, scope.controlStart, control.element === this.root && !!this.rootRole)
    ) {
      this.controls.push(control);
    }
    if (scope.blockStart >= 0) {
      this.closeBlock(scope);
      this.startLine(parent.block);
    } else if (display.length > 'contents'.length) this.items.push(' ');
  }

  private closeBlock({ element, tag, aria, display, style, block, blockStart, childCount }: Scope): void {
    const { items } = this;
    if (items.length === blockStart + 1) return;
    const level = /^h[1-6]$/.test(tag) ? Number(tag[1]) : aria === 'heading' ? Number(element.ariaLevel) || 2 : 0;
    if (level) {
      joinLine(items, blockStart, block);
      block.prefix = `${'#'.repeat(Math.min(level, 6))} `;
      block.flags |= IS_HEADING;
      block.final = true;
    } else if (tag === 'tr' || aria === 'row') closeRow(items, blockStart, block);
    else if (tag === 'pre') block.final = element.textContent.trim().includes('\n');
    else if (tag === 'li' || aria === 'listitem') {
      joinIfShort(items, blockStart, block);
      block.prefix = '- ';
      block.final = true;
    } else if (display === 'flex' && childCount > 1 && style.flexDirection === 'row')
      joinIfShort(items, blockStart, block);
    if (items[blockStart] === block) this.measure(block);

    const isMenu = tag === 'nav' || aria === 'navigation';
    if (isMenu || (childCount >= MIN_RUN_CHILDREN && tag !== 'body' && tag !== 'tr' && tag !== 'p')) {
      const rows = tag === 'tbody' || tag === 'table' || /^(rowgroup|grid|table)$/.test(aria ?? '');
      const noun = rows ? 'rows' : tag === 'ul' || tag === 'ol' || aria === 'list' ? 'items' : 'lines';
      markRun(items, blockStart, { element, noun });
    }
  }
}

/** With `rootRole`, the root counts as a control whatever the evidence. */
export function walk(root: Element, rootRole?: string): Walked {
  return new Walk(root, rootRole).run();
}
