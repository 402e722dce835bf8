// `tmwd agent` waits for as long as the run takes. Its images need no saving, as they are files already.

import { timeout } from '../toolkit/common-arguments.ts';
import { runTool } from '../toolkit/run.ts';
import { agent as tool } from '../tools/agent.ts';
import type { Command } from './command.ts';
import { logProgress } from './terminal.ts';

const { runId: _runId, cancel: _cancel, ...args } = tool.args;

export const agent: Command = {
  name: tool.name,
  summary: 'Hand a whole task to a model of your choice.',
  help: tool.help,
  args: { ...args, timeout: { ...timeout, help: 'Stops the run after this many ms.' } },
  positionals: ['prompt'],
  needs: ['prompt'],
  run: (given, { environment }) =>
    runTool(tool, { timeout: timeout.max, ...given }, { ...environment(), progress: logProgress }),
};
