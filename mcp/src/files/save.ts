import { Failure } from '../../../assets/src/shared/failure.ts';
import type { Reply, ToolContext } from '../toolkit/define.ts';
import type { Output } from './output.ts';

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
    const saved = await output.commit(type);
    return { ok: true, text: `saved ${saved.path} (${saved.type}, ${saved.size} bytes)`, value: saved };
  } catch (error) {
    await output.discard();
    throw error;
  }
}
