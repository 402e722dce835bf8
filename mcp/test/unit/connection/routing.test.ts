// The built hub between links and stand-in extensions, which can hold an answer back or vanish on cue.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { MAX_BODY_DEPTH, MAX_MESSAGE_BYTES } from '../../../../assets/src/envelope.ts';
import { PROTOCOL_VERSION } from '../../../../assets/src/protocol.ts';
import { readSettings } from '../../../src/base/settings.ts';
import { Browsers } from '../../../src/hub/browsers.ts';
import { openLink } from '../../../src/hub/open-link.ts';
import { dialAs, fakeExtension, startHolder } from '../../fakes/peers.ts';
import { until } from '../../support/index.ts';

async function startHub(t) {
  const { env, holder, port } = await startHolder();
  const links = [];
  t.after(() => Promise.all([holder, ...links].map((one) => one.close())));
  function join(session: string, more = {}, mode = 'host') {
    const link = openLink(readSettings({}, { ...env, ...more }), mode);
    links.push(link);
    const call = (params = {}, { timeoutMs = 30_000, signal = new AbortController().signal, onEvent } = {}) =>
      link.call({ command: 'eval', params, caller: { session }, timeoutMs }, { signal, onEvent });
    return { link, call };
  }
  return { env, holder, port, join, extension: (info?) => fakeExtension(env, info) };
}

/** Fails unless the call goes to this extension, and its answer comes back. */
async function assertReaches(agent, extension) {
  const outcome = agent.call();
  const [{ error, result }] = await Promise.all([outcome, extension.answer('here').catch(() => {})]);
  assert.equal(error ?? result, 'here');
}

describe('routing', { concurrency: true }, () => {
  test('events and answers reach their own callers, in any order', async (t) => {
    const { join, extension } = await startHub(t);
    const browser = await extension();
    const events = [[], []];
    const outcomes = [0, 1].map((n) =>
      join(`s${n}`).call({ n }, { onEvent: ({ message }) => events[n].push(message) }),
    );
    const runs = [await browser.take('run'), await browser.take('run')];
    const messages = (n) => Array.from({ length: 2000 }, (_, at) => `${n}.${at}`);
    for (const { id, body } of runs.reverse()) {
      for (const message of messages(body.params.n)) browser.send({ type: 'event', id }, { type: 'progress', message });
      browser.send({ type: 'result', id }, { ok: true, result: body.params.n });
    }
    assert.deepEqual(
      (await Promise.all(outcomes)).map(({ result }) => result),
      [0, 1],
    );
    assert.deepEqual(events, [messages(0), messages(1)]);
  });

  test('the browser hears of a cancel, a timeout, and a caller that left', async (t) => {
    const { join, extension } = await startHub(t);
    const browser = await extension();
    const { link, call } = join('mine');
    await assertReaches({ call }, browser);
    const controller = new AbortController();
    for (const [options, cutOff, expected] of [
      [{ signal: controller.signal }, () => controller.abort(), /cancelled, so its outcome is unknown/],
      [{ timeoutMs: 100 }, () => {}, /did not answer.*outcome is unknown/],
      [{}, () => link.close(), /outcome is unknown/],
    ]) {
      const outcome = call({}, options);
      const { id } = await browser.take('run');
      await cutOff();
      assert.match((await outcome).error, expected);
      assert.equal((await browser.take('cancel')).id, id);
    }
    await until(() => browser.received.length === 3);
    assert.deepEqual(
      browser.received.map(({ sessions }) => sessions),
      [[], ['mine'], []],
    );
  });

  test('a call cut off is not replayed, and the next waits for the browser to return', async (t) => {
    const { join, extension } = await startHub(t);
    const first = await extension({ id: 'same' });
    const { call } = join('s');
    const cutOff = call({ n: 1 });
    await first.take('run');
    first.socket.terminate();
    assert.match((await cutOff).error, /browser disconnected.*outcome is unknown/);
    const next = call({ n: 2 });
    assert.deepEqual((await (await extension({ id: 'same' })).answer('back')).params, { n: 2 });
    assert.equal((await next).result, 'back');
  });

  test('with no browser the error gives the steps, and a refused extension is named', async (t) => {
    const { join, port } = await startHub(t);
    const { call } = join('s');
    assert.match((await call()).error, /No browser is connected.*Load unpacked.*Edge offers.*TMWD_BACKEND=managed/s);
    await (await dialAs('extension', port, 'wrong')).closed;
    assert.match((await call()).error, /^invalid-mcp-token: the browser's extension holds a different token/);
    await (await dialAs('extension', port)).closed;
    assert.match((await call()).error, /^invalid-mcp-token: the browser's extension has no token/);
  });

  test('version skew says which half to update, and an old hub carries a newer pair', async (t) => {
    const { env, port, join, extension } = await startHub(t);
    await extension({ name: 'old', protocol: PROTOCOL_VERSION - 1 });
    const newer = await extension({ name: 'new', protocol: PROTOCOL_VERSION + 1 });
    assert.match((await join('a', { TMWD_PROFILE: 'old' }).call()).error, /^Update the extension: .*"old"/);
    assert.match((await join('b', { TMWD_PROFILE: 'new' }).call()).error, /^Update the server: .*"new"/);

    const future = await dialAs('process', port, env.TMWD_TOKEN);
    const wish = { session: 's', backend: 'real', profile: 'new' };
    future.send({ type: 'join', pid: 1, kind: 'mcp', backend: 'real', sessions: [] });
    future.send({ type: 'not yet invented' });
    future.send({ type: 'call', id: 1, protocol: PROTOCOL_VERSION + 1, timeoutMs: 9000, ...wish, extra: 1 }, [
      'any body',
    ]);
    assert.deepEqual(await newer.answer('carried'), ['any body']);
    assert.equal((await future.take('result')).body.result, 'carried');
  });

  test('a session keeps its browser, and never falls back to one that ran beside it', async (t) => {
    const { join, extension } = await startHub(t);
    const work = await extension({ name: 'work' });
    const early = join('early');
    await assertReaches(early, work);
    await assertReaches(join('default', {}, 'client'), work);
    const home = await extension({ name: 'home' });
    await assertReaches(early, work);
    assert.match((await join('late').call()).error, /Several browsers are connected: "work", "home".*TMWD_PROFILE/);
    await assertReaches(join('named', { TMWD_PROFILE: 'Home' }), home);

    work.socket.close();
    await work.closed;
    for (const agent of [early, early, join('default', {}, 'client'), join('x', { TMWD_PROFILE: 'work' })])
      assert.match((await agent.call()).error, /"work" is not connected. Connected: "home"/);
    assert.ok(!home.received.some(({ type }) => type === 'run'));
  });

  test('a session is told once before it moves to a browser that replaced its own', async (t) => {
    const { join, extension } = await startHub(t);
    const before = await extension({ name: 'before' });
    const agent = join('s');
    await assertReaches(agent, before);
    const cutOff = agent.call();
    await before.take('run');
    before.socket.close();
    await cutOff;
    const after = await extension({ name: 'after' });
    assert.match((await agent.call()).error, /Nothing was done.*"before".*"after"/);
    await assertReaches(agent, after);
  });

  test('a new hub keeps each session in its browser, whichever reconnects first', async (t) => {
    const { holder, join, extension } = await startHub(t);
    const agent = join('s');
    await assertReaches(agent, await extension({ id: 'w', name: 'work' }));
    holder.child.kill('SIGKILL');
    await holder.exited;
    const home = await until(() => extension({ name: 'home' }).catch(() => undefined));
    const outcome = agent.call();
    await (await extension({ id: 'w', name: 'work' })).answer('work');
    assert.equal((await outcome).result, 'work');
    assert.deepEqual(home.received, [{ type: 'sessions', sessions: ['s'], body: undefined }]);
  });

  test('a restarted worker replaces its old socket, but a copied profile is a second browser', async (t) => {
    const { join, extension } = await startHub(t);
    const stale = await extension({ id: 'p', run: 'r1' });
    const fresh = await extension({ id: 'p', run: 'r1' });
    await stale.closed;
    await assertReaches(join('s'), fresh);
    await extension({ id: 'p', run: 'r2' });
    assert.match((await join('t', { TMWD_PROFILE: 'fake' }).call()).error, /named "fake". Rename one/);
  });
});

test('a new hub takes its only browser exactly when the wait for others ends', () => {
  const browsers = new Browsers(1, 'folder');
  browsers.add({ id: 'a', name: 'a', protocol: 1, managed: false }, {});
  const choose = (now: number) => browsers.choose({ session: 's', backend: 'real' }, 1, now);
  const { until: end } = choose(0);
  assert.deepEqual([choose(end - 1).kind, choose(end).kind], ['problem', 'go']);
});

test('100 MB passes, and what is over a cap is refused without losing the link', async (t) => {
  const { join, extension } = await startHub(t);
  const browser = await extension();
  const agent = join('s');
  const big = 'A'.repeat(100e6);
  const outcome = agent.call({ big });
  assert.ok((await browser.answer(big)).params.big === big);
  assert.ok((await outcome).result === big);
  assert.match((await agent.call({ big: 'A'.repeat(MAX_MESSAGE_BYTES) })).error, /over the limit of 160 MB/);

  const deep = agent.call();
  await browser.answer(JSON.parse('['.repeat(MAX_BODY_DEPTH) + ']'.repeat(MAX_BODY_DEPTH)));
  assert.match((await deep).error, /The call ran, but .* nested more than 1000 deep/);
  const brackets = agent.call();
  await browser.answer(`\\"${'['.repeat(5000)}\\`);
  assert.equal((await brackets).ok, true);
});
