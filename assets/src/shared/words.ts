// The words on the page and on the toolbar. The popup has more of its own.
import type { Language } from './display.ts';

const en = {
  connected: 'Connected',
  reconnecting: 'Reconnecting…',
  disconnected: 'Not connected',
  paused: 'Paused',
  needsYou: (label: string): string => `${label || 'An agent'} needs you`,
  handsOff: 'Agents cannot act in this tab until you press Done.',
  done: 'Done',
  goToTab: 'Go to tab',
  move: 'Move out of the way',
};

const zh: typeof en = {
  connected: '已连接',
  reconnecting: '正在重连…',
  disconnected: '未连接',
  paused: '已暂停',
  needsYou: (label) => `${label ? `${label} ` : '智能体'}需要你接手`,
  handsOff: '点击“完成”之前，智能体不能操作此标签页。',
  done: '完成',
  goToTab: '前往标签页',
  move: '换个位置',
};

export const WORDS: Record<Language, typeof en> = { en, zh };
