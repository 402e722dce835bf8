// The element that the user has pointed at.

import type { Point } from '../../shared/geometry.ts';
import type { OverlayApi } from '../../shared/presence.ts';
import { shorten } from '../../shared/text.ts';
import { pointInFrame } from '../actions/frame-matrix.ts';
import { closest, elementAt, isFrame, parentOf } from '../dom/tree.ts';
import { htmlOf } from '../format/html.ts';
import { describe, idOf } from '../locate/elements.ts';
import { declaredRole } from '../model/roles.ts';
import { selectorOf } from './selector.ts';

const MAX_MARKUP = 1200;

/** With `inner`, it is a frame, and the user pointed there in it. */
export type Picked = { label: string; selector: string; html: string } | { id: number; inner: Point };

/** What the overlay took, or else what is at a point. */
export function picked(at?: Point): Picked | null {
  const taken = at ? undefined : (globalThis as { tmwdOverlay?: OverlayApi }).tmwdOverlay?.picked();
  const element = at ? elementAt(at.x, at.y) : taken?.element;
  const point = at ?? taken?.point;
  if (!element?.isConnected) return null;
  if (isFrame(element) && point) return { id: idOf(element), inner: pointInFrame(element, point) };
  const control = declaredRole(element) ? undefined : closest(parentOf(element), (outer) => !!declaredRole(outer));
  return {
    label: describe(element) + (control ? ` in ${describe(control)}` : ''),
    selector: selectorOf(element),
    html: shorten(htmlOf(element), MAX_MARKUP),
  };
}
