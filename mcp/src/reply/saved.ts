import { Failure } from '../../../assets/src/shared/failure.ts';
import type { Files } from '../files/files.ts';
import type { Output, SavedFile } from '../files/output.ts';
import type { Reply } from './reply.ts';

/** What saving needs of a call. */
export interface SaveContext {
  files: Files;
  signal: AbortSignal;
}

/** What a result was written as, and the lines that follow the one about its file. */
export interface WriteResult {
  type: string;
  lines?: string[];
}

export function savedReply(saved: SavedFile, lines: string[] = []): Reply {
  const text = [`saved ${saved.path} (${saved.type}, ${saved.size} bytes)`, ...lines].join('\n');
  return { ok: true, text, value: saved };
}

/** Does a tool's `saveTo`. The path is checked before `produce` runs, which writes the result. */
export async function saveResult(
  context: SaveContext,
  { saveTo, overwrite }: { saveTo: string; overwrite?: boolean },
  produce: (output: Output) => Promise<WriteResult>,
): Promise<Reply> {
  const output = await context.files.reserve(saveTo, { overwrite });
  try {
    const { type, lines } = await produce(output);
    if (context.signal.aborted) throw new Failure(`The call was cut off, so ${output.path} was not written.`);
    return savedReply(await output.commit(type), lines);
  } catch (error) {
    await output.discard();
    throw error;
  }
}
