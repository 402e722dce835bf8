// What a user does in the popup, done through the storage that it writes to.
import type { TestBrowser } from '../support/browser.ts';

/** Resolves once the worker has heard of the change. */
export function store(t: TestBrowser, values: object): Promise<unknown> {
  return t.browser.devtools.inWorker(`new Promise((resolve) => {
    const heard = () => (chrome.storage.local.onChanged.removeListener(heard), setTimeout(resolve));
    chrome.storage.local.onChanged.addListener(heard);
    chrome.storage.local.set({ ...${JSON.stringify(values)}, testStamp: Math.random() });
  })`);
}

export function setRules(t: TestBrowser, sites: Record<string, string>, rest = 'allow'): Promise<unknown> {
  const listed = Object.entries(sites).map(([pattern, level]) => ({ pattern, level }));
  return store(t, { rules: { default: rest, sites: listed } });
}

export const handleIn = (reply: string): string => /\bt\d+/.exec(reply)?.[0] ?? '';
