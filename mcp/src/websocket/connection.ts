import type { Socket } from 'node:net';
import { CloseCode, closePayload, encodeFrame, Opcode, ProtocolViolation } from './frames.ts';
import { FrameParser, type Received } from './parser.ts';

/** A host stops reading from a peer while this much waits to be written to it. */
const PAUSE_BACKLOG_BYTES = 2 ** 20;
/** A peer that lets this much pile up is dropped, so that it cannot hold up the others or fill the memory. */
export const MAX_BACKLOG_BYTES = 256 * 2 ** 20;
const CLOSE_WAIT_MS = 1000;

/** An open WebSocket that carries text. Set the handlers at once: reading starts in the next turn of the event loop. */
export class WebSocketConnection {
  /** The data is valid UTF-8. */
  onMessage: (data: Buffer) => void = () => {};
  /** Called once, whichever side ended the connection. */
  onClose: (code: number, reason: string) => void = () => {};
  private readonly parser: FrameParser;
  private open = true;

  constructor(
    private readonly socket: Socket,
    private readonly side: 'host' | 'client',
    maxMessageBytes: number,
    /** What arrived together with the HTTP head. */
    head: Buffer,
  ) {
    this.parser = new FrameParser(side === 'host', maxMessageBytes);
    socket.setNoDelay(true);
    socket.on('error', () => this.drop(CloseCode.dropped, ''));
    socket.on('end', () => this.drop(CloseCode.dropped, ''));
    socket.on('close', () => this.drop(CloseCode.dropped, ''));
    socket.on('drain', () => socket.resume());
    socket.pause();
    setImmediate(() => {
      socket.on('data', (chunk) => this.read(chunk)).resume();
      this.read(head);
    });
  }

  allowMessagesUpTo(bytes: number): void {
    this.parser.maxMessageBytes = bytes;
  }

  /** Sends the parts as one text message. */
  send(...parts: Buffer[]): void {
    if (!this.open) return;
    if (this.socket.writableLength > MAX_BACKLOG_BYTES) this.drop(CloseCode.policy, 'the peer stopped reading');
    else this.write(Opcode.text, parts);
  }

  close(code: number = CloseCode.normal, reason = ''): void {
    if (!this.open) return;
    this.write(Opcode.close, [closePayload(code, reason)]);
    // Reading goes on for a while: closing with unread input sends a reset, which can overtake the close frame.
    this.socket.end().resume();
    setTimeout(() => this.socket.destroy(), CLOSE_WAIT_MS).unref();
    this.ended(code, reason);
  }

  private drop(code: number, reason: string): void {
    if (!this.open) return;
    this.socket.destroy();
    this.ended(code, reason);
  }

  private ended(code: number, reason: string): void {
    this.open = false;
    this.onClose(code, reason);
  }

  private write(opcode: number, parts: Buffer[]): void {
    this.socket.cork();
    for (const piece of encodeFrame(opcode, parts, this.side === 'client')) this.socket.write(piece);
    this.socket.uncork();
    // Only the host pauses: two sides that both wait for the other to read would wait for ever.
    if (this.side === 'host' && this.socket.writableLength > PAUSE_BACKLOG_BYTES) this.socket.pause();
  }

  private read(chunk: Buffer): void {
    if (!this.open) return;
    try {
      for (const received of this.parser.push(chunk)) {
        this.handle(received);
        if (!this.open) return;
      }
    } catch (error) {
      if (!(error instanceof ProtocolViolation)) throw error;
      this.close(error.code, error.message);
    }
  }

  private handle(received: Received): void {
    if (received.type === 'text') this.onMessage(received.data);
    else if (received.type === 'ping') this.write(Opcode.pong, [received.data]);
    else if (received.type === 'close') this.close(received.code, received.reason);
  }
}
