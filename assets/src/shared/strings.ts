// The texts of the overlay, the toolbar icon and the notifications, in each language. The popup has more of its own.
import type { Language } from './display.ts';

/** Gives a function that picks the English or the Chinese of a text. */
export function translator(language: Language): (en: string, zh: string) => string {
  return (en, zh) => (language === 'zh' ? zh : en);
}

export function sharedStrings(language: Language) {
  const t = translator(language);
  return {
    connected: t('Connected', '已连接'),
    reconnecting: t('Reconnecting…', '正在重连…'),
    disconnected: t('Not connected', '未连接'),
    paused: t('Paused', '已暂停'),
    needsYou: (label: string): string =>
      t(`${label || 'An agent'} needs you`, `${label ? `${label} ` : '智能体'}需要你接手`),
    asksYou: (label: string): string =>
      t(`${label || 'An agent'} asks for your approval`, `${label ? `${label} ` : '智能体'}在等你批准`),
    answerInPopup: t(
      'Click the TMWD icon in the toolbar or the Extensions menu.',
      '请点击工具栏或“扩展程序”菜单中的 TMWD 图标。',
    ),
    clickToAnswer: t('Click to see what it wants to do.', '点击查看它要做什么。'),
    blockedWrite: t('A submission was blocked', '已拦截一次提交'),
    whyBlocked: t(
      'An agent was acting in that tab, and its submissions cannot be shown to you now. To send it yourself, click in the page and submit again.',
      '智能体操作过该标签页，而现在无法让你逐次确认提交。如需自己发送，请先点击页面，再重新提交。',
    ),
    clickForTab: t('Click to go to the tab.', '点击前往该标签页。'),
    visits: {
      working: (label: string): string =>
        t(`${label || 'An agent'} is working here`, `${label ? `${label} ` : '智能体'}正在操作此页面`),
      read: (label: string): string =>
        t(`${label || 'An agent'} read this page`, `${label ? `${label} ` : '智能体'}刚读取了此页面`),
    },
    handsOff: t('Agents cannot act in this tab until you answer.', '在你答复之前，智能体不能操作此标签页。'),
    pointAt: (label: string): string =>
      t(`${label || 'An agent'} asks you to point at something`, `${label ? `${label} ` : '智能体'}请你选取一个元素`),
    howToPoint: t(
      'Click it, or Tab to it and press Enter. The page gets no click.',
      '点击它，或用 Tab 键移到它上面再按回车。页面不会收到这次点击。',
    ),
    usePage: t('Use the page first', '先操作页面'),
    pointNow: t('Point now', '开始选取'),
    showTask: (label: string): string =>
      t(`${label || 'An agent'} asks you to show a task`, `${label ? `${label} ` : '智能体'}请你演示一项任务`),
    recordsWhat: t(
      'Your clicks and typing in this tab are saved as a flow that agents can read and repeat. Passwords are not.',
      '你在此标签页中的点击和输入会保存为流程，智能体可以读取并重复执行。密码不会保存。',
    ),
    startRecording: t('Start recording', '开始录制'),
    recording: t('Recording', '正在录制'),
    cancel: t('Cancel', '取消'),
    decline: t('Decline', '拒绝'),
    done: t('Done', '完成'),
    goToTab: t('Go to tab', '前往标签页'),
    move: t('Move out of the way', '换个位置'),
  };
}
