// Commands for the CLI and batch scripts that MCP does not list.
import { tabId } from '../toolkit/common-arguments.ts';
import { defineTool, type Tool } from '../toolkit/define.ts';

const getter = (field: 'url' | 'title'): Tool =>
  defineTool({
    name: `get ${field}`,
    description: `Print the tab's ${field === 'url' ? 'URL' : field}.`,
    effect: 'read',
    args: { tabId },
    async run(args, { ask }) {
      const value = (await ask('tabInfo', { tabId: args.tabId }))[field];
      return { ok: true, text: value, value };
    },
  });

const reset = defineTool({
  name: 'reset',
  description: "Forget the session's names and current tab. Nothing is closed.",
  effect: 'act',
  args: {},
  async run(_args, { ask, caller }) {
    await ask('reset', {});
    return { ok: true, text: `reset session ${caller.session}; its tabs stay open`, value: null };
  },
});

export const COMMAND_ONLY_TOOLS: readonly Tool[] = [getter('url'), getter('title'), reset];
