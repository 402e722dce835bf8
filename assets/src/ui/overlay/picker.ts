// Lets the user point at an element. A shield over the page takes the pointer, so that the page gets no click.
import type { Point } from '../../shared/geometry.ts';
import { OVERLAY_TAG } from '../../shared/presence.ts';
import { h } from '../dom.ts';

const POINTER_EVENTS = ['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'click', 'contextmenu'] as const;
/** Each would press the control that has the focus. */
const PRESSING_KEYS = ['Enter', ' '];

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

function focusedIn(root: Document | ShadowRoot): Element | undefined {
  const focused = root.activeElement ?? undefined;
  if (focused === document.body || focused?.localName === OVERLAY_TAG) return undefined;
  const shadow = focused instanceof HTMLElement && chrome.dom.openOrClosedShadowRoot(focused);
  return (shadow && focusedIn(shadow)) || focused;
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

  /** Taken as the button goes down, since a popover closes before the click. */
  private pressed?: Element;
  private listening?: AbortController;

  constructor(private readonly layer: HTMLElement) {
    const { shield } = this;
    layer.prepend(shield);
    shield.onpointermove = (event) => this.show(elementUnder(event));
    shield.onpointerleave = () => this.show(undefined);
    shield.addEventListener('wheel', scrollUnder, { passive: false });
  }

  /** While it is off, the page works as usual. */
  set isOn(isOn: boolean) {
    this.shield.hidden = !isOn;
    this.outline.hidden = true;
    this.listening?.abort();
    if (!isOn) return;
    this.listening = new AbortController();
    // Many menus close on a press that they hear in the capture phase.
    const options = { capture: true, signal: this.listening.signal };
    for (const type of POINTER_EVENTS) addEventListener(type, (event) => this.onPointer(event), options);
    addEventListener('keydown', (event) => this.onKey(event), options);
    addEventListener('focusin', () => this.show(focusedIn(document)), options);
  }

  private onPointer(event: MouseEvent): void {
    const { type, x, y, isTrusted, detail } = event;
    const root = this.layer.getRootNode() as ShadowRoot;
    // A click that a key made has no place, and is for a button of the panel.
    if (!isTrusted || (type === 'click' && detail === 0) || root.elementFromPoint(x, y) !== this.shield) return;
    event.stopImmediatePropagation();
    // A field keeps the focus.
    if (type === 'mousedown') event.preventDefault();
    if (type === 'pointerdown') this.pressed = elementUnder(event);
    if (type === 'click') this.take(this.pressed, { x, y });
  }

  private onKey(event: KeyboardEvent): void {
    const focused = focusedIn(document);
    if (!event.isTrusted || !PRESSING_KEYS.includes(event.key) || !focused) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    this.take(focused);
  }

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
