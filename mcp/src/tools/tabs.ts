import type { ListedTab, TabInfo } from '../../../assets/src/protocol.ts';
import { foldCase, shorten } from '../../../assets/src/shared/text.ts';
import { truncate } from '../reply/data.ts';
import { receiptReply } from '../reply/receipt.ts';
import type { Reply } from '../reply/reply.ts';
import { formatTab } from '../reply/view.ts';
import { completeUrl } from '../toolkit/address.ts';
import { tabId } from '../toolkit/common-arguments.ts';
import { defineTool, UsageError } from '../toolkit/define.ts';

function formatListed(tab: ListedTab): string {
  const marks = [
    tab.current && 'current',
    tab.name !== undefined && `name=${JSON.stringify(tab.name)}`,
    tab.own && 'yours',
    tab.agent !== undefined && `opened by ${tab.agent || 'another agent'}`,
    tab.active && "user's active tab",
    tab.sleeping && 'asleep',
  ].filter(Boolean);
  const line = formatTab({ ...tab, title: shorten(tab.title, 60), url: shorten(tab.url, 120) });
  return marks.length > 0 ? `${line} (${marks.join(', ')})` : line;
}

const tabReply = (words: string, tab: TabInfo): Reply => ({ ok: true, text: `${words} ${formatTab(tab)}`, value: tab });

export const tabs = defineTool({
  name: 'tabs',
  description: 'List tabs, or open, use (make current), close, focus (show the user), rename or forget one.',
  help: 'New tabs open in the background, in a group named after the agent. Only focus changes what the user has in front.',
  effect: 'act',
  showsChanges: true,
  args: {
    action: {
      type: 'string',
      enum: ['list', 'open', 'use', 'close', 'focus', 'rename', 'forget'],
      help: 'Default: list.',
    },
    tabId,
    url: { type: 'string', help: 'For open.' },
    name: { type: 'string', help: 'A name for the tab, to use as tabId.' },
    replace: { type: 'boolean', description: 'Take a name in use' },
    force: { type: 'boolean', description: 'Close a tab you did not open' },
  },
  positionals: ['action'],
  async run({ action = 'list', tabId, url, name, replace, force }, { ask, files, shape }) {
    const needName = (given: string | undefined): string => {
      if (!given) throw new UsageError(`${action} needs name.`);
      return given;
    };
    if (url !== undefined && action !== 'open') throw new UsageError('url goes with action=open.');
    switch (action) {
      case 'list': {
        const value = await ask('listTabs', {});
        const lines = value.map(formatListed).filter((line) => foldCase(line).includes(foldCase(shape?.search ?? '')));
        const none = value.length > 0 ? 'no tab has that text' : 'no tabs; open one with browser_navigate';
        const text = lines.join('\n') || none;
        return { ok: true, text: truncate(text, 'text in a title or URL works as tabId', shape?.maxTokens), value };
      }
      case 'open':
        return receiptReply(
          await ask('openTab', { ...(await files.checkUrl(completeUrl(url ?? 'about:blank'))), name, replace }),
        );
      case 'use':
        if (!tabId && !name) throw new UsageError('use needs tabId.');
        return tabReply('using', await ask('useTab', tabId ? { tabId, name, replace } : { tabId: name }));
      case 'close':
        return receiptReply(await ask('closeTab', { tabId: tabId ?? name, force }), { quiet: true });
      case 'focus':
        return tabReply('brought to the front', await ask('focusTab', { tabId: tabId ?? name }));
      case 'rename':
        return tabReply(
          `${JSON.stringify(name)} now names`,
          await ask('renameTab', { tabId, name: needName(name), replace }),
        );
      case 'forget':
        return tabReply('forgot the name of', await ask('forgetName', { name: needName(name ?? tabId) }));
    }
  },
});
