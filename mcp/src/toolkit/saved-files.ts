// Only the server knows what it writes, so it tells the extension's activity log.
import { ACTIVITY_TIMES } from '../../../assets/src/shared/timing.ts';
import type { Files } from '../files/files.ts';
import type { Environment } from './define.ts';

/** A file that one call writes several times is logged once. In a batch the step logs it, since a step knows its flow. */
export function withSavesLogged({ files, link, caller }: Environment): Files {
  const told = new Set<string>();
  const onSaved = async (path: string): Promise<void> => {
    if (told.has(path)) return;
    told.add(path);
    const timeoutMs = ACTIVITY_TIMES.fileSaved;
    await link
      .call({ command: 'fileSaved', params: { path }, caller, timeoutMs }, { signal: AbortSignal.timeout(timeoutMs) })
      .catch(() => {});
  };
  return { ...files, reserve: (path, options) => files.reserve(path, { onSaved, ...options }) };
}
