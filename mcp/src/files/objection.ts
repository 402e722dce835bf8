import { stat } from 'node:fs/promises';
import { messageOf } from '../../../assets/src/shared/failure.ts';
import type { Files } from './files.ts';

/** Why a file: address that the browser came upon may not be opened, or given to a page. Nothing when it may. */
export async function objectionTo(
  { url, upload }: { url: string; upload?: boolean },
  files: Files,
): Promise<string | undefined> {
  try {
    await files.checkUrl(url);
    // A folder would take its hidden files along.
    const isFolder = upload && (await stat(new URL(url))).isDirectory();
    return isFolder ? 'Refused: a page may not be given a whole folder. Name its files.' : undefined;
  } catch (error) {
    return messageOf(error);
  }
}
