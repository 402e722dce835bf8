import type { OverlayView, Request } from '../../shared/presence.ts';
import { sharedStrings } from '../../shared/strings.ts';
import { h } from '../dom.ts';

const STOPPED_EVENTS = ['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'click', 'keydown', 'keyup'];

/** Only a person's press counts: a script's events are not trusted, and the gate lets no agent's input in. */
function button(text: string, type: Request['type']): HTMLElement {
  const onclick = ({ isTrusted }: Event): unknown => isTrusted && chrome.runtime.sendMessage({ type });
  return h('button', { className: 'main', onclick }, text);
}

export function handoffPanel({ handoff, language }: OverlayView): HTMLElement | undefined {
  if (!handoff) return undefined;
  const strings = sharedStrings(language);
  const title = strings.needsYou(handoff.label);
  const panel = h('section', { className: 'panel', role: 'alert', ariaLabel: title, lang: language });
  if (handoff.message === undefined) {
    panel.append(h('header', {}, h('b', {}, title), button(strings.goToTab, 'showTab')));
  } else {
    const onclick = (): boolean => panel.classList.toggle('moved');
    const move = h('button', { className: 'move', title: strings.move, ariaLabel: strings.move, onclick }, '↕');
    panel.append(
      h('header', {}, h('b', {}, title), move),
      h('p', { dir: 'auto' }, handoff.message),
      h('footer', {}, h('small', {}, strings.handsOff), button(strings.done, 'handBack')),
    );
  }
  // Many pages close their dialog on a click outside it.
  for (const type of STOPPED_EVENTS) panel.addEventListener(type, (event) => event.stopPropagation());
  return panel;
}
