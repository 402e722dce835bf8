// The user's side of the tests: what they store, see and press.
import { EXTENSION_ORIGIN } from '../../../../assets/src/envelope.ts';
import { until } from '../../support/basics.ts';
import type { TestBrowser } from '../../support/browser.ts';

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

export const POPUP_URL = `${EXTENSION_ORIGIN}/popup.html`;

// biome-ignore lint/suspicious/noExplicitAny: tests read CDP results without declaring them.
type Json = any;

/** The person's own eyes and hands on one page. */
export async function visit(t: TestBrowser, urlPart: string) {
  const { devtools } = t.browser;
  const { targetId } = await until(async () => (await devtools.targets()).find(({ url }) => url.includes(urlPart)));
  const { sessionId } = await devtools.send('Target.attachToTarget', { targetId, flatten: true });
  const send = (method: string, params?: object) => devtools.send(method, params, sessionId);
  const evaluate = async (expression: string) =>
    (await send('Runtime.evaluate', { expression, returnByValue: true, awaitPromise: true })).result.value;

  /** Runs a function on the overlay's closed shadow root. Gives nothing while there is none. */
  async function inOverlay(functionDeclaration: string) {
    const find = (node: Json): Json =>
      node.localName === 'tmwd-overlay' ? node.shadowRoots[0] : node.children?.map(find).find(Boolean);
    const root = find((await send('DOM.getDocument', { depth: -1, pierce: true })).root);
    const { object } = await send('DOM.resolveNode', { backendNodeId: root.backendNodeId });
    return (
      await send('Runtime.callFunctionOn', { objectId: object.objectId, functionDeclaration, returnByValue: true })
    ).result.value;
  }

  const measure = `(element) => {
    if (!element?.checkVisibility({ visibilityProperty: true })) return undefined;
    const { x, y, width, height } = element.getBoundingClientRect();
    const { backgroundColor: color } = getComputedStyle(element);
    return { x: x + width / 2, y: y + height / 2, text: element.textContent, color };
  }`;

  async function clickAt({ x, y }: { x: number; y: number }): Promise<void> {
    for (const type of ['mousePressed', 'mouseReleased'])
      await send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 1 });
  }

  return {
    send,
    evaluate,
    inOverlay,
    clickAt,
    /** The middle, text and colour of a part of the overlay, if it shows. */
    shown: (selector: string) =>
      inOverlay(`function () { return (${measure})(this.querySelector('${selector}')); }`).catch(() => undefined),
    async click(selector: string): Promise<void> {
      const element = `document.querySelector(${JSON.stringify(selector)})`;
      await clickAt(
        await until(() => evaluate(`${element}?.scrollIntoView({ block: 'nearest' }), (${measure})(${element})`)),
      );
    },
    async press(key: string, windowsVirtualKeyCode: number, text?: string): Promise<void> {
      await send('Input.dispatchKeyEvent', { type: 'keyDown', key, windowsVirtualKeyCode, text });
      await send('Input.dispatchKeyEvent', { type: 'keyUp', key, windowsVirtualKeyCode });
    },
    says: (pattern: RegExp) => until(async () => pattern.test((await evaluate('document.body?.innerText')) ?? '')),
    close: () => devtools.closeTab(targetId),
  };
}

/** Opens a tab in front, as the user would. */
export async function openAsUser(t: TestBrowser, url: string) {
  await t.browser.devtools.inWorker(`chrome.tabs.create({ url: ${JSON.stringify(url)} })`);
  const page = await visit(t, url);
  await until(() => page.evaluate(`location.href !== 'about:blank' && document.readyState === 'complete'`));
  return page;
}

/** How many pixels of a PNG pass a test on `r`, `g` and `b`. */
export function countPixels(t: TestBrowser, base64: string, test: string): Promise<number> {
  return t.browser.devtools.inWorker(`(async () => {
    const image = await createImageBitmap(await (await fetch('data:image/png;base64,${base64}')).blob());
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.width, image.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4) {
      const r = data[at], g = data[at + 1], b = data[at + 2];
      if (${test}) count++;
    }
    return count;
  })()`);
}

export const screenshotOf = async (t: TestBrowser, args = {}): Promise<string> =>
  (await t.call('screenshot', args)).content.find(({ type }) => type === 'image').data;
