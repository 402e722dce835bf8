import { receiptReply } from '../reply/receipt.ts';
import { tabId, target } from '../toolkit/common-arguments.ts';
import { defineTool, UsageError } from '../toolkit/define.ts';

export const upload = defineTool({
  name: 'upload',
  description: 'Give files to a file input, a button that opens a chooser, or a drop zone.',
  help: "Without a target they go to the chooser that the last click opened, or to the page's only file input.",
  effect: 'act',
  showsChanges: true,
  args: { target, paths: { type: 'array', items: { type: 'string' }, required: true }, tabId },
  positionals: ['target', 'paths'],
  async run({ paths, ...args }, { ask, files }) {
    if (paths.length === 0) throw new UsageError('paths is empty. Give at least one file.');
    const read = [];
    for (const path of paths) read.push(await files.readForUpload(path));
    return receiptReply(await ask('upload', { ...args, files: read }), { quiet: true });
  },
});
