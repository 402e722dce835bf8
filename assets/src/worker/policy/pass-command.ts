// The one way for a call's DevTools commands to reach a tab, whether a tool, `browser_cdp` or a CDP client sends them.

import type { CallContext } from '../tabs/call-context.ts';
import { withoutBlocked } from '../tabs/event-filter.ts';
import { showCursor } from '../tabs/overlay.ts';
import { tabFor } from '../tabs/tab.ts';
import { admitChange, admitFrame } from './admit.ts';
import { goesToBlank, openBlank } from './blank-page.ts';
import { withoutClosedCookies } from './cookies.ts';
import { admitInput, mayHaveLimits } from './limited-frames.ts';
import { takePicture } from './pictures.ts';
import { admitCommand, admitFileVisit, type GateCommand } from './raw.ts';
import { yieldRawInput } from './raw-input.ts';
import { HOUSEKEEPING, PICTURE } from './raw-methods.ts';

/** Admits a command, sends it, and leaves out of its result what belongs to blocked sites. */
export async function passCommand<Value>(call: CallContext, command: GateCommand): Promise<Value> {
  const { tabId, method, params = {}, sessionId, raw } = command;
  const tab = tabFor(tabId);
  const isInput = method.startsWith('Input.');
  if (raw) {
    await tab.admissions.add(async () => {
      await admitCommand(call, command);
      if (isInput) await yieldRawInput(tab, method, params, sessionId);
    });
  } else if (isInput) {
    admitChange(tabId);
    if (mayHaveLimits(tabId)) await tab.admissions.add(() => admitInput(call, command));
  } else admitFileVisit(tabId, method, params);

  if (raw && method === 'Input.dispatchMouseEvent' && !sessionId)
    showCursor(tabId, { x: Number(params.x), y: Number(params.y), label: call.caller.label });
  if (raw || (method.startsWith('Input.') && params.type !== 'mouseMoved')) call.hasActed = true;
  if (goesToBlank(method, params)) return (await openBlank(tab, params, sessionId)) as Value;
  const sendRaw = (): Promise<unknown> => tab.raw.send(call.caller.session, method, params, sessionId);
  const { send = raw ? sendRaw : () => tab.attachment.session(sessionId).send(method, params) } = command;
  const deliver = isInput ? () => tab.userInput.send(method, params, sessionId, send) : send;
  const capture = method === 'Page.captureScreenshot' ? () => tab.leases.whileCapturing(send) : send;
  const result = (await (PICTURE.test(method) ? takePicture(call, tabId, capture) : deliver())) as Value;
  if (!raw) return result;
  // A command that waited for a navigation ran in the page that came.
  if (!HOUSEKEEPING.test(method)) await admitFrame(call, tabId, tab.frames.rootOf(sessionId)?.id, 'read');
  return withoutClosedCookies(call.caller, withoutBlocked(method, result));
}
