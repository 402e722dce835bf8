// The popup's texts, in each language.
import type { Language } from '../../shared/display.ts';
import { sharedStrings, translator } from '../../shared/strings.ts';

export function popupStrings(language: Language) {
  const t = translator(language);
  return {
    ...sharedStrings(language),
    where: (name: string, port: number): string => t(`${name} · port ${port}`, `${name} · 端口 ${port}`),
    /** Text between backticks is shown as code. */
    problems: {
      'no-hub': t(
        'No server is running. It starts with your agent, or with this command:',
        '服务端没有运行。它会随智能体一起启动，也可以用下面的命令启动：',
      ),
      'foreign-program': t(
        'Another program holds this port. Choose a free one in the popup’s Settings, and give the server the same in `TMWD_PORT`.',
        '此端口被其他程序占用。请在扩展的“设置”和服务端的 `TMWD_PORT` 中改用同一个空闲端口。',
      ),
      'not-paired': t(
        'Not paired yet. Copy this command and run it in a terminal. It holds a secret, so share it with no one.',
        '尚未配对。请复制下面的命令并在终端中运行。命令中含有密钥，请勿分享给他人。',
      ),
      'no-token': t(
        'Not paired yet. Run this command, or generate a token in the popup’s Settings.',
        '尚未配对。请运行下面的命令，或在扩展的“设置”中生成令牌。',
      ),
      'wrong-token': t(
        'The server holds a different token. In the popup’s Settings, copy the setup command and run it.',
        '令牌与服务端不一致。请在扩展的“设置”中复制配对命令并运行。',
      ),
      'damaged-config': t(
        'The file `config.json` in the extension’s folder is damaged. Delete it, then run this command:',
        '扩展目录中的 `config.json` 已损坏。请先删除，再运行下面的命令：',
      ),
    },
    runInClone: t('Run it in the folder of your clone.', '请在克隆的仓库目录中运行。'),
    withoutTmwd: t(
      'No tmwd command? Write node and the path of mcp/tmwd-bridge-mcp.mjs instead. It is in your clone, or in ~/.tmwd/app.',
      '没有 tmwd 命令？请换成 node 加 mcp/tmwd-bridge-mcp.mjs 的路径，该文件在克隆的仓库或 ~/.tmwd/app 中。',
    ),
    copy: t('Copy', '复制'),
    wasCopied: t('Copied', '已复制'),
    gettingStarted: t('Getting started', '使用入门'),
    setShortcut: t('Set a shortcut to pause all', '设置“全部暂停”快捷键'),
    pausesAll: t('pauses all', '全部暂停'),
    changeShortcut: t('Change the shortcut', '更改快捷键'),
    thisSite: t('This site', '当前网站'),
    followsRule: (pattern: string): string => t(`It follows the rule for ${pattern}.`, `沿用 ${pattern} 的规则。`),
    pauseAll: t('Pause all', '全部暂停'),
    resumeAll: t('Resume all', '全部恢复'),
    pause: t('Pause', '暂停'),
    resume: t('Resume', '恢复'),
    pausedBy: {
      popup: t('All agents are paused. Only you can resume them.', '所有智能体已暂停，只有你能恢复。'),
      shortcut: t('You pressed the shortcut, so all agents are paused.', '你按下了快捷键，所有智能体已暂停。'),
      infobar: t(
        'You pressed Cancel on the browser’s debugging bar, so all agents are paused.',
        '你在浏览器的调试提示栏上点了“取消”，所有智能体已暂停。',
      ),
    },
    agents: t('Agents', '智能体'),
    sites: t('Site rules', '网站规则'),
    settings: t('Settings', '设置'),
    noAgents: t('No agent is at work', '暂无智能体在工作'),
    noAgentsHint: t('When one is, its tabs and latest actions show here.', '智能体的标签页和最近操作会显示在这里。'),
    unnamed: t('Agent', '智能体'),
    justNow: t('now', '刚刚'),
    levels: {
      allow: t('Allow', '允许'),
      ask: t('Ask', '询问'),
      read: t('Read-only', '只读'),
      block: t('Block', '禁止'),
    },
    site: t('Site', '网站'),
    level: t('Rule', '规则'),
    add: t('Add', '添加'),
    remove: (pattern: string): string => t(`Remove ${pattern}`, `删除 ${pattern}`),
    otherSites: t('All other sites', '其他所有网站'),
    badPattern: t(
      'Enter a host, such as example.com or localhost:3000.',
      '请输入域名，例如 example.com 或 localhost:3000。',
    ),
    tooManyRules: (most: number): string => t(`There can be at most ${most} rules.`, `最多只能有 ${most} 条规则。`),
    rulesHint: t(
      'A rule covers its subdomains, and the most specific one wins. Ask lets an agent read, and asks you before it acts. Read-only permits no input and no code. No agent can change these.',
      '规则同时适用于子域名，以最具体的一条为准。“询问”允许智能体读取，操作前先征求你的同意。“只读”不允许输入或运行代码。智能体无法更改这些规则。',
    ),
    showBadge: t('Status badge on pages', '在网页上显示状态标记'),
    showCursor: t('Agent’s cursor', '显示智能体的光标'),
    showNotifications: t('Notify me when an agent waits', '智能体等我处理时发送通知'),
    language: t('Language', '语言'),
    automatic: t('Automatic', '跟随浏览器'),
    port: t('Port', '端口'),
    browserName: t('Browser name', '浏览器名称'),
    token: t('Token', '令牌'),
    tokenHint: t('From config.json, if left empty', '留空则使用 config.json'),
    generate: t('Generate', '生成'),
    copySetup: t('Copy setup command', '复制配对命令'),
    save: t('Save', '保存'),
    saved: t('Saved.', '已保存。'),
    generated: t('Saved a new token. Now copy the setup command.', '已保存新令牌，请复制配对命令。'),
    copied: t('Copied. Run it in a terminal.', '已复制，请在终端中运行。'),
    copiedForClone: t('Copied. Run it in the folder of your clone.', '已复制，请在克隆的仓库目录中运行。'),
    notCopied: t('The browser refused the clipboard. Try again.', '浏览器拒绝写入剪贴板，请重试。'),
    badPort: t('The port is a number from 1 to 65535.', '端口应为 1 到 65535 之间的整数。'),
    badToken: t('A token is up to 512 ASCII characters, with no spaces.', '令牌最多 512 个 ASCII 字符，不能含空格。'),
  };
}
