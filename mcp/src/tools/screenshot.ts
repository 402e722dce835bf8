import { saveResult } from '../reply/saved.ts';
import { formatNotes } from '../reply/view.ts';
import { saving, tabId, target } from '../toolkit/common-arguments.ts';
import { defineTool, UsageError } from '../toolkit/define.ts';

function formatOfPath(path = ''): 'png' | 'jpeg' | 'pdf' {
  return /\.pdf$/i.test(path) ? 'pdf' : /\.jpe?g$/i.test(path) ? 'jpeg' : 'png';
}

export const screenshot = defineTool({
  name: 'screenshot',
  description: 'A picture of the viewport, a target or the full page.',
  help: 'Inline pictures stay within 2000 px a side, and a long page comes in up to five tiles. To keep an MCP reply under 1 MB, a heavy picture becomes a JPEG, and is shrunk if it must be. A saved one keeps its full size, up to 7,500 by 30,000 px. A PDF is always saved.',
  effect: 'read',
  args: {
    target,
    fullPage: { type: 'boolean' },
    labels: { type: 'boolean', description: 'Draw refs' },
    format: { type: 'string', enum: ['png', 'jpeg', 'pdf'], help: "Default: by saveTo's ending, else png." },
    ...saving,
    tabId,
  },
  positionals: ['saveTo'],
  async run({ saveTo: path, overwrite, format = formatOfPath(path), ...args }, context) {
    if (format === 'pdf' && (args.target || args.labels))
      throw new UsageError('A PDF is of the whole page; leave out target and labels.');
    const saveTo = path ?? (format === 'pdf' ? context.files.temporaryPath('page.pdf') : undefined);
    const params = { ...args, format, keepsSize: context.precedesPixels };
    if (saveTo === undefined) {
      const { tab, mimeType, parts, notes } = await context.ask('screenshot', {
        ...params,
        room: context.imageRoom,
        inline: true,
      });
      const size = `${parts[0]?.width}x${parts.reduce((sum, { height }) => sum + height, 0)}`;
      const images = parts.map(({ base64 }) => ({ mimeType, base64 }));
      const text = [`screenshot of ${tab.tab}, ${size}`, ...formatNotes(notes)].join('\n');
      return { ok: true, text, value: tab, images };
    }
    return saveResult(context, { saveTo, overwrite }, async (output) => {
      const { mimeType, parts, notes } = await context.ask('screenshot', { ...params, inline: false });
      await output.write(Buffer.from(parts[0]?.base64 ?? '', 'base64'));
      return { type: mimeType, lines: formatNotes(notes) };
    });
  },
});
