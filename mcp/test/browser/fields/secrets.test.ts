// A secret from secrets.json: where it may go, and that no reply gives it back.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { before, test } from 'node:test';
import { until, useBrowser } from '../../support/index.ts';
import { field } from './form.ts';

const PASSWORD = 'Quince & "pear" é/7+';
const LEAK = /Quince|pear/;
const t = useBrowser({ env: { BLOG_PASSWORD: PASSWORD, BLOG_CODE: '739 184' } });
const inHome = (name: string): string => join(t.env.TMWD_HOME, name);
const password = (name = 'Password', more = ''): string => field(name, `type=password ${more}`);

before(async () => {
  await t.ready();
  const site = 'blog.test';
  const node = (code: string) => [process.execPath, '-e', `${code}; console.log(process.env.BLOG_PASSWORD)`];
  const secrets = {
    blog: { site: 'https://blog.test/login', env: 'BLOG_PASSWORD' },
    code: { site: `${site}:${t.site.port}`, env: 'BLOG_CODE' },
    port: { site: `${site}:1`, env: 'BLOG_PASSWORD' },
    manager: { site, command: node('fs.appendFileSync("runs", "x")') },
    locked: { site, command: node('process.exitCode = 1') },
    slow: { site, command: node('fs.writeFileSync("asked", ""); while (fs.existsSync("asked"));') },
  };
  writeFileSync(inHome('secrets.json'), JSON.stringify(secrets));
});

test('it signs in, and no later reply of any process has it', async () => {
  let posted = '';
  t.site.route('/echo', async (request, response) => {
    const body = await text(request);
    posted ||= body;
    response.end(JSON.stringify({ got: posted }));
  });
  await t.open(
    `<form>${field('User')}${password()}<button>Go</button></form><p id=said></p><table id=rows></table>
    <script>log = [];
    for (const type of ['input', 'keyup', 'change']) Password.addEventListener(type, (e) => log.push(type + e.isTrusted));
    onsubmit = (event) => {
      event.preventDefault();
      const q = Password.value;
      Password.type = 'text';
      said.textContent = document.title = 'You sent x' + q;
      rows.innerHTML = '<tr><th>A<th>B<tr><td>1<td>' + q + '<tr><td>2<td>b';
      console.log('sent:' + q);
      history.replaceState(0, '', '/in/' + encodeURIComponent(q));
      fetch('/echo?' + new URLSearchParams({ q: 'x' + q }), { method: 'POST', body: JSON.stringify([q]) });
    }</script>`,
    'blog.test',
  );
  const fields = [
    { target: '#User', value: 'ada' },
    { target: '#Password', secret: 'blog' },
  ];
  const reply = await t.ok('fill', { fields, submit: true });
  assert.match(reply, /filled \[e\d+ \w+ "Password"\] \(secret "blog"\)/);
  assert.doesNotMatch(reply, LEAK);
  assert.deepEqual(JSON.parse(await until(() => posted)), [PASSWORD]);
  assert.deepEqual(await t.evaluate('[...new Set(log)]'), ['inputtrue', 'keyuptrue', 'changetrue']);

  const tabId = /t\d+/.exec(await t.ok('snapshot'))?.[0] as string;
  const other = await t.join({ BLOG_PASSWORD: undefined });
  for (const [tool, args] of [
    ['snapshot', {}],
    ['read', {}],
    ['read', { format: 'html' }],
    ['eval', { code: '({ [Password.value]: Password.value })' }],
    ['eval', { code: 'throw new Error(Password.value)' }],
    ['cdp', { method: 'Runtime.evaluate', params: { expression: 'Password.value' } }],
    ['extract', { target: '#rows' }],
    ['logs', {}],
    ['logs', { kind: 'network', request: '/echo' }],
    ['fetch', { url: '/echo' }],
  ] as const) {
    const { text: shown } = await other.call(tool, { ...args, tabId });
    assert.match(shown, /••••/, tool);
    assert.doesNotMatch(shown, LEAK, tool);
  }

  const { devtools } = t.browser;
  assert.doesNotMatch(await devtools.inWorker('chrome.storage.local.get().then(JSON.stringify)'), LEAK);
  await t.restartWorker();
  assert.equal((await t.cli('eval', 'Password.value', '--tab', tabId)).stdout.trim(), '••••');
});

test('it goes into no other field and no other frame, and its command is not run for one', async () => {
  const frame = (name: string, host: string, more = ''): string =>
    `<iframe height=50 ${more} src="${t.site.page(password(name), host)}"></iframe>`;
  await t.open(
    `${field('Search')}<div id=wrap>${field('Inner')}</div><div id=Password contenteditable>note</div>
    ${password('Own')}${frame('Other', 'other.test')}${frame('Sub', 'www.blog.test')}
    ${frame('Boxed', 'blog.test', 'sandbox=allow-scripts')}<iframe height=50 srcdoc='${password('Inline')}'></iframe>
    <iframe height=50 id=blank></iframe><script>blank.contentDocument.body.innerHTML = '${password('Blank')}'</script>`,
    'blog.test',
  );
  for (const [target, why] of [
    ['#Search', /not a field for a password/],
    ['#wrap', /"Inner"\] is not a field for a password/],
    ['#Password', /not a field for a password/],
    ['#Other', /for blog\.test only.* is on other\.test/],
    ['#Sub', /is on www\.blog\.test/],
    ['#Boxed', /sandboxed/],
    ['#Inline', /no web address/],
    ['#Blank', /no web address/],
  ] as const) {
    assert.match(await t.fails('fill', { target, secret: 'manager' }), why);
  }
  assert.equal(existsSync(inHome('runs')), false);
  assert.match(await t.fails('fill', { target: '#Own', secret: 'port' }), /for blog\.test:1 only/);
  assert.match(await t.fails('fill', { target: '#Own', secret: 'blog', value: 'a' }), /not both/);
  const locked = await t.fails('fill', { target: '#Own', secret: 'locked', submit: true });
  assert.match(locked, /exit code 1.*\nskipped the submit/);
  assert.doesNotMatch(locked, LEAK);
});

test("it goes into its site's frame on another site, and a batch runs its command once", async () => {
  const inner = t.site.page(`<div id=wrap>${password('First', 'value=old')}</div>${password('Again')}`, 'blog.test');
  await t.open(`<iframe src="${inner}"></iframe>`, 'other.test');
  await t.ok('batch', { script: "fill '#wrap' --secret manager\nfill '#Again' --secret manager" });
  const code = `[First, Again].every(({ value }) => value === ${JSON.stringify(PASSWORD)})`;
  assert.equal(await t.evaluate(code, { frame: 'blog.test' }), true);
  assert.equal(readFileSync(inHome('runs'), 'utf8'), 'x');
});

test('a page that moves the focus gets it in no other field, and a code fills its boxes', async () => {
  await t.open(
    `${field('Search')}${password('Keyed', 'onkeydown="Search.focus()"')}${password('Shy', 'onfocus="Search.focus()"')}
    ${password('Short', 'maxlength=8')}
    <p id=code>${'<input maxlength=1 size=1 oninput="nextSibling?.focus()">'.repeat(6)}</p>`,
    'blog.test',
  );
  await t.ok('fill', { target: '#Keyed', secret: 'blog' });
  assert.match(await t.fails('fill', { target: '#Shy', secret: 'blog' }), /does not keep the focus/);
  assert.match(await t.fails('fill', { target: '#Short', secret: 'blog' }), /at most 8 characters/);
  const lengths = await t.evaluate('[Search, Keyed, Shy, Short].map(({ value }) => value.length)');
  assert.deepEqual(lengths, [0, PASSWORD.length, 0, 0]);

  assert.match(await t.ok('fill', { target: '#code', secret: 'code' }), /^filled 6 boxes.*\(secret "code"\)/);
  const typed = '[...code.children].map(({ value }) => value).join("")';
  assert.deepEqual(await t.evaluate(`[${typed}, ${typed} === "739184"]`), ['••••', true]);
});

test('a frame that leaves its site while the command runs gets nothing', async () => {
  let moveOn: (() => void) | undefined;
  let hasArrived = false;
  t.site.route('/hold', (_, response) => {
    moveOn = () => response.end();
  });
  t.site.route('/arrived', (_, response) => {
    hasArrived = true;
    response.end();
  });
  const next = t.site.page(`${password()}<script>Password.focus(); fetch('/arrived')</script>`, 'other.test');
  const first = t.site.page(password(), 'blog.test');
  await t.open(`<iframe id=box src="${first}"></iframe>`, 'blog.test');
  await t.evaluate(`void fetch('/hold').then(() => { box.src = '${next}'; })`);
  const filling = t.fails('fill', { target: '#Password', secret: 'slow' });
  await until(() => existsSync(inHome('asked')) && moveOn);
  moveOn?.();
  await until(() => hasArrived);
  rmSync(inHome('asked'));
  assert.match(await filling, /was not typed: its field's page is gone/);
  assert.equal(await t.evaluate('Password.value.length', { frame: 'other.test' }), 0);
});

test('doctor checks the file', async () => {
  assert.match((await t.cli('doctor')).stdout, /^ok +secrets +6 secrets in /m);
});
