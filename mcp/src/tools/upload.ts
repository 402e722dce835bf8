import type { Upload, UploadFile } from '../../../assets/src/protocol.ts';
import type { Files } from '../files/files.ts';
import { receiptReply } from '../reply/receipt.ts';
import { tabId, target } from '../toolkit/common-arguments.ts';
import { defineTool, UsageError } from '../toolkit/define.ts';

async function readAll(paths: string[], files: Files): Promise<Upload> {
  const read: UploadFile[] = [];
  for (const given of paths) {
    const listing = await files.listForUpload(given);
    if (listing && paths.length > 1)
      throw new UsageError(`${given} is a folder. Give one folder alone, or only files.`);
    if (!listing) read.push(await files.readForUpload(given));
    else {
      for (const { path, relativePath } of listing.entries)
        read.push({ ...(await files.readForUpload(path)), relativePath });
      return { files: read, folder: listing.folder };
    }
  }
  return { files: read };
}

export const upload = defineTool({
  name: 'upload',
  description: 'Give files or a folder to a file input, a button that opens a chooser, or a drop zone.',
  help: "Without a target they go to the chooser that the last click opened, or to the page's only file input. A folder goes alone, to an input that takes one.",
  effect: 'act',
  showsChanges: true,
  args: { target, paths: { type: 'array', items: { type: 'string' }, required: true }, tabId },
  positionals: ['target', 'paths'],
  async run({ paths, ...args }, { ask, files }) {
    if (paths.length === 0) throw new UsageError('paths is empty. Give at least one file.');
    const read = await readAll(paths, files);
    return receiptReply(await ask('upload', { ...args, ...read }), { quiet: true });
  },
});
