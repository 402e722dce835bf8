import { EFFORTS } from '../agent/prompt.ts';
import { report } from '../agent/report.ts';
import { findRun, type Run, startRun } from '../agent/run.ts';
import { defineTool, type ToolContext, UsageError } from '../toolkit/define.ts';

/** So that the reply is with the client before the call's time is up. */
const REPLY_MARGIN_MS = 500;

/** Waits until the run ends or the call's time is up. Unless the caller can resume it, the run is then stopped. */
async function follow(run: Run, { signal, progress, deadline, resumable }: ToolContext): Promise<void> {
  const cancel = (): Promise<void> => run.stop('it was cancelled.');
  let timer: NodeJS.Timeout | undefined;
  const timeUp = new Promise((resolve) => {
    timer = setTimeout(resolve, deadline - REPLY_MARGIN_MS - Date.now());
  });
  run.watchers.add(progress);
  signal.addEventListener('abort', cancel);
  await (signal.aborted ? cancel() : Promise.race([run.ended, timeUp]));
  clearTimeout(timer);
  signal.removeEventListener('abort', cancel);
  run.watchers.delete(progress);
  if (!resumable) await run.stop('its time ran out. Pass a larger timeout (ms).');
}

export const agent = defineTool({
  name: 'agent',
  description: 'Hand a whole task to an inner model. Returns its answer and files, and none of the pages.',
  help: 'It needs TMWD_LLM_BASE_URL and TMWD_LLM_MODEL; see docs/agent.md. Over MCP, a run that outlasts the call gives a runId to wait on. The CLI waits, and shows each step.',
  effect: 'act',
  args: {
    prompt: { type: 'string', help: 'The task, with the addresses and files that it needs.' },
    maxIterations: {
      type: 'integer',
      min: 1,
      max: 1000,
      help: `The most steps. Default: ${EFFORTS.normal.steps}; ${EFFORTS.quick.steps} when quick, ${EFFORTS.thorough.steps} when thorough.`,
    },
    ephemeral: {
      type: 'boolean',
      description: 'false: use and keep your tabs',
      help: "Default: true, in tabs of its own that it closes. With false it goes on from the session's tabs and leaves them open.",
    },
    effort: { type: 'string', enum: ['quick', 'normal', 'thorough'], help: 'How far it looks. Default: normal.' },
    outputDir: { type: 'string', help: 'Where its files go. Default: a new folder under TMWD_FILES_DIR.' },
    runId: { type: 'string', help: 'Over MCP only, instead of prompt: waits for a run that an earlier call began.' },
    cancel: { type: 'boolean', help: 'Over MCP only, with runId: stops the run, and gives what it has.' },
  },
  positionals: ['prompt'],
  async run({ prompt = '', maxIterations, ephemeral = true, effort = 'normal', outputDir, runId, cancel }, context) {
    if (!runId && cancel) throw new UsageError('cancel needs runId.');
    if (!runId && prompt.trim() === '')
      throw new UsageError('Give prompt (the task), or the runId of a run to wait for.');
    const maxSteps = maxIterations ?? EFFORTS[effort].steps;
    const run = runId ? findRun(runId) : await startRun({ prompt, effort, maxSteps, ephemeral, outputDir }, context);
    // Models often repeat the prompt when they wait. Another one would go unread.
    if (prompt.trim() !== '' && prompt !== run.request.prompt)
      throw new UsageError(
        `${run.id} has another prompt. Give runId alone to wait for it, or prompt alone for a new run.`,
      );
    await (cancel ? run.stop('it was cancelled.') : follow(run, context));
    return report(run);
  },
});
