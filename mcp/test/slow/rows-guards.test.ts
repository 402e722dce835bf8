// Rows under the user's controls, with secrets, and inside browser_agent.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { beforeEach, test } from 'node:test';
import { filesIn, task, useAgent } from '../browser/agent/setup.ts';
import { setRules, store } from '../browser/control/user.ts';
import { call } from '../fakes/model-endpoint.ts';
import { owned, SERVER } from '../support/index.ts';

const PASSWORD = 'quince-and-pear';
const { t, model, newsAt } = await useAgent({ NEW_PASSWORD: PASSWORD });
const each = ['a', 'b', 'c'].map((name) => ({ name }));
const saved = (name: string): string => readFileSync(join(t.folder, name), 'utf8');
const statusesIn = (name: string): string =>
  JSON.parse(saved(name))
    .map(({ status }) => status)
    .join(' ');
const POST = 'fetch /add?{{name}} --method POST';

/** Notes the rows that arrive. Row b gets no answer, and `interrupt` is called in its place. */
function interruptAtB(interrupt: () => unknown): string[] {
  const sent: string[] = [];
  t.site.route('/add', (request, response) => {
    sent.push(request.url.split('?')[1]);
    if (sent.at(-1) === 'b') interrupt();
    else response.end();
  });
  return sent;
}

beforeEach(async () => {
  await t.ready();
  await store(t, { pause: {}, rules: {} });
  await t.ok('tabs', { action: 'open', url: t.site.page('<p>Users') });
});

test('the pause stops a run, and resume sends no row twice', async () => {
  const sent = interruptAtB(() => store(t, { pause: { all: true } }));
  const args = { script: POST, each, saveTo: 'paused.json', keepGoing: true };
  assert.match(await t.fails('batch', args), /stopped: .*paused/);
  assert.match(await t.fails('batch', { ...args, resume: true }), /stopped: .*paused/);
  assert.equal(statusesIn('paused.json'), 'ok unknown skipped');
  await store(t, { pause: {} });
  await t.fails('batch', { ...args, resume: true });
  assert.deepEqual(sent, ['a', 'b', 'c']);
});

test('a row that was sent before its tab closed is unknown', async () => {
  for (const [at, script] of [POST, `eval 'await fetch("/add?b", { method: "POST" })'`].entries()) {
    const [tabId] = /t\d+/.exec(await t.ok('tabs', { action: 'open', url: t.site.page('<p>Users') }));
    interruptAtB(() => t.ok('tabs', { action: 'close', tabId }));
    const reply = await t.fails('batch', { script, each: each.slice(1), saveTo: `closed${at}.json`, tabId });
    assert.equal(statusesIn(`closed${at}.json`), 'unknown skipped', reply);
  }
});

test('a blocked site stops a run, and the row that led there counts as begun', async () => {
  await setRules(t, { 'bank.test': 'block' });
  const bank = t.site.page('<p>Vault', 'bank.test');
  const args = { each, keepGoing: true };
  assert.match(
    await t.fails('batch', { ...args, script: `navigate ${bank}?{{name}}` }),
    /2 skipped.*\nstopped: .*blocked/,
  );
  t.site.route('/order', (_, response) => void setRules(t, { 'shop.test': 'block' }).then(() => response.end()));
  await t.open(`<button onclick="fetch('/order', { method: 'POST' })">a</button>`, 'shop.test');
  const reply = await t.fails('batch', { ...args, script: `click 'button "{{name}}"'`, saveTo: 'blocked.json' });
  assert.match(reply, /stopped: .*blocked/s);
  assert.match(statusesIn('blocked.json'), /^(ok|unknown) skipped skipped$/, reply);
});

test('Ctrl+C keeps the result', { skip: process.platform === 'win32' }, async () => {
  const sent = interruptAtB(() => child.kill('SIGINT'));
  const script = `navigate ${t.site.page('<p>Users')}\n${POST}`;
  const args = [SERVER, 'batch', script, '--each', JSON.stringify(each), '--save-to', 'cut.json', '--keep-going'];
  const child = spawn(process.execPath, args, { env: { ...process.env, ...t.env }, cwd: t.folder });
  const { exited } = owned(child);
  assert.match(await text(child.stderr), /stopped: it was cancelled/);
  assert.deepEqual([await exited, sent, statusesIn('cut.json')], [1, ['a', 'b'], 'ok unknown skipped']);
});

test('a form that sets a password is no login page, and its secret is in no result', async () => {
  const secrets = join(t.env.TMWD_HOME, 'secrets.json');
  writeFileSync(secrets, '{"first": {"site": "blog.test", "env": "NEW_PASSWORD"}}');
  const form = (button: string) =>
    `<form method=post action=/users><input id=who name=who><input id=key name=key type=password><button>${button}</button></form>`;
  const url = t.site.route('/users/new', form('Add'), 'blog.test');
  t.site.route('/gate', `<title>Welcome</title>${form('Continue')}`);
  t.site.route('/users', async (request, response) => {
    const { who, key } = Object.fromEntries(new URLSearchParams(await text(request)));
    if (who === 'c') response.writeHead(302, { location: '/gate' }).end();
    else
      response
        .writeHead(200, { 'content-type': 'text/html' })
        .end(`<p role=status>Added with ${key}</p>${form('Add')}`);
  });
  const script = `navigate ${url}\nfill #who {{name}}\nfill #key --secret first\nclick button\nsaid = get text body`;
  const reply = await t.fails('batch', { script, each, saveTo: 'users.json' });
  assert.match(reply, /^3 rows: 2 ok, 1 failed.*\nstopped: .*login/);
  assert.match(saved('users.json'), /Added with/);
  assert.ok(![reply, saved('users.json'), saved('.users.json.tmwd-run')].join().includes(PASSWORD));
  assert.match(await t.fails('batch', { script: 'get title', each: secrets }), /Refused/);
});

test('browser_agent runs rows, and hands over their result alone', async () => {
  const script = `navigate ${t.site.page('<h1>Users</h1>')}?{{name}}\ntitle = get text h1`;
  writeFileSync(join(t.folder, 'private.csv'), 'name\nAda');
  model.play(
    call('batch', { script, each: join(t.folder, 'private.csv') }),
    call('batch', { script, each, saveTo: 'titles.csv' }),
    'Done.',
  );
  const reply = await t.ok('agent', task);
  assert.doesNotMatch(newsAt(1), /1 ok/);
  assert.match(newsAt(2), /3 rows: 3 ok/);
  const files = filesIn(reply);
  assert.equal(files.length, 1, reply);
  assert.match(readFileSync(files[0], 'utf8'), /c,Users,ok/);
});
