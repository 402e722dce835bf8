// Which requests are held, and what the user is shown of them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MASK, rememberSecret } from '../../../assets/src/shared/secrets.ts';
import { describeWrite, type OutgoingRequest } from '../../../assets/src/worker/policy/held/fields.ts';
import { addressOf, contentOf, isWrite } from '../../../assets/src/worker/policy/held/writes.ts';

const FORM = 'application/x-www-form-urlencoded';
const JSON_TYPE = 'application/json';
const MULTIPART = 'multipart/form-data; boundary=--x';
/** A piece that Chrome does not hand over. */
const ON_DISK = undefined;
type Piece = string | Buffer | undefined;

const post = (type: string, ...pieces: Piece[]): OutgoingRequest => ({
  method: 'POST',
  url: 'https://bank.test/pay',
  headers: { 'Content-Type': type },
  hasPostData: true,
  postDataEntries: pieces.map((piece) => ({ bytes: piece && Buffer.from(piece).toString('base64') })),
});
const part = (parameters: string): string => `----x\r\nContent-Disposition: form-data; ${parameters}\r\n\r\n`;
const END = '\r\n----x--\r\n';

rememberSecret('opensesame');

const WHOLE: [string, OutgoingRequest, string[][]][] = [
  ['no body', { method: 'DELETE', url: 'https://bank.test/', headers: {} }, []],
  [
    'a form',
    post(FORM, 'to=%E5%BC%A0+L&to=b&user%5Bpassword%5D=x'),
    [
      ['to', '张 L'],
      ['to', 'b'],
      ['user[password]', MASK],
    ],
  ],
  [
    'a secret under another name',
    post(FORM, 'a=opensesame&b=4242424242424242'),
    [
      ['a', MASK],
      ['b', `${MASK} 4242`],
    ],
  ],
  [
    'JSON',
    post(JSON_TYPE, '{"to":["a","b \\"1\\""],"n":12345678901234567891,"auth":{"token":["t"]},"x":{},"ok":null}'),
    [
      ['to[0]', 'a'],
      ['to[1]', 'b "1"'],
      ['n', '12345678901234567891'],
      ['auth.token[0]', MASK],
      ['x', '{}'],
      ['ok', 'null'],
    ],
  ],
  ['JSON with the type of a form', post(FORM, '{"a":"b&c"}'), [['a', 'b&c']]],
  ['broken JSON', post(JSON_TYPE, '{"pin":"12", '), [['', `{"pin":"${MASK}", `]]],
  ['plain text in pieces', post('text/plain', 'Dear ', '张'), [['', 'Dear 张']]],
  [
    'multipart',
    post(
      MULTIPART,
      `${part('name="to"')}a\r\nb\r\n${part('name="f"; filename="税.pdf"')}`,
      Buffer.from([0, 1, 2]),
      END,
    ),
    [
      ['to', 'a\r\nb'],
      ['f', '[税.pdf, 3 B]'],
    ],
  ],
  ['a file on disk', post(MULTIPART, part('name="f"; filename="a.png"'), ON_DISK, END), [['f', '[a.png]']]],
  ['a blob of text', post(MULTIPART, part('name="f"; filename="blob"'), 'hello', END), [['f', 'hello']]],
  ['multipart with no end', post(MULTIPART, `${part('name="a"')}b`), [['', `${part('name="a"')}b`]]],
];

for (const [name, request, fields] of WHOLE) {
  test(`${name} is shown whole`, () =>
    assert.deepEqual(describeWrite(request), { method: request.method, url: request.url, fields }));
}

const PARTIAL: [string, OutgoingRequest][] = [
  ['a long value', post(FORM, `a=${'x'.repeat(10_001)}`)],
  ['many long values', post(FORM, `a=${'x'.repeat(9000)}&`.repeat(20))],
  ['many fields', post(FORM, 'a=1&'.repeat(201))],
  ['a huge body', post(JSON_TYPE, JSON.stringify({ a: 'x'.repeat(3e6) }))],
  ['bytes', post('application/grpc-web', Buffer.from([0, 0, 5, 200]))],
  ['another character set', post(FORM, 'a=%D5%C5')],
  ['a body on disk', post('image/png', ON_DISK)],
  ['text that goes on on disk', post('text/plain', 'Dear', ON_DISK)],
  ['a stream', { ...post('text/plain'), postDataEntries: undefined }],
  ['a long address', { ...post(FORM, 'a=1'), url: `https://bank.test/?${'x'.repeat(3000)}` }],
];

for (const [name, request] of PARTIAL) {
  test(`${name} is shown in part, and says so`, () => {
    const write = describeWrite(request);
    assert.equal(write.isPartial, true);
    assert.ok(JSON.stringify(write).length < 40_000);
  });
}

test('a secret in the address is masked', () =>
  assert.equal(describeWrite({ ...post(FORM), url: 'https://a.test/?token=1' }).url, `https://a.test/?token=${MASK}`));

const GRAPHQL: [body: unknown, isWrite: boolean][] = [
  [{ query: '{ me }' }, false],
  [{ query: '# mutation\nquery A($a: In = {b: "} mutation {"}) @live { mutation }', variables: {} }, false],
  [[{ query: 'fragment F on T { a } query { ...F }', operationName: null }], false],
  [{ query: 'mutation { pay }' }, true],
  [{ query: 'query A { me },mutation B { pay }', operationName: 'B' }, true],
  [{ query: 'query A { me(a: """ " """) } mutation B { pay }' }, true],
  [[{ query: '{ me }' }, { query: 'mutation { pay }' }], true],
  [{ query: '{ me }', to: 'ada' }, true],
  [{ query: 'shoes' }, true],
  [{ query: '' }, true],
  [{ query: '{"delete": 1}' }, true],
  [{ operationName: 'Me', extensions: { persistedQuery: { sha256Hash: 'ab' } } }, true],
  [[], true],
];

for (const [body, expected] of GRAPHQL) {
  test(`${JSON.stringify(body)} is ${expected ? 'a write' : 'a query'}`, () =>
    assert.equal(isWrite(post(JSON_TYPE, JSON.stringify(body))), expected));
}

test('only a POST can be a query, and only GET, HEAD and OPTIONS are always free', () => {
  const query = post('application/graphql', '{ me }');
  const writes = ['GET', 'HEAD', 'OPTIONS', 'POST', 'PUT', 'PURGE'].filter((method) => isWrite({ ...query, method }));
  assert.deepEqual(writes, ['PUT', 'PURGE']);
});

test('an address has no query, and a content no boundary', () => {
  assert.equal(addressOf({ ...post(FORM), url: 'https://a.test:8/b?c#d' }), 'POST https://a.test:8/b');
  const [first, second] = ['AA', 'BB'].map((mark) => post(`multipart/form-data; boundary=${mark}`, `--${mark} 1`));
  assert.equal(contentOf(first), contentOf(second));
  assert.notEqual(contentOf(post(FORM, 'a=1')), contentOf(post(FORM, 'a=2')));
});
