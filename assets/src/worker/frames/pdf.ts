// A PDF as page text, or the reason why it gives none.
import type { Line } from '../../shared/model.ts';
import { maskCardNumbers } from '../../shared/secrets.ts';
import { count, quote, shorten, squeeze, withoutInvisibles } from '../../shared/text.ts';
import { PDF_TIMES } from '../../shared/timing.ts';
import { cutToTokens } from '../../shared/tokens.ts';
import { maskTyped } from '../../shared/typed-secrets.ts';
import { shownUrl } from '../tabs/info.ts';
import { isTemporary } from '../tabs/temporary.ts';
import type { Frame } from './frame.ts';
import { MAX_PAGES, type ViewerAnswer, viewerAnswer } from './pdf-viewer.ts';

const OPENING_TOKENS = 200;
const CUT_SHORT = ' (incomplete: the file breaks off before its end, so text may be missing)';

export interface Pdf {
  /** `a PDF of 3 pages` */
  name: string;
  text: string;
  /** Why there is no text, and what to do. It follows the name. */
  problem?: string;
}

const PROBLEMS: Record<ViewerAnswer['state'], string> = {
  read: 'gives no text, so it is probably a scan or a drawing',
  absent: "this browser's viewer does not open to the extension",
  loading: 'has not loaded whole yet; read it again, or with a larger timeout',
  reading: 'Chrome is still taking the text from; read it again, or with a larger timeout',
  locked: 'needs a password, which the user can enter in a tab that shows it, with browser_handoff',
  damaged: 'Chrome cannot open: the file is damaged, came only in part, or is no PDF',
  'too-long': `is over the limit of ${count(MAX_PAGES, 'pages')}`,
  'in-field': 'gives no text while one of its form fields has the focus; browser_read with its url reads a fresh copy',
};

function waysAround(frame: Frame, state: ViewerAnswer['state']): string[] {
  if (/loading|reading|in-field/.test(state)) return [];
  const { tab } = frame.context;
  const isClosed = isTemporary(tab.id);
  const request = tab.network.documentOf(frame.frameId);
  const isFetchable = /^(https?|blob):/.test(frame.url) && (request?.method ?? 'GET') === 'GET';
  const picture = 'browser_screenshot shows the page in view, and browser_scroll leads to the next';
  const where = frame.within || isClosed ? ', in a tab on its site,' : '';
  return [
    ...(/locked|damaged/.test(state) ? [] : [isClosed ? `after browser_navigate, ${picture}` : picture]),
    ...(isFetchable ? [`browser_fetch url=${shownUrl(frame.url)} with saveTo${where} saves the file`] : []),
  ];
}

function cleanText(text: string): string {
  const plain = text.replace(/\r\n?/g, '\n').replace(/(?![\n\t])\p{Cc}/gu, '');
  return maskTyped(maskCardNumbers(withoutInvisibles(plain))).trim();
}

/** Waits for at most `ms`. The text is whole or empty. */
export async function readPdf(frame: Frame, ms: number): Promise<Pdf> {
  const { state, pages, text: raw = '', isCut, lostSelection } = await viewerAnswer(frame, ms);
  if (lostSelection) {
    const passage = quote(shorten(squeeze(cleanText(lostSelection)), 200));
    frame.context.call.earlier.push({ type: 'note', text: `reading the PDF ended the selection of ${passage}` });
  }
  const name = `a PDF${pages ? ` of ${count(pages, 'pages')}` : ''}${isCut ? CUT_SHORT : ''}`;
  const text = cleanText(raw);
  const problem = text ? undefined : [`that ${PROBLEMS[state]}`, ...waysAround(frame, state)].join('; ');
  return { name, text, problem };
}

/** How long a snapshot waits for the text. */
export const glanceMs = (frame: Frame): number => (frame.within ? PDF_TIMES.frameGlance : PDF_TIMES.glance);

/** What stands for a PDF in a snapshot: its name, and its first lines or all. */
export async function linesOfPdf(frame: Frame, ms: number, isWhole = false): Promise<Line[]> {
  const { name, text, problem } = await readPdf(frame, ms);
  const shown = isWhole ? text : cutToTokens(text, OPENING_TOKENS);
  const about = problem ?? (shown === text ? 'with this text' : 'that begins as follows; browser_read gives all of it');
  const lines = shown.split('\n').map(squeeze).filter(Boolean);
  return [{ nodes: [`(${name} ${about})`], inViewport: true }, ...lines.map((line) => ({ nodes: [line] }))];
}
