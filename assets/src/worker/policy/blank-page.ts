// A blank page takes the origin of whoever asked for it. Through the debugger or `tabs.update` that is the
// extension, whose origin no agent's code may run in. So the page that is there asks for it.

import { documentsOf } from '../cdp/frame-tree.ts';
import { type CdpEvent, sendCommand } from '../cdp/send.ts';
import { browser, clock } from '../platform/platform.ts';
import { parseAddress } from '../settings/rules.ts';
import { Refusal } from './admit.ts';

const COMMIT_MS = 5000;

export function goesToBlank(method: string, params: { url?: unknown } = {}): boolean {
  return method === 'Page.navigate' && parseAddress(String(params.url))?.protocol === 'about:';
}

/** Stands in for `Page.navigate`, and answers as it does. */
export async function openBlank(
  tabId: number,
  params: { url?: string; frameId?: string } = {},
  sessionId?: string,
): Promise<object> {
  const { topId } = documentsOf(tabId);
  if (sessionId || (params.frameId && params.frameId !== topId))
    throw new Refusal('Page.navigate may not make a frame blank; set its src from the page.');
  if (!/^about:blank([?#]|$)/.test(params.url ?? ''))
    throw new Refusal('The only about: page open to agents is about:blank.');
  return new Promise((resolve, reject) => {
    const end = (result: object): void => {
      clock.clearTimeout(timer);
      browser.debugger.onEvent.removeListener(listen);
      resolve({ frameId: topId, ...result });
    };
    const listen = (source: chrome.debugger.DebuggerSession, name: string, details?: object): void => {
      const { method, params } = { method: name, params: details } as CdpEvent;
      if (source.tabId !== tabId || source.sessionId) return;
      if (method === 'Page.navigatedWithinDocument' && params.url.startsWith('about:')) end({});
      if (method === 'Page.frameNavigated' && !params.frame.parentId) end({ loaderId: params.frame.loaderId });
    };
    const timer = clock.setTimeout(() => end({ errorText: 'net::ERR_ABORTED' }), COMMIT_MS);
    browser.debugger.onEvent.addListener(listen);
    sendCommand(tabId, 'Runtime.evaluate', { expression: `location.href = ${JSON.stringify(params.url)}` }).catch(
      reject,
    );
  });
}
