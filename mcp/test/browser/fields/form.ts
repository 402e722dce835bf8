// Works a page as an agent does: by the refs and names in its snapshot.
import { before } from 'node:test';
import { type Route, refOf, type TestBrowser, type useBrowser } from '../../support/index.ts';

type Session = Awaited<ReturnType<TestBrowser['join']>>;

/** These tests mostly wait for pages, so their suites run side by side, each in order in a tab of its own. */
export const TOGETHER = { concurrency: 3 };
export const IN_ORDER = { concurrency: 1 };

export function useSession(browser: ReturnType<typeof useBrowser>, then?: () => Promise<void>): Session {
  const session = {} as Session;
  before(async () => {
    await browser.ready();
    Object.assign(session, await browser.join());
    await then?.();
  });
  return session;
}

export async function openForm(t: Session, html: Route) {
  const snapshot = await t.open(html);
  const ref = (name: string): string => refOf(snapshot, name);
  return {
    snapshot,
    ref,
    fill: (name: string, value: unknown, more = {}) => t.ok('fill', { target: ref(name), value, ...more }),
    refuses: (name: string, value: unknown, more = {}) => t.fails('fill', { target: ref(name), value, ...more }),
    fields: (values: Record<string, unknown>) =>
      Object.entries(values).map(([name, value]) => ({ target: ref(name), value })),
  };
}

export type Form = Awaited<ReturnType<typeof openForm>>;

export const field = (name: string, attributes = ''): string =>
  `<p><label>${name} <input id="${name}" ${attributes}></label>`;

export const valuesIn = (t: Session, ...ids: string[]) =>
  t.evaluate(`${JSON.stringify(ids)}.map((id) => document.getElementById(id).value)`);
