// What the user sees on a page: the badge and notices, an agent's cursor and the handoff panel. It runs in the extension's world.

import { OVERLAY_TAG, type OverlayApi } from '../../shared/presence.ts';
import { UI_TIMES } from '../../shared/timing.ts';
import { h } from '../dom.ts';
import { handoffPanel } from './panel.ts';
import { Picker } from './picker.ts';
import { Signs } from './signs.ts';
import { STYLE } from './style.ts';

function createOverlay(): OverlayApi {
  const name = h('span');
  const cursor = h('div', { className: 'cursor', hidden: true, ariaHidden: 'true' }, h('i'), name);
  const layer = h('div', { className: 'layer', popover: 'manual' }, cursor);
  const signs = new Signs(layer);
  const picker = new Picker(layer);
  const host = document.createElement(OVERLAY_TAG);
  const root = host.attachShadow({ mode: 'closed' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE);
  root.adoptedStyleSheets = [sheet];
  root.append(layer);

  let panel: HTMLElement | undefined;
  let panelKey = '';
  /** How many are being taken. The overlay is hidden from them. */
  let screenshots = 0;
  const timers: Partial<Record<'check' | 'cursor' | 'conceal', AbortSignal>> = {};
  /** Not by `setTimeout`: the page script would count that as one of the page's timers, and wait for it. */
  function schedule(what: keyof typeof timers, ms: number, work: () => void): void {
    const timer = AbortSignal.timeout(ms);
    timers[what] = timer;
    timer.onabort = () => timers[what] === timer && work();
  }

  /** Puts the overlay in the document, or takes it out. `raise` puts it above everything else in the top layer. */
  function place(raise = false): void {
    // An extension that was switched off must not leave a green badge behind.
    const isNeeded = chrome.runtime?.id && (panel || signs.isShown || !cursor.hidden);
    if (!isNeeded) {
      host.remove();
      return;
    }
    // Everything outside a modal dialog is inert, and sign-in forms are often in one.
    const modal = panel && [...document.querySelectorAll('dialog:modal')].at(-1);
    const parent = modal ?? document.documentElement;
    if (parent && host.parentNode !== parent) parent.append(host);
    if (host.isConnected && raise) layer.togglePopover(false);
    if (host.isConnected) layer.togglePopover(true);
    signs.place();
    schedule('check', panel ? UI_TIMES.panelCheck : UI_TIMES.badgeCheck, place);
  }

  function setScreenshots(count: number): void {
    screenshots = Math.max(0, count);
    layer.classList.toggle('concealed', screenshots > 0);
  }

  return {
    show(view) {
      signs.show(view);
      const key = JSON.stringify([view.handoff, view.language]);
      if (key === panelKey) return place();
      panel?.remove();
      panel = handoffPanel(view, picker);
      picker.isOn = view.handoff?.picks === true;
      panelKey = key;
      if (panel) layer.append(panel);
      place(true);
    },

    point({ x, y, label }) {
      const appears = cursor.hidden === true;
      name.textContent = label;
      name.hidden = label === '';
      cursor.classList.toggle('glides', !appears);
      cursor.style.translate = `${x}px ${y}px`;
      cursor.hidden = false;
      place(appears || document.querySelector('dialog:modal, :popover-open') !== null);
      schedule('cursor', UI_TIMES.cursor, () => {
        cursor.hidden = true;
        place();
      });
    },

    picked: () => picker.taken,

    conceal(concealed) {
      setScreenshots(screenshots + (concealed ? 1 : -1));
      schedule('conceal', UI_TIMES.concealed, () => setScreenshots(0));
    },
  };
}

// An SVG or XML document cannot show HTML elements.
if (
  !Object.hasOwn(globalThis, 'tmwdOverlay') &&
  document.contentType !== 'image/svg+xml' &&
  document.createElement('div') instanceof HTMLElement
) {
  // An overlay from before the extension was reloaded may still be there.
  for (const old of document.querySelectorAll(OVERLAY_TAG)) old.remove();
  Object.defineProperty(globalThis, 'tmwdOverlay', { value: createOverlay() });
}
