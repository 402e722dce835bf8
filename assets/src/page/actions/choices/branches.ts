// The options under one branch of a tree, a cascader or a menu.

import { closest, contains, referencedBy } from '../../dom/tree.ts';
import { lastElementOf } from '../../locate/elements.ts';
import type { Control } from '../../model/items.ts';
import { stateWords } from '../../model/state-words.ts';
import { depthOf, isDeeper, isInTree, labelOf } from './option-parts.ts';
import { optionsLike } from './popup.ts';

const LISTS = '[role=menu],[role=listbox],[role=group],ul,ol';

const listOf = ({ parentElement }: Element): Element | null => closest(parentElement, LISTS) ?? parentElement;

export class Branch {
  /** It was open already, so the options beside it are its children although they have not changed. */
  wasOpen: boolean;
  private readonly label: string;
  /** For a tree, whose rows may be all that tells a child from a sibling. */
  private readonly depth?: number;
  private readonly before: Map<Element, string>;
  private hasShownChildren = false;

  /** Made before the branch is opened. */
  constructor(
    private readonly field: Element,
    private readonly option: Control,
  ) {
    const { element } = option;
    this.label = labelOf(option);
    this.depth = isInTree(option) ? depthOf(option) : undefined;
    this.before = new Map(optionsLike(option, field).map((other) => [other.element, labelOf(other)]));
    this.wasOpen = element.ariaExpanded
      ? element.ariaExpanded === 'true'
      : stateWords(element).some((word) => /^(active|open|expanded)$/.test(word));
  }

  private get element(): Element {
    return lastElementOf(this.option.id) ?? this.option.element;
  }

  get isInTree(): boolean {
    return this.depth !== undefined;
  }

  /** It has begun to open, so its options are on their way, and a click might close it again. */
  get isOpening(): boolean {
    const { element } = this;
    const spins = (animation: Animation): boolean => animation.effect?.getComputedTiming().iterations === Infinity;
    return (
      element.matches('[aria-expanded=true],[aria-busy=true]') || element.getAnimations({ subtree: true }).some(spins)
    );
  }

  children(): Control[] {
    const { element } = this;
    if (element.ariaExpanded === 'false' && !this.wasOpen && !this.hasShownChildren) return [];
    const options = optionsLike(this.option, this.field);
    const ways = [this.owned, this.indented, this.changed, this.beside];
    for (const way of ways) {
      const children = way.call(this, options, element).filter((child) => child.element !== element);
      if (children.length === 0) continue;
      this.hasShownChildren = true;
      return children;
    }
    return [];
  }

  private owned(options: Control[], element: Element): Control[] {
    const next = element.nextElementSibling;
    const lists = [...referencedBy(element, 'aria-controls'), ...referencedBy(element, 'aria-owns')]
      .concat(next?.matches(LISTS) ? next : [])
      .filter((list) => !contains(list, element));
    return options.filter(
      (option) => option.element !== element && [element, ...lists].some((list) => contains(list, option.element)),
    );
  }

  /** The deeper rows that follow it. A virtual tree drops the branch's own row once that is scrolled away. */
  private indented(options: Control[], element: Element): Control[] {
    const { depth } = this;
    if (depth === undefined) return [];
    const at = options.findIndex((option) => option.element === element && labelOf(option) === this.label);
    if (at < 0 && !this.hasShownChildren) return [];
    const after = options.slice(at + 1).filter(isInTree);
    const end = after.findIndex((option) => !isDeeper(depthOf(option), depth));
    return end < 0 ? after : after.slice(0, end);
  }

  /** What its opening brought. A column that was there may keep some of its elements and labels. */
  private changed(options: Control[], element: Element): Control[] {
    const changed = options.filter((option) => this.before.get(option.element) !== labelOf(option));
    if (!changed[0]) return [];
    const next = options[options.findIndex((option) => option.element === element) + 1];
    // Scrolling brings new rows to a virtual tree too.
    if (this.isInTree) return changed[0] === next ? changed : [];
    const list = listOf(changed[0].element);
    const isColumn = list && !contains(list, element);
    return options.filter((option) => changed.includes(option) || (isColumn && contains(list, option.element)));
  }

  /** The next column. */
  private beside(options: Control[], element: Element): Control[] {
    const own = listOf(element);
    if (!this.wasOpen || this.isInTree || !own) return [];
    const after = options.slice(options.findIndex((option) => option.element === element) + 1);
    const first = after.find((option) => !contains(own, option.element));
    const list = first && listOf(first.element);
    return list ? after.filter((option) => contains(list, option.element)) : [];
  }
}
