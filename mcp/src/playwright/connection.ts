// A snippet thread's Playwright connection, which lasts from one snippet to the next.
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '../../../assets/src/shared/failure.ts';
import { cdpUrl } from '../hub/cdp/ticket.ts';
import { type Browser, type Context, type Dialog, type Page, type Playwright, requireFrom } from './library.ts';
import type { Snippet } from './snippet.ts';

const PAGE_MS = 10_000;

export class Connection {
  /** Dialogs are answered only while a snippet runs. At other times the user or a tool answers them. */
  isRunning = false;
  private open?: { url: string; browser: Browser };
  private readonly targetIds = new WeakMap<Page, string>();

  async browser({ library, folder, settings, caller }: Snippet): Promise<Browser> {
    const url = cdpUrl(settings, caller, folder);
    if (this.open?.url === url && this.open.browser.isConnected()) return this.open.browser;
    await this.open?.browser.close();
    const { chromium } = (await requireFrom(folder))(library) as Playwright;
    // Its defaults would force the user's pages into a light colour scheme.
    const browser = await chromium.connectOverCDP(url, { noDefaults: true });
    const [context] = browser.contexts();
    context.on('dialog', (dialog) => this.onDialog(dialog, context));
    this.open = { url, browser };
    return browser;
  }

  /** Does what Playwright does without a handler, but says so. */
  private onDialog(dialog: Dialog, context: Context): void {
    if (!this.isRunning || context.listenerCount('dialog') > 1 || dialog.page()?.listenerCount('dialog')) return;
    const leaves = dialog.type() === 'beforeunload';
    console.error(`${leaves ? 'accepted' : 'dismissed'} ${dialog.type()} ${JSON.stringify(dialog.message())}`);
    (leaves ? dialog.accept() : dialog.dismiss()).catch(() => {});
  }

  async targetIdOf(context: Context, page: Page): Promise<string> {
    const known = this.targetIds.get(page);
    if (known) return known;
    const session = await context.newCDPSession(page);
    const { targetInfo } = await session.send('Target.getTargetInfo');
    await session.detach();
    this.targetIds.set(page, targetInfo.targetId);
    return targetInfo.targetId;
  }

  async pageOf(context: Context, targetId: string): Promise<Page> {
    for (const end = Date.now() + PAGE_MS; Date.now() < end; await sleep(10)) {
      for (const page of context.pages()) {
        // Another page may be closing.
        if ((await this.targetIdOf(context, page).catch(() => '')) === targetId) return page;
      }
    }
    throw new Failure('The tab does not answer Playwright; `tmwd snapshot` says what is in the way.');
  }
}
