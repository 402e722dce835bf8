// A copy of the page's markup, which spares each reading of the whole page from asking Chrome for every node again.
// The mutation observer keeps it true.
import { renderedChildren } from './tree.ts';
import { styleOf } from './visibility.ts';

/** Only the mirror that is found here is told of its element's changes. */
let kept = new WeakMap<Node, Mirror>();
let updates = 0;

export const mirrorUpdates = (): number => updates;

/** An element, or its mirror, which is quicker to say that an attribute is absent. */
export type Attributes = Pick<Mirror, 'hasAttribute' | 'getAttribute'>;

/** Its attributes and content are right only after `refresh`. */
export class Mirror {
  readonly tag: string;
  /** The element's attributes or child nodes have changed since they were read. */
  isStale = true;
  private computed: CSSStyleDeclaration | undefined;
  private attributeNames: string[] = [];
  private content: (Mirror | string)[] | undefined;

  /** One that is not `isKept` is good for one walk. */
  constructor(
    readonly element: Element,
    private readonly isKept = false,
    private readonly parent?: Mirror,
  ) {
    this.tag = element.localName;
  }

  /** It is live, so it is never stale. */
  get style(): CSSStyleDeclaration {
    this.computed ??= styleOf(this.element);
    return this.computed;
  }

  /**
   * `updatesAtStart` is what `mirrorUpdates` gave when the walk began. If the page has changed in one of its pauses,
   * the walk may hold mirrors that are no longer kept, so it reads the rest anew.
   */
  refresh(updatesAtStart: number): void {
    if (!this.isStale && updates === updatesAtStart) return;
    this.isStale = false;
    this.attributeNames = this.element.getAttributeNames();
    this.content = undefined;
  }

  hasAttribute(name: string): boolean {
    return this.attributeNames.includes(name);
  }

  getAttribute(name: string): string | null {
    return this.hasAttribute(name) ? this.element.getAttribute(name) : null;
  }

  /** The elements and texts that are rendered in its place. */
  contentWith(shadowRoot: ShadowRoot | null): readonly (Mirror | string)[] {
    // No mutation of this element tells that it got a shadow root, or what a slot is assigned.
    if (shadowRoot || this.tag === 'slot' || !this.content) this.content = this.readContent(shadowRoot);
    return this.content;
  }

  private readContent(shadowRoot: ShadowRoot | null): (Mirror | string)[] {
    const { element, tag } = this;
    if (!element.firstElementChild && !shadowRoot && tag !== 'slot' && tag !== 'details') return [element.textContent];
    const content: (Mirror | string)[] = [];
    for (const node of renderedChildren(element, tag, shadowRoot)) {
      const type = node.nodeType;
      if (type === Node.TEXT_NODE) content.push((node as Text).data);
      else if (type === Node.ELEMENT_NODE) content.push(this.mirrorOf(node as Element));
    }
    return content;
  }

  private mirrorOf(child: Element): Mirror {
    if (!this.isKept) return new Mirror(child);
    const known = kept.get(child);
    // What was mirrored under another parent may have changed, unseen, while it was out of the document.
    if (known?.parent === this) return known;
    // That parent must not go on using a mirror that is no longer kept.
    if (known?.parent) known.parent.isStale = true;
    const mirror = new Mirror(child, true, this);
    kept.set(child, mirror);
    return mirror;
  }
}

/** The document must be watched, and each shadow root before it is read. */
export function pageMirror(root: Element): Mirror {
  const mirror = kept.get(root) ?? new Mirror(root, true);
  kept.set(root, mirror);
  return mirror;
}

export function updateMirror({ type, target, removedNodes }: MutationRecord): void {
  updates++;
  const mirror = kept.get((type === 'characterData' && target.parentNode) || target);
  if (mirror) mirror.isStale = true;
  if (type === 'childList') for (const node of removedNodes) kept.delete(node);
}

export function forgetMirror(): void {
  updates++;
  kept = new WeakMap();
}
