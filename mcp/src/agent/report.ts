// Words a run for its caller.
import { count } from '../../../assets/src/shared/text.ts';
import { bounded } from '../reply/data.ts';
import type { Reply } from '../reply/reply.ts';
import { wordNotes } from '../reply/view.ts';
import type { Tally } from './loop.ts';
import { picturesOf } from './pictures.ts';
import type { Run } from './run.ts';

const FILE_LIST_TOKENS = 1500;

function wordCost({ steps, usage: { input, cached, output } }: Tally): string {
  const [read, reused, written] = [input, cached, output].map((amount) => amount.toLocaleString('en-US'));
  const parts = input > 0 ? ` (${read} in, ${reused} of them cached; ${written} out)` : '';
  return `${count(steps, 'steps')}, ${count(input + output, 'tokens')}${parts}`;
}

export async function report({ id, tally, ending, lines, folder }: Run): Promise<Reply> {
  const files = folder.saved;
  const value = { runId: id, answer: tally.answer, files, steps: tally.steps, tokens: { ...tally.usage } };
  if (!ending) {
    const next = `still running: call browser_agent with runId "${id}" to wait for it (with cancel: true to stop it)`;
    return { ok: true, text: [next, ...lines, wordCost(tally)].join('\n'), value: { status: 'running', ...value } };
  }
  const { status, reason, answer, caveats, tab } = ending;
  const pictures = await picturesOf(files);
  const listed = files.map(({ path, type, size }) => {
    const unshown = type.startsWith('image/') && !pictures.has(path) ? ', not shown' : '';
    return `${path} (${type}, ${size} bytes${unshown})`;
  });
  const text = [
    reason && `${status}: ${reason}`,
    answer,
    files.length > 0 && bounded(['files:', ...listed].join('\n'), `the rest are in ${folder.path}`, FILE_LIST_TOKENS),
    ...wordNotes(caveats),
    wordCost(tally),
  ];
  return {
    ok: status === 'done',
    text: text.filter(Boolean).join('\n'),
    value: { status, ...value, ...tab },
    images: [...pictures.values()],
  };
}
