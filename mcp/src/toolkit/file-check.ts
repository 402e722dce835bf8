import type { CallEvent } from '../../../assets/src/protocol.ts';
import { objectionTo } from '../files/objection.ts';
import type { Environment } from './define.ts';

const ANSWER_MS = 3000;

/** Tells the extension what the file guard makes of a file: address that a call came upon. Silence is a refusal. */
export async function answerFileCheck(
  { link, caller, files, signal }: Pick<Environment, 'link' | 'caller' | 'files' | 'signal'>,
  { question, ...asked }: Extract<CallEvent, { type: 'checkFile' }>,
): Promise<void> {
  const objection = await objectionTo(asked, files);
  await link
    .call({ command: 'fileVerdict', params: { question, objection }, caller, timeoutMs: ANSWER_MS }, { signal })
    .catch(() => {});
}
