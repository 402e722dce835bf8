import type { Copied } from '../../../assets/src/protocol.ts';
import { Failure } from '../../../assets/src/shared/failure.ts';
import { escapePageText } from '../../../assets/src/shared/text.ts';
import { truncate } from '../reply/data.ts';
import { formatEffects, receiptReply } from '../reply/receipt.ts';
import type { Reply } from '../reply/reply.ts';
import { saveResult } from '../reply/saved.ts';
import { saving, tabId, target } from '../toolkit/common-arguments.ts';
import { defineTool, type ToolContext, UsageError } from '../toolkit/define.ts';

const TEXT_TOKENS = 3400;
/** The HTML repeats the text, at several times its size. */
const HTML_TOKENS = 400;
const MAX_PASTED = 1_000_000;

/** The HTML of plain cells only adds their styles to the text. */
const addsToText = (html: string): boolean =>
  /<table\b/i.test(html)
    ? /<(a|img)\s/i.test(html) || /<(p|h\d|li)\b/i.test(html.replace(/<table\b.*?<\/table>/gis, ''))
    : html.includes('<');

function copiedReply({ text, html, receipt }: Copied, maxTokens?: number): Reply {
  const htmlTokens = maxTokens === undefined ? HTML_TOKENS : Math.ceil(maxTokens / 4);
  const textTokens = maxTokens === undefined ? TEXT_TOKENS : maxTokens - (html && maxTokens > 1 ? htmlTokens : 0);
  const lines = [
    receipt.did,
    ...formatEffects(receipt),
    'text:',
    truncate(escapePageText(text), 'saveTo writes all of it', textTokens),
    ...(addsToText(html)
      ? ['html:', truncate(escapePageText(html), 'saveTo=NAME.html writes all of it', htmlTokens)]
      : []),
  ];
  return { ok: true, text: lines.join('\n'), value: text, receipt, isEscaped: true };
}

function saveCopy(
  copy: () => Promise<Copied>,
  file: { saveTo: string; overwrite?: boolean },
  context: ToolContext,
): Promise<Reply> {
  return saveResult(context, file, async (output) => {
    const { text, html, receipt } = await copy();
    if (receipt.failure || !receipt.did) throw new Failure(receiptReply(receipt).text);
    const isHtml = /\.html?$/i.test(file.saveTo);
    if (isHtml && !html)
      throw new Failure('This copy has no HTML, or a secret in it. Save its text under another ending, such as .txt.');
    await output.write(isHtml ? html : text);
    return { type: isHtml ? 'text/html' : 'text/plain', lines: formatEffects(receipt) };
  });
}

export const clipboard = defineTool({
  name: 'clipboard',
  description: 'Copy or paste within the page. Canvas sheets: TSV.',
  help: 'It works on the selection or the target, and never on the system clipboard. In a spreadsheet, click a cell or drag over a range first; cells are tab-separated lines, and saveTo gives their HTML. Nothing is kept between calls: paste needs text or html.',
  effect: 'act',
  showsChanges: true,
  args: {
    action: { type: 'string', enum: ['copy', 'paste'], required: true },
    text: { type: 'string', help: 'For paste.' },
    html: { type: 'string', help: 'For paste. Without text, its own text goes with it.' },
    crlf: {
      type: 'boolean',
      unlisted: true,
      help: 'For paste: ends every line of text with CR LF, also the last, as Excel does. Some spreadsheets need that.',
    },
    target,
    saveTo: {
      type: 'string',
      help: 'For copy: writes the whole text to this file, or the HTML if its name ends in .html.',
    },
    overwrite: { ...saving.overwrite, unlisted: true },
    tabId,
  },
  positionals: ['action', 'text'],
  async run({ action, text, html, crlf, saveTo, overwrite, ...args }, context) {
    if (action === 'paste') {
      if (saveTo !== undefined) throw new UsageError('saveTo goes with action=copy.');
      if (!text && !html) throw new UsageError('paste needs text or html. Nothing is kept from an earlier copy.');
      if ((text?.length ?? 0) + (html?.length ?? 0) > MAX_PASTED)
        throw new UsageError('A paste takes at most 1,000,000 characters. Paste it in parts.');
      const lines = crlf && text ? `${text.replace(/\r?\n$/, '')}\n`.replace(/\r?\n/g, '\r\n') : text;
      return receiptReply(await context.ask('clipboardPaste', { ...args, text: lines, html }), { quiet: true });
    }
    if (text || html)
      throw new UsageError('text and html go with action=paste. To copy a passage, use browser_select_text first.');
    const copy = (): Promise<Copied> => context.ask('clipboardCopy', args);
    if (saveTo !== undefined) return saveCopy(copy, { saveTo, overwrite }, context);
    const copied = await copy();
    return copied.receipt.failure ? receiptReply(copied.receipt) : copiedReply(copied, context.shape?.maxTokens);
  },
});
