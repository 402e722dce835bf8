import { escapePageText } from '../../../assets/src/shared/text.ts';
import { saveResult } from '../reply/saved.ts';
import { formatNotes, formatView } from '../reply/view.ts';
import { paging, saving, shaping, tabId, target } from '../toolkit/common-arguments.ts';
import { defineTool, UsageError } from '../toolkit/define.ts';

const MEDIA_TYPES = { markdown: 'text/markdown', text: 'text/plain', html: 'text/html', value: 'text/plain' };

export const read = defineTool({
  name: 'read',
  description: "The main content as Markdown with link URLs, or a target's text, HTML or value.",
  help: 'Markdown and text take in frames and shadow roots, and leave hidden text out. The value of a code editor is its whole document. Secrets are masked in every format.',
  effect: 'read',
  args: {
    target,
    format: { type: 'string', enum: ['markdown', 'text', 'html', 'value'], help: 'Default: markdown.' },
    search: shaping.search,
    ...paging,
    ...saving,
    tabId,
  },
  positionals: ['target'],
  async run({ saveTo, overwrite, format = 'markdown', ...args }, context) {
    if (format === 'value' && !args.target && !args.cursor)
      throw new UsageError('format=value needs a target: the field or the editor to read.');
    if (saveTo === undefined) {
      const view = await context.ask('read', { ...args, format });
      const isExact = format === 'html' || format === 'value';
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
      const { text, caveats } = await context.ask('read', { ...args, format, maxTokens: 0 });
      await output.write(text);
      return { type: MEDIA_TYPES[format], lines: formatNotes(caveats) };
    });
  },
});
