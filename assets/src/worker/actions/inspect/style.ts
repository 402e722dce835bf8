// `browser_read` with `format: style`.
import type { Protocol } from 'devtools-protocol';
import type { Content } from '../../../page/actions/read/content.ts';
import { maskUrl } from '../../../shared/secrets.ts';
import { sourcePath } from '../../../shared/source-map.ts';
import { shorten, squeeze } from '../../../shared/text.ts';
import { LOG_TIMES } from '../../../shared/timing.ts';
import { Frame } from '../../frames/frame.ts';
import { locateToRead } from '../../frames/locate.ts';
import type { TabContext } from '../../frames/tab-context.ts';
import { atMost, ignore } from '../../platform/async.ts';
import { isBlocked } from '../../policy/gate.ts';
import { type AppliedRule, appliedRules } from './cascade.ts';

type Sheet = Protocol.CSS.CSSStyleSheetHeader;

const MAX_SELECTOR = 160;
const MAX_DECLARATION = 200;
/** A development server names the file of a `<style>` in an attribute. */
const STYLE_FILE = /^([^?]+\.(?:css|s[ac]ss|less|styl|vue|svelte|astro))(\?|$)/;

async function fileOf(
  frame: Frame,
  sheet: Sheet,
  { line, column }: NonNullable<AppliedRule['place']>,
): Promise<string> {
  const { sourceURL, sourceMapURL, ownerNode, startLine, isInline } = sheet;
  if (sourceMapURL) {
    const place = { url: sourceURL || frame.url, line, column, mapAddress: sourceMapURL };
    const locating = frame.context.tab.console.maps.locate(place, {
      frameId: frame.frameId,
      sessionId: frame.sessionId,
    });
    const found = await atMost(LOG_TIMES.inLog, locating);
    if (typeof found === 'object') return `${found.source}:${found.line + 1}`;
  }
  const isOwnSite = sourceURL.startsWith(`${URL.parse(frame.url)?.origin}/`);
  if (sourceURL)
    return `${isInline ? '<style> in the page' : isOwnSite ? sourcePath(sourceURL, frame.url) : sourceURL}:${startLine + line + 1}`;
  const owner = ownerNode && (await frame.send('DOM.describeNode', { backendNodeId: ownerNode }).catch(ignore));
  const file = (owner ? (owner.node.attributes ?? []) : []).map((value) => STYLE_FILE.exec(value)?.[1]).find(Boolean);
  // The lines of what a preprocessor made are not those of its file.
  return file ? `${file}${file.endsWith('.css') ? `:${line + 1}` : ''}` : 'added by a script';
}

async function ruleLines(frame: Frame, id: number): Promise<string[]> {
  const { tab } = frame.context;
  const objectId = await frame.element(id);
  const sheets = new Map<string, Sheet>();
  const unsubscribe = tab.subscribe((event) => {
    if (event?.method === 'CSS.styleSheetAdded' && event.sessionId === frame.sessionId)
      sheets.set(event.params.header.styleSheetId, event.params.header);
  });
  const session = tab.attachment.session(frame.sessionId);
  const leases = [session.lease('DOM.enable', {}), session.lease('CSS.enable', {})];
  try {
    await frame.context.race(() => Promise.all(leases.map(({ applied }) => applied)));
    const nodeIdOf = async (): Promise<number> => (await frame.send('DOM.requestNode', { objectId })).nodeId;
    // Asking for the document again would end the node ids that a CDP client holds.
    const nodeId = (await nodeIdOf()) || (await frame.send('DOM.getDocument', { depth: 0 }).then(nodeIdOf));
    const lines = appliedRules(await frame.send('CSS.getMatchedStylesForNode', { nodeId })).map(
      async ({ selector, declarations, place, isInherited }) => {
        const sheet = place && sheets.get(place.sheetId);
        if (sheet && isBlocked(sheet.sourceURL || frame.url)) return '(a rule from a site that the user has blocked)';
        const file = sheet ? ` (${maskUrl(await fileOf(frame, sheet, place))})` : '';
        const body = declarations.map((one) => shorten(maskUrl(squeeze(one)), MAX_DECLARATION)).join('; ');
        const head = shorten(maskUrl(squeeze(selector)), MAX_SELECTOR);
        return `${isInherited ? 'inherited from ' : ''}${head} { ${body} }${file}`;
      },
    );
    return await Promise.all(lines);
  } finally {
    unsubscribe();
    for (const { release } of leases.reverse()) release();
  }
}

export async function styleOf(context: TabContext, target: string | undefined): Promise<Content> {
  if (!target) {
    const { lines, caveats } = await new Frame(context).call('styleFaults');
    return { text: lines.join('\n'), caveats };
  }
  const { frame, id } = await locateToRead(context, target);
  const box = await frame.call('boxLines', id);
  // A file: page can load any file as a style sheet.
  if (frame.url.startsWith('file:'))
    return { text: box.join('\n'), caveats: ['the rules of a file: page are not read'] };
  const rules = await ruleLines(frame, id);
  return {
    text: [...box, ...(rules.length > 0 ? rules : ["only the browser's own rules apply"])].join('\n'),
    caveats: [],
  };
}
