import { stat } from 'node:fs/promises';
import type { CallEvent } from '../../../assets/src/protocol.ts';
import { messageOf } from '../../../assets/src/shared/failure.ts';
import type { Environment } from './define.ts';

const ANSWER_MS = 3000;

/** Tells the extension what the file guard makes of a file: address that a call came upon. Silence is a refusal. */
export async function answerFileCheck(
  { link, caller, files, signal }: Pick<Environment, 'link' | 'caller' | 'files' | 'signal'>,
  { question, url, upload }: Extract<CallEvent, { type: 'checkFile' }>,
): Promise<void> {
  const judge = async (): Promise<string | undefined> => {
    await files.checkUrl(url);
    // A folder would take its hidden files along.
    const isFolder = upload && (await stat(new URL(url))).isDirectory();
    return isFolder ? 'Refused: a page may not be given a whole folder. Name its files.' : undefined;
  };
  const objection = await judge().catch(messageOf);
  await link
    .call({ command: 'fileVerdict', params: { question, objection }, caller, timeoutMs: ANSWER_MS }, { signal })
    .catch(() => {});
}
