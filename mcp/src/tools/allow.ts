import { tabId } from '../toolkit/common-arguments.ts';
import { defineTool } from '../toolkit/define.ts';

export const allow = defineTool({
  name: 'allow',
  description: "Grant the tab's site a permission until the session ends.",
  effect: 'act',
  args: { permission: { type: 'string', enum: ['automaticDownloads', 'popups'], required: true }, tabId },
  positionals: ['permission'],
  async run(args, { ask }) {
    const tab = await ask('allow', args);
    return {
      ok: true,
      text: `allowed ${args.permission} on the site of ${tab.tab} until this session ends`,
      value: tab,
    };
  },
});
