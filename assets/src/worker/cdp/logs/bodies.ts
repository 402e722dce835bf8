// What the network log keeps of bodies: the start of a failed response, and the messages of a connection that stays open.

import type { Protocol } from 'devtools-protocol';
import type { ChannelMessage } from '../../../shared/logs.ts';
import { maskText } from '../../../shared/secrets.ts';
import { shorten, squeeze } from '../../../shared/text.ts';
import { clock } from '../../platform/platform.ts';
import type { CdpEvent } from '../send.ts';

const MAX_START = 160;
const MAX_SEARCHED = 20_000;
const MAX_MESSAGES = 100;
const MAX_MESSAGE = 1000;

const bytesOf = (base64: string): Uint8Array => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

/** Chrome gives a body as base64 unless it knows its media type for text. */
export const textOf = ({ body, base64Encoded }: Protocol.Network.GetResponseBodyResponse): string =>
  base64Encoded ? new TextDecoder().decode(bytesOf(body)) : body;

/** Of an error page, the first words that a person would see. Nothing if it is no text. */
export function startOfBody(body: string): string {
  const start = maskText(body.slice(0, MAX_SEARCHED));
  if (/[\0\ufffd]/.test(start.slice(0, MAX_START))) return '';
  const isHtml = /^\s*<(!doctype html|html|head|body|h1)/i.test(start);
  const words = isHtml ? start.replace(/<(script|style)\b.*?(<\/\1>|$)/gis, ' ').replace(/<[^<>]*>/g, ' ') : start;
  return shorten(squeeze(words), MAX_START);
}

export class Messages {
  readonly latest: ChannelMessage[] = [];
  count = 0;
  private readonly decoder = new TextDecoder();
  /** The part of an event that has come so far. */
  private partial = '';

  add(direction: ChannelMessage['direction'], text: string, at: number): void {
    this.count++;
    this.latest.push({ direction, text: text.slice(0, 2 * MAX_MESSAGE), at });
    if (this.latest.length > MAX_MESSAGES) this.latest.shift();
  }

  addFrame(
    direction: ChannelMessage['direction'],
    { opcode, payloadData }: Protocol.Network.WebSocketFrame,
    at: number,
  ): void {
    const size = Math.floor((payloadData.replace(/=+$/, '').length * 3) / 4);
    this.add(direction, opcode === 1 ? payloadData : `(${size} bytes that are not text)`, at);
  }

  addEvent(name: string, data: string, at: number): void {
    this.add('received', name && name !== 'message' ? `${name}: ${data}` : data, at);
  }

  /** A part of an event stream that the page reads with `fetch`. */
  addStreamed(base64: string, at: number): void {
    const events = (this.partial + this.decoder.decode(bytesOf(base64), { stream: true })).split(/\r?\n\r?\n/);
    const rest = events.pop() ?? '';
    // The end is kept for the line break that may be half of a separator.
    this.partial = rest.length > 4 * MAX_MESSAGE ? rest.slice(0, 3 * MAX_MESSAGE) + rest.slice(-3) : rest;
    for (const event of events) {
      const data = [...event.matchAll(/^data: ?(.*)/gm)].map(([, line]) => line);
      if (data.length > 0) this.addEvent(/^event: ?(.*)/m.exec(event)?.[1] ?? '', data.join('\n'), at);
    }
  }

  /** Masked when it is read, since a busy socket's messages are seldom looked at. */
  read(most = MAX_MESSAGES): ChannelMessage[] {
    return this.latest.slice(-most).map((one) => ({ ...one, text: shorten(maskText(one.text), MAX_MESSAGE) }));
  }
}

interface Connection {
  type: string;
  isStream?: boolean;
  messages?: Messages;
}

export function messagesOf(request: Connection): Messages {
  request.messages ??= new Messages();
  return request.messages;
}

export function keepMessage(request: Connection, { method, params }: CdpEvent): void {
  const now = clock.now();
  if (method === 'Network.webSocketFrameSent') messagesOf(request).addFrame('sent', params.response, now);
  else if (method === 'Network.webSocketFrameReceived') messagesOf(request).addFrame('received', params.response, now);
  else if (method === 'Network.eventSourceMessageReceived')
    messagesOf(request).addEvent(params.eventName, params.data, now);
  else if (method === 'Network.dataReceived' && params.data && request.isStream && request.type !== 'EventSource')
    messagesOf(request).addStreamed(params.data, now);
}
