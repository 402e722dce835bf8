// The frame format of RFC 6455, section 5.
import { randomBytes } from 'node:crypto';

export const Opcode = { continuation: 0, text: 1, binary: 2, close: 8, ping: 9, pong: 10 } as const;

export const CloseCode = {
  normal: 1000,
  goingAway: 1001,
  protocolError: 1002,
  unsupportedData: 1003,
  noCode: 1005,
  dropped: 1006,
  invalidText: 1007,
  policy: 1008,
  tooBig: 1009,
} as const;

export const MAX_CONTROL_BYTES = 125;

/** The peer broke the protocol or a size limit. The connection ends with this code. */
export class ProtocolViolation extends Error {
  constructor(
    readonly code: number,
    reason: string,
  ) {
    super(reason);
  }
}

/** Masks or unmasks in place, a word at a time: a message can be over 100 MB. */
export function applyMask(data: Buffer, key: Buffer): void {
  const words = new DataView(data.buffer, data.byteOffset, data.length);
  const word = key.readInt32LE(0);
  const whole = data.length - (data.length % 4);
  for (let at = 0; at < whole; at += 4) words.setInt32(at, words.getInt32(at, true) ^ word, true);
  for (let at = whole; at < data.length; at++) words.setUint8(at, words.getUint8(at) ^ key.readUInt8(at % 4));
}

/** The pieces to write for one whole frame. A host's payload is not copied; a client's is, to be masked. */
export function encodeFrame(opcode: number, parts: Buffer[], masked: boolean): Buffer[] {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  const extraBytes = length > 0xffff ? 8 : length > MAX_CONTROL_BYTES ? 2 : 0;
  const head = Buffer.alloc(2 + extraBytes);
  head[0] = 0x80 | opcode;
  head[1] = (masked ? 0x80 : 0) | (extraBytes === 8 ? 127 : extraBytes === 2 ? 126 : length);
  if (extraBytes === 8) head.writeBigUInt64BE(BigInt(length), 2);
  if (extraBytes === 2) head.writeUInt16BE(length, 2);
  if (!masked) return [head, ...parts];

  const key = randomBytes(4);
  const payload = Buffer.concat(parts, length);
  applyMask(payload, key);
  return [head, key, payload];
}

export function closePayload(code: number, reason: string): Buffer {
  if (code === CloseCode.noCode) return Buffer.alloc(0);
  const payload = Buffer.alloc(MAX_CONTROL_BYTES);
  payload.writeUInt16BE(code);
  // `write` stops before a character that does not fit, so the reason stays valid UTF-8.
  return payload.subarray(0, 2 + payload.write(reason, 2));
}
