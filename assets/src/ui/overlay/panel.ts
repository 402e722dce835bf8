import type { OverlayView, Request } from '../../shared/presence.ts';
import { WORDS } from '../../shared/words.ts';
import { h } from '../dom.ts';

const KEPT_FROM_PAGE = ['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'click', 'keydown', 'keyup'];

/** Only a person's press counts: a script's events are not trusted, and the gate lets no agent's input in. */
function button(text: string, type: Request['type']): HTMLElement {
  const onclick = ({ isTrusted }: Event): unknown => isTrusted && chrome.runtime.sendMessage({ type });
  return h('button', { className: 'main', onclick }, text);
}

export function handoffPanel({ handoff, language }: OverlayView): HTMLElement | undefined {
  if (!handoff) return undefined;
  const words = WORDS[language];
  const title = words.needsYou(handoff.label);
  const panel = h('section', { className: 'panel', role: 'alert', ariaLabel: title, lang: language });
  if (handoff.message === undefined) {
    panel.append(h('header', {}, h('b', {}, title), button(words.goToTab, 'showTab')));
  } else {
    const onclick = (): boolean => panel.classList.toggle('moved');
    panel.append(
      h(
        'header',
        {},
        h('b', {}, title),
        h('button', { className: 'move', title: words.move, ariaLabel: words.move, onclick }, '↕'),
      ),
      h('p', { dir: 'auto' }, handoff.message),
      h('footer', {}, h('small', {}, words.handsOff), button(words.done, 'handBack')),
    );
  }
  // A page may take a click outside its dialog as the wish to close it.
  for (const type of KEPT_FROM_PAGE) panel.addEventListener(type, (event) => event.stopPropagation());
  return panel;
}
