// Lets the user point at an element. A shield over the page takes the pointer, so that the page gets no click.
import type { Point } from '../../shared/geometry.ts';
import { OVERLAY_TAG } from '../../shared/presence.ts';
import { h } from '../dom.ts';

const SHIELDED_EVENTS = ['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'click', 'contextmenu'];

function elementUnder({ x, y }: Point): Element | undefined {
  let found: Element | undefined;
  for (let root: Document | ShadowRoot | null = document; root; ) {
    const tree: Document | ShadowRoot = root;
    const inner: Element | undefined = tree
      .elementsFromPoint(x, y)
      .find((one) => one.localName !== OVERLAY_TAG && one.getRootNode() === tree);
    found = inner ?? found;
    root = inner instanceof HTMLElement ? chrome.dom.openOrClosedShadowRoot(inner) : null;
  }
  return found;
}

/** The shield would scroll only the page, and not the pane under it. */
function scrollUnder(event: WheelEvent): void {
  for (let pane = elementUnder(event) ?? null; pane; pane = pane.parentElement) {
    if (!/auto|scroll/.test(getComputedStyle(pane).overflow)) continue;
    const before = pane.scrollTop + pane.scrollLeft;
    pane.scrollBy({ left: event.deltaX, top: event.deltaY, behavior: 'instant' });
    if (pane.scrollTop + pane.scrollLeft === before) continue;
    event.preventDefault();
    break;
  }
}

export class Picker {
  taken?: { element: Element; point?: Point };
  private readonly name = h('span');
  private readonly outline = h('div', { className: 'outline', hidden: true }, this.name);
  private readonly shield = h('div', { className: 'shield', hidden: true }, this.outline);

  constructor(layer: HTMLElement) {
    const { shield } = this;
    layer.prepend(shield);
    shield.onpointermove = (event) => this.show(elementUnder(event));
    shield.onpointerleave = () => this.show(undefined);
    shield.addEventListener('wheel', scrollUnder, { passive: false });
    shield.onclick = (event) => event.isTrusted && this.take(elementUnder(event), { x: event.x, y: event.y });
    for (const type of SHIELDED_EVENTS) {
      shield.addEventListener(type, (event) => {
        // A menu stays open, and a field keeps the focus.
        event.stopPropagation();
        if (type === 'mousedown') event.preventDefault();
      });
    }
  }

  /** While it is off, the page works as usual. */
  set isOn(isOn: boolean) {
    this.shield.hidden = !isOn;
    this.outline.hidden = true;
    if (isOn) addEventListener('keydown', this.onKey, true);
    else removeEventListener('keydown', this.onKey, true);
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    const focused = document.activeElement;
    if (
      !event.isTrusted ||
      event.key !== 'Enter' ||
      !focused ||
      focused === document.body ||
      focused.localName === OVERLAY_TAG
    )
      return;
    event.preventDefault();
    event.stopImmediatePropagation();
    this.take(focused);
  };

  private take(element: Element | undefined, point?: Point): void {
    if (!element) return;
    this.taken = { element, point };
    void chrome.runtime.sendMessage({ type: 'pick' });
  }

  private show(element: Element | undefined): void {
    this.outline.hidden = !element;
    if (!element) return;
    const { x, y, width, height } = element.getBoundingClientRect();
    Object.assign(this.outline.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    this.outline.classList.toggle('at-top', y < 24);
    const [className] = element.classList;
    this.name.textContent = `${element.localName}${element.id ? `#${element.id}` : className ? `.${className}` : ''}  ${Math.round(width)}×${Math.round(height)}`;
  }
}
