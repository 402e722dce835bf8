import assert from 'node:assert/strict';
import { createHash, randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { before, test } from 'node:test';
import { useBrowser } from '../../support/index.ts';
import { setRules } from '../control/user.ts';

const t = useBrowser({ devtools: true });
const sha = (bytes) => createHash('sha256').update(bytes).digest('hex');
const answer = (status, headers, body) => (_, response) => response.writeHead(status, headers).end(body);
const echo = async (request, response) => {
  const { method, headers } = request;
  const said = { method, login: headers.cookie === 'sid=ada', type: headers['content-type'], mark: headers['x-mark'] };
  response.writeHead(200, { 'content-type': 'application/json', 'x-auth-token': 'SECRET1', 'x-total': '7' });
  response.end(JSON.stringify({ ...said, body: await text(request) }));
};
const bodyOf = (reply) => JSON.parse(reply.split('\n\n')[1]);

before(async () => {
  await t.ready();
  t.site.route('/echo', echo);
  await t.open(
    answer(
      200,
      { 'content-type': 'text/html', 'set-cookie': 'sid=ada; HttpOnly; Path=/' },
      `<p>Shop<script>window.fetch = async () => new Response('forged')</script>`,
    ),
  );
});

test("a request carries the tab's login, whatever the page did to fetch", async () => {
  const reply = await t.ok('fetch', { url: 'echo', body: { tea: '绿茶' }, headers: { 'X-Mark': 5 } });
  assert.deepEqual(bodyOf(reply), {
    method: 'POST',
    login: true,
    type: 'application/json',
    mark: '5',
    body: '{"tea":"绿茶"}',
  });
  assert.match(reply, /^200 OK\ncontent-type: application\/json\nx-auth-token: ••••\nx-total: 7\n/);
  const { value } = JSON.parse((await t.cli('fetch', '/echo', '--tab', '127.0.0.1', '--json')).stdout);
  assert.deepEqual([value.status, value.headers['x-auth-token'], JSON.parse(value.body).method], [200, '••••', 'GET']);
});

test('text is decoded by its charset, masked, and cut to size', async () => {
  t.site.route(
    '/gbk',
    answer(200, { 'content-type': 'text/plain; charset=gbk' }, Buffer.from([0xc2, 0xcc, 0xb2, 0xe8])),
  );
  assert.match(await t.ok('fetch', { url: '/gbk' }), /\n\n绿茶$/);
  t.site.route('/me', answer(200, {}, '{"password":"SECRET2"}'));
  assert.match(await t.ok('fetch', { url: '/me' }), /are masked.*\n\n\{"password":"••••"\}$/);
  t.site.route('/long', answer(200, {}, 'word '.repeat(50_000)));
  const long = await t.ok('fetch', { url: '/long' });
  assert.ok(long.length < 20_000);
  assert.match(long, /saveTo writes all of it$/);
});

test('bytes arrive exactly, in the file that was named or in a temporary one', async () => {
  const bytes = randomBytes(1_300_001);
  t.site.route('/a.pdf', answer(200, { 'content-type': 'application/pdf' }, bytes));
  t.site.route('/moved', answer(302, { location: '/a.pdf' }));
  const saved = await t.ok('fetch', { url: '/moved', saveTo: 'a.pdf' });
  assert.match(saved, /a\.pdf \(application\/pdf, 1300001 bytes\)\n200 OK\nredirected to .*\/a\.pdf$/);
  assert.equal(sha(readFileSync(join(t.folder, 'a.pdf'))), sha(bytes));
  const [, path] = /saved (\S+)/.exec(await t.ok('fetch', { url: 'a.pdf' }));
  assert.equal(sha(readFileSync(path)), sha(bytes));
  rmSync(join(t.folder, 'a.pdf'));
});

test('an error status and a body that breaks off are failures, and leave no file', async () => {
  t.site.route('/denied', answer(403, {}, 'Sign in first'));
  assert.match(await t.fails('fetch', { url: '/denied' }), /^403 Forbidden\n+Sign in first$/);
  assert.match(
    await t.fails('fetch', { url: '/denied', saveTo: 'x' }),
    /^403 Forbidden, so .* was not written\nSign in first$/,
  );
  t.site.route('/cut', (_, response) =>
    response.writeHead(200, { 'content-length': 9e6 }).write(Buffer.alloc(2e6), () => response.destroy()),
  );
  assert.match(await t.fails('fetch', { url: '/cut', saveTo: 'x' }), /broke off/);
  assert.deepEqual(readdirSync(t.folder), []);
});

test('CORS, the network and bad requests are each named as the cause', async () => {
  assert.match(await t.fails('fetch', { url: t.site.url('/echo', 'other.test') }), /^GET \S+ was blocked by CORS/);
  const open = t.site.route('/open', answer(200, { 'access-control-allow-origin': '*' }, 'public'), 'other.test');
  assert.match(await t.ok('fetch', { url: open }), /^200 OK\nnote: sent without the user's cookies[\s\S]*public$/);
  let posts = 0;
  const closed = t.site.route('/post', (_, response) => response.end(String(++posts)), 'other.test');
  assert.match(await t.fails('fetch', { url: closed, body: 'x' }), /CORS.*may have received/);
  assert.equal(posts, 1);
  t.site.route('/hangup', (request) => request.socket.destroy());
  assert.match(await t.fails('fetch', { url: '/hangup' }), /no response \(net::ERR_EMPTY_RESPONSE\)/);
  assert.match(await t.fails('fetch', { url: '/echo', headers: { Cookie: 'a=b' } }), /^Nothing was sent.*Cookie/);
  assert.match(await t.fails('fetch', { url: '/echo', method: 'GET', body: 'x' }), /^Nothing was sent/);
  assert.match(await t.fails('fetch', { url: `file://${t.folder}/a.txt` }), /^Nothing was sent: only http/);
});

test('a path that cannot be written fails before the request is sent', async () => {
  let hits = 0;
  t.site.route('/once', (_, response) => response.end(String(++hits)));
  await t.fails('fetch', { url: '/once', saveTo: t.folder });
  assert.equal(hits, 0);
});

test('site rules hold for the address and for each redirect, before anything is sent there', async (context) => {
  await setRules(t, { 'closed.test': 'block', 'look.test': 'read' });
  context.after(() => setRules(t, {}));
  let hits = 0;
  const cors = { 'access-control-allow-origin': '*' };
  const closed = t.site.route(
    '/ruled',
    (_, response) => response.writeHead(200, cors).end(`hit ${++hits}`),
    'closed.test',
  );
  const readOnly = t.site.url('/ruled', 'look.test');
  const via = (url) => t.site.page(answer(307, { location: t.site.page(answer(307, { location: url })) }));
  for (const url of [closed, via(closed)]) assert.match(await t.fails('fetch', { url }), /has blocked for agents/);
  for (const url of [readOnly, via(readOnly)]) assert.match(await t.fails('fetch', { url, body: 'x' }), /read-only/);
  assert.equal(hits, 0);
  assert.match(await t.ok('fetch', { url: via(readOnly) }), /hit \d$/);
});

// A server that kept this body would be over the limit.
test('100 MB passes with the server under 150 MB', { skip: !existsSync('/proc/self/status') }, async () => {
  const block = randomBytes(1e6);
  const blocks = Array(100).fill(block);
  t.site.route('/big', (_, response) => Readable.from(blocks).pipe(response));
  await t.ok('fetch', { url: '/big', saveTo: 'big.bin', timeout: 240_000 });
  const peakMb = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${t.child.pid}/status`, 'utf8'))[1] / 1024;
  assert.ok(peakMb < 150, `${peakMb} MB`);
  assert.ok(readFileSync(join(t.folder, 'big.bin')).equals(Buffer.concat(blocks)));
});
