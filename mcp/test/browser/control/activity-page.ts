// The person who reads the activity page.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { EXTENSION_ORIGIN } from '../../../../assets/src/envelope.ts';
import type { Entry } from '../../../../assets/src/shared/activity.ts';
import { until } from '../../support/basics.ts';
import type { TestBrowser } from '../../support/browser.ts';
import { visit } from './user.ts';

export const ACTIVITY_URL = `${EXTENSION_ORIGIN}/activity.html`;

/** Runs a function on the log's object store, and gives the result of the request that it returns. */
export const inStore = (t: TestBrowser, work: string) =>
  t.browser.devtools.inWorker(`new Promise((resolve, reject) => {
    indexedDB.open('activity').onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction('entries', 'readwrite');
      const request = (${work})(transaction.objectStore('entries'));
      transaction.oncomplete = () => resolve(request?.result);
      transaction.onabort = () => reject(transaction.error);
      database.close();
    };
  })`);

/** An entry in a line: `click Send ok`. */
export function lineOf({ kind, control, detail, value, request, answer, outcome }: Entry): string {
  const sent = request && [request.method, new URL(request.url, 'http://any').pathname, request.status];
  return [kind, control?.name, detail, value, sent, answer, outcome].flat().filter(Boolean).join(' ');
}

/** An agent's stored entries, once one of them has this line. */
export function storedUpTo(t: TestBrowser, agent: string, last: RegExp): Promise<Entry[]> {
  let entries: Entry[] = [];
  return until(async () => {
    entries = (await inStore(t, '(store) => store.getAll()')).filter((entry: Entry) => entry.agent === agent);
    return entries.some((entry) => last.test(lineOf(entry))) ? entries : undefined;
  }).catch(() => Promise.reject(new Error(`No entry matches ${last}:\n${entries.map(lineOf).join('\n')}`)));
}

export async function openActivity(t: TestBrowser) {
  await t.browser.devtools.inWorker(`chrome.tabs.create({ url: '${ACTIVITY_URL}' })`);
  return visitActivity(t);
}

export async function visitActivity(t: TestBrowser) {
  // The target of a tab that has just been closed may still be listed.
  const page = await until(() => visit(t, ACTIVITY_URL).catch(() => undefined));
  await until(() => page.evaluate(`document.getElementById('count')?.textContent`));
  const tasks = (): Promise<string> => page.evaluate(`document.getElementById('tasks').innerText`);

  async function search(text: string): Promise<string> {
    await page.evaluate(`(() => { const box = document.getElementById('search'); box.focus(); box.select(); })()`);
    await (text ? page.send('Input.insertText', { text }) : page.press('Delete', 46));
    return tasks();
  }

  async function choose(id: string, label: string): Promise<string> {
    await page.evaluate(`(() => {
      const select = document.getElementById('${id}');
      select.selectedIndex = [...select.options].findIndex(({ text }) => text.startsWith(${JSON.stringify(label)}));
      select.dispatchEvent(new Event('change'));
    })()`);
    return tasks();
  }

  async function exported(format: string): Promise<string> {
    const { downloads } = t.browser;
    await page.click(`#${format}`);
    const isExport = (name: string): boolean => name.startsWith('tmwd-activity') && name.endsWith(format);
    const path = join(downloads, await until(() => readdirSync(downloads).find(isExport)));
    const text = await until(() => readFileSync(path, 'utf8'));
    rmSync(path);
    return text;
  }

  const close = () =>
    page
      .evaluate('chrome.tabs.getCurrent().then(({ id }) => id)')
      .then((id) => t.browser.devtools.inWorker(`chrome.tabs.remove(${id})`));

  return { ...page, close, tasks, search, choose, exported };
}
