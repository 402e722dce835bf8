// A person at the browser's window. Their input is the X server's, and they look at the page through the test's own pipe.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { openAsUser, visit } from '../../browser/control/user.ts';
import type { TestBrowser } from '../../support/browser.ts';
import { until } from '../../support/index.ts';

/** Chrome's debugging bar would move the page between a look and a click. */
export const REAL_WINDOW = { devtools: true, headed: true, flags: ['--test-type', '--silent-debugger-extension-api'] };

const ADDRESS_BAR = { x: 700, y: 63 };

type Page = Awaited<ReturnType<typeof visit>>;
type Point = { x: number; y: number };

const middleOf = (element: string): string => `(() => {
  const box = (${element})?.getBoundingClientRect();
  return box?.width ? { x: box.x + box.width / 2, y: box.y + box.height / 2, left: box.x, top: box.y } : undefined;
})()`;

/** A selector, or code that gives an element. */
const elementOf = (what: string): string => (what.includes('(') ? what : `document.querySelector('${what}')`);

export function personAt(t: TestBrowser, page: Page) {
  const xdotool = (...words: (string | number)[]) =>
    promisify(execFile)('xdotool', words.map(String), { env: { ...process.env, DISPLAY: t.browser.display } });
  const find = (what: string, where = page) => until(() => where.evaluate(middleOf(elementOf(what))).catch(() => {}));

  /** Chrome drops the input to a page that has not been painted, so the pointer moves until `where` has seen it. */
  async function moveTo({ x, y }: Point, where = page): Promise<void> {
    await where.evaluate(
      `window.hasPointer = false; addEventListener('pointermove', () => (hasPointer = true), { capture: true, once: true })`,
    );
    await until(async () => {
      const [left, top] = await page.evaluate(`new Promise((resolve) => requestAnimationFrame(() =>
        resolve([screenX + (outerWidth - innerWidth) / 2, screenY + outerHeight - innerHeight])))`);
      const [screenX, screenY] = [Math.round(left + x), Math.round(top + y)];
      await xdotool('mousemove', screenX + 1, screenY, 'mousemove', screenX, screenY);
      return where.evaluate('hasPointer');
    });
  }

  const hover = async (what: string) => moveTo(await find(what));
  const holds = (code: string) => until(() => page.evaluate(code).catch(() => {}));

  async function pressInPanel(selector: string): Promise<void> {
    await moveTo(await until(() => page.shown(selector)));
    await xdotool('click', 1);
  }

  return {
    ...page,
    xdotool,
    hover,
    holds,
    pressInPanel,
    key: (...keys: string[]) => xdotool('key', ...keys),
    type: (text: string) => xdotool('type', text),
    async click(what: string, ...how: (string | number)[]): Promise<void> {
      await hover(what);
      await xdotool('click', ...(how.length > 0 ? how : [1]));
    },
    async clickInFrame(iframe: string, urlPart: string, what: string): Promise<void> {
      const frame = await visit(t, urlPart);
      const [outer, inner] = [await find(iframe), await find(what, frame)];
      await moveTo({ x: outer.left + inner.x, y: outer.top + inner.y }, frame);
      await xdotool('click', 1);
      // Keys go to the frame's process only once that has taken the focus.
      await until(() => page.evaluate(`document.activeElement === ${elementOf(iframe)}`));
    },
    /** Waits for the sign, and for a page that has loaded and takes input. */
    async seesSign(path = ''): Promise<void> {
      await holds(`location.pathname.endsWith('${path}') && document.readyState === 'complete'`);
      await moveTo(await until(() => page.shown('.recording b')));
    },
    async enterAddress(url: string): Promise<void> {
      await xdotool('mousemove', ADDRESS_BAR.x, ADDRESS_BAR.y, 'click', 1);
      await xdotool('type', `${url}\n`);
    },
    async start(): Promise<void> {
      await pressInPanel('.choices .main');
      await until(() => page.shown('.recording'));
    },
    done: () => pressInPanel('.recording .main'),
  };
}

/** The person opens a page, and the agent takes it as its current tab. */
export async function share(t: TestBrowser, url: string) {
  const page = await openAsUser(t, url);
  await t.ok('tabs', { action: 'use', tabId: url });
  return personAt(t, page);
}

/** The lines of the script in a reply. */
export const scriptIn = (reply: string): string[] => [...reply.matchAll(/^\d+\| (.*)$/gm)].map(([, line = '']) => line);
