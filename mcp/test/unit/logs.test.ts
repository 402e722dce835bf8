import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isLoopback } from '../../../assets/src/shared/logs.ts';
import { scoreOf, worstShifts } from '../../../assets/src/shared/performance.ts';
import { MASK } from '../../../assets/src/shared/secrets.ts';
import { mapAddressIn, parseSourceMap, sourcePath } from '../../../assets/src/shared/source-map.ts';
import { Messages, startOfBody } from '../../../assets/src/worker/cdp/logs/bodies.ts';
import { mapPositions } from '../../../assets/src/worker/cdp/logs/stacks.ts';
import { joinArguments } from '../../../assets/src/worker/cdp/logs/values.ts';

/** Built line 0: column 0 is a.ts 0:0, column 10 is b.ts 20:2, and column 15 is nothing. Built line 2: column 4 is a.ts 1:0. */
const MAP = {
  sources: ['a.ts', 'b.ts'],
  sourcesContent: ['one\r\ntwo', null],
  mappings: 'AAAA,UCoBE,K;;IDnBF',
  ignoreList: [1],
};

test('a built position leads to its place in the source, or to none', () => {
  const shown = (place) => place && `${place.source}:${place.line}:${place.column} ${place.code} ${place.isLibrary}`;
  const sections = [{ offset: { line: 5, column: 100 }, map: { ...MAP, sourceRoot: 'src/' } }];
  for (const [map, line, column, place] of [
    [MAP, 0, 9, 'a.ts:0:0 one false'],
    [MAP, 0, 10, 'b.ts:20:2 undefined true'],
    [MAP, 0, 15, undefined],
    [MAP, 1, 0, undefined],
    [MAP, 2, 3, undefined],
    [MAP, 2, 900, 'a.ts:1:0 two false'],
    [MAP, 3, 0, undefined],
    [{ sections }, 5, 99, undefined],
    [{ sections }, 5, 110, 'src/b.ts:20:2 undefined true'],
    [{ sections }, 7, 4, 'src/a.ts:1:0 two false'],
  ])
    assert.equal(shown(parseSourceMap(`)]}'\n${JSON.stringify(map)}`)({ line, column })), place, `${line}:${column}`);
  for (const text of ['<!doctype html>', '{}', 'null', '{"sources":[],"mappings":"A!"}'])
    assert.throws(() => parseSourceMap(text));
});

test('a script names its map in its last comment', () => {
  for (const [script, address] of [
    ['f()\n//# sourceMappingURL=a.js.map\n', 'a.js.map'],
    ['//# sourceMappingURL=old.map\nf()\n//@ sourceMappingURL=new.map\n//# debugId=1', 'new.map'],
    ['f()/*# sourceMappingURL=a.map */', 'a.map'],
    ['x = "//# sourceMappingURL=no.map"; f()', undefined],
    ['//# sourceMappingURL=part.map\nmore()', undefined],
  ])
    assert.equal(mapAddressIn(script), address, script);
  for (const [source, path] of [
    ['../../src/购物 车.ts', 'src/购物 车.ts'],
    ['cart.ts', 'assets/cart.ts'],
    ['webpack://shop/./src/100%.ts', 'src/100%.ts'],
    ['file:///home/me/cart.ts', '/home/me/cart.ts'],
    ['C:\\shop\\cart.ts', 'C:\\shop\\cart.ts'],
  ])
    assert.equal(sourcePath(source, 'http://site/assets/app.js.map'), path);
});

test('a stack is mapped, its libraries are folded, and its place is the first that is the application’s', async () => {
  const locate = async ({ url, line }) =>
    url.endsWith('app.js')
      ? { source: 'src/cart.ts', line: line + 40, column: 2, code: ' apiKey = "sk-123"', isLibrary: false }
      : 'no source map';
  const library = '    at run (http://site/node_modules/react.js:9:9)';
  const stack = ['Error: no', library, library, '    at total (http://site/app.js:2:7)', '    at http://site/page:1:1'];
  assert.deepEqual(await mapPositions(stack.join('\n'), [], locate), {
    text: 'Error: no\n    at (libraries)\n    at total (src/cart.ts:42:3)\n    at http://site/page:1:1 unmapped',
    source: 'src/cart.ts:42',
    unmapped: undefined,
    code: `apiKey = "${MASK}"`,
  });
  assert.deepEqual(await mapPositions('Oops', [{ url: 'http://site/page', line: 4, column: 0 }], locate), {
    text: 'Oops',
    source: 'http://site/page:5',
    unmapped: 'no source map',
  });
});

test('a format string takes the arguments after it', () => {
  for (const [parts, text] of [
    [['%s has %d', 'Ann', '3', 'more'], 'Ann has 3 more'],
    [['%cRed%c 5%% %s', 'color:red', ''], 'Red 5% %s'],
    [['100%s'], '100%s'],
    [['%s', '%s', '$&'], '%s $&'],
  ])
    assert.equal(joinArguments(parts, true), text);
});

test('a failed response begins with its words, without secrets', () => {
  for (const [body, start] of [
    ['{"error":\n "no stock"}', /^\{"error": "no stock"\}$/],
    ['<!DOCTYPE html><title>502</title><style>p{}</style><p>Bad gateway', /^502 Bad gateway$/],
    ['{"token":"abcdef123"}', /^\{"token":"\W+"\}$/],
    ['\ufffdPNG\0', /^$/],
    ['x'.repeat(900), /^x{159}…$/],
  ])
    assert.match(startOfBody(body), start);
});

test('the events of a stream are whole wherever it is cut', () => {
  const bytes = Buffer.from(': ping\n\nevent: price\r\ndata: 九\r\ndata: 十\r\n\r\ndata:end\n\n');
  for (let cut = 0; cut < bytes.length; cut++) {
    const messages = new Messages();
    for (const part of [bytes.subarray(0, cut), bytes.subarray(cut)]) messages.addStreamed(part.toString('base64'), 0);
    assert.deepEqual(
      messages.read().map(({ text }) => text),
      ['price: 九\n十', 'end'],
    );
  }
});

test('only this computer counts as loopback', () => {
  for (const url of ['http://localhost:5173/', 'https://shop.localhost', 'http://127.0.0.1/a', 'http://[::1]:80/'])
    assert.ok(isLoopback(url), url);
  for (const url of [
    'http://localhost.example/',
    'http://127.0.0.1.example/',
    'http://localhost@example/',
    'http://a.example/localhost',
  ])
    assert.ok(!isLoopback(url), url);
});

test('layout shifts count in their worst burst', () => {
  const score = (...times) => scoreOf(worstShifts(times.map((startTime) => ({ startTime, value: 1 }))));
  assert.deepEqual(
    [score(), score(0, 999, 2000), score(0, 3000, 3500, 4000), score(0, 900, 1800, 2700, 3600, 4500, 5400)],
    [0, 2, 3, 6],
  );
});
