import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { useBrowser } from '../../support/index.ts';

const added: string[] = [];
const t = useBrowser({
  routes: {
    '/users': (request, response) => {
      const name = new URL(request.url, 'http://x').searchParams.get('name');
      const isNew = !added.includes(name);
      if (isNew) added.push(name);
      response.writeHead(isNew ? 200 : 409).end(isNew ? `${added.length}` : '');
    },
  },
});

const FORM = `<h1>Add user</h1><label>Name <input id=who></label><button id=add>Add user</button><p role=status id=said>Ready</p><p id=number></p>
  <script>add.onclick = async () => {
    const response = await fetch('/users?name=' + encodeURIComponent(who.value), { method: 'POST' });
    said.textContent = response.ok ? 'User created' : 'That name is taken';
    number.textContent = await response.text();
  }</script>`;

test('a flow is saved, listed, shown, run with parameters and deleted', async () => {
  const script = `navigate ${t.site.page(FORM)}
fill 'textbox "Name"' {{name}}
click 'button "Add user"'
expect request "POST /users"
expect text "User created"
id = get text '#number'`;
  const flow = { name: 'add-user', script, description: 'Adds a user.' };
  assert.match(await t.ok('flow', { action: 'save', ...flow }), /^saved .*add-user\.tmwd\nadd-user\(name\)$/);
  assert.match(await t.fails('flow', { action: 'save', ...flow }), /already.*replace/);
  assert.match(await t.ok('flow'), /^add-user\(name\) on \S+ "Adds a user\."$/);
  assert.match(await t.ok('flow', { action: 'show', name: 'add-user' }), /\n1\| # Adds a user\.\n2\| navigate /);

  const { stdout } = await t.cli('flow', 'run', 'add-user', '--param', 'Name=Ada "L" = $0');
  assert.match(stdout, /^ran add-user; t\d+ is at \S+\n~ status "User created"\nid = "1"\n$/);
  assert.deepEqual(added, ['Ada "L" = $0']);

  const refused = await t.fails('flow', { action: 'run', name: 'add-user', params: { name: added[0] } });
  assert.match(
    refused,
    /That name is taken.*step 3 expect failed: .*"POST \/users", but it ended with 409.*line 5 of add-user/s,
  );
  assert.match(await t.fails('flow', { action: 'run', name: 'add-user' }), /^Line 3: nothing gives \{\{name\}\}/);
  await t.ok('flow', { action: 'delete', name: 'add-user' });
  assert.match(await t.fails('flow', { action: 'run', name: 'add-user' }), /^There is no flow add-user/);
});

test('a flow that a person wrote is read as saved, and a broken one is listed with its line', async () => {
  const folder = join(t.env.TMWD_HOME, 'flows');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, '标题.tmwd'), '\ufeff# 读标题\r\n\r\nget title\r\n');
  writeFileSync(join(folder, 'broken.tmwd'), 'get title\nclik e1');
  writeFileSync(join(folder, 'gbk.tmwd'), Buffer.from([0x23, 0xb6, 0xc1]));
  await t.open('<title>Home</title>');
  assert.match(
    await t.ok('flow'),
    /^broken cannot be run: "Line 2: .*\ngbk cannot be run: .*not UTF-8.*\n标题\(\) "读标题"$/,
  );
  assert.equal(await t.ok('flow', { action: 'run', name: '标题' }), 'ran 标题\nstep 0 get ok: Home');
  assert.match(await t.fails('flow', { action: 'show', name: '../token' }), /cannot name a flow/);
});

test('a named value goes into later steps, and a plain batch leaves braces alone', async () => {
  await t.open('<p id=code>A "1"</p><input id=a><input id=b>');
  await t.ok('batch', { script: 'code = get text #code\nfill #a "{{code}}!"' });
  await t.ok('batch', { script: 'fill #b {{code}}\nget title' });
  assert.deepEqual(await t.evaluate('[a.value, b.value]'), ['A "1"!', '{{code}}']);
});

test('expect counts what the step caused, and nothing that was there before', async () => {
  await t.open(`<p>Welcome back</p><p role=status id=said></p><input id=field>
    <button id=flash onclick="const p = Object.assign(document.createElement('p'), { textContent: 'Copied it' }); this.after(p); requestAnimationFrame(() => p.remove())">a</button>
    <button id=save onclick="said.textContent = 'Saved'">b</button><button id=ask onclick="alert('All sent')">c</button>
    <button id=idle onclick="this.append('.')">d</button><a id=go href=#done>e</a>`);
  await t.ok('batch', {
    script: `click #flash
expect text "copied it"
click #save
expect text Saved
click #save
get title
expect text Saved
click #ask
dialog accept
expect text "All sent"
click #go
expect url *#done`,
  });
  for (const [script, error] of [
    ['click #idle\nexpect text Saved', /"Saved", but it was there before\.$/m],
    ['fill #field Thanks\nexpect text Thanks --timeout 1500', /but the page does not show it/],
    ['click #idle\nexpect url *#done --timeout 1500', /but the tab was there before/],
    ['click #idle\nexpect request "POST /users" --timeout 1500', /but no such request was sent/],
  ] as const)
    assert.match(await t.fails('batch', { script }), error);
});

test('in a flow, a name that matches only in part stops it', async () => {
  await t.open(`<table><tr><td>Ann Lee<td><button onclick="document.title += ' ann'">Delete all</button>
    <tr><td>Order 1007<td><button onclick="document.title += ' order'">Delete all</button></table>`);
  const script = `click 'button "{{button}}" in "{{row}}"'`;
  await t.ok('flow', { action: 'save', name: 'delete', script });
  const run = (button, row) =>
    t.call('flow', { action: 'run', name: 'delete', params: { button, row }, timeout: 2500 });
  assert.match((await run('Delete all', 'Ann')).text, /Nothing matches .* as a whole name; nearest: .*"Delete all"/);
  assert.equal((await run('Delete', 'Ann Lee')).ok, false);
  await t.ok('flow', { action: 'run', name: 'delete', params: { button: 'delete all', row: 1007 } });
  assert.equal(await t.ok('eval', { code: 'document.title' }), 'order');
});

test("a site's flows are named when an agent first comes there, and in each new tab", async () => {
  const url = t.site.page('<p>Orders</p>', 'flows.test');
  await t.ok('flow', { action: 'save', name: 'find-order', script: `navigate ${url}\nwait text {{order}}` });
  const note = /^note: this site has flows for browser_flow action=run: find-order\(order\)$/m;
  assert.match(await t.ok('navigate', { url }), note);
  assert.doesNotMatch(await t.ok('navigate', { url }), note);
  assert.match(await t.ok('tabs', { action: 'open', url }), note);
});
