import type { ListedTab, TabInfo } from '../../../assets/src/protocol.ts';
import { shorten } from '../../../assets/src/shared/text.ts';
import { bounded } from '../reply/data.ts';
import { receiptReply } from '../reply/receipt.ts';
import type { Reply } from '../reply/reply.ts';
import { wordTab } from '../reply/view.ts';
import { completeUrl } from '../toolkit/address.ts';
import { tabId } from '../toolkit/common-arguments.ts';
import { defineTool, Misuse } from '../toolkit/define.ts';

function wordListed(tab: ListedTab): string {
  const marks = [
    tab.current && 'current',
    tab.name !== undefined && `name=${JSON.stringify(tab.name)}`,
    tab.own && 'yours',
    tab.agent !== undefined && `opened by ${tab.agent || 'another agent'}`,
    tab.active && "user's active tab",
    tab.sleeping && 'asleep',
  ].filter(Boolean);
  const line = wordTab({ ...tab, title: shorten(tab.title, 60), url: shorten(tab.url, 120) });
  return marks.length > 0 ? `${line} (${marks.join(', ')})` : line;
}

const said = (words: string, tab: TabInfo): Reply => ({ ok: true, text: `${words} ${wordTab(tab)}`, value: tab });

export const tabs = defineTool({
  name: 'tabs',
  description: 'List tabs, or open, use (make current), close, focus (show the user), rename or forget one.',
  help: 'New tabs open in the background, in a group named after the agent. Only focus changes what the user has in front.',
  effect: 'act',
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
  async run({ action = 'list', tabId, url, name, replace, force }, { ask, files }) {
    const needName = (given: string | undefined): string => {
      if (!given) throw new Misuse(`${action} needs name.`);
      return given;
    };
    if (url !== undefined && action !== 'open') throw new Misuse('url goes with action=open.');
    switch (action) {
      case 'list': {
        const value = await ask('listTabs', {});
        const text = value.map(wordListed).join('\n') || 'no tabs; open one with browser_navigate';
        return { ok: true, text: bounded(text, 'text in a title or URL works as tabId'), value };
      }
      case 'open':
        return receiptReply(
          await ask('openTab', { ...(await files.checkUrl(completeUrl(url ?? 'about:blank'))), name, replace }),
        );
      case 'use':
        if (!tabId && !name) throw new Misuse('use needs tabId.');
        return said('using', await ask('useTab', tabId ? { tabId, name, replace } : { tabId: name }));
      case 'close':
        return receiptReply(await ask('closeTab', { tabId: tabId ?? name, force }), { quiet: true });
      case 'focus':
        return said('brought to the front', await ask('focusTab', { tabId: tabId ?? name }));
      case 'rename':
        return said(
          `${JSON.stringify(name)} now names`,
          await ask('renameTab', { tabId, name: needName(name), replace }),
        );
      case 'forget':
        return said('forgot the name of', await ask('forgetName', { name: needName(name ?? tabId) }));
    }
  },
});
