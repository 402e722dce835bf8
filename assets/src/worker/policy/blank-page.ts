// A blank page takes the origin of whoever asked for it. Through the debugger or `tabs.update` that is the
// extension, whose origin no agent's code may run in. So the page that is there asks for it.

import { POLICY_TIMES } from '../../shared/timing.ts';
import { type Fields, sendCommand } from '../cdp/send.ts';
import { sleep } from '../platform/async.ts';
import { parseAddress } from '../settings/rules.ts';
import type { Tab } from '../tabs/tab.ts';
import { Refusal } from './admit.ts';

export function goesToBlank(method: string, params: Fields): boolean {
  return method === 'Page.navigate' && parseAddress(String(params.url))?.protocol === 'about:';
}

/** Stands in for `Page.navigate`, and answers as it does. */
export async function openBlank(tab: Tab, params: Fields, sessionId?: string): Promise<object> {
  if (sessionId || (params.frameId && params.frameId !== tab.mainFrameId))
    throw new Refusal('Page.navigate may not make a frame blank; set its src from the page.');
  if (!/^about:blank([?#]|$)/.test(params.url ?? ''))
    throw new Refusal('The only about: page open to agents is about:blank.');
  let unsubscribe = (): void => {};
  const outcome = await new Promise<object>((resolve, reject) => {
    unsubscribe = tab.subscribe((event) => {
      if (!event || event.sessionId) return;
      if (event.method === 'Page.navigatedWithinDocument' && event.params.url.startsWith('about:')) resolve({});
      if (event.method === 'Page.frameNavigated' && !event.params.frame.parentId)
        resolve({ loaderId: event.params.frame.loaderId });
    });
    void sleep(POLICY_TIMES.blankCommit).then(() => resolve({ errorText: 'net::ERR_ABORTED' }));
    const expression = `location.href = ${JSON.stringify(params.url)}`;
    sendCommand(tab.id, 'Runtime.evaluate', { expression }).catch(reject);
  }).finally(() => unsubscribe());
  return { frameId: tab.mainFrameId, ...outcome };
}
