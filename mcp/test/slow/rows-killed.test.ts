import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom, until } from '../support/basics.ts';
import { useBrowser } from '../support/index.ts';

const ROWS = 24;
const KILLS = 5;
/** About as long as a row takes, so that a kill may land in any of its steps. */
const MAX_DELAY_MS = 400;

const received: string[] = [];
const t = useBrowser({
  shared: false,
  routes: {
    '/new': `<input id=who><button id=add>Add</button><p role=status id=said></p><script>
      add.onclick = async () => { await fetch('/users?' + who.value, { method: 'POST' }); said.textContent = 'Added' }</script>`,
    '/users': (request, response) => void response.end(String(received.push(request.url.split('?')[1]))),
  },
});

test('a run that is killed again and again submits no row twice, and loses none', async () => {
  const random = seededRandom(15);
  const each = Array.from({ length: ROWS }, (_, at) => ({ name: `user${at}` }));
  const script = `navigate ${t.site.url('/new')}\nfill #who {{name}}\nclick #add\nexpect request "POST /users"`;
  const args = { script, each, saveTo: 'added.json', timeout: 600_000 };
  const saved = () => JSON.parse(readFileSync(join(t.folder, 'added.json'), 'utf8'));
  const assertTrueToSite = (): void => {
    assert.equal(new Set(received).size, received.length);
    assert.equal(saved().length, ROWS);
    for (const { name, status } of saved())
      assert.ok(status === 'unknown' || (status === 'ok' && received.includes(name)), `${name} is ${status}`);
  };

  let server: Pick<typeof t, 'call' | 'child' | 'exited'> = t;
  for (let kills = 0; kills < KILLS; kills++) {
    const goal = received.length + 1;
    let isOver = false;
    void server.call('batch', { ...args, resume: kills > 0 }).then(() => (isOver = true));
    await until(() => received.length >= goal || isOver);
    await sleep(random() * MAX_DELAY_MS);
    server.child.kill('SIGKILL');
    await server.exited;
    assertTrueToSite();
    server = await t.join();
    await until(async () => (await server.call('tabs')).ok);
  }
  const { text } = await server.call('batch', { ...args, resume: true });
  assertTrueToSite();
  assert.ok(saved().filter(({ status }) => status === 'unknown').length <= KILLS, text);
});
