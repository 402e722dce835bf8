import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../../support/index.ts';

const FORM = `<!doctype html><form method=post><label>Name <input name=name></label><button>Add user</button></form>`;
const html = { 'content-type': 'text/html' };

const t = useBrowser({
  routes: {
    '/broken': (_, response) => response.writeHead(500, html).end('Sorry'),
    '/users/': '<p>User created</p><p id=user-id>7</p>',
    '/users/add/': async (request, response) => {
      let body = '';
      for await (const chunk of request) body += chunk;
      if (body === 'name=Ada') response.writeHead(302, { location: '/users/' }).end();
      else response.writeHead(200, html).end(FORM);
    },
  },
});

async function run(script: string, params?: object) {
  await t.ok('flow', { action: 'save', name: 'chore', script, replace: true });
  return t.call('flow', { action: 'run', name: 'chore', params });
}

test('a form that comes back has not reached the address that its own begins with', async () => {
  const script = `navigate ${t.site.url('/users/add/')}
fill 'textbox "Name"' {{name}}
click 'button "Add user"'
expect request "POST /users/add"
expect url /users/
expect text "User created"
id = get text '#user-id'`;
  assert.match((await run(script, { name: 'Ada' })).text, /^ran chore.*\nid = "7"$/s);
  assert.match((await run(script, { name: 'Bob' })).text, /the form came back.*line 5 of chore/s);
});

test('a flow has not run if its write failed, its page is an error, or its question is open', async () => {
  await t.open(`<button id=save onclick="fetch('/broken', { method: 'POST' })">Save</button>
    <button id=remove onclick="confirm('It will be deleted')">Remove</button>`);
  const refused = await run('click #save');
  assert.equal(refused.ok, false);
  assert.match(refused.text, /^chore failed: POST \/broken 500/);

  assert.match((await run('click #remove')).text, /^chore did not finish: it left a confirm open/);
  await t.ok('dialog', { accept: false });
  assert.match((await run('click #remove\ndialog accept')).text, /^ran chore[^\n]*$/);
  const asked = await run('click #remove\ndialog dismiss\nexpect text deleted --timeout 1500');
  assert.match(asked.text, /the page does not show it/);
  assert.match((await run('hover #save\nexpect text Save --tab :popup')).text, /For another tab, use wait/);

  assert.match((await run(`navigate ${t.site.url('/broken')}`)).text, /^chore failed: GET \S*\/broken 500/);
});

test('a flow that is run from the CLI does not call a dialog open that it has answered', async () => {
  const page = t.site.page(`<button onclick="confirm('It will be deleted')">Remove</button>`);
  await t.ok('flow', { action: 'save', name: 'remove', script: `navigate ${page}\nclick button\ndialog accept` });
  assert.match((await t.cli('flow', 'run', 'remove')).stdout, /^ran remove.*\n$/);
});

test('in a flow, a row is not found by a piece of its number or address', async () => {
  await t.open(`<table><tr><td>Mail jo.ann@a.test<td><button>Delete</button>
    <tr><td>Order 1007-2<td><button>Delete</button></table>`);
  await t.ok('flow', { action: 'save', name: 'delete', script: `click 'button "Delete" in "{{row}}"'` });
  const remove = (row) => t.call('flow', { action: 'run', name: 'delete', params: { row }, timeout: 2500 });
  assert.match((await remove('ann@a.test')).text, /Nothing matches/);
  assert.match((await remove('1007')).text, /Nothing matches/);
  assert.match((await remove('jo.ann@a.test')).text, /^ran delete/);
});

test('expect keeps a timeout that outlasts the call, and a flow has not run while its handoff waits', async () => {
  await t.open(`<button onclick="setTimeout(() => this.after('Report ready'), 3500)">Make</button>`);
  assert.match((await run('click button\nexpect text "Report ready" --timeout 60000')).text, /^ran chore/);
  const waiting = await run('handoff "Sign in" --timeout 2000');
  assert.equal(waiting.ok, false);
  assert.match(waiting.text, /handoff failed: still waiting/);
});
