// Pairing, and the doctor's verdicts, with the real extension.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect as connectTcp, createServer as createTcpServer } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { describe, test } from 'node:test';
import { HUB_GREETING } from '../../../assets/src/envelope.ts';
import { envelopes, installCopy, isUp, processesWith, reachesBrowser, sign, ws } from '../fakes/peers.ts';
import { connect, freePort, launchChromium, privateEnv, runCli, scratch, startSite, until } from '../support/index.ts';

/** A bare clone, for a user with an empty home folder and no settings but a free port. */
async function usualInstall() {
  const { extension, command } = installCopy();
  const home = scratch();
  const env = { HOME: home, USERPROFILE: home, PATH: '', TMWD_PORT: String(await freePort()) };
  const config = join(extension, 'config.json');
  return { extension, config, token: join(home, '.tmwd', 'token'), options: { env, command } };
}

async function doctor(options) {
  const { code, stdout } = await runCli(['doctor', '--json'], options);
  const { text, value } = JSON.parse(stdout);
  const broken = value.find(({ state }) => state === 'failed')?.link;
  assert.equal(code, broken ? 1 : 0, text);
  return { text, broken };
}

describe('pairing', { concurrency: 4 }, () => {
  test('the usual install pairs by itself, whichever side starts first', async (t) => {
    const { extension, config, token, options } = await usualInstall();
    const first = await launchChromium(undefined, { extension, devtools: true });
    t.after(() => first.close());
    await until(async () => (await first.devtools.targets()).some(({ url }) => url.endsWith('/worker.js')));
    const client = await connect(options);
    t.after(() => client.close());
    await reachesBrowser(client);
    const secret = readFileSync(token, 'utf8').trim();
    assert.deepEqual(JSON.parse(readFileSync(config, 'utf8')), { port: Number(options.env.TMWD_PORT), token: secret });
    if (process.platform !== 'win32')
      for (const path of [token, config]) assert.equal(statSync(path).mode & 0o777, 0o600);

    await first.close();
    const second = await launchChromium(undefined, { extension, folder: first.folder });
    t.after(() => second.close());
    await reachesBrowser(client);
    const { text, broken } = await doctor(options);
    assert.equal(broken, undefined, text);
    assert.match(text, /ok +browser +it answered in \d+ ms/);
    assert.ok(!(text + (await client.ok('status'))).includes(secret));
  });

  test('commands that start together share one token and one hub, and `stop` ends it', async (t) => {
    const { options } = await usualInstall();
    t.after(() => runCli(['stop'], options));
    const replies = await Promise.all([1, 2, 3, 4].map(() => runCli(['status', '--json'], options)));
    const hubs = replies.map(({ stdout }) => JSON.parse(stdout).value?.hub ?? stdout);
    assert.deepEqual(hubs, Array(4).fill({ ...hubs[0], kind: 'serve' }));
    assert.match((await runCli(['serve'], options)).stdout, /already running/);
    assert.match((await runCli(['stop'], options)).stdout, /Stopped the hub/);
    assert.equal(await isUp(options.env.TMWD_PORT), false);
    await until(() => processesWith(options.env.HOME).length === 0);
    assert.match((await runCli(['stop'], options)).stdout, /No hub is running/);
  });

  test('a home or a token of its own leaves config.json alone', async () => {
    const { config, options } = await usualInstall();
    const ownSettings = [{ TMWD_HOME: scratch() }, { TMWD_TOKEN: 'given' }];
    for (const more of ownSettings) {
      const client = await connect({ ...options, env: { ...options.env, ...more } });
      await until(() => isUp(options.env.TMWD_PORT));
      await client.close();
    }
    assert.equal(existsSync(config), false);
  });

  test('a damaged token or config.json is named, and not overwritten', async () => {
    const { config, token, options } = await usualInstall();
    mkdirSync(join(token, '..'));
    writeFileSync(token, 'two words');
    const aboutToken = await doctor(options);
    assert.equal(aboutToken.broken, 'token');
    assert.ok(aboutToken.text.includes(`${token} is damaged`), aboutToken.text);
    assert.equal(readFileSync(token, 'utf8'), 'two words');

    writeFileSync(token, '\ufeffmended\r\n\r\n');
    writeFileSync(config, '{"token": "kept');
    const aboutConfig = await doctor(options);
    assert.equal(aboutConfig.broken, 'extension');
    assert.ok(aboutConfig.text.includes(`${config} is damaged`), aboutConfig.text);
    assert.equal(readFileSync(config, 'utf8'), '{"token": "kept');

    const client = await connect(options);
    assert.match(await client.fails('tabs'), /config.json is damaged/);
    rmSync(config);
    assert.doesNotMatch(await client.fails('tabs'), /damaged/);
    assert.equal(JSON.parse(readFileSync(config, 'utf8')).token, 'mended');
    await client.close();
  });

  test('the browser can reach the agent through a forwarded port with another number', async (t) => {
    const env = await privateEnv();
    const forward = createTcpServer((near) =>
      pipeline(near, connectTcp(Number(env.TMWD_PORT), '127.0.0.1'), near, () => {}),
    );
    const port = await freePort();
    forward.listen(port, '127.0.0.1');
    const browser = await launchChromium({ port, token: env.TMWD_TOKEN });
    const client = await connect({ env });
    t.after(() => Promise.all([client.close(), browser.close(), forward.close()]));
    await reachesBrowser(client);
    assert.match(await client.ok('status'), /connected, in use: Chrom/);
  });

  test("an extension's missing or wrong token is named; config.json and then the popup mend it", async (t) => {
    const env = await privateEnv();
    const port = Number(env.TMWD_PORT);
    const browser = await launchChromium({ port }, { devtools: true });
    const client = await connect({ env });
    t.after(() => Promise.all([client.close(), browser.close()]));
    const says = (pattern: RegExp) => until(async () => pattern.test((await client.call('status')).text), 40_000);
    const writeConfig = (text: string) => writeFileSync(join(browser.extension, 'config.json'), text);
    await says(/invalid-mcp-token: .* has no token/);
    writeConfig(JSON.stringify({ port, token: 'wrong' }));
    await says(/invalid-mcp-token: .* different token/);
    assert.equal((await doctor({ env })).broken, 'token');

    writeConfig(`\ufeff\r\n{\r\n"port": ${port},\r\n\r\n"token": "${env.TMWD_TOKEN}", "name": "from file"}\r\n`);
    await says(/Browser "from file" connected/);
    writeConfig(JSON.stringify({ port, token: 'wrong', name: 'from file' }));
    const settings = { token: env.TMWD_TOKEN, name: '工作' };
    await browser.devtools.inWorker(`chrome.storage.local.set(${JSON.stringify({ settings })})`);
    await says(/Browser "工作" connected/);

    const site = await startSite();
    t.after(() => site.close());
    const page = site.page(`<script>
      const socket = new WebSocket('ws://127.0.0.1:${port}/hub');
      socket.onopen = () => document.title = 'let in';
      socket.onerror = () => document.title = 'refused';
    </script>`);
    await browser.devtools.send('Target.createTarget', { url: page });
    const verdict = await until(async () =>
      (await browser.devtools.targets()).find(({ title }) => /^(let in|refused)$/.test(title)),
    );
    assert.equal(verdict.title, 'refused');
  });

  test('the extension obeys no hub that cannot prove the token, and never sends it', async (t) => {
    const token = 'the-real-token';
    const server = createServer((_, response) => response.end(HUB_GREETING)).listen(await freePort(), '127.0.0.1');
    const peers = [];
    new ws.WebSocketServer({ server }).on('connection', (socket) => peers.push(envelopes(socket)));
    await until(() => server.listening);
    const browser = await launchChromium({ port: server.address().port, token });
    t.after(() => browser.close().then(() => server.close()));

    const call = { command: 'listTabs', params: {}, caller: { session: 's', label: '' }, timeoutMs: 9000 };
    async function play(proofFor) {
      const peer = await until(() => peers.shift(), 40_000);
      peer.send({ type: 'challenge', nonce: 'n' });
      const hello = await peer.take('hello');
      assert.ok(!JSON.stringify(hello).includes(token));
      peer.send({ type: 'welcome', proof: proofFor(hello) });
      return peer;
    }
    for (const forged of [({ proof }) => proof, ({ nonce }) => sign('a guess', 'hub', 'n', nonce)]) {
      const impostor = await play(forged);
      impostor.send({ type: 'run', id: 1, waitedMs: 0 }, call);
      await impostor.closed;
      assert.deepEqual(impostor.received, []);
    }
    const honest = await play(({ nonce }) => sign(token, 'hub', 'n', nonce));
    await honest.take('browser');
    honest.send({ type: 'run', id: 1, waitedMs: 0 }, call);
    assert.equal((await honest.take('result')).body.ok, true);
  });
});
