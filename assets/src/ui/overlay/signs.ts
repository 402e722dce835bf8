// The parts of the overlay that only tell something: the badge, and the notice of a question. They take no clicks.
import { type OverlayView, STATUS_COLORS } from '../../shared/presence.ts';
import { sharedStrings } from '../../shared/strings.ts';
import { UI_TIMES } from '../../shared/timing.ts';
import { h } from '../dom.ts';
import { freeSpot } from './free-spot.ts';

/** A sign gives way when the pointer is this near, in pixels. */
const REACH = 24;
/** Looking for a free place is slow on a huge page, so the badge then rests this many times as long. */
const REST = 100;

function badgeText({ badge, language }: OverlayView): string {
  const strings = sharedStrings(language);
  if (badge?.paused) return `TMWD · ${strings.paused}`;
  return badge?.visitor ? strings.visits[badge.visitor.kind](badge.visitor.label) : '';
}

export class Signs {
  private readonly dot = h('i');
  private readonly words = h('span');
  private readonly badge = h('div', { className: 'badge', hidden: true, ariaHidden: 'true' }, this.dot, this.words);
  private readonly notice = h('div', { className: 'question', hidden: true, role: 'status' });
  /** Where each sign was when it was last placed. Measuring at each move of the pointer would force a layout. */
  private readonly boxes = new Map<HTMLElement, DOMRect>();
  private shown = '';
  private isPlacing = false;
  private restsUntil = 0;

  constructor(private readonly layer: HTMLElement) {
    layer.append(this.badge, this.notice);
    const options = { capture: true, passive: true };
    addEventListener('pointermove', ({ x, y }) => this.yieldTo(x, y), options);
    addEventListener('pointerout', ({ relatedTarget }) => relatedTarget || this.yieldTo(NaN, NaN), options);
    addEventListener('scrollend', () => this.place(), options);
    for (const type of ['resize', 'fullscreenchange', 'visibilitychange'])
      addEventListener(type, () => this.place(true), options);
  }

  get isShown(): boolean {
    return !this.badge.hidden || !this.notice.hidden;
  }

  show(view: OverlayView): void {
    const { badge, question, language } = view;
    const key = JSON.stringify([badge, question, language]);
    if (key === this.shown) return;
    this.shown = key;
    this.restsUntil = 0;
    const strings = sharedStrings(language);
    const text = badgeText(view);
    this.badge.hidden = !badge;
    this.badge.lang = this.notice.lang = language;
    this.badge.className = text ? `badge unplaced ${badge?.visitor?.kind ?? ''}` : 'badge quiet';
    this.dot.style.background = badge ? STATUS_COLORS[badge.status] : '';
    this.words.textContent = text;
    this.notice.hidden = !question;
    this.notice.replaceChildren(
      ...(question ? [h('b', {}, strings.asksYou(question.label)), h('small', {}, strings.answerInPopup)] : []),
    );
  }

  /** It measures the page, so it waits until the page and an agent's calls leave it time. */
  place(isUrgent = false): void {
    if (!isUrgent && performance.now() < this.restsUntil) return;
    if (this.isPlacing || !this.isShown || document.hidden) return;
    this.isPlacing = true;
    requestIdleCallback(() => this.placeNow(), { timeout: UI_TIMES.badgePlacing });
  }

  private placeNow(): void {
    const { badge, notice, layer } = this;
    this.isPlacing = false;
    if (!this.isShown || !layer.isConnected) return;
    const box = badge.getBoundingClientRect();
    const start = performance.now();
    const spot = box.width > 0 && !document.fullscreenElement && freeSpot(box, layer.getBoundingClientRect());
    this.restsUntil = start + (performance.now() - start) * REST;
    badge.classList.toggle('unplaced', !spot);
    if (spot) Object.assign(badge.style, { right: `${spot.right}px`, bottom: `${spot.bottom}px` });
    for (const sign of [badge, notice]) this.boxes.set(sign, sign.getBoundingClientRect());
  }

  private yieldTo(x: number, y: number): void {
    for (const [sign, { left, right, top, bottom }] of this.boxes)
      sign.toggleAttribute(
        'data-yields',
        x > left - REACH && x < right + REACH && y > top - REACH && y < bottom + REACH,
      );
  }
}
