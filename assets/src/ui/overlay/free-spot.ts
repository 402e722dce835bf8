// Finds a place at the window's edge where the badge covers none of the page's controls.
import { OVERLAY_TAG } from '../../shared/presence.ts';

/** The distances from the window's right and bottom edges. */
export interface Spot {
  right: number;
  bottom: number;
}

const ROLES = ['button', 'link', 'checkbox', 'radio', 'switch', 'tab', 'menuitem', 'slider', 'combobox', 'textbox'];
/** A frame may be a chat button. The overlay itself is hit where its panel is. */
const CONTROLS = `a[href], button, input, select, textarea, summary, label, iframe, video[controls], [onclick], ${OVERLAY_TAG},
  ${ROLES.map((role) => `[role=${role}]`).join()}`;
const MARGIN = 4;
/** Few controls are smaller, so none fits between two points that are tested. */
const SAMPLE_STEP = 16;
/** Up the right edge, as far as a floating button reaches. */
const RISES = [0, 32, 64, 96, 128];
/** A row or a frame that is wider than this is still plain to see beside the badge. */
const WIDE = 400;

function isControlAt(x: number, y: number, maxWidth: number): boolean {
  let element = document.elementFromPoint(x, y);
  while (element) {
    const control = element.closest(CONTROLS) ?? (getComputedStyle(element).cursor === 'pointer' ? element : null);
    if (control) return control.getBoundingClientRect().width <= maxWidth;
    const root = element instanceof HTMLElement ? chrome.dom.openOrClosedShadowRoot(element) : null;
    const inner = root?.elementFromPoint(x, y);
    element = inner && root?.contains(inner) ? inner : null;
  }
  return false;
}

/** Points from one end of a length to the other. */
function samples(length: number): number[] {
  const steps = Math.ceil(length / SAMPLE_STEP);
  return Array.from({ length: steps + 1 }, (_, at) => (at * length) / steps);
}

/** `area` is the window without its scroll bars. Gives nothing if every place has a control. */
export function freeSpot({ width, height }: DOMRect, area: DOMRect): Spot | undefined {
  const spots = [
    ...RISES.map((rise) => ({ right: MARGIN, bottom: MARGIN + rise })),
    { right: (area.width - width) / 2, bottom: MARGIN },
    { right: area.width - width - MARGIN, bottom: MARGIN },
  ];
  const isFree = ({ right, bottom }: Spot, maxWidth: number): boolean =>
    samples(width).every((x) =>
      samples(height).every((y) => !isControlAt(area.right - right - x, area.bottom - bottom - y, maxWidth)),
    );
  return spots.find((spot) => isFree(spot, Infinity)) ?? spots.find((spot) => isFree(spot, WIDE));
}
