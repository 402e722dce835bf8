// Opens the first-run page when a person installs the extension. A program that starts a browser with it gets no tab.

import { FIRST_RUN_PAGE } from '../../shared/presence.ts';
import { ignore } from '../platform/async.ts';
import { browser } from '../platform/platform.ts';
import { readIdentity } from './identity.ts';

const EXTENSIONS_PAGE = /^(?!https?:)[a-z-]+:\/\/extensions\b/;
const STORE_PAGE = /^https:\/\/(chromewebstore\.google\.com|microsoftedge\.microsoft\.com\/addons)\//;

export const isInstallPage = (url: string): boolean => EXTENSIONS_PAGE.test(url) || STORE_PAGE.test(url);

export async function openFirstRunPage({ reason }: chrome.runtime.InstalledDetails): Promise<void> {
  // With --load-extension, Chrome reports an install at every start.
  if (reason !== 'install' || (await browser.storage.local.get('installed')).installed) return;
  await browser.storage.local.set({ installed: true });
  // Whoever pressed "Load unpacked", or a store's button, still has that page in front.
  const isByHand = (await browser.tabs.query({ active: true })).some(({ url = '' }) => isInstallPage(url));
  const isPaired = (await readIdentity().catch(ignore))?.token !== undefined;
  if (isByHand || !isPaired) await browser.tabs.create({ url: FIRST_RUN_PAGE, active: isByHand }).catch(ignore);
}
