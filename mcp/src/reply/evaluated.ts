import type { Evaluated, Shape } from '../../../assets/src/protocol.ts';
import { Failure } from '../../../assets/src/shared/failure.ts';
import { truncate } from './data.ts';
import { briefOf, formatEffects } from './receipt.ts';
import type { Reply } from './reply.ts';
import { type SaveContext, saveResult } from './saved.ts';

/** Leaves room for the new page, when the code navigated. */
const TOKENS_BESIDE_VIEW = 300;

const formatValue = (value: unknown): string =>
  typeof value === 'string' && value !== '' ? value : (JSON.stringify(value) ?? 'undefined');

/** The reply of code or a raw command: its value, in the text or in a file, then what it caused. */
export async function evaluatedReply(
  context: SaveContext & { shape?: Shape },
  { saveTo, overwrite }: { saveTo?: string; overwrite?: boolean },
  run: () => Promise<Evaluated>,
): Promise<Reply> {
  if (saveTo === undefined) {
    const { value, receipt } = await run();
    const room = context.shape?.maxTokens ?? (receipt.view && TOKENS_BESIDE_VIEW);
    const shown = receipt.did || truncate(formatValue(value), 'saveTo writes it all', room);
    const effects = briefOf(receipt, []);
    const brief = effects && { head: shown, messages: [effects.head, ...effects.messages].filter(Boolean) };
    return { ok: true, text: [shown, ...formatEffects(receipt)].join('\n'), value: value ?? null, brief };
  }
  return saveResult(context, { saveTo, overwrite }, async (output) => {
    const { value, receipt } = await run();
    const effects = formatEffects(receipt);
    if (receipt.did) throw new Failure([`${receipt.did}, so nothing was saved`, ...effects].join('\n'));
    await output.write(typeof value === 'string' ? value : JSON.stringify(value ?? null));
    return { type: typeof value === 'string' ? 'text/plain' : 'application/json', lines: effects };
  });
}
