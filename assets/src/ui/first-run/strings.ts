// The first-run page's texts, in each language.
import type { Language } from '../../shared/display.ts';
import { translator } from '../../shared/strings.ts';

export function firstRunStrings(language: Language) {
  const t = translator(language);
  return {
    title: t('Getting started with TMWD', 'TMWD 使用入门'),
    lead: t(
      'AI agents on this computer can work in this browser, on the sites that you are signed in to.',
      '本机的 AI 智能体可以在这个浏览器中工作，并沿用你在各网站的登录状态。',
    ),
    server: {
      connected: t('The server is found', '已找到服务端'),
      reconnecting: t('Looking for the server…', '正在查找服务端…'),
      disconnected: t('Not connected to the server', '尚未连接到服务端'),
    },
    keepsLooking: t('This page updates by itself once they connect.', '连接成功后，此页面会自动更新。'),
    tryIt: t(
      'Give your agent a task, or try it from a terminal:',
      '现在可以给智能体布置任务，也可以先在终端里试一下：',
    ),
    addToAgent: t(
      'If your agent has no browser tools yet, this prints the entry for each MCP client:',
      '如果智能体还没有浏览器工具，运行下面的命令即可查看各 MCP 客户端的配置：',
    ),
    pin: t('Pin the icon', '固定图标'),
    pinned: t('The icon is pinned', '图标已固定'),
    howToPin: t(
      'It is not on the toolbar yet. Click the puzzle piece beside the address bar, then the pin beside TMWD CDP Bridge.',
      '图标还不在工具栏上。请点击地址栏旁的拼图图标，再点击 TMWD CDP Bridge 旁的图钉。',
    ),
    whyPin: t(
      'The icon shows when an agent waits for you. Click it to answer, to see what agents do, or to pause them.',
      '智能体等你处理时，图标上会有提示。点击图标可以作出答复、查看智能体的操作或暂停它们。',
    ),
    limits: t('Decide what agents may do', '决定智能体能做什么'),
    rules: t(
      'At first, every site is allowed. Open your mail or your bank, click the icon, and choose Ask, Read-only or Block.',
      '默认允许所有网站。打开邮箱、网银等重要网站后点击图标，即可设为“询问”“只读”或“禁止”。',
    ),
    shortcut: t('To pause all agents at once, press', '要立即暂停所有智能体，请按'),
    noShortcut: t('No keyboard shortcut is set for pausing all agents.', '尚未设置“全部暂停”的快捷键。'),
    activity: t('Activity is kept on this computer', '活动记录保存在本机'),
    openActivity: t('Open the activity log', '打开活动记录'),
    whatIsKept: t(
      'The extension records what agents read, press and enter, with secrets masked, and keeps it for 14 days. The record is never uploaded, and no agent can read it. You can clear it or switch it off.',
      '扩展会记录智能体读取、点击和输入的内容（密码等敏感信息会隐去），保留 14 天。记录不会上传，智能体也无法读取。你可以随时清空或关闭记录。',
    ),
  };
}
