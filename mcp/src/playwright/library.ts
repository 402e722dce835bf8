// Finds the Playwright that the user installed, and declares the few types of it that are used here.
import { join } from 'node:path';

export interface Dialog {
  type(): string;
  message(): string;
  page(): Page | null;
  accept(): Promise<void>;
  dismiss(): Promise<void>;
}

export interface Page {
  isClosed(): boolean;
  waitForLoadState(state: 'load' | 'networkidle', options: { timeout?: number }): Promise<void>;
  listenerCount(event: 'dialog'): number;
}

export interface Context {
  pages(): Page[];
  newCDPSession(page: Page): Promise<{
    send(method: 'Target.getTargetInfo'): Promise<{ targetInfo: { targetId: string } }>;
    detach(): Promise<void>;
  }>;
  on(event: 'dialog', listener: (dialog: Dialog) => void): void;
  listenerCount(event: 'dialog'): number;
}

export interface Browser {
  contexts(): [Context];
  isConnected(): boolean;
  close(): Promise<void>;
}

export interface Playwright {
  chromium: { connectOverCDP(url: string, options: { noDefaults: boolean }): Promise<Browser> };
}

/** `require` as a script in that folder would have it. */
export async function requireFrom(folder: string): Promise<NodeRequire> {
  const { createRequire } = await import('node:module');
  return createRequire(join(folder, 'snippet.js'));
}

export async function findPlaywright(folder: string, home: string): Promise<string | undefined> {
  for (const place of [folder, home]) {
    const { resolve } = await requireFrom(place);
    for (const name of ['playwright-core', 'playwright']) {
      try {
        return resolve(name);
      } catch {
        // The next name or place may have it.
      }
    }
  }
  return undefined;
}
