// Who the hub lets in once `pair` has named an extension from a store.
import assert from 'node:assert/strict';
import { appendFileSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { EXTENSION_ORIGIN } from '../../../../assets/src/envelope.ts';
import { isInstallPage } from '../../../../assets/src/worker/connection/first-run.ts';
import { readSettings } from '../../../src/base/settings.ts';
import { redact } from '../../../src/toolkit/redact.ts';
import { dialAs, fakeExtension, sign, startHolder } from '../../fakes/peers.ts';
import { connect, privateEnv, runCli, until } from '../../support/index.ts';

const [ID, OTHER_ID] = ['a'.repeat(32), 'b'.repeat(32)];
const ORIGIN = `chrome-extension://${ID}`;

test('a running hub lets in a paired id with its own token, and nobody else', async (context) => {
  const { env, holder, port } = await startHolder();
  context.after(() => holder.close());
  async function attempt(origin: string | undefined, token?: string): Promise<string> {
    const peer = await dialAs(origin ? 'extension' : 'process', port, token, origin).catch(String);
    if (typeof peer === 'string') return /403/.test(peer) ? 'foreign' : peer;
    await until(() => peer.received.length > 0 || peer.socket.readyState === peer.socket.CLOSED);
    peer.socket.close();
    if (peer.received.length === 0) return 'refused';
    assert.equal(peer.received[0].proof, sign(token, 'hub', peer.hubNonce, 'n1'));
    return 'in';
  }
  assert.equal(await attempt(ORIGIN, 'first'), 'foreign');

  for (const token of ['first', 'second:profile', 'first']) await runCli(['pair', `${ID}:${token}`], { env });
  for (const [origin, token, expected] of [
    [ORIGIN, 'first', 'in'],
    [ORIGIN, 'second:profile', 'in'],
    [EXTENSION_ORIGIN, env.TMWD_TOKEN, 'in'],
    [ORIGIN, undefined, 'refused'],
    [ORIGIN, env.TMWD_TOKEN, 'refused'],
    [EXTENSION_ORIGIN, 'first', 'refused'],
    [undefined, 'first', 'refused'],
    [`chrome-extension://${OTHER_ID}`, 'first', 'foreign'],
    [`https://${ID}`, 'first', 'foreign'],
  ]) {
    assert.equal(await attempt(origin, token), expected, `${origin} with ${token}`);
  }
  const allowed = async (Origin: string) =>
    (await fetch(`http://127.0.0.1:${port}/`, { headers: { Origin } })).headers.get('Access-Control-Allow-Origin');
  assert.deepEqual(await Promise.all([ORIGIN, EXTENSION_ORIGIN, 'https://page.test'].map(allowed)), [
    ORIGIN,
    EXTENSION_ORIGIN,
    null,
  ]);

  const file = join(env.TMWD_HOME, 'paired-extensions');
  assert.equal(readFileSync(file, 'utf8').trim(), `${ID}:first\n${ID}:second:profile`);
  writeFileSync(file, `\uFEFF${ID}:second:profile\r\n${ID}:\r\n`);
  assert.deepEqual([await attempt(ORIGIN, 'first'), await attempt(ORIGIN, 'second:profile')], ['refused', 'in']);
  appendFileSync(file, '# a note');
  await runCli(['pair', `${ID}:first`], { env });
  assert.equal(await attempt(ORIGIN, 'first'), 'in');
});

test('an extension that is too old is updated from where it came', async (context) => {
  const { env, holder } = await startHolder();
  context.after(() => holder.close());
  await runCli(['pair', `${ID}:first`], { env });
  await fakeExtension(env, { name: 'unpacked', protocol: 0 });
  await fakeExtension({ ...env, TMWD_TOKEN: 'first' }, { name: 'bought', protocol: 0 }, ORIGIN);
  const advice = async (name: string) => (await runCli(['tabs', '--profile', name], { env })).stderr;
  assert.match(await advice('unpacked'), /is older than .*\)\. Update its folder .* press Reload/);
  assert.match(await advice('bought'), /is older than .*\)\. Turn on Developer mode .* press Update\. If its store/);
});

test('pair keeps the token private, and refuses what is not a code', async () => {
  const env = await privateEnv();
  const token = 'dummy-0123456789';
  const unpacked = `${new URL(EXTENSION_ORIGIN).host}:${token}`;
  for (const code of [
    token,
    ID,
    unpacked,
    `${ID}:`,
    `${ID.slice(1)}:${token}`,
    `${ID}:${token}\n${OTHER_ID}:x`,
    '••••••',
  ]) {
    const { code: exit, stderr } = await runCli(['pair', code], { env });
    assert.ok(exit === 1 && /not a pairing code/.test(stderr) && !stderr.includes(token), stderr);
  }
  const { stdout } = await runCli(['pair', `${ID}:${token}`, '--json'], { env });
  assert.ok(!stdout.includes(token));
  assert.equal(statSync(JSON.parse(stdout).value.file).mode & 0o777, 0o600);
  assert.equal(redact(`a ${token}`, readSettings({}, env)), 'a [secret]');
});

test('no batch or flow can pair', async (context) => {
  const env = await privateEnv();
  const client = await connect({ env });
  context.after(() => client.close());
  const code = `${ID}:dummy-0123456789`;
  for (const [tool, args] of [
    ['batch', { script: `pair ${code}` }],
    ['batch', { steps: [{ tool: 'pair', args: { code } }] }],
    ['flow', { action: 'save', name: 'one', script: `pair ${code}` }],
  ]) {
    assert.match(await client.fails(tool, args), /"pair"/);
  }
  assert.equal(existsSync(join(env.TMWD_HOME, 'paired-extensions')), false);
});

test('the first-run page comes to the front after an install from a store', () => {
  for (const [url, expected] of [
    ['edge://extensions/', true],
    ['https://chromewebstore.google.com/detail/name/id', true],
    ['https://microsoftedge.microsoft.com/addons/detail/name/id', true],
    ['https://chromewebstore.google.com.page.test/', false],
    ['https://extensions/', false],
  ]) {
    assert.equal(isInstallPage(url), expected, url);
  }
});
