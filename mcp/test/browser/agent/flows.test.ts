import assert from 'node:assert/strict';
import { test } from 'node:test';
import { call } from '../../fakes/model-endpoint.ts';
import { task, useAgent } from './setup.ts';

const { t, model, newsAt } = await useAgent();

test('the inner model lists a flow and runs it, once and for rows, but cannot change it', async () => {
  const added: string[] = [];
  t.site.route('/add', (request, response) => void response.end(String(added.push(request.url.split('?')[1]))));
  const page = t.site.page(
    `<input id=who><button onclick="fetch('/add?' + who.value, { method: 'POST' })">Add</button>`,
  );
  const script = `navigate ${page}\nfill #who {{name}}\nclick button\nexpect request "POST /add"`;
  await t.ok('flow', { action: 'save', name: 'add', script });
  model.play(
    call('flow', {}),
    call('flow', { action: 'run', name: 'add', params: { name: 'ada' } }),
    call('flow', { action: 'run', name: 'add', each: [{ name: 'bo' }, { name: 'cy' }] }),
    call('flow', { action: 'delete', name: 'add' }),
    'Done.',
  );
  await t.ok('agent', task);
  assert.match(newsAt(1), /add\(name\)/);
  assert.deepEqual(added, ['ada', 'bo', 'cy']);
  assert.match(newsAt(4), /action must be one of list, show, run/);
  assert.match(await t.ok('flow'), /^add\(name\)/);
});

test('in a batch of the CLI, the inner model still gets hints that name its own tools', async () => {
  const url = t.site.page(`<button onclick="confirm('Sure?')">Remove</button>`);
  model.play(call('navigate', { url }), call('click', { target: 'button' }), 'Done.');
  assert.equal((await t.cli('batch', 'agent Remove')).code, 0);
  assert.match(newsAt(2), /answer with browser_dialog/);
});
