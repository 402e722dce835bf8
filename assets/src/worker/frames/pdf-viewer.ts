// Asks Chrome's own PDF viewer for a document's text. The viewer is a frame inside the PDF's document.
import { PDF_TIMES } from '../../shared/timing.ts';
import type { FrameContexts } from '../cdp/frame-tree.ts';
import { clock } from '../platform/platform.ts';
import { PDF_VIEWER_ORIGIN } from '../settings/rules.ts';
import { timeLeft } from '../tabs/call-context.ts';
import { type Frame, orPageGone } from './frame.ts';
import { ignorePageGone, PageGone } from './tab-context.ts';

export const MAX_PAGES = 2000;

export interface ViewerAnswer {
  state: 'read' | 'absent' | 'loading' | 'reading' | 'locked' | 'damaged' | 'too-long' | 'in-field';
  pages?: number;
  text?: string;
  /** The file lacks the mark that ends a PDF. The viewer shows such a file as far as it goes, and says nothing. */
  isCut?: boolean;
  /** The passage that was selected before, which reading has replaced. */
  lostSelection?: string;
}

/** The viewer's messages tell none of this, and have none that clears a selection. Any name may be gone in another version. */
interface Viewer extends HTMLElement {
  documentDimensions?: { pageDimensions?: unknown[] };
  formFieldFocus_?: string;
  pluginController_?: {
    getEventTarget?(): EventTarget;
    setPresentationMode?(isOn: boolean): void;
    getSaveDataBlock?(
      kind: string,
      offset: number,
      size: number,
    ): Promise<{ dataToSave: ArrayBuffer; totalFileSize: number }>;
  };
  /** The reading outlasts a call, so that one which is cut off leaves no selection either. */
  tmwdReading?: { done: Promise<void>; answer: ViewerAnswer };
}

/** Runs in the viewer. */
async function askViewer(maxPages: number, waitMs: number): Promise<ViewerAnswer> {
  const viewer = document.querySelector<Viewer>('pdf-viewer');
  if (!viewer?.shadowRoot || document.readyState !== 'complete') return { state: 'loading' };
  const countPages = (): number | undefined => viewer.documentDimensions?.pageDimensions?.length;
  const isTooLong = (): boolean => (countPages() ?? 0) > maxPages;
  if (viewer.shadowRoot.querySelector('viewer-password-dialog')) return { state: 'locked' };
  if (viewer.shadowRoot.querySelector('viewer-error-dialog')) return { state: 'damaged' };
  if (isTooLong()) return { state: 'too-long', pages: countPages() };

  const selectedText = (): Promise<string> =>
    new Promise((resolve) => {
      addEventListener('message', function onReply({ source, data }) {
        if (source !== window || data?.type !== 'getSelectedTextReply') return;
        removeEventListener('message', onReply);
        resolve(data.selectedText);
      });
      postMessage({ type: 'getSelectedText' });
    });
  const isCut = async (): Promise<boolean | undefined> => {
    const { pdfViewerPrivate } = chrome as { pdfViewerPrivate?: { SaveRequestType?: { ORIGINAL?: string } } };
    const original = pdfViewerPrivate?.SaveRequestType?.ORIGINAL;
    const controller = viewer.pluginController_;
    if (!original || !controller?.getSaveDataBlock) return undefined;
    const { totalFileSize } = await controller.getSaveDataBlock(original, 0, 1);
    const size = Math.min(totalFileSize, 4096);
    const { dataToSave } = await controller.getSaveDataBlock(original, totalFileSize - size, size);
    return !new TextDecoder().decode(dataToSave).includes('%%EOF');
  };
  const read = async (answer: ViewerAnswer): Promise<void> => {
    // The viewer holds messages back until the whole file has loaded.
    const before = await selectedText();
    if (isTooLong()) return;
    if (viewer.formFieldFocus_ === 'text') return void Object.assign(answer, { state: 'in-field' });
    answer.state = 'reading';
    postMessage({ type: 'selectAll' });
    const text = await selectedText();
    // Leaving presentation mode clears the selection, and changes nothing else when that mode is off.
    if (!document.fullscreenElement) viewer.pluginController_?.setPresentationMode?.(false);
    Object.assign(answer, { state: 'read', text, lostSelection: before, isCut: await isCut().catch(() => true) });
  };
  if (!viewer.tmwdReading) {
    const answer: ViewerAnswer = { state: 'loading' };
    viewer.tmwdReading = { answer, done: read(answer) };
  }
  const { answer, done } = viewer.tmwdReading;
  const listening = new AbortController();
  await new Promise<void>((resolve, reject) => {
    done.then(resolve, reject);
    setTimeout(resolve, waitMs);
    // Once it has the count, the viewer spends seconds on an element for each page, and no timer runs.
    viewer.pluginController_
      ?.getEventTarget?.()
      .addEventListener('PluginControllerEventType.PLUGIN_MESSAGE', () => isTooLong() && resolve(), listening);
  });
  listening.abort();
  if (isTooLong()) return { state: 'too-long', pages: countPages() };
  const told = { ...answer, pages: countPages() };
  answer.lostSelection = undefined;
  // Text may yet come: Chrome reads some scans after a while, and a field loses the focus.
  if (!/loading|reading/.test(answer.state) && !answer.text) viewer.tmwdReading = undefined;
  return told;
}

/** The viewer of such a document may be too busy to say it again. By the viewer's frame and document. Lost on a restart. */
const tooLong = new WeakMap<FrameContexts, ViewerAnswer>();

async function askOnce(frame: Frame): Promise<ViewerAnswer> {
  const { context } = frame;
  if (frame.isLeft) throw new PageGone();
  await context.attach();
  const inside = context.tab.frames.childrenOf(frame.frameId);
  const contexts = inside.find(({ origin }) => origin === PDF_VIEWER_ORIGIN)?.contexts;
  if (!contexts?.main) return { state: 'absent' };
  const known = tooLong.get(contexts);
  if (known) return known;
  const { main, sessionId } = contexts;
  const expression = `(${askViewer})(${MAX_PAGES}, ${PDF_TIMES.ask})`;
  const params = { expression, contextId: main, awaitPromise: true, returnByValue: true };
  const answer = await context
    .send('Runtime.evaluate', params, { sessionId })
    .catch((error) => ignorePageGone(orPageGone(error)));
  const told: ViewerAnswer = answer?.result.value ?? { state: 'absent' };
  if (told.state === 'too-long') tooLong.set(contexts, told);
  return told;
}

const isPending = ({ state }: ViewerAnswer): boolean => /absent|loading|reading/.test(state);

/** What the viewer in a PDF's frame says within `ms`. */
export async function viewerAnswer(frame: Frame, ms: number): Promise<ViewerAnswer> {
  const { context } = frame;
  const ask = (): Promise<ViewerAnswer> => askOnce(frame);
  const start = clock.now();
  const isSettled = (answer: ViewerAnswer): boolean =>
    !isPending(answer) || (answer.state === 'absent' && clock.now() - start > PDF_TIMES.viewer);
  const answer = await context.poll(ask, isSettled, Math.min(ms, timeLeft(context.call) - 2 * PDF_TIMES.ask));
  await frame.admit('read');
  const isYoung = answer.state === 'absent' && !isSettled(answer);
  return isYoung ? { state: 'loading' } : answer;
}
