import type { CallEvent } from '../../../assets/src/protocol.ts';
import { denialReasonFor } from '../files/denial-reason.ts';
import type { Environment } from './define.ts';

const ANSWER_MS = 3000;

/** Sends the file guard's answer about a file: URL to the extension, which treats no answer as a refusal. */
export async function answerFileCheck(
  { link, caller, files, signal }: Pick<Environment, 'link' | 'caller' | 'files' | 'signal'>,
  { question, ...asked }: Extract<CallEvent, { type: 'checkFile' }>,
): Promise<void> {
  const objection = await denialReasonFor(asked, files);
  await link
    .call({ command: 'fileVerdict', params: { question, objection }, caller, timeoutMs: ANSWER_MS }, { signal })
    .catch(() => {});
}
