// A client works by running code, so on a site with the rule Ask it needs the answer "Allow for this task".

import type { AskedAction } from '../../shared/questions.ts';
import { POLICY_TIMES } from '../../shared/timing.ts';
import { clock } from '../platform/platform.ts';
import { admitAnswer, ask, PageChanged, pageIn, questionEnds, Waiting, wordWaiting } from '../policy/ask.ts';
import { siteRefusal, Unasked } from '../policy/gate.ts';
import { levelOf } from '../settings/rules.ts';
import type { CallContext } from '../tabs/call-context.ts';

/** What a script itself does. A library sends much else to every frame, of which the user should not be asked. */
const SCRIPTS_OWN =
  /^(Input\.(?!set)|Runtime\.(evaluate|callFunctionOn)$|Page\.navigate$|Target\.|(Network|Storage)\.(set|delete)Cookies?$)/;

export const SCRIPT_ACTION: AskedAction = { command: 'relay', isCode: true };

/** A page that arrived on the site unasked would close for its client. */
export function admitDestination({ caller }: CallContext, tabId: number, url: string): void {
  const refusal = levelOf(url) === 'ask' && siteRefusal(caller, url, 'code', 'That address');
  if (refusal) throw refusal instanceof Unasked ? refusal.inTab(tabId) : refusal;
}

/** `handle` has sent nothing when it throws `Unasked`, so it runs again on the answer. */
export async function askFirst(call: CallContext, method: string, handle: () => Promise<unknown>): Promise<unknown> {
  const end = clock.now() + POLICY_TIMES.relayQuestion;
  for (;;) {
    try {
      return await handle();
    } catch (error) {
      if (!(error instanceof Unasked) || !SCRIPTS_OWN.test(method)) throw error;
      const page = await pageIn(error.tabId);
      ask(call, error, SCRIPT_ACTION);
      if (!(await questionEnds(call, error.address, end - clock.now())))
        throw new Waiting(`${wordWaiting(error.address)}. This command has not run; send it again once they allow it.`);
      await admitAnswer(call, error);
      if ((await pageIn(error.tabId)) !== page) throw new PageChanged();
    }
  }
}
