// Only the server can resolve a path, so a file: document is closed until the caller's file guard has passed it.
import { POLICY_TIMES } from '../../shared/timing.ts';
import { clock } from '../platform/platform.ts';
import { parseAddress } from '../settings/rules.ts';
import type { CallContext } from '../tabs/call-context.ts';

const NO_ANSWER = 'A file: address has to pass the file guard; open it with browser_navigate.';

/** Both are lost on a restart, as the calls are. */
const asked = new WeakMap<CallContext, Map<string, Promise<string | undefined>>>();
const waiting = new Map<string, (denialReason?: string) => void>();

export const isFile = (address: string): boolean =>
  !address.startsWith('http') && parseAddress(address)?.protocol === 'file:';

/** Why the guard refuses a file: address, if it does. A call asks about each file once. */
export function fileDenialReason(call: CallContext, address: string, upload = false): Promise<string | undefined> {
  const url = parseAddress(address)?.href.replace(/[?#].*/, '') ?? address;
  const answers = asked.get(call) ?? new Map<string, Promise<string | undefined>>();
  const answer =
    answers.get(upload + url) ??
    new Promise<string | undefined>((resolve) => {
      const question = crypto.randomUUID();
      waiting.set(question, resolve);
      clock.setTimeout(() => answerAboutFile(question, NO_ANSWER), POLICY_TIMES.fileGuard);
      call.emit({ type: 'checkFile', question, url, upload });
    });
  asked.set(call, answers.set(upload + url, answer));
  return answer;
}

export function answerAboutFile(question: string, denialReason?: string): void {
  waiting.get(question)?.(denialReason);
  waiting.delete(question);
}

export function pathToUrl(path: string): string {
  const parts = path.replaceAll('\\', '/').split('/');
  const encoded = parts.map((part) => encodeURIComponent(part).replace(/%3A$/, ':')).join('/');
  // The guard refuses an address with a host, which is what a relative or a network path becomes.
  return /^[a-z]:\//i.test(encoded)
    ? `file:///${encoded}`
    : /^\/(?!\/)/.test(encoded)
      ? `file://${encoded}`
      : `file://relative/${encoded}`;
}
