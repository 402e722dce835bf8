import type { Result } from '../../../assets/src/protocol.ts';
import { Failure } from '../../../assets/src/shared/failure.ts';
import { parseTarget } from '../../../assets/src/shared/locator.ts';
import { escapePageText } from '../../../assets/src/shared/text.ts';
import { saveResult } from '../reply/saved.ts';
import { formatNotes, formatView } from '../reply/view.ts';
import { completeUrl } from '../toolkit/address.ts';
import { paging, saving, shaping, tabId, target } from '../toolkit/common-arguments.ts';
import { defineTool, UsageError } from '../toolkit/define.ts';

const MEDIA_TYPES = {
  markdown: 'text/markdown',
  text: 'text/plain',
  html: 'text/html',
  value: 'text/plain',
  style: 'text/plain',
};

export const read = defineTool({
  name: 'read',
  description: "The main content as Markdown with link URLs, or a target's text, HTML or value. Reads PDFs too.",
  help: 'Markdown and text take in frames and shadow roots, and leave hidden text out. A PDF gives its text in every format. The value of a code editor is its whole document. Secrets are masked in every format.',
  effect: 'read',
  args: {
    url: {
      type: 'string',
      help: "Reads this address with the user's login, in a tab that closes again. tabId is not used.",
    },
    target,
    format: {
      type: 'string',
      enum: ['markdown', 'text', 'html', 'value', 'style'],
      description: 'style: CSS rules; with no target, overflow and contrast',
      help: 'Default: markdown.',
    },
    search: shaping.search,
    ...paging,
    ...saving,
    tabId,
  },
  positionals: ['target'],
  async run({ saveTo, overwrite, format = 'markdown', ...given }, context) {
    // No selector starts like an address, so `read https://…` can only mean one.
    const isAddress = given.url === undefined && /^(https?|file):\/\//i.test(given.target ?? '');
    const { url, ...args } = isAddress ? { ...given, url: given.target, target: undefined } : given;
    if (format === 'value' && !args.target && !args.cursor)
      throw new UsageError('format=value needs a target: the field or the editor to read.');
    if (url !== undefined && args.target && parseTarget(args.target).ref !== undefined)
      throw new UsageError('A ref belongs to an open tab. With url, give the target as a CSS selector or by its name.');
    const ask = async (maxTokens: number | undefined): Promise<Result<'readUrl'>> => {
      if (url === undefined || args.cursor) return context.ask('read', { ...args, format, maxTokens });
      const destination = await context.files.checkUrl(completeUrl(url));
      const { target, search } = args;
      const view = await context.ask('readUrl', { ...destination, target, search, format, maxTokens });
      if (!view.failure) return view;
      throw new Failure(`${view.failure}\n${formatView({ ...view, text: escapePageText(view.text) }, 'read')}`);
    };
    if (saveTo === undefined) {
      const view = await ask(args.maxTokens);
      const isExact = format === 'html' || format === 'value' || format === 'style';
      const text = formatView({ ...view, text: isExact ? view.text : escapePageText(view.text) }, 'read');
      // A script that asks for one element wants no line about the tab.
      return {
        ok: true,
        text: args.target ? text.replace(/^[^\n]*\n?/, '') : text,
        value: view.text,
        isEscaped: !isExact,
      };
    }
    return saveResult(context, { saveTo, overwrite }, async (output) => {
      const { text, caveats } = await ask(0);
      await output.write(text);
      return { type: MEDIA_TYPES[format], lines: formatNotes(caveats) };
    });
  },
});
