import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until, useBrowser } from '../../support/index.ts';

const t = useBrowser({ routes: { '/next': '<h1>Arrived</h1>' } });

/** A route that answers only when the test lets it. */
function heldRoute() {
  const responses = [];
  const url = t.site.page((_, response) => responses.push(response));
  return { url, requested: () => until(() => responses.length), release: () => responses.pop().end() };
}

/** The wait must time out while the route is held, and a wait that began then must end well after its release. */
async function waitAcross(route: ReturnType<typeof heldRoute>, condition: object, timeout = 600): Promise<string> {
  await route.requested();
  assert.match(await t.fails('wait', { ...condition, timeout }), /^Timed out after [\d.]+ s waiting for /);
  const waiting = t.ok('wait', condition);
  // This call follows the wait to the browser, so the wait has begun when it returns.
  await t.ok('tabs');
  route.release();
  return waiting;
}

for (const [condition, change, expected] of [
  [{ text: 'all done' }, `m.innerHTML = 'All <a href=#>done</a>'`, /~ All \[e\d+ "done"\]/],
  [{ textGone: 'working' }, 'm.remove()', /- Working/],
  [{ target: 'button "Next"' }, `m.innerHTML = '<button>Next</button>'`, /button "Next"\] is there/],
  [{ fn: 'app.ready' }, `window.app = { ready: true }; m.after('Started')`, /Started/],
  [{ url: '**/next' }, `location = '/next'`, /\/next/],
]) {
  test(`wait lasts until its ${Object.keys(condition)} holds, and tells what changed`, async () => {
    const route = heldRoute();
    await t.open('<h1>Job</h1><main id=m>Working</main>');
    await t.evaluate(`fetch('${route.url}').then(() => setTimeout(() => { ${change} }, 100)); 0`);
    assert.match(await waitAcross(route, condition), expected);
  });
}

test('wait lasts until the page has loaded', async () => {
  const route = heldRoute();
  await t.open(`<p>Photo <img src="${route.url}">`);
  await waitAcross(route, { load: 'load' });
  assert.equal(await t.evaluate('document.readyState'), 'complete');
});

test('wait lasts until the network is idle', async () => {
  const route = heldRoute();
  await t.open('<p>Report');
  await t.evaluate(`fetch('${route.url}').then((response) => response.text()).then(() => (window.got = true)); 0`);
  // Longer than the half second of silence that counts as idle.
  await waitAcross(route, { load: 'networkidle' }, 1000);
  assert.equal(await t.evaluate('window.got'), true);
});

test('a wait that times out says what it waited for, and it takes one condition', async () => {
  await t.open('<p>Page');
  assert.match(
    await t.fails('wait', { text: 'never', timeout: 500 }),
    /Timed out after 0\.\d s waiting for the text "never"/,
  );
  assert.match(await t.fails('wait', { fn: 'new Promise(() => {})', timeout: 1000 }), /^Timed out after/);
  assert.match(await t.fails('wait', { text: 'a', url: 'b' }), /exactly one/);
});

test('a wait says what it waited for, also when the page does not answer before the deadline', async () => {
  const [start, route] = [heldRoute(), heldRoute()];
  await t.open('<p>Page');
  // A synchronous request keeps the page's thread until it is answered.
  const block = `const request = new XMLHttpRequest(); request.open('GET', '${route.url}', false); request.send()`;
  await t.evaluate(`fetch('${start.url}').then(() => { ${block} }); 0`);
  await start.requested();
  start.release();
  await route.requested();
  const reply = await t.fails('wait', { text: 'never', timeout: 1000 });
  route.release();
  assert.match(reply, /^Timed out after [\d.]+ s waiting for the text "never"; t\d+ is at http/);
});
