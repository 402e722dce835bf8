// The rule Ask: what is asked, and how far an answer reaches. Its failures and its other routes are in slow/ask.
import assert from 'node:assert/strict';
import { before, beforeEach, test } from 'node:test';
import { refOf, until, useBrowser } from '../../support/index.ts';
import { openQuestions } from './answers.ts';
import { MAIL, serveMail } from './mail.ts';
import { setRules } from './user.ts';

const t = useBrowser();
const SEND = { target: 'button "Send"' };
let popup: Awaited<ReturnType<typeof openQuestions>>;
let received: string[];

before(async () => {
  await t.ready();
  popup = await openQuestions(t);
});

beforeEach(async () => {
  await t.ready();
  received = serveMail(t);
  await setRules(t, {});
  await setRules(t, { 'mail.test': 'ask' });
});

const openMail = (host = 'mail.test'): Promise<string> => t.ok('navigate', { url: t.site.url('/mail', host) });

test('reading is free, the first action waits, and Allow is for that session and site', async () => {
  const page = await openMail('www.mail.test');
  await t.ok('read');
  await t.ok('fetch', { url: '/mail' });
  assert.match(await t.fails('click', { target: 'e999999' }), /is no ref/);
  const click = t.ok('click', { target: refOf(page, 'Send') });
  await popup.shows(1);
  await t.ok('snapshot');
  assert.deepEqual(received, []);
  assert.match(await popup.answer('allow'), /www\.mail\.test:\d+.*Click “Send”.*covers all of mail\.test/s);
  await click;
  await openMail();
  assert.equal(await t.evaluate('1 + 1'), 2);
  await t.ok('cdp', { method: 'Page.addScriptToEvaluateOnNewDocument', params: { source: 'window.x = 1' } });

  const other = await t.join();
  await other.open(MAIL, 'mail.test');
  const fields = [
    { target: '#to', value: 'ada@example.com' },
    { target: '#pw', value: 'hunter22' },
  ];
  const fill = other.fails('fill', { fields });
  assert.match(await popup.answer('deny'), /Fill in.*To: ada@example\.com\nPassword: ••••/s);
  assert.match(await fill, /denied this agent\. Stop/);
  assert.match(await other.fails('click', SEND), /denied this agent/);
  assert.deepEqual(await popup.cards(), []);
  assert.deepEqual(received, ['www.mail.test']);
  await other.close();
});

test('"Show me each submission" permits input and nothing like code', async () => {
  await openMail();
  const fill = t.ok('fill', { target: '#to', value: 'ada' });
  await popup.answer('review');
  await fill;
  const closed = [
    ['eval', { code: '1' }],
    ['wait', { fn: 'true' }],
    ['cdp', { method: 'DOM.getDocument' }],
    ['cookies', { reveal: true }],
  ] as const;
  for (const [tool, args] of closed) assert.match(await t.fails(tool, args), /Show me each submission/);
  await t.open('<p>Elsewhere', 'open.test');
  const url = t.site.url('/send', 'mail.test');
  assert.match(await t.fails('fetch', { url, method: 'POST' }), /from a tab on that site/);
  assert.match(
    await t.fails('cdp', { method: 'Network.setCookie', params: { url, name: 'a', value: 'b' } }),
    /each submission/,
  );
  assert.deepEqual(received, []);
});

test('an allowed page reaches an Ask site only after Allow, by fetch, code or cookies', async () => {
  await t.open('<script>document.cookie = "login=abc123"</script>', 'mail.test');
  await t.open('<p>Elsewhere', 'open.test');
  const url = t.site.url('/send', 'mail.test');
  const post = `fetch('${url}', { method: 'POST', body: 'code' }).then(() => 'sent', () => 'stopped')`;
  const cookies = (): Promise<string> => t.ok('cdp', { method: 'Network.getAllCookies' });
  assert.equal(await t.evaluate(post), 'stopped');
  assert.doesNotMatch(await cookies(), /abc123/);
  const revealed = t.ok('cookies', { url, reveal: true });
  await popup.shows(1);
  const write = t.ok('fetch', { url, method: 'POST', body: 'tool' });
  assert.match(await popup.answer('allow'), /See the cookies/);
  await write;
  assert.match(await revealed, /abc123/);
  assert.equal(await t.evaluate(post), 'sent');
  assert.match(await cookies(), /abc123/);
  assert.deepEqual(received, ['mail.test tool', 'mail.test code']);
});

test('a write that is redirected to an Ask site asks, and is not sent again', async () => {
  let posts = 0;
  t.site.route('/moved', (_, response) => {
    posts++;
    response.writeHead(307, { location: t.site.url('/send', 'mail.test') }).end();
  });
  await t.open('<p>Elsewhere', 'open.test');
  const reply = await t.fails('fetch', { url: '/moved', method: 'POST', body: 'password=hunter22' });
  assert.match(reply, /^waiting for the user.*done a part/);
  assert.match(await popup.answer('allow'), /Send a request.*POST \/moved\npassword=••••/s);
  assert.deepEqual([posts, received], [1, []]);
});

test('a frame asks for its own site and for the page around it, and a part that is done is not done again', async () => {
  const frame = (host: string): string => `<iframe src="${t.site.url('/mail', host)}" width=600></iframe>`;
  await t.open(`<input id=note oninput="window.inputs = (window.inputs ?? 0) + 1">${frame('mail.test')}`, 'open.test');
  const fields = [
    { target: '#note', value: 'x' },
    { target: '#to', value: 'ada' },
  ];
  assert.match(await t.fails('fill', { fields }), /waiting for the user.*done a part.*\nfilled/s);
  const click = t.ok('click', { x: 300, y: 150 });
  await popup.answer('allow');
  await click;
  assert.equal(await t.evaluate('inputs'), 1);
  await t.ok('click', SEND);

  await setRules(t, { 'outer.test': 'ask' });
  await t.open(frame('open.test'), 'outer.test');
  const inner = t.ok('click', SEND);
  assert.match(await popup.answer('allow'), /outer\.test/);
  await inner;
  assert.deepEqual(received, ['mail.test', 'open.test']);
});

test('as the default it asks for each host, and the person can take an answer back', async () => {
  await setRules(t, {}, 'ask');
  await t.open(`${MAIL}<script>document.cookie = "login=def456"</script>`, 'one.test');
  const click = t.ok('click', SEND);
  await popup.answer('allow');
  await click;
  assert.match(await t.ok('cdp', { method: 'Network.getCookies' }), /def456/);
  await openMail('two.test');
  const denied = t.fails('click', SEND);
  await popup.answer('deny');
  await denied;
  await popup.says(/one\.test:\d+\s+Allowed/);
  await popup.click('.take-back[aria-label*="one.test"]');
  await until(() => popup.evaluate(`!document.querySelector('.take-back[aria-label*="one.test"]')`));
  await openMail('one.test');
  const again = t.fails('click', SEND);
  await popup.answer('deny');
  await again;
  assert.deepEqual(received, ['one.test']);
});
