// Many agents, and everything that can die, with real processes. The slow waits run beside the rest.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { isUp, processesWith, reachesBrowser } from '../fakes/peers.ts';
import { launchChromium, owned, privateEnv, refOf, SERVER, startBrowser, until } from '../support/index.ts';

const counter = (title: string) =>
  `<title>${title}</title><button onclick="this.after(' pressed in ${title}')">Press</button>`;
const handleOf = (reply: string): string => /\bt\d+\b/.exec(reply)[0];

async function start(t, options = {}) {
  const b = await startBrowser({ devtools: true, ...options });
  t.after(() => b.close());
  const { inWorker } = b.browser.devtools;
  /** Opens a named tab, and gives the check that its handle, name, ref and place as current tab all still hold. */
  async function landmark(agent, name: string) {
    const opened = await agent.ok('tabs', { action: 'open', url: b.site.page(counter(name)), name });
    return async () => {
      for (const tabId of [undefined, name, handleOf(opened)])
        assert.match(await agent.ok('snapshot', { tabId }), new RegExp(`^${handleOf(opened)} .*"${name}"`, 'm'));
      assert.match(await agent.ok('click', { target: refOf(opened, 'Press') }), new RegExp(`pressed in ${name}`));
    };
  }
  /** A request that the site holds until it is released. */
  function gate(path: string) {
    const held = [];
    const url = b.site.route(path, (_, response) => held.push(response));
    return { url, held, release: () => held.map((response) => response.end('released')) };
  }
  return {
    ...b,
    inWorker,
    landmark,
    gate,
    tabTitled: async (title: string) => (await inWorker('chrome.tabs.query({})')).find((tab) => tab.title === title),
    workerAge: () => inWorker('performance.timeOrigin'),
    /** Detaching a debugger that is not there fails, so this asks without attaching. */
    isAttached: (tabId: number) =>
      inWorker(`chrome.debugger.sendCommand({ tabId: ${tabId} }, 'Page.getFrameTree').then(() => true, () => false)`),
  };
}

describe('connection faults', { concurrency: true }, () => {
  test('an idle worker stays up', async (t) => {
    const b = await start(t);
    const born = await b.workerAge();
    // Chrome stops a worker after 30 s of silence. That time is Chrome's own, so no test can shorten it.
    await sleep(35_000);
    assert.equal(await b.workerAge(), born);
  });

  test('an idle tab is let go, and its refs still work', async (t) => {
    const b = await start(t, {
      headed: true,
      times: { TAB_TIMES: { idlePainting: 500, idleDetach: 2000 }, LOG_TIMES: { watch: 0 } },
    });
    const stillThere = await b.landmark(b, 'idle');
    const { id } = await b.tabTitled('idle');
    await until(async () => !(await b.isAttached(id)));
    await stillThere();
  });

  test('a page that stalls while it opens, and then answers, is not said to hang', async (t) => {
    const answer = 6000;
    const stall = (_, response) => setTimeout(() => response.end(), answer + 1500);
    const b = await start(t, { times: { FRAME_TIMES: { answer } }, routes: { '/stall': stall } });
    const reply = await b.open(`<p>Ready</p>
      <script>const request = new XMLHttpRequest(); request.open('GET', '/stall', false); request.send()</script>`);
    assert.match(reply, /\nReady/);
    assert.doesNotMatch(reply, /does not answer/);
  });

  test("an idle tab gets its emulation back, but not an agent's headers", async (t) => {
    const b = await start(t, { times: { TAB_TIMES: { idleDetach: 3000 }, LOG_TIMES: { watch: 0 } } });
    const echo = b.site.page(({ headers }, response) => response.end(headers.authorization ?? 'none'));
    const probe = `[Intl.DateTimeFormat().resolvedOptions().timeZone, await (await fetch('${echo}')).text()]`;
    await b.open(counter('idle'));
    const { id } = await b.tabTitled('idle');
    await b.ok('cdp', { method: 'Emulation.setTimezoneOverride', params: { timezoneId: 'Asia/Tokyo' } });
    await b.ok('cdp', { method: 'Network.setExtraHTTPHeaders', params: { headers: { authorization: 'dummy' } } });
    assert.deepEqual(await b.evaluate(probe), ['Asia/Tokyo', 'dummy']);
    await until(async () => !(await b.isAttached(id)));
    assert.match(
      await b.ok('snapshot'),
      /^note: what was set with Network.setExtraHTTPHeaders has ended, as the debugger left/,
    );
    assert.deepEqual(await b.evaluate(probe), ['Asia/Tokyo', 'none']);
  });

  test('what a page changed while its tab was idle is in the next snapshot', async (t) => {
    const b = await start(t, { times: { TAB_TIMES: { idleDetach: 500 }, LOG_TIMES: { watch: 0 } } });
    const answer = b.gate('/state');
    await b.open(`<title>order</title><p>Due</p><script>
      fetch('/state').then(() => (document.querySelector('p').textContent = document.title = 'Paid'))</script>`);
    const { id } = await b.tabTitled('order');
    await until(async () => answer.held.length > 0 && !(await b.isAttached(id)));
    answer.release();
    await until(() => b.tabTitled('Paid'));
    assert.match(await b.ok('snapshot'), /^Paid$/m);
  });

  test("a dead session's tabs are let go after a grace, and never closed", async (t) => {
    const sessionGrace = 3000;
    const b = await start(t, { times: { TAB_TIMES: { sessionGrace, idleDetach: 600_000 } } });
    const stillThere = await b.landmark(b, 'alive');
    await b.cli('open', b.site.page(counter('named')), '--as', 'named');
    await b.inWorker(`chrome.tabs.create({ url: '${b.site.page(counter('lent'))}', active: false })`);
    await until(() => b.tabTitled('lent'));
    const doomed = await b.join({ TMWD_AGENT_NAME: 'Doomed' });
    await doomed.open(counter('orphan'));
    await doomed.ok('click', { tabId: 'lent', target: 'button' });
    assert.notEqual((await b.tabTitled('orphan')).groupId, -1);
    for (const title of ['orphan', 'lent']) assert.ok(await b.isAttached((await b.tabTitled(title)).id));
    const diedAt = Date.now();
    doomed.child.kill('SIGKILL');

    await until(async () => (await b.tabTitled('orphan')).groupId === -1);
    assert.ok(Date.now() - diedAt >= sessionGrace, 'the session ended early');
    for (const title of ['orphan', 'lent'])
      await until(async () => !(await b.isAttached((await b.tabTitled(title)).id)));
    assert.doesNotMatch(await b.ok('status'), /Doomed/);
    await stillThere();
    assert.match((await b.cli('snapshot', '--tab', 'named')).stdout, /Press/);
  });

  describe('one after another', { concurrency: 1 }, () => {
    test('the holder of the port dies: a call in flight says so, and everything else carries over', async (t) => {
      const b = await start(t);
      const [second, third] = [await b.join(), await b.join()];
      const checks = [await b.landmark(second, 'two'), await b.landmark(third, 'three')];
      const slow = b.gate('/slow');
      const cutOff = second.fails('eval', { code: `await fetch('${slow.url}'); 1` });
      await until(() => slow.held.length);
      b.child.kill('SIGKILL');
      assert.match(await cutOff, /outcome is unknown/);
      for (const check of checks) await check();
      assert.equal(slow.release().length, 1, 'it was not replayed');

      // The next holder quits while a form is being redirected to another site.
      const [heir, last] = /this process/.test(await second.ok('status')) ? [second, third] : [third, second];
      const post = b.gate('/post');
      const form = await last.open(`<form method=post action="${post.url}"><button>Send</button></form>`);
      const submitted = last.call('click', { target: refOf(form, 'Send') });
      await until(() => post.held.length);
      await heir.close();
      post.held[0].writeHead(303, { location: b.site.page(counter('landed'), 'other.test') }).end();
      assert.doesNotMatch((await submitted).text, /browser disconnected/);
      await until(() => b.tabTitled('landed'));
      assert.match(await last.ok('click', { tabId: handleOf(form), target: 'button "Press"' }), /pressed in landed/);
    });

    test('the worker is stopped, then the browser restarts', async (t) => {
      const b = await start(t);
      const stillThere = await b.landmark(b, 'before');
      const old = await b.ok('snapshot');
      const born = await b.workerAge();
      const slow = b.gate('/slow');
      const cutOff = b.fails('eval', { code: `await fetch('${slow.url}'); 1` });
      await until(() => slow.held.length);
      await b.browser.devtools.stopWorker();
      assert.match(await cutOff, /outcome is unknown/);
      await reachesBrowser(b);
      await stillThere();
      assert.notEqual(await b.workerAge(), born);

      await b.browser.close();
      const again = await launchChromium(b.config, { folder: b.browser.folder });
      t.after(() => again.close());
      await reachesBrowser(b);
      assert.match(await b.fails('snapshot'), new RegExp(`current tab ${handleOf(old)} was closed`));
      for (const title of ['after1', 'after2'])
        await b.ok('tabs', { action: 'open', url: b.site.page(counter(title)) });
      for (const tabId of [handleOf(old), 'before']) await b.fails('snapshot', { tabId });
      await b.fails('click', { target: refOf(old, 'Press') });
      assert.doesNotMatch(await b.ok('snapshot'), /pressed/);
    });

    test('eight agents work at once, each in its own tab and group; one has its own window', async (t) => {
      const b = await start(t, { headed: true });
      const [userTab] = await b.inWorker('chrome.tabs.query({ active: true })');
      const names = Array.from({ length: 8 }, (_, n) => `Agent ${n}`);
      const agents = await Promise.all(
        names.map((name, n) => b.join({ TMWD_AGENT_NAME: name, TMWD_WINDOW: n ? 'shared' : 'own' })),
      );
      const barrier = b.gate('/barrier');
      const work = agents.map(async (agent, n) => {
        const page = await agent.ok('tabs', {
          action: 'open',
          name: 'mine',
          url: b.site.page(`${counter(names[n])}<input aria-label=Note>`),
        });
        await agent.ok('fill', { target: refOf(page, 'Note'), value: `note ${n}` });
        assert.match(
          await agent.ok('click', { tabId: 'mine', target: 'button' }),
          new RegExp(`pressed in ${names[n]}`),
        );
        // No agent passes until all eight are inside a call, on hosts apart because a host gets six connections.
        const url = barrier.url.replace('127.0.0.1', `agent${n}.test`);
        return agent.ok('eval', {
          code: `await fetch('${url}', { mode: 'no-cors' }); document.querySelector('input').value`,
        });
      });
      await Promise.race([until(() => barrier.held.length === 8, 45_000), Promise.all(work)]);
      barrier.release();
      for (const [n, reply] of (await Promise.all(work)).entries()) assert.match(reply, new RegExp(`note ${n}`));

      for (const [n, name] of names.entries()) {
        const tab = await b.tabTitled(name);
        assert.match((await b.inWorker(`chrome.tabGroups.get(${tab.groupId})`)).title, new RegExp(name));
        assert.equal(tab.windowId === userTab.windowId, n > 0, `the window of ${name}`);
      }
      assert.equal((await b.inWorker(`chrome.tabs.get(${userTab.id})`)).active, true);
    });

    test('fifty tabs are listed without being woken, and a stuck one holds up no other', async (t) => {
      const b = await start(t);
      const create = (url: string) => `chrome.tabs.create({ url: '${url}', active: false })`;
      const urls = Array.from({ length: 50 }, (_, n) => b.site.page(counter(`user ${n}.`)));
      // Each is put to sleep as it loads, so that fifty renderers never run at once.
      for (const [n, url] of urls.entries()) {
        const { id } = await b.inWorker(create(url));
        await until(() => b.tabTitled(`user ${n}.`));
        if (n > 1) await b.inWorker(`chrome.tabs.discard(${id})`);
      }
      const sleeping = async () => (await b.inWorker('chrome.tabs.query({ discarded: true })')).length;
      assert.match(await b.ok('tabs'), /user 49\./);
      assert.equal(await sleeping(), 48);

      const stuck = b.gate('/stuck');
      const blocked = `const request = new XMLHttpRequest(); request.open('GET', '${stuck.url}', false); request.send()`;
      const other = await b.join();
      await other.open('<p>Stuck', 'stuck.test');
      const waiting = other.call('eval', { code: blocked });
      await until(() => stuck.held.length);
      assert.match(await b.ok('click', { tabId: 'user 0.', target: 'button' }), /pressed in user 0/);
      stuck.release();
      await waiting;
      assert.equal(await b.isAttached((await b.tabTitled('user 1.')).id), false);
      assert.equal(await sleeping(), 48);
    });

    test('two profiles keep their names and logins when they return in the other order', async (t) => {
      const b = await start(t);
      const launch = async (folder?: string) => {
        const browser = await launchChromium(b.config, { folder });
        t.after(() => browser.close());
        return browser;
      };
      const connected = async () =>
        JSON.parse((await b.cli('status', '--json')).stdout).value.browsers.map(({ name }) => name);
      const other = await launch();
      const names = await until(async () => (await connected()).length === 2 && connected(), 40_000);
      assert.match(await (await b.join()).fails('tabs'), /Several browsers/);
      const agents = [await b.join({ TMWD_PROFILE: names[0] }), await b.join({ TMWD_PROFILE: names[1] })];
      const url = b.site.page('<p>Account');
      await Promise.all(
        agents.map(async (agent, n) => {
          await agent.ok('navigate', { url });
          await agent.ok('eval', { code: `document.cookie = 'user=${n}'` });
        }),
      );
      for (const [n, agent] of agents.entries())
        assert.match(await agent.ok('eval', { code: 'document.cookie' }), new RegExp(`user=${n}`));

      await b.browser.close();
      await until(async () => /not connected/.test((await agents[0].call('tabs', { timeout: 200 })).text));
      assert.match(await b.fails('tabs', { timeout: 200 }), /not connected/);
      await launch(b.browser.folder);
      await reachesBrowser(agents[0]);
      assert.deepEqual(await connected(), names.toReversed());
      assert.match(await agents[1].ok('eval', { code: 'document.cookie' }), /user=1/);
      await other.close();
    });
  });

  test('after its files change the extension reloads itself, but not during a call, and sessions go on', async (t) => {
    const times = { CONNECTION_TIMES: { fileCheck: 200, filesSteady: 100, idleBeforeReload: 500 } };
    const b = await start(t, { times });
    await b.browser.devtools.enableDeveloperMode();
    const opened = await b.ok('tabs', { action: 'open', url: b.site.page(counter('kept')), name: 'kept' });
    const slow = b.gate('/slow');
    const running = b.ok('eval', { code: `(await fetch('${slow.url}')).text()` });
    await until(() => slow.held.length);

    const reloaded = b.gate('/reloaded');
    const worker = join(b.browser.extension, 'worker.js');
    writeFileSync(worker, `${readFileSync(worker, 'utf8')}\nfetch('${reloaded.url}');`);
    // Several times what a reload would take, were no call running.
    await sleep(2500);
    assert.equal(reloaded.held.length, 0);
    slow.release();
    assert.match(await running, /released/);
    await until(() => reloaded.held.length, 40_000);
    await reachesBrowser(b);
    for (const tabId of [undefined, 'kept', handleOf(opened)])
      assert.match(await b.ok('click', { tabId, target: 'button' }), /pressed in kept/);
  });

  test('a server ends with its parent, and frees the port', async () => {
    const env = { ...process.env, ...(await privateEnv()) };
    const hello = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' });
    const program = `require('child_process').spawn(process.execPath, [process.argv[1]]).stdin.write('${hello}\\n')`;
    const parent = owned(spawn(process.execPath, ['-e', program, SERVER], { env }));
    await until(() => isUp(env.TMWD_PORT));
    await parent.stop();
    await until(async () => !(await isUp(env.TMWD_PORT)) && processesWith(env.TMWD_HOME).length === 0);
  });
});
