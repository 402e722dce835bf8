// Formats a run's result for its caller.
import { count } from '../../../assets/src/shared/text.ts';
import { truncate } from '../reply/data.ts';
import type { Reply } from '../reply/reply.ts';
import { formatNotes } from '../reply/view.ts';
import { inlineImagesOf } from './inline-images.ts';
import type { RunStats } from './loop.ts';
import type { Run } from './run.ts';

const FILE_LIST_TOKENS = 1500;

function formatCost({ steps, usage: { input, cached, output } }: RunStats): string {
  const [read, reused, written] = [input, cached, output].map((amount) => amount.toLocaleString('en-US'));
  const parts = input > 0 ? ` (${read} in, ${reused} of them cached; ${written} out)` : '';
  return `${count(steps, 'steps')}, ${count(input + output, 'tokens')}${parts}`;
}

export async function report(run: Run): Promise<Reply> {
  const { id, stats, result, lines, folder } = run;
  const files = folder.saved;
  const value = { runId: id, answer: stats.answer, files, steps: stats.steps, tokens: { ...stats.usage } };
  if (!result) {
    const next = run.howToWait('agent');
    return { ok: true, text: [next, ...lines, formatCost(stats)].join('\n'), value: { status: 'running', ...value } };
  }
  const { status, reason, answer, caveats, tab } = result;
  const images = await inlineImagesOf(files);
  const listed = files.map(({ path, type, size }) => {
    const unshown = type.startsWith('image/') && !images.has(path) ? ', not shown' : '';
    return `${path} (${type}, ${size} bytes${unshown})`;
  });
  const text = [
    reason && `${status}: ${reason}`,
    answer,
    files.length > 0 && truncate(['files:', ...listed].join('\n'), `the rest are in ${folder.path}`, FILE_LIST_TOKENS),
    ...formatNotes(caveats),
    formatCost(stats),
  ];
  return {
    ok: status === 'done',
    text: text.filter(Boolean).join('\n'),
    value: { status, ...value, ...tab },
    images: [...images.values()],
  };
}
