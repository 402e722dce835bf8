import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chromePatternOf, matchesMock } from '../../../assets/src/worker/emulation/mock-matching.ts';
import { readChange } from '../../src/tools/emulate.ts';
import { readMockCall } from '../../src/tools/mock.ts';

test('the values of emulate are read, or refused with what is expected', () => {
  const berlin = { latitude: 52.5, longitude: -13, accuracy: 10 };
  const cases: [string, string, unknown][] = [
    ['viewport', '800 X 600', { width: 800, height: 600 }],
    ['viewport', 'Tablet', { device: 'tablet', width: 820, height: 1180 }],
    ['viewport', 'default', null],
    ['network', 'online', null],
    ['cpu', '4x', 4],
    ['cpu', '1', null],
    ['locale', 'zh_cn', 'zh-CN'],
    ['timezone', 'asia/tokyo', 'Asia/Tokyo'],
    ['timezone', 'Asia/Kolkata', 'Asia/Kolkata'],
    ...['52.5, -13', '[52.5,-13]', '{"lng":-13,"lat":52.5}'].map((text): [string, string, unknown] => [
      'geolocation',
      text,
      berlin,
    ]),
  ];
  for (const [name, text, value] of cases) assert.deepEqual(readChange({ [name]: text }), { [name]: value }, text);
  const wrong = {
    viewport: ['0x0', '390', '9000x500', 'watch', ''],
    colorScheme: ['blue'],
    network: ['3g'],
    cpu: ['0', '-2', '99', 'fast', ''],
    locale: ['german', 'xx-YY', 'de DE', ''],
    timezone: ['Mars/Base', '+09:00', ''],
    geolocation: ['91,0', '0,181', '52', '52,', 'Berlin', '1,2,-3', '{"latitude":1}'],
  };
  for (const [name, texts] of Object.entries(wrong))
    for (const text of texts) assert.throws(() => readChange({ [name]: text }), new RegExp(`${name} must be`), text);
});

test('a mock is for the addresses that people expect, and Chrome pauses each of them', () => {
  const cases: [pattern: string, hits: string[], misses: string[]][] = [
    ['/api/cart', ['/api/cart', '/api/cart?a=1', '/api/cart/'], ['/api/carts', '/api/cart/1', '/v2/api/cart']],
    ['/api/*', ['/api/a/b?c'], ['/src/api/cart.ts', '/?next=/api/a']],
    ['api/cart', ['/v2/api/cart'], ['/myapi/cart']],
    ['**/cart', ['/api/cart?a'], ['/cart/1']],
    ['/', ['/', '/?a'], ['/a']],
    ['/find?q=tea', ['/find?page=2&q=tea'], ['/find?q=teapot']],
    ['/茶 叶', ['/%E8%8C%B6%20%E5%8F%B6'], []],
    ['localhost:3000/api/*', ['/api/a'], ['/a']],
    ['HTTP://LocalHost:3000/a', ['/a'], ['/b/a']],
    ['http://localhost:4000/*', [], ['/a']],
    ['POST /a', [], ['/a']],
  ];
  for (const [pattern, hits, misses] of cases) {
    const mock = readMockCall({ url: pattern }).add ?? assert.fail(pattern);
    const matches = (path: string): boolean =>
      matchesMock(mock, { method: 'GET', url: `http://localhost:3000${path}` });
    assert.deepEqual([...hits, ...misses].filter(matches), hits, pattern);
    for (const path of hits)
      assert.ok(`http://localhost:3000${path}`.includes(chromePatternOf(mock).slice(1, -1)), path);
  }
});

test("a mock's body gets its type, and arguments that make no sense are refused", () => {
  const typeOf = (body: string, headers = {}) => readMockCall({ url: '/a', body, headers }).add?.response?.headers;
  assert.deepEqual(typeOf('[1]'), { 'content-type': 'application/json' });
  assert.deepEqual(typeOf('<p>Hi'), { 'content-type': 'text/html; charset=utf-8' });
  assert.deepEqual(typeOf('{broken'), { 'content-type': 'text/plain; charset=utf-8' });
  assert.deepEqual(typeOf('{}', { 'Content-Type': 'text/css' }), { 'content-type': 'text/css' });
  const wrong: [object, RegExp][] = [
    [{ status: 500 }, /url is required/],
    [{ url: ' ' }, /url must be/],
    [{ url: 'ws://a.test/live' }, /url must be/],
    [{ url: '/a', method: 'GET,POST' }, /one HTTP method/],
    [{ url: '/a', abort: true, status: 500 }, /abort gives no response/],
    [{ url: '/a', remove: true, body: 'a' }, /remove takes only/],
    [{ url: '/a', status: 204, body: 'a' }, /has no body/],
    [{ url: '/a', headers: { a: 'b\r\nc: d' } }, /one line/],
  ];
  for (const [args, message] of wrong) assert.throws(() => readMockCall(args), message);
});
