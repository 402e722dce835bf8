import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, describe, test } from 'node:test';
import { installCopy, isUp, processesWith } from '../fakes/peers.ts';
import {
  connect,
  launchChromium,
  offlineChromium,
  privateEnv,
  refOf,
  runCli,
  scratch,
  startSite,
  until,
} from '../support/index.ts';

const site = await startSite();
after(() => site.close());
const page = site.page(`<button onclick="this.after(' pressed')">Press</button>`);

async function settingsFor(backend: string | undefined, t) {
  const env = {
    ...(await privateEnv()),
    TMWD_BACKEND: backend,
    TMWD_BROWSER: offlineChromium(),
    DISPLAY: '',
    WAYLAND_DISPLAY: '',
  };
  t.after(() => runCli(['stop'], { env }));
  return { env, allGone: () => until(() => processesWith(env.TMWD_HOME).length === 0) };
}

function script(body: string): string {
  const path = join(scratch(), 'browser.sh');
  writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return path;
}

describe('backends', { concurrency: 3 }, () => {
  test('managed: one browser for all, which outlives the hub and closes with its last user', async (t) => {
    const { env, allGone } = await settingsFor('managed', t);
    const launches = join(scratch(), 'launches');
    env.TMWD_BROWSER = script(`echo >> '${launches}'\nexec '${env.TMWD_BROWSER}' "$@"`);
    const holder = await connect({ env });
    assert.match(await holder.ok('status'), /next call starts the managed browser/);
    const other = await connect({ env });
    t.after(() => Promise.all([holder.close(), other.close()]));
    const [, opened] = await Promise.all([holder.ok('navigate', { url: page }), other.ok('navigate', { url: page })]);
    const real = await runCli(['tabs', '--real'], { env });
    assert.match(real.stdout + real.stderr, /No browser is connected/);

    holder.child.kill('SIGKILL');
    await until(async () => /"managed" connected/.test((await other.call('status')).text));
    assert.match(await other.ok('click', { target: refOf(opened, 'Press') }), /pressed/);
    assert.equal(readFileSync(launches, 'utf8'), '\n');
    other.child.kill('SIGKILL');
    await allGone();
  });

  test('managed from the CLI: it stays until `stop`, keeps its profile, and runs the updated extension', async (t) => {
    const { env, allGone } = await settingsFor('managed', t);
    const { extension, command } = installCopy();
    const tmwd = async (...args: string[]) => {
      const { code, stdout, stderr } = await runCli(args, { env, command });
      assert.equal(code, 0, stdout + stderr);
      return stdout;
    };
    const ref = refOf(await tmwd('open', page), 'Press');
    assert.match(await tmwd('click', ref), /pressed/);
    await tmwd('eval', 'localStorage.login = "kept"');
    assert.match(await tmwd('stop'), /Closed the managed browser. Stopped the hub/);
    assert.equal(await isUp(env.TMWD_PORT), false);
    await allGone();
    assert.equal(existsSync(join(extension, 'config.json')), false);

    let updatedCodeRan = false;
    const beacon = site.route('/updated', (_, response) => {
      updatedCodeRan = true;
      response.end();
    });
    writeFileSync(join(extension, 'worker.js'), `fetch('${beacon}');`, { flag: 'a' });
    assert.notEqual(refOf(await tmwd('open', page), 'Press'), ref);
    assert.match(await tmwd('eval', 'localStorage.login'), /kept/);
    await until(() => updatedCodeRan);
  });

  test("auto: managed with a warning, and the user's browser once that connects", async (t) => {
    const { env, allGone } = await settingsFor('auto', t);
    const client = await connect({ env });
    t.after(() => client.close());
    assert.match(await client.ok('navigate', { url: page }), /Warning: .*managed browser/);

    const real = await launchChromium({ port: Number(env.TMWD_PORT), token: env.TMWD_TOKEN, name: 'mine' });
    t.after(() => real.close());
    await until(async () => /"mine" connected/.test(await client.ok('status')), 40_000);
    assert.match(await client.fails('snapshot'), /Nothing was done.*"managed".*"mine"/);
    assert.doesNotMatch(await client.ok('navigate', { url: page }), /managed/);
    await client.close();
    await allGone();
  });

  test('a browser that is missing or fails is named, and the default backend launches none', async (t) => {
    const { env, allGone } = await settingsFor('managed', t);
    const launches = join(scratch(), 'launches');
    const failing = script(`echo >> '${launches}'\necho 'libnss3.so: cannot open' >&2\nexit 127`);
    const attempt = async (more: object) => {
      const client = await connect({ env: { ...env, ...more } });
      return client.fails('tabs').finally(client.close);
    };
    assert.match(await attempt({ TMWD_BACKEND: undefined, TMWD_BROWSER: failing }), /No browser is connected/);
    assert.equal(existsSync(launches), false);
    assert.match(await attempt({ TMWD_BROWSER: failing }), /did not start: .*code 127. libnss3.so: cannot open/);
    assert.match(await attempt({ TMWD_BROWSER: 'no-such-browser' }), /TMWD_BROWSER is "no-such-browser"/);
    const { stdout, stderr } = await runCli(['doctor'], { env: { ...env, TMWD_BROWSER: failing } });
    assert.match(stdout + stderr, /FAILED +browser +.*libnss3/);
    await allGone();
  });

  test('a browser that cannot load extensions over the pipe gets the flag', async (t) => {
    const { env } = await settingsFor('managed', t);
    env.TMWD_BROWSER = script(`case "$*" in *--load-extension=*) exec '${env.TMWD_BROWSER}' "$@";; esac
      printf '{"id":1,"error":{"code":-32601,"message":"Method not available."}}\\0' >&4
      grep -qz Browser.close <&3`);
    const { code, stdout, stderr } = await runCli(['doctor'], { env });
    assert.equal(code, 0, stdout + stderr);
  });
});
