import { saveResult } from '../reply/saved.ts';
import { formatNotes, formatView } from '../reply/view.ts';
import { paging, saving, tabId, target } from '../toolkit/common-arguments.ts';
import { defineTool } from '../toolkit/define.ts';

export const snapshot = defineTool({
  name: 'snapshot',
  description: 'The page as text, with controls as [ref role "name" states].',
  help: 'A long page gives its dialog, alerts, focus and viewport first, then an outline; the cursor gives all the rest in order. An element that only a listener makes clickable is found in the document and in the 200 shadow roots nearest the viewport.',
  effect: 'read',
  args: {
    target,
    search: { type: 'string', description: 'Only lines with this text' },
    interactive: { type: 'boolean', description: 'Only controls and alerts' },
    ...paging,
    ...saving,
    tabId,
  },
  async run({ saveTo, overwrite, ...args }, context) {
    if (saveTo === undefined) {
      const view = await context.ask('snapshot', args);
      return { ok: true, text: formatView(view), value: view.tab, isEscaped: true };
    }
    return saveResult(context, { saveTo, overwrite }, async (output) => {
      const view = await context.ask('snapshot', { ...args, maxTokens: 0 });
      await output.write(`${formatView(view)}\n`);
      return { type: 'text/plain', lines: formatNotes(view.caveats) };
    });
  },
});
