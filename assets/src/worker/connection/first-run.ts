// Opens the first-run page when a person installs the extension. A program that starts a browser with it gets no tab.

import { FIRST_RUN_PAGE } from '../../shared/presence.ts';
import { ignore } from '../platform/async.ts';
import { browser } from '../platform/platform.ts';
import { readIdentity } from './identity.ts';

const EXTENSIONS_PAGE = /^(?!https?:)[a-z-]+:\/\/extensions\b/;

export async function openFirstRunPage({ reason }: chrome.runtime.InstalledDetails): Promise<void> {
  // With --load-extension, Chrome reports an install at every start.
  if (reason !== 'install' || (await browser.storage.local.get('installed')).installed) return;
  await browser.storage.local.set({ installed: true });
  // "Load unpacked" is a button of that page, so whoever pressed it still has the page in front.
  const isByHand = (await browser.tabs.query({ active: true })).some(({ url = '' }) => EXTENSIONS_PAGE.test(url));
  const isPaired = (await readIdentity().catch(ignore))?.token !== undefined;
  if (isByHand || !isPaired) await browser.tabs.create({ url: FIRST_RUN_PAGE, active: isByHand }).catch(ignore);
}
