// The wait for a page to load must not be what keeps it from loading.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until, useBrowser } from '../support/index.ts';

const WAIT_MS = 30_000;
const t = useBrowser({ devtools: true, times: { NAVIGATION_TIMES: { load: WAIT_MS } } });

test('a page gets its load event while a navigation waits for that', async () => {
  let answer: (() => void) | undefined;
  const image = t.site.page((_, response) => (answer = () => response.end()));
  const url = t.site.page(`<p>Shop<img src="${image}">
    <script>onload = () => document.body.append(performance.now() < ${WAIT_MS} ? 'Loaded' : 'Held back')</script>`);
  const opening = t.ok('navigate', { url });
  // The page script's timers, which draw their ids from the page's counter, show that it is waiting.
  let own = 0;
  await until(async () => answer && (await t.browser.devtools.evaluate(url, 'setTimeout(() => {})')) - ++own > 10);
  answer?.();
  assert.match(await opening, /Loaded/);
});
