import { keepManagedBrowser } from '../backend/keeper.ts';
import { defineCommand } from './command.ts';

export const keepBrowser = defineCommand({
  name: 'keep-browser',
  summary: 'Runs the managed browser. Other commands start this themselves.',
  args: { untilStop: { type: 'boolean', help: 'Keeps it open when no process is using it.' } },
  positionals: [],
  async run({ untilStop = false }, { settings }) {
    await keepManagedBrowser(settings, untilStop);
    return undefined;
  },
});
