import { EFFORTS } from '../agent/prompt.ts';
import { report } from '../agent/report.ts';
import { runs, startRun } from '../agent/run.ts';
import { defineTool, UsageError } from '../toolkit/define.ts';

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
    const run = runId ? runs.find(runId) : await startRun({ prompt, effort, maxSteps, ephemeral, outputDir }, context);
    // Models often repeat the prompt when they wait. A different one would be ignored, so it is refused.
    if (prompt.trim() !== '' && prompt !== run.request.prompt)
      throw new UsageError(
        `${run.id} has another prompt. Give runId alone to wait for it, or prompt alone for a new run.`,
      );
    await (cancel ? run.stop() : run.follow(context));
    return report(run);
  },
});
