import buffer from 'node:buffer';
import { applyMask, CloseCode, MAX_CONTROL_BYTES, Opcode, ProtocolViolation } from './frames.ts';

export const MAX_FRAGMENTS = 16_384;

export type Received =
  { type: 'text' | 'ping' | 'pong'; data: Buffer } | { type: 'close'; code: number; reason: string };

interface Frame {
  final: boolean;
  opcode: number;
  payload: Buffer;
  filled: number;
  key?: Buffer;
}

const OPCODES: readonly number[] = Object.values(Opcode);
const isControl = (opcode: number): boolean => opcode >= Opcode.close;
const protocolError = (reason: string): ProtocolViolation => new ProtocolViolation(CloseCode.protocolError, reason);

// Node has its own check from 18.14 on.
const isUtf8 = buffer.isUtf8 ?? ((data: Buffer): boolean => Buffer.from(data.toString()).equals(data));

function checkedText(data: Buffer): Buffer {
  if (!isUtf8(data)) throw new ProtocolViolation(CloseCode.invalidText, 'text that is not UTF-8');
  return data;
}

function readClose(payload: Buffer): Received {
  if (payload.length === 0) return { type: 'close', code: CloseCode.noCode, reason: '' };
  const code = payload.length > 1 ? payload.readUInt16BE(0) : 0;
  const allowed = (code >= 1000 && code <= 1003) || (code >= 1007 && code <= 1014) || (code >= 3000 && code <= 4999);
  if (!allowed) throw protocolError('an invalid close code');
  return { type: 'close', code, reason: checkedText(payload.subarray(2)).toString() };
}

/** Turns bytes, however they are split, into text messages and control frames. Caps are checked before buffering. */
export class FrameParser {
  private readonly head = Buffer.alloc(14);
  private headBytes = 0;
  private frame?: Frame;
  private fragments: Buffer[] = [];
  private messageBytes = 0;

  constructor(
    private readonly expectMasked: boolean,
    /** May be raised between messages. */
    public maxMessageBytes: number,
  ) {}

  /** Throws a `ProtocolViolation`, after which the parser must not be used. */
  *push(chunk: Buffer): Generator<Received> {
    let at = 0;
    while (at < chunk.length) {
      while (!this.frame && at < chunk.length) this.frame = this.takeHeadByte(chunk.readUInt8(at++));
      const { frame } = this;
      if (!frame) return;
      const copied = chunk.copy(frame.payload, frame.filled, at);
      at += copied;
      frame.filled += copied;
      if (frame.filled < frame.payload.length) return;
      this.frame = undefined;
      const received = this.finish(frame);
      if (received) yield received;
    }
  }

  private takeHeadByte(byte: number): Frame | undefined {
    const { head } = this;
    head[this.headBytes++] = byte;
    if (this.headBytes < 2) return;
    const final = head.readUInt8(0) >= 0x80;
    const opcode = head.readUInt8(0) & 0x0f;
    const shortLength = head.readUInt8(1) & 0x7f;
    if (this.headBytes === 2) this.checkStart(final, opcode, shortLength);

    const keyAt = shortLength === 127 ? 10 : shortLength === 126 ? 4 : 2;
    if (this.headBytes < keyAt) return;
    const length = keyAt === 10 ? Number(head.readBigUInt64BE(2)) : keyAt === 4 ? head.readUInt16BE(2) : shortLength;
    if (!isControl(opcode) && this.messageBytes + length > this.maxMessageBytes)
      throw new ProtocolViolation(CloseCode.tooBig, `a message over ${this.maxMessageBytes} bytes`);
    if (this.expectMasked && this.headBytes < keyAt + 4) return;

    this.headBytes = 0;
    const key = this.expectMasked ? head.subarray(keyAt, keyAt + 4) : undefined;
    return { final, opcode, payload: Buffer.allocUnsafe(length), filled: 0, key };
  }

  private checkStart(final: boolean, opcode: number, shortLength: number): void {
    if (this.head.readUInt8(0) & 0x70) throw protocolError('reserved bits are set');
    if (!OPCODES.includes(opcode)) throw protocolError(`unknown opcode ${opcode}`);
    if (this.head.readUInt8(1) >= 0x80 !== this.expectMasked)
      throw protocolError(this.expectMasked ? 'a client must mask its frames' : 'a host must not mask its frames');
    if (isControl(opcode)) {
      if (!final || shortLength > MAX_CONTROL_BYTES) throw protocolError('a fragmented or oversized control frame');
      return;
    }
    const inMessage = this.fragments.length > 0;
    if (inMessage !== (opcode === Opcode.continuation))
      throw protocolError(inMessage ? 'a new message inside a fragmented one' : 'a continuation of nothing');
    if (opcode === Opcode.binary)
      throw new ProtocolViolation(CloseCode.unsupportedData, 'only text messages are accepted');
    if (this.fragments.length >= MAX_FRAGMENTS)
      throw new ProtocolViolation(CloseCode.policy, `a message in more than ${MAX_FRAGMENTS} fragments`);
  }

  private finish({ final, opcode, payload, key }: Frame): Received | undefined {
    if (key) applyMask(payload, key);
    if (opcode === Opcode.close) return readClose(payload);
    if (isControl(opcode)) return { type: opcode === Opcode.ping ? 'ping' : 'pong', data: payload };

    this.fragments.push(payload);
    this.messageBytes += payload.length;
    if (!final) return;
    const data = this.fragments.length === 1 ? payload : Buffer.concat(this.fragments, this.messageBytes);
    this.fragments = [];
    this.messageBytes = 0;
    return { type: 'text', data: checkedText(data) };
  }
}
