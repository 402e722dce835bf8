// The methods that no client may use, each with the reason and what to do instead.
import { Failure } from '../../shared/failure.ts';

const REFUSED: [RegExp, string][] = [
  [
    /^(Network\.clearBrowser\w+|Storage\.clear\w+|DOMStorage\.clear|IndexedDB\.(deleteDatabase|clearObjectStore)|CacheStorage\.deleteCache)$/,
    "it would wipe the user's cookies or storage. Delete single cookies by name",
  ],
  [
    /^Target\.(create|dispose)BrowserContext$/,
    'an extension cannot make a separate context. Use browser.contexts()[0] in Playwright, browser.newPage() in Puppeteer',
  ],
  [/^Browser\.\w*Permissions?$/, 'an extension cannot grant permissions. The user can, in the site settings'],
  [/^Browser\.(\w*Window\w*|setContentsSize)$/, "the window is the user's. Set the page's viewport instead"],
  [/^(Page|Browser)\.crash/, "it would take the user's other tabs with it"],
];

export function refuseIfHarmful(method: string): void {
  const reason = REFUSED.find(([pattern]) => pattern.test(method))?.[1];
  if (reason) throw new Failure(`${method} is refused: ${reason}.`);
}

export const notRelayed = (method: string): Failure =>
  new Failure(`${method} is not available: tmwd has only the tab-level CDP of an extension. See docs/playwright.md.`);
