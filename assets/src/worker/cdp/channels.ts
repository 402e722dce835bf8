// The connections that stay open, WebSockets and event streams, and the answers that an action gets over them.
import { NETWORK_TIMES } from '../../shared/timing.ts';
import type { NetworkSignal } from '../../shared/waiting.ts';
import { clock } from '../platform/platform.ts';

interface Channel {
  /** When an action last sent a message over it, or woke it. */
  asked: number;
  received: number;
  /** Nothing had come over it shortly before `asked`. On a busy one, an answer cannot be told from other messages. */
  wasQuiet: boolean;
}

export interface Exchange {
  requestId: string;
  signal: NetworkSignal;
  /** To end a sentence about the connection. */
  state: string;
}

/** By request id. One that opened before the debugger came is known only by its messages. */
export class Channels extends Map<string, Channel> {
  private channel(requestId: string): Channel {
    const channel = this.get(requestId) ?? { asked: -Infinity, received: -Infinity, wasQuiet: false };
    this.set(requestId, channel);
    return channel;
  }

  /** `inputAt` is when the action's input began. */
  onAsked(requestId: string, inputAt: number): void {
    const channel = this.channel(requestId);
    if (channel.asked < inputAt) channel.wasQuiet = clock.now() - channel.received >= NETWORK_TIMES.channelGap;
    channel.asked = clock.now();
  }

  onReceived(requestId: string): void {
    this.channel(requestId).received = clock.now();
  }

  exchangesSince(start: number): Exchange[] {
    return [...this].flatMap(([requestId, { asked, received, wasQuiet }]): Exchange[] => {
      if (asked < start) return [];
      if (wasQuiet && received < asked)
        return [{ requestId, signal: 'unanswered', state: 'was sent a message, and has not answered yet' }];
      const isFlowing = wasQuiet && clock.now() - received < NETWORK_TIMES.channelGap;
      if (isFlowing) return [{ requestId, signal: 'streaming', state: 'is still answering' }];
      return [{ requestId, signal: 'messaged', state: 'was in use, and may bring more' }];
    });
  }
}
