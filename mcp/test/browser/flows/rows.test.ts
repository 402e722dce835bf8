import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { useBrowser } from '../../support/index.ts';

const FORM = `<h1>Add user</h1><p role=status>A new version is out</p><form method=post action=/users>
  <label>Name <input name=who></label><label>Mail <input type=email></label><label>Password <input type=password></label>
  <button>Add</button></form>`;
const added: string[] = [];
const html = (response, body: string, status = 200) =>
  response.writeHead(status, { 'content-type': 'text/html' }).end(body);

const t = useBrowser({
  routes: {
    '/new': FORM,
    '/enter': '<form><input name=u><input type=password><button>Sign in</button></form>',
    '/users': async (request, response) => {
      const name = new URLSearchParams(await text(request)).get('who');
      if (name === 'expired') return void response.writeHead(302, { location: '/enter' }).end();
      if (name === 'broken') return void html(response, '<h1>Oops</h1>', 500);
      if (name === 'fast') return void html(response, 'Slow down', 429);
      if (added.includes(name))
        return void html(response, `<p role=alert>This username is already registered</p>${FORM}`);
      added.push(name);
      html(response, '<p role=status>User created</p>');
    },
    '/item': (request, response) => {
      const id = new URL(request.url, 'http://x').searchParams.get('id');
      html(response, id === 'gone' ? '<h1>Not found</h1>' : `<h1>=Item ${id}</h1>`, id === 'gone' ? 404 : 200);
    },
  },
});

const rows = (...names: string[]) => names.map((name) => ({ name }));
const ownTabs = async () => (await t.ok('tabs')).match(/yours/g)?.length ?? 0;
const add = () => `${t.site.url('/new')}\nfill 'textbox "Name"' {{name}}\nclick 'button "Add"'`;

test('rows share one tab, and a refused one is told in the words of the page', async () => {
  await t.ok('flow', { action: 'save', name: 'add', script: `open ${add()}\nexpect text "User created"` });
  const reply = await t.fails('flow', { action: 'run', name: 'add', each: rows('a', 'a', 'b'), keepGoing: true });
  assert.match(
    reply,
    /^3 rows: 2 ok, 1 failed\nrow 2 "a" failed: "This username is already registered \| Line 4 \(expect\)/,
  );
  assert.deepEqual([added, await ownTabs()], [['a', 'b'], 1]);
});

test('with no expect, a failed write fails its row, and a login page or a 429 stops the run', async () => {
  const run = (...names: string[]) =>
    t.fails('batch', { script: `navigate ${add()}`, each: rows(...names), keepGoing: true });
  assert.match(
    await run('broken', 'expired', 'c'),
    /^3 rows: 2 failed, 1 skipped.*\nstopped: .*login.*\n.*POST \/users 500/,
  );
  assert.match(await run('fast', 'c'), /^2 rows: 1 failed, 1 skipped.*\nstopped: .*429/);
});

test('the rows of an extract give detail pages in one file', async () => {
  const links = ['1', 'gone', '3'].map((id) => `<tr><td><a href="/item?id=${id}">-x${id}</a><td>${id}`);
  await t.open(`<table><tr><th>Item<th>Id${links.join('')}</table>`);
  await t.ok('extract', { saveTo: 'items.csv' });
  const script = 'navigate {{Item_url}}\ntitle = get text h1';
  const { code, stderr } = await t.cli('batch', script, '--each', 'items.csv', '--save-to', 'out.csv', '--keep-going');
  assert.equal(code, 1);
  assert.match(stderr, /^3 rows: 2 ok, 1 failed.*\nrow 2 \(line 3\) .* 404/);
  assert.match(readFileSync(join(t.folder, 'out.csv'), 'utf8'), /,title,status,message\r\n'-x1,.*,'=Item 1,ok,\r\n/);
});

test('a dialog or a question before leaving is never accepted, and fails no later row', async () => {
  const sent: string[] = [];
  t.site.route('/send', (request, response) => void response.end(String(sent.push(request.url.split('?')[1]))));
  const url = t.site.page(`<input id=who><button id=go>Go</button><script>
    go.onclick = () => {
      if (who.value === 'dirty') return void (onbeforeunload = (event) => event.preventDefault());
      if (who.value !== 'asks' || confirm('Really?')) fetch('/send?' + who.value, { method: 'POST' });
    }</script>`);
  const script = `navigate ${url}\nfill #who {{name}}\nclick #go\nexpect request "POST /send" --timeout 1500`;
  const before = await ownTabs();
  const reply = await t.fails('batch', { script, each: rows('asks', 'a', 'dirty', 'b', 'c'), keepGoing: true });
  assert.match(reply, /^5 rows: 3 ok, 2 failed\nrow 1 "asks" failed: "Really\?.*\nrow 3 .*\nnote: left t\d+ open/);
  assert.deepEqual([sent, await ownTabs()], [['a', 'b', 'c'], before + 1]);
});

test('a tab that is closed under a run stops it', async () => {
  const [tabId] = /t\d+/.exec(await t.ok('tabs', { action: 'open', url: t.site.url('/new') }));
  t.site.route('/close', async (_, response) => {
    await t.ok('tabs', { action: 'close', tabId });
    response.end();
  });
  const reply = await t.fails('batch', {
    script: 'fetch /{{name}}',
    each: rows('new', 'close', 'new'),
    keepGoing: true,
    tabId,
  });
  assert.match(reply, /^3 rows: 1 ok, .*1 skipped.*\nstopped: .*closed/);
});
