// Pictures show neither blocked frames nor the extension's overlay.

import { POLICY_TIMES } from '../../shared/timing.ts';
import { ignore, sleep } from '../platform/async.ts';
import { browser } from '../platform/platform.ts';
import { isBlocked } from '../settings/rules.ts';
import type { CallContext } from '../tabs/call-context.ts';
import { withoutOverlay } from '../tabs/overlay.ts';
import { Refusal } from './admit.ts';
import { fileDenialReason, isFile } from './files.ts';
import { mayHaveLimits } from './limited-frames.ts';

const BLANK_CSS = `
:root, :modal, :popover-open, ::backdrop { opacity: 0 !important; transition: none !important }
:root, body { background: none !important }`;

const cannotBlank = (): Refusal =>
  new Refusal('The page has a blocked frame that could not be left out of a picture; use browser_snapshot.');

async function blockedDocuments(call: CallContext, tabId: number): Promise<string[]> {
  const frames = (await browser.webNavigation.getAllFrames({ tabId })) ?? [];
  const judged = frames.map(async ({ url, errorOccurred, documentId }) => {
    // A data: frame's content comes from its parent.
    const isClosed =
      (!url.startsWith('data:') && isBlocked(url)) || (isFile(url) && (await fileDenialReason(call, url)));
    return isClosed && !errorOccurred ? [documentId] : [];
  });
  return (await Promise.all(judged)).flat();
}

/** The style that blanks a frame is inside it, where no agent can undo it. */
async function withoutBlockedFrames<Value>(
  call: CallContext,
  tabId: number,
  take: () => Promise<Value>,
): Promise<Value> {
  const documentIds = await blockedDocuments(call, tabId);
  const style = { target: { tabId, documentIds }, css: BLANK_CSS, origin: 'USER' } as const;
  try {
    if (documentIds.length > 0) {
      await browser.scripting.insertCSS(style).catch(() => Promise.reject(cannotBlank()));
      await sleep(POLICY_TIMES.blankFrames);
    }
    const picture = await take();
    if ((await blockedDocuments(call, tabId)).some((id) => !documentIds.includes(id))) throw cannotBlank();
    return picture;
  } finally {
    if (documentIds.length > 0) browser.scripting.removeCSS(style).catch(ignore);
  }
}

export const takePicture = <Value>(call: CallContext, tabId: number, take: () => Promise<Value>): Promise<Value> =>
  withoutOverlay(tabId, mayHaveLimits(tabId) ? () => withoutBlockedFrames(call, tabId, take) : take);
