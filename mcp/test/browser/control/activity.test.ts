// The activity log: what goes into it, what stays out, and its page.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';
import { EXTENSION_ORIGIN } from '../../../../assets/src/envelope.ts';
import { call, startEndpoint } from '../../fakes/model-endpoint.ts';
import { refOf, until, useBrowser } from '../../support/index.ts';
import { ACTIVITY_URL, inStore, lineOf, openActivity, storedUpTo, visitActivity } from './activity-page.ts';
import { openQuestions } from './answers.ts';
import { setRules, store } from './user.ts';

const MAIL = `<title>Inbox</title><form>
  <label>To <input name=to></label><label>Subject <input name=subject></label>
  <label>Message <textarea name=text></textarea></label><label>Password <input name=p type=password></label>
  <button>Send</button></form><p role=status></p>
  <input type=file aria-label=Attach><a href=/report.txt download>Report</a>
  <button onclick="fetch('/slow', { method: 'PUT' })">Archive</button>
  <script>document.cookie = 'sid=dummy-cookie';
  onsubmit = async (event) => {
    event.preventDefault();
    await fetch('/send?token=dummy-token', { method: 'POST', body: JSON.stringify(Object.fromEntries(new FormData(event.target))) });
    document.querySelector('p').textContent = 'Message sent';
  }</script>`;

let slow: ServerResponse | undefined;
const t = useBrowser({
  devtools: true,
  routes: {
    '/mail': MAIL,
    '/send': 'ok',
    '/report.txt': (_, response) => response.setHeader('content-type', 'text/plain').end('figures'),
    '/slow': (_, response) => (slow = response),
  },
});

async function agentAt(name: string, host = 'mail.test') {
  const agent = await t.join({ TMWD_AGENT_NAME: name });
  return { ...agent, view: await agent.ok('navigate', { url: t.site.url('/mail', host) }) };
}

test('a mail that an agent sent shows with its recipient, its text and its status, and without its secrets', async () => {
  const agent = await agentAt('Writer');
  const values = {
    To: 'ada@example.test',
    Subject: '=SUM(1) <b>Lunch</b>',
    Message: 'Pay 4242 4242 4242 4242\nat noon',
    Password: 'dummy-pass1',
  };
  const fields = Object.entries(values).map(([name, value]) => ({ target: refOf(agent.view, name), value }));
  await agent.ok('fill', { fields });
  await agent.ok('click', { target: refOf(agent.view, 'Send') });
  await agent.close();
  const entries = await storedUpTo(t, 'Writer', /click Send ok/);
  assert.deepEqual(entries.map(lineOf), [
    'open ok',
    'fill To ada@example.test ok',
    'fill Subject =SUM(1) <b>Lunch</b> ok',
    'fill Message Pay •••• 4242\nat noon ok',
    'fill Password •••• ok',
    'click Send ok',
    'write POST /send 200 ok',
  ]);
  assert.doesNotMatch(JSON.stringify(entries), /dummy|4242 4242|\be\d+\b/);

  const reader = await agentAt('Reader', 'news.test');
  await reader.ok('read', { url: t.site.url('/send', 'news.test') });
  const popup = await openQuestions(t);
  await popup.says(/Click Send/);
  await popup.click('#to-activity');
  await until(() =>
    t.browser.devtools.inWorker(`chrome.tabs.query({ title: 'Activity · TMWD' }).then(([tab]) => tab)`),
  );
  await popup.close();
  const page = await visitActivity(t);
  assert.match(await page.choose('site', 'news.test'), /Reader[\s\S]*Read page\s+news\.test:\d+\/send/);
  assert.doesNotMatch(await page.tasks(), /Writer/);
  await page.choose('site', 'All');
  assert.match(
    await page.choose('agent', 'Writer'),
    /^Today\s+W\s+Writer[^R]*1 write sent[\s\S]*Open page[\s\S]*<b>Lunch<\/b>[\s\S]*Click\s+Send[\s\S]*Message sent[\s\S]*mail\.test:\d+\/send\?token=••••\s+POST\s+sent · 200\s+to\s+ada@example\.test/,
  );
  await page.click('#changes');
  assert.doesNotMatch(await page.tasks(), /Open page/);
  assert.match(
    await page.exported('csv'),
    /^\ufefftime,agent,.*\r\n.*,fill,ok,.*\r\n.*,Subject,,,,'=SUM\(1\) <b>Lunch<\/b>,/,
  );
  assert.doesNotMatch(await page.search('ADA@ fill'), /Subject|Send/);
  const { version, entries: found } = JSON.parse(await page.exported('json'));
  assert.deepEqual([version, found.map(lineOf)], [1, ['fill To ada@example.test ok']]);
  await page.close();
});

test('files, code, cookies, flows, keys and a write that ends after its call are listed', async () => {
  const agent = await agentAt('Clerk', '127.0.0.1');
  writeFileSync(join(t.folder, 'plan.txt'), 'plan');
  await agent.ok('upload', { target: '[type=file]', paths: ['plan.txt'] });
  await agent.ok('click', { target: 'text=Report' });
  await agent.ok('flow', {
    action: 'save',
    name: 'greet',
    description: 'Greets.',
    script: 'fill [name=subject] Hello\nread --save-to page.md',
  });
  await agent.ok('flow', { action: 'run', name: 'greet' });
  await agent.ok('eval', { code: `document.forms[0].p.value = 'dummy-pass2'; 1` });
  await agent.ok('clipboard', { action: 'paste', target: '[name=p]', text: 'dummy-pass8' });
  await agent.ok('clipboard', { action: 'paste', target: 'textarea', text: 'Dear Ada' });
  await agent.ok('select_text', { target: 'textarea', text: 'Ada' });
  await agent.ok('clipboard', { action: 'copy' });
  await agent.ok('cdp', { method: 'Network.getCookies' });
  await agent.ok('cookies', { reveal: true });
  await agent.ok('batch', { script: 'type --target [name=p] dummy-pass3\npress x\npress Tab' });
  await agent.ok('eval', { code: `document.forms[0].p.focus()` });
  await agent.ok('cdp', { method: 'Input.insertText', params: { text: 'dummy-pass4' } });
  await agent.fails('fill', {
    fields: [
      { target: '[name=to]', value: 'Bo' },
      { target: 'form > button', value: 'dummy' },
    ],
  });
  await agent.ok('eval', { code: `void fetch('/slow', { method: 'PUT' })` });
  await storedUpTo(t, 'Clerk', /write PUT \/slow running/);
  (await until(() => slow)).writeHead(503).end();
  const entries = await storedUpTo(t, 'Clerk', /write PUT \/slow 503 failed/);
  const lines = entries.map((entry) => `${entry.flow ? `${entry.flow}: ` : ''}${lineOf(entry)}`);
  for (const line of [
    `upload ${join(t.folder, 'plan.txt')} ok`,
    `download ${join(t.browser.downloads, 'report.txt')} ok`,
    'greet: fill Subject Hello ok',
    `greet: save ${join(t.folder, 'page.md')} ok`,
    `code document.forms[0].p.value = '••••'; 1 ok`,
    'paste Password •••• ok',
    'paste Message Dear Ada ok',
    'select Ada ok',
    'copy ok',
    'reveal 127.0.0.1 ok',
    'reveal sid ok',
    'type Password •••• ok',
    'key Password •••• ok',
    'key Password Tab ok',
    'fill Password •••• ok',
    'fill To Bo ok',
    'fill failed',
  ])
    assert.ok(lines.includes(line), `${line} is not in:\n${lines.join('\n')}`);
  assert.doesNotMatch(JSON.stringify(entries), /dummy/);
});

test('the steps of browser_agent are listed under its prompt, and each row under its flow', async (context) => {
  const model = await startEndpoint();
  context.after(() => model.close());
  const agent = await t.join({ ...model.env(), TMWD_AGENT_NAME: 'Inner' });
  await agent.ok('flow', { action: 'save', name: 'address', script: 'fill [name=to] {{to}}' });
  const each = [{ to: 'bo' }, { to: 'cy' }];
  model.play(
    call('navigate', { url: t.site.url('/mail') }),
    call('flow', { action: 'run', name: 'address', each }),
    'Done.',
  );
  await agent.ok('agent', { prompt: 'Write to both' });
  const fills = (await storedUpTo(t, 'Inner', /fill To cy ok/)).filter(({ kind }) => kind === 'fill');
  assert.deepEqual(
    fills.map(({ task, flow, value }) => [task?.prompt, flow, value]),
    each.map(({ to }) => ['Write to both', 'address', to]),
  );
});

test('refusals and the answers of the user are listed', async () => {
  const agent = await agentAt('Asker');
  await setRules(t, { 'mail.test': 'ask', 'bank.test': 'block' });
  await agent.fails('navigate', { url: t.site.url('/mail', 'bank.test') });
  const popup = await openQuestions(t);
  await Promise.all([agent.fails('click', { target: 'button "Send"' }), popup.answer('deny')]);
  await Promise.all([agent.ok('handoff', { message: 'Sign in' }), popup.click('[id^=done-]')]);
  await until(() => popup.evaluate(`!document.querySelector('[id^=decline-]')`));
  await Promise.all([agent.fails('handoff', { message: 'Pay' }), popup.click('[id^=decline-]')]);
  const entries = await storedUpTo(t, 'Asker', /answer Pay declined/);
  assert.deepEqual(entries.map(lineOf).slice(1, 6), [
    'open refused',
    'click button "Send" refused',
    'answer button "Send" deny ok',
    'handoff Sign in ok',
    'answer Sign in done ok',
  ]);
  assert.match(entries[1]?.url ?? '', /bank\.test/);
  await setRules(t, {});
  await popup.close();
});

test('no route of an agent reads or clears the log', async () => {
  const agent = await agentAt('Prober');
  const page = await openActivity(t);
  const [origin, storageKey] = [EXTENSION_ORIGIN, `${EXTENSION_ORIGIN}/`];
  const table = { databaseName: 'activity', objectStoreName: 'entries' };
  const storageTypes = 'all';
  const commands: [string, object][] = [
    ...[origin, origin.toUpperCase(), ` ${origin}`, `blob:${origin}/1`, '*', '', 'null', 'about:blank', 'data:,'].map(
      (one): [string, object] => ['Storage.clearDataForOrigin', { origin: one, storageTypes }],
    ),
    ['Storage.clearDataForStorageKey', { storageKey, storageTypes }],
    ['Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 }],
    ['Storage.deleteStorageBucket', { bucket: { storageKey, name: '_default' } }],
    ['IndexedDB.requestDatabaseNames', { securityOrigin: origin }],
    ['IndexedDB.requestData', { storageBucket: { storageKey }, ...table, skipCount: 0, pageSize: 9 }],
    ['IndexedDB.clearObjectStore', { storageKey, ...table }],
    ['IndexedDB.deleteDatabase', { securityOrigin: origin, ...table }],
    [
      'Extensions.setStorageItems',
      { id: new URL(origin).host, storageArea: 'local', values: { activity: { entries: false } } },
    ],
    ['Page.navigate', { url: ACTIVITY_URL }],
  ];
  for (const [method, params] of commands)
    assert.match(
      await agent.fails('cdp', { method, params }),
      /closed to agents|origin of one site|browser-level/,
      JSON.stringify(params),
    );
  assert.match(await agent.fails('navigate', { url: ACTIVITY_URL }), /closed to agents/);
  await agent.fails('fetch', { url: ACTIVITY_URL });
  const tabId = /(t\d+) "" \(blocked/.exec(await agent.ok('tabs'))?.[1];
  for (const tool of ['snapshot', 'screenshot']) assert.match(await agent.fails(tool, { tabId }), /closed to agents/);
  await agent.ok('cdp', {
    method: 'Storage.clearDataForOrigin',
    params: { origin: t.site.url('', 'mail.test'), storageTypes },
  });
  assert.match(await page.search('Writer'), /ada@example\.test/);
  await page.close();
});

test('the switches keep no values or nothing, and Clear empties the log', async () => {
  const agent = await agentAt('Quiet');
  const page = await openActivity(t);
  async function flip(id: string): Promise<void> {
    const stored = async (): Promise<string> =>
      JSON.stringify(await page.evaluate(`chrome.storage.local.get('activity')`));
    const before = await stored();
    await page.click(id);
    await until(async () => (await stored()) !== before);
    await store(t, {});
  }
  await flip('#keep-values');
  await agent.ok('fill', { target: '[name=to]', value: 'private', submit: true });
  await agent.ok('eval', { code: '"private"' });
  await storedUpTo(t, 'Quiet', /code ok/);
  await flip('#keep-entries');
  await page.says(/The log is off/);
  await agent.ok('fill', { target: '[name=p]', value: 'dummy-pass5' });
  await flip('#keep-entries');
  await flip('#keep-values');
  await agent.ok('fill', { target: '[name=p]', value: 'dummy-pass6' });
  const entries = await storedUpTo(t, 'Quiet', /fill Password •••• ok/);
  assert.deepEqual(entries.map(lineOf), [
    'open ok',
    'fill To ok',
    'key To Enter ok',
    'write POST /send 200 ok',
    'code ok',
    'fill Password •••• ok',
  ]);
  assert.doesNotMatch(JSON.stringify(entries), /private|token/);

  await page.click('#clear');
  await page.click('#clear-now');
  await page.says(/Nothing yet/);
  await agent.ok('fill', { target: '[name=p]', value: 'dummy-pass7' });
  await page.says(/1 entry[\s\S]*Quiet/);
  assert.equal(await inStore(t, '(store) => store.count()'), 1);
});
