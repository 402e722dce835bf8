import assert from 'node:assert/strict';
import { afterEach, test } from 'node:test';
import { until, useBrowser } from '../../support/index.ts';

const STATE = `async () => [
  matchMedia('(prefers-color-scheme: dark)').matches, navigator.language, (1.5).toLocaleString(),
  Intl.DateTimeFormat().resolvedOptions().timeZone, await fetch('/language').then((r) => r.text(), () => 'failed'),
  navigator.onLine].join(' ')`;
const POSITION = `new Promise((done) => navigator.geolocation.getCurrentPosition(
  ({ coords }) => done(coords.latitude), () => done('refused')))`;
const t = useBrowser({
  routes: {
    '/language': (request, response) => response.end(request.headers['accept-language']?.replace(/,.*/, '')),
    '/worker.js': (_, response) =>
      response.setHeader('content-type', 'text/javascript').end(
        `onmessage = async () => postMessage([navigator.language, (1.5).toLocaleString(), new Date(0).getHours(),
            await fetch('/language').then((r) => r.text(), () => 'failed'), navigator.onLine].join(' '))`,
      ),
  },
});
afterEach(() => t.ok('emulate', { reset: true }));

test('the settings reach later pages, cross-site frames and workers, and no other tab', async () => {
  const all = { colorScheme: 'dark', locale: 'de_de', timezone: 'Asia/Tokyo', geolocation: '35.6,139.7', cpu: 1.5 };
  assert.match(await t.ok('emulate', all), /^t\d+ is emulating dark mode, CPU 1.5x slower, locale de-DE, time zone/);
  const page = await t.open(
    `<iframe allow=geolocation src="${t.site.page('Inside', 'other.test')}"></iframe><script>
      const worker = new Worker('/worker.js');
      window.ask = () => new Promise((done) => { worker.onmessage = ({ data }) => done(data); worker.postMessage(0) })</script>`,
  );
  assert.match(page, /^t\d+ .*\n\(emulating dark mode, .*position 35.6,139.7\)\n/);
  for (const frame of [undefined, 'iframe']) {
    assert.equal(await t.ok('eval', { code: STATE, frame }), 'true de-DE 1,5 Asia/Tokyo de-DE true');
    assert.equal(await t.ok('eval', { code: POSITION, frame }), '35.6');
  }
  assert.equal(await t.ok('eval', { code: 'ask()' }), 'de-DE 1,5 9 de-DE true');

  await t.evaluate('navigator.geolocation.watchPosition(({ coords }) => { window.seen = coords.latitude })');
  await t.ok('emulate', { network: 'offline', geolocation: { latitude: -3, longitude: 4 } });
  await until(async () => (await t.evaluate('seen')) === -3);
  for (const frame of [undefined, 'iframe']) assert.match(await t.ok('eval', { code: STATE, frame }), /failed false/);
  assert.match(await t.ok('eval', { code: 'ask()' }), /failed false/);

  const permission = "navigator.permissions.query({ name: 'geolocation' }).then(({ state }) => state)";
  assert.equal(await t.ok('eval', { code: permission }), 'granted');
  const other = await t.join();
  await other.open('Same site');
  assert.equal(await other.ok('eval', { code: STATE }), 'false en-US 1.5 UTC en-US true');
  assert.equal(await other.ok('eval', { code: permission }), 'prompt');
  await other.close();

  assert.match(await t.ok('emulate', { reset: true }), /is emulating nothing$/);
  for (const frame of [undefined, 'iframe'])
    assert.equal(await t.ok('eval', { code: STATE, frame }), 'false en-US 1.5 UTC en-US true');
  assert.equal(await t.ok('eval', { code: permission }), 'prompt');
  assert.doesNotMatch(await t.ok('snapshot'), /emulating/);
});

test('raw overrides and emulation leave each other in force', async () => {
  await t.open('<p>Page');
  const raw = (method: string, params: object) => t.ok('cdp', { method, params });
  const seen = () =>
    t.ok('eval', {
      code: `[matchMedia('print').matches, matchMedia('(prefers-color-scheme: dark)').matches,
        navigator.userAgent.slice(0, 5), navigator.language, innerWidth].join(' ')`,
    });
  await raw('Emulation.setEmulatedMedia', { media: 'print' });
  await t.ok('emulate', { colorScheme: 'dark', locale: 'fr', viewport: '500x400' });
  await raw('Network.setUserAgentOverride', { userAgent: 'Robot' });
  await raw('Emulation.setDeviceMetricsOverride', { width: 600, height: 400, deviceScaleFactor: 1, mobile: false });
  assert.equal(await seen(), 'true true Robot fr 600');
  assert.match(await t.ok('emulate'), /viewport 500x400 \(overridden over CDP\), dark mode, locale fr$/);
  await raw('Emulation.clearDeviceMetricsOverride', {});
  await t.ok('emulate', { colorScheme: 'default', locale: 'default' });
  assert.equal(await seen(), 'true false Robot en-US 500');
  await t.ok('tabs', { action: 'close' });
  await t.open('<p>Clean');
});

test('a page that cannot load says what the tab is emulating', async () => {
  await t.open('<p>Page');
  await t.ok('emulate', { network: 'offline' });
  assert.match(await t.fails('navigate', { url: 'reload' }), /could not open.*the tab is emulating offline/s);
});
