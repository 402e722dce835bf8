import assert from 'node:assert/strict';
import { test } from 'node:test';
import { encodeFrame, ProtocolViolation } from '../../../src/websocket/frames.ts';
import { FrameParser, MAX_FRAGMENTS } from '../../../src/websocket/parser.ts';
import { frame } from '../../fakes/peers.ts';
import { seededRandom } from '../../support/index.ts';

const CAP = 200_000;

/** What the parser makes of the chunks, ending with the close code if it gave up. */
function parse(chunks: Buffer[], masked = true): string[] {
  const parser = new FrameParser(masked, CAP);
  const seen: string[] = [];
  try {
    for (const chunk of chunks)
      for (const one of parser.push(chunk))
        seen.push(one.type === 'close' ? `close ${one.code} ${one.reason}` : `${one.type} ${one.data}`);
  } catch (error) {
    assert.ok(error instanceof ProtocolViolation, error as Error);
    seen.push(`violation ${error.code}`);
  }
  return seen;
}

const bytewise = (bytes: Buffer): Buffer[] => [...bytes].map((byte) => Buffer.from([byte]));

function split(bytes: Buffer, random: () => number): Buffer[] {
  const chunks = [];
  for (let at = 0; at < bytes.length; at += chunks.at(-1).length)
    chunks.push(bytes.subarray(at, at + Math.floor(random() ** 4 * 3000) + (random() < 0.05 ? 0 : 1)));
  return chunks;
}

/** Messages around each length boundary, cut into fragments anywhere, with pings between them. */
function conversation(random: () => number, masked: boolean) {
  const pick = <T>(choices: T[]): T => choices[Math.floor(random() * choices.length)];
  const frames: Buffer[] = [];
  const expected: string[] = [];
  for (let count = 0; count < 4; count++) {
    const size = pick([0, 1, 2, 3, 7, 40, 125, 126, 127, 300, 65_535, 65_536]);
    const text = random() < 0.5 ? 'x'.repeat(size) : pick(['é', '中', '😀a']).repeat(Math.min(size, 500));
    let rest = Buffer.from(text);
    for (let opcode = 1, final = false; !final; opcode = 0) {
      final = random() < 0.5;
      const taken = final ? rest.length : Math.floor(random() * rest.length);
      if (random() < 0.3) {
        frames.push(frame(9, `p${frames.length}`, { masked }));
        expected.push(`ping p${frames.length - 1}`);
      }
      frames.push(frame(opcode, rest.subarray(0, taken), { final, masked }));
      rest = rest.subarray(taken);
    }
    expected.push(`text ${text}`);
  }
  return { bytes: Buffer.concat(frames), expected };
}

test("reads and writes the RFC's own examples", () => {
  const hex = (text: string) => bytewise(Buffer.from(text, 'hex'));
  assert.deepEqual(parse(hex('818537fa213d7f9f4d5158')), ['text Hello']);
  assert.deepEqual(parse(hex('010348656c80026c6f890548656c6c6f'), false), ['text Hello', 'ping Hello']);
  assert.equal(Buffer.concat(encodeFrame(1, [Buffer.from('Hello')], false)).toString('hex'), '810548656c6c6f');
  assert.equal(encodeFrame(1, [Buffer.alloc(256)], false)[0].toString('hex'), '817e0100');
  assert.equal(encodeFrame(1, [Buffer.alloc(65_536)], false)[0].toString('hex'), '817f0000000000010000');
});

const unfinished = frame(1, 'a', { final: false });
const VIOLATIONS: [string, number, ...Buffer[]][] = [
  ['an unmasked frame', 1002, frame(1, 'a', { masked: false })],
  ['a reserved bit', 1002, frame(1, 'a', { reserved: 4 })],
  ['an unknown data opcode', 1002, frame(3)],
  ['an unknown control opcode', 1002, frame(11)],
  ['a fragmented ping', 1002, frame(9, '', { final: false })],
  ['a ping of 126 bytes', 1002, frame(9, 'x'.repeat(126))],
  ['a continuation of nothing', 1002, frame(0, 'a')],
  ['a message inside another', 1002, unfinished, frame(1, 'b')],
  ['half a close code', 1002, frame(8, [3])],
  ['a close code that may not be sent', 1002, frame(8, [0x03, 0xed])],
  ['a binary message', 1003, frame(2, 'a')],
  ['a surrogate in UTF-8', 1007, frame(1, [0xed, 0xa0, 0x80])],
  ['a character cut short', 1007, unfinished, frame(0, [0xe4, 0xb8])],
  ['a close reason that is not UTF-8', 1007, frame(8, [0x03, 0xe8, 0xff])],
  ['endless empty fragments', 1008, unfinished, ...Array(MAX_FRAGMENTS).fill(frame(0, '', { final: false }))],
  ['a length over the cap, before any payload', 1009, frame(1, '', { length: CAP + 1 })],
  ['a length of 2^63', 1009, frame(1, '', { length: 2 ** 63 })],
  ['fragments that add up to more than the cap', 1009, unfinished, frame(0, '', { length: CAP })],
];
for (const [name, code, ...frames] of VIOLATIONS) {
  test(`${name} closes with ${code}`, () => {
    assert.deepEqual(parse([Buffer.concat(frames)]), [`violation ${code}`]);
    assert.deepEqual(parse(bytewise(Buffer.concat(frames))), [`violation ${code}`]);
  });
}

test('a message of exactly the cap passes, again and again', () => {
  const whole = frame(1, 'x'.repeat(CAP));
  assert.deepEqual(parse([whole, whole]), Array(2).fill(`text ${'x'.repeat(CAP)}`));
});

test('any splitting or joining gives the same messages', () => {
  for (let seed = 1; seed <= 150; seed++) {
    const random = seededRandom(seed);
    const masked = seed % 2 === 0;
    const { bytes, expected } = conversation(random, masked);
    assert.deepEqual(parse([bytes], masked), expected, `seed ${seed}`);
    assert.deepEqual(parse(split(bytes, random), masked), expected, `seed ${seed}`);
  }
});

test('corrupt input gives messages or a close code, the same however it is split', () => {
  const codes = new Set();
  for (let seed = 1; seed <= 400; seed++) {
    const random = seededRandom(seed);
    const { bytes } = conversation(random, true);
    for (let flips = 0; flips < 3; flips++)
      bytes[Math.floor(random() ** 3 * Math.min(bytes.length, 400))] = random() * 256;
    const whole = parse([bytes]);
    assert.deepEqual(parse(split(bytes, random)), whole, `seed ${seed}`);
    codes.add(whole.at(-1));
  }
  for (const code of [1002, 1007, 1009]) assert.ok(codes.has(`violation ${code}`), `no corruption led to ${code}`);
});
