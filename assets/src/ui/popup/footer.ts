// The bottom of the popup: the shortcut that pauses all agents, and the way to the first-run page.
import { FIRST_RUN_PAGE } from '../../shared/presence.ts';
import { h } from '../dom.ts';
import { button, byId, redraw } from '../widgets.ts';
import type { Model } from './model.ts';

/** Edge and other browsers lead this address to their own page. */
export const editShortcuts = (): unknown => chrome.tabs.create({ url: 'chrome://extensions/shortcuts' });

export function drawFooter({ shortcut, strings, language }: Model): void {
  redraw(byId('bottom'), [shortcut, language], () => {
    const edit = button('shortcut', shortcut ? '' : strings.setShortcut, editShortcuts, 'link');
    if (shortcut) Object.assign(edit, { title: strings.changeShortcut }).append(h('kbd', {}, shortcut));
    const keys = h('small', {}, edit, !!shortcut && strings.pausesAll);
    return [
      keys,
      button('first-run', strings.gettingStarted, () => chrome.tabs.create({ url: FIRST_RUN_PAGE }), 'link'),
    ];
  });
}
