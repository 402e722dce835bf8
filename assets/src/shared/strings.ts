// The texts of the overlay and the toolbar icon, in each language. The popup has more of its own.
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
    handsOff: t('Agents cannot act in this tab until you press Done.', '点击“完成”之前，智能体不能操作此标签页。'),
    done: t('Done', '完成'),
    goToTab: t('Go to tab', '前往标签页'),
    move: t('Move out of the way', '换个位置'),
  };
}
