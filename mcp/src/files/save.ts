import { Failure } from '../../../assets/src/shared/failure.ts';
import type { Reply, ToolContext } from '../toolkit/define.ts';
import type { Output, SavedFile } from './output.ts';

export function savedReply(saved: SavedFile): Reply {
  return { ok: true, text: `saved ${saved.path} (${saved.type}, ${saved.size} bytes)`, value: saved };
}

/** Does a tool's `saveTo`. The path is checked before `produce` runs, which writes the result and gives its MIME type. */
export async function saveResult(
  context: ToolContext,
  { saveTo, overwrite }: { saveTo: string; overwrite?: boolean },
  produce: (output: Output) => Promise<string>,
): Promise<Reply> {
  const output = await context.files.reserve(saveTo, { overwrite });
  try {
    const type = await produce(output);
    if (context.signal.aborted) throw new Failure(`The call was cut off, so ${output.path} was not written.`);
    return savedReply(await output.commit(type));
  } catch (error) {
    await output.discard();
    throw error;
  }
}
