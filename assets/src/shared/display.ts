export type Language = 'en' | 'zh';

/** The popup's switches, as they are stored under `display` in chrome.storage.local. */
export interface Display {
  badge: boolean;
  cursor: boolean;
  notifications: boolean;
  /** Unset for the browser's language. */
  language?: Language;
}

export function parseDisplay(stored: unknown): Display {
  const display = (stored ?? {}) as Partial<Display>;
  return {
    ...display,
    badge: display.badge !== false,
    cursor: display.cursor !== false,
    notifications: display.notifications !== false,
  };
}

export function languageOf({ language }: Display, browserLanguage: string): Language {
  return language === 'en' || language === 'zh' ? language : browserLanguage.startsWith('zh') ? 'zh' : 'en';
}
