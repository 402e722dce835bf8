// What the walk knows of an element that it is inside: what hides it, and whether it is a control.
import { IN_DIALOG } from '../../shared/model.ts';
import { isOutOfReach, isRendered, isTransparent } from '../dom/visibility.ts';
import type { Block, Control } from './items.ts';
import { declaredRole, delegatedRole, inferredRole, isEditingHost, isScroller, listened } from './roles.ts';

/** Why content is not seen. Something faded can still be clicked; a fixed child escapes a clip. */
type Veil = 'faded' | 'clipped' | undefined;

export interface Scope {
  element: Element;
  style: CSSStyleDeclaration;
  tag: string;
  aria: string | null;
  display: string;
  cursor: string;
  visible: boolean;
  veil: Veil;
  inScroller: boolean;
  /** The nearest control that is open, this element's or an ancestor's. */
  control?: Control;
  /** In a label, whose text will be its field's name. */
  muted: boolean;
  /** In an editor that draws itself, whose parts are no controls. */
  inEditor: boolean;
  block: Block;
  blockStart: number;
  controlStart: number;
  readable?: boolean;
  childCount: number;
  next: Node | null;
  assigned?: Node[];
}

/** Works out what hides the element, and returns whether it scrolls. */
export function applyGeometry(scope: Scope, parent: Scope): boolean {
  const { element, style, display, tag } = scope;
  if (tag === 'html' || display === 'contents') return false;
  const { position } = style;
  if (position !== 'static') {
    if (scope.veil === 'clipped' && position === 'fixed') scope.veil = undefined;
    if (position !== 'sticky' && isOutOfReach(element, style, parent.inScroller)) scope.veil = 'clipped';
  }
  if (display === 'inline') return false;
  const { overflow } = style;
  if (overflow === 'visible') return false;
  scope.inScroller ||= element.scrollTop !== 0 || element.scrollLeft !== 0;
  if (tag === 'body') return false;
  const { width, height } = element.getBoundingClientRect();
  if ((width <= 1 || height <= 1) && element.getAnimations().length === 0) scope.veil = 'clipped';
  return isScroller(element, overflow);
}

/** `given` is the role that the element has if it declares none, whatever the evidence. */
export function roleOf(scope: Scope, parent: Scope, scrolls: boolean, given?: string): string | undefined {
  const { element, tag } = scope;
  const declared = declaredRole(element, tag, scope.aria);
  if (given) return declared ?? given;
  if (!scope.visible) return undefined;
  // A thin line in a drawing is clicked through a wide, transparent one.
  if (scope.veil && !parent.veil && element instanceof SVGGeometryElement) return listened.get(element);
  if (scope.veil) return declared && showsThroughVeil(scope, parent) ? declared : undefined;
  if (declared || scope.inEditor) return declared;
  if (tag === 'html' || tag === 'body' || (tag === 'label' && (element as HTMLLabelElement).control)) return undefined;
  if (scope.blockStart >= 0 && scope.block.flags & ~parent.block.flags & IN_DIALOG) return undefined;
  const outer = parent.control;
  if (outer && (outer.role === 'link' || outer.role === 'button' || parent.muted)) return undefined;
  // Inside a control the cursor says nothing new: only a listener of its own sets a part apart.
  const ownCursor =
    scope.cursor !== parent.cursor && (!outer || outer.role === 'scrollable' || outer.role === 'clickable');
  const inferred = parent.muted
    ? undefined
    : (inferredRole(element, ownCursor ? scope.cursor : '') ?? delegatedRole(element, parent.element));
  return scrolls && (!inferred || inferred === 'clickable') && scope.cursor !== 'pointer' ? 'scrollable' : inferred;
}

/** Custom fields keep a real one out of sight, and rows show their buttons on hover. */
function showsThroughVeil({ element, tag, veil, style }: Scope, parent: Scope): boolean {
  if (element.getAttribute('aria-hidden') === 'true' || tag === 'iframe') return false;
  if (tag === 'input' || tag === 'select' || tag === 'textarea' || isEditingHost(element)) {
    if (!parent.veil) return style.pointerEvents !== 'none' || tag === 'input';
    // A select that cannot be searched fades its input along with the box around it.
    if (element.role === 'combobox' && veil === 'faded' && isTransparent(parent.element, parent.style)) return true;
    // Editors park their input in a box of no size.
    return tag === 'textarea' && veil === 'clipped' && isRendered(element) && onScreen(element);
  }
  if (veil !== 'faded' || style.pointerEvents === 'none') return false;
  const text = element.textContent.trim();
  return text === '' || (text.length <= 24 && element.closest('tr,li,[role=row],[role=listitem]') !== null);
}

function onScreen(element: Element): boolean {
  const { left, top } = element.getBoundingClientRect();
  return left >= 0 && top + scrollY >= 0 && element.parentElement?.parentElement?.offsetHeight !== 0;
}
