import type { OverlayView, Request } from '../../shared/presence.ts';
import { sharedStrings } from '../../shared/strings.ts';
import { h } from '../dom.ts';
import type { Picker } from './picker.ts';

const STOPPED_EVENTS = ['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'click', 'keydown', 'keyup'];

/** Only a person's press counts: a script's events are not trusted, and the gate lets no agent's input in. */
function button(text: string, type: Request['type'], className = 'main'): HTMLElement {
  // The second click of a double click on Start would land on Done.
  const onclick = ({ isTrusted, detail }: MouseEvent): unknown =>
    isTrusted && (detail < 2 || !className.includes('stop')) && chrome.runtime.sendMessage({ type });
  return h('button', { className, onclick }, text);
}

/** Switches between pointing and using the page, as to open a menu first. */
function pickingSwitch({ usePage, pointNow }: ReturnType<typeof sharedStrings>, picker: Picker): HTMLElement {
  const onclick = (): void => {
    const isOn = toggle.textContent === pointNow;
    picker.isOn = isOn;
    toggle.textContent = isOn ? usePage : pointNow;
  };
  const toggle = h('button', { className: 'main', onclick }, usePage);
  return toggle;
}

export function handoffPanel({ handoff, language }: OverlayView, picker: Picker): HTMLElement | undefined {
  if (!handoff) return undefined;
  const strings = sharedStrings(language);
  const { label, message, recording, picks, isResized } = handoff;
  const asks = recording ? strings.showTask : picks ? strings.pointAt : strings.needsYou;
  const title = recording === 'on' ? strings.recording : asks(label);
  const panel = h('section', { className: 'panel', role: 'alert', ariaLabel: title, lang: language });
  if (isResized) panel.classList.add('resized');
  const onclick = (): boolean => panel.classList.toggle('moved');
  const move = h('button', { className: 'move', title: strings.move, ariaLabel: strings.move, onclick }, '↕');
  const cancel = button(strings.cancel, 'cancelRecording', 'plain stop');
  if (message === undefined) panel.append(h('header', {}, h('b', {}, title), button(strings.goToTab, 'showTab')));
  else if (recording === 'on') {
    panel.classList.add('recording');
    panel.append(h('header', {}, h('b', {}, title), move, cancel, button(strings.done, 'handBack', 'main stop')));
  } else {
    const ending = recording
      ? [
          h('small', {}, strings.recordsWhat),
          h('footer', 'choices', cancel, button(strings.startRecording, 'startRecording')),
        ]
      : [
          h('small', {}, picks ? strings.howToPoint : strings.handsOff),
          h(
            'footer',
            'choices',
            button(strings.decline, 'declineHandoff', 'plain'),
            picks ? pickingSwitch(strings, picker) : button(strings.done, 'handBack'),
          ),
        ];
    panel.append(h('header', {}, h('b', {}, title), move), h('p', { dir: 'auto' }, message), ...ending);
  }
  // Many pages close their dialog on a click outside it.
  for (const type of STOPPED_EVENTS) panel.addEventListener(type, (event) => event.stopPropagation());
  return panel;
}
