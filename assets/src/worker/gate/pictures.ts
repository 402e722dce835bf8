// Pictures show neither blocked frames nor the extension's overlay.
import { ignore, type Job, sleep } from '../job.ts';
import { withoutOverlay } from '../sight/overlay.ts';
import { Refusal } from './admit.ts';
import { isFile, objectionToFile } from './files.ts';
import { mayHoldLimits } from './limited-frames.ts';
import { isBlocked } from './policy.ts';

const PAINT_MS = 150;
const BLANK_CSS = `
:root, :modal, :popover-open, ::backdrop { opacity: 0 !important; transition: none !important }
:root, body { background: none !important }`;

const unfit = (): Refusal =>
  new Refusal('The page has a blocked frame that could not be left out of a picture; use browser_snapshot.');

async function blockedDocuments(job: Job, tabId: number): Promise<string[]> {
  const frames = (await chrome.webNavigation.getAllFrames({ tabId })) ?? [];
  const judged = frames.map(async ({ url, errorOccurred, documentId }) => {
    // A data: frame is its parent's work.
    const isClosed = (!url.startsWith('data:') && isBlocked(url)) || (isFile(url) && (await objectionToFile(job, url)));
    return isClosed && !errorOccurred ? [documentId] : [];
  });
  return (await Promise.all(judged)).flat();
}

/** The style that blanks a frame is inside it, where no agent can undo it. */
async function withoutBlockedFrames<Value>(job: Job, tabId: number, take: () => Promise<Value>): Promise<Value> {
  const documentIds = await blockedDocuments(job, tabId);
  const style = { target: { tabId, documentIds }, css: BLANK_CSS, origin: 'USER' } as const;
  try {
    if (documentIds.length > 0) {
      await chrome.scripting.insertCSS(style).catch(() => Promise.reject(unfit()));
      await sleep(PAINT_MS);
    }
    const picture = await take();
    if ((await blockedDocuments(job, tabId)).some((id) => !documentIds.includes(id))) throw unfit();
    return picture;
  } finally {
    if (documentIds.length > 0) chrome.scripting.removeCSS(style).catch(ignore);
  }
}

export const takePicture = <Value>(job: Job, tabId: number, take: () => Promise<Value>): Promise<Value> =>
  withoutOverlay(tabId, mayHoldLimits(tabId) ? () => withoutBlockedFrames(job, tabId, take) : take);
