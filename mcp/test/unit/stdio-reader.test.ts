import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LineReader, MAX_DEPTH } from '../../src/wire/line-reader.ts';
import { seededRandom } from '../support/index.ts';

const PIECES = ['a', '"', '\\', '\n', '\r', '[', '{', '订单', '👩‍👩‍👧', '\u2028', '\0', ' '];

function generator(seed) {
  const random = seededRandom(seed);
  const below = (limit) => Math.floor(random() * limit);
  const several = (limit, make) => Array.from({ length: below(limit) }, make);
  const text = () => several(12, () => PIECES[below(PIECES.length)]).join('');
  const value = (depth) =>
    [
      text,
      () => below(1e6),
      () => several(4, () => value(depth + 1)),
      () => Object.fromEntries(several(4, () => [text(), value(depth + 1)])),
    ][below(depth > 3 ? 2 : 4)]();
  const messages = Array.from({ length: 2 + below(8) }, (_, id) => ({ id, params: value(0) }));

  function readInPieces(bytes, reader = new LineReader()) {
    const lines = [];
    for (let at = 0; at < bytes.length; ) {
      const size = 1 + below([2, 20, 2000][below(3)]);
      lines.push(...reader.push(bytes.subarray(at, at + size)));
      at += size;
    }
    return [...lines, ...reader.end()];
  }
  return { below, messages, readInPieces };
}

function forSeeds(name, property) {
  test(name, () => {
    for (let seed = 1; seed <= 500; seed++) property(generator(seed * 7919), `seed ${seed}`);
  });
}

const asLines = (messages) => messages.map((value) => ({ value }));

forSeeds('messages survive any splitting and joining', ({ below, messages, readInPieces }, seed) => {
  const endings = ['\n', '\r\n', '\n\n', '\n \r\n'];
  const text = messages.map((message) => JSON.stringify(message) + endings[below(endings.length)]).join('');
  const stream = (below(2) ? '\uFEFF' : '') + (below(2) ? text : text.trimEnd());
  assert.deepEqual(readInPieces(Buffer.from(stream)), asLines(messages), seed);
});

forSeeds('a corrupted line costs only itself', ({ below, messages, readInPieces }, seed) => {
  const encoded = messages.map((message) => Buffer.from(`${JSON.stringify(message)}\n`));
  const victim = below(messages.length);
  for (let count = 1 + below(4); count > 0; count--) encoded[victim][below(encoded[victim].length - 1)] = below(256);
  const lines = readInPieces(Buffer.concat(encoded));
  const later = messages.slice(victim + 1);
  assert.ok(lines.length >= messages.length, seed);
  assert.deepEqual(lines.slice(0, victim), asLines(messages.slice(0, victim)), seed);
  assert.deepEqual(lines.slice(lines.length - later.length), asLines(later), seed);
});

forSeeds('each line over the limit is one problem', ({ below, messages, readInPieces }, seed) => {
  const sizeOf = (message) => Buffer.byteLength(JSON.stringify(message));
  const limit = sizeOf(messages[below(messages.length)]) - below(2);
  const problem = `The message is larger than ${limit} bytes.`;
  const bytes = Buffer.from(messages.map((message) => JSON.stringify(message)).join('\n'));
  const expected = messages.map((value) =>
    sizeOf(value) > limit ? { problem, ids: [value.id], isBatch: false } : { value },
  );
  assert.deepEqual(readInPieces(bytes, new LineReader(limit)), expected, seed);
});

test('an endless line is refused before it ends', () => {
  assert.match(new LineReader(10).push(Buffer.from('x'.repeat(11)))[0].problem, /larger than 10/);
});

test('nesting is capped, and brackets in strings do not count', () => {
  const read = (text) => new LineReader().push(Buffer.from(`${text}\n`))[0];
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
  assert.ok(read(nested(MAX_DEPTH)).value);
  assert.match(read(nested(MAX_DEPTH + 1)).problem, /deeper/);
  assert.equal(read(JSON.stringify(`"${nested(500)}`)).value, `"${nested(500)}`);
});

test('bytes that are not UTF-8 are refused rather than guessed at', () => {
  assert.match(new LineReader().push(Buffer.from([0x22, 0xe9, 0x22, 10]))[0].problem, /UTF-8/);
});
