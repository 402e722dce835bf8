import { stat } from 'node:fs/promises';
import { messageOf } from '../../../assets/src/shared/failure.ts';
import type { Files } from './files.ts';

/** Why the browser may not open this file: URL, or upload its file. Undefined when it may. */
export async function denialReasonFor(
  { url, upload }: { url: string; upload?: boolean },
  files: Files,
): Promise<string | undefined> {
  try {
    await files.checkUrl(url);
    // Uploading a folder would include its hidden files.
    const isFolder = upload && (await stat(new URL(url))).isDirectory();
    return isFolder
      ? 'Refused: a page may not be given a whole folder this way. Name its files, or use browser_upload.'
      : undefined;
  } catch (error) {
    return messageOf(error);
  }
}
