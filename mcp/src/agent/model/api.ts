// A conversation with a model, in a form that belongs to no provider.
import { isRecord, type Values } from '../../base/values.ts';
import type { Image } from '../../reply/reply.ts';
import type { Listing } from '../../toolkit/catalog.ts';

export interface ModelCall {
  id: string;
  name: string;
  /** As the model wrote them: an object, or text that may be JSON. */
  args: unknown;
}

export interface Usage {
  /** Cached tokens included. */
  input: number;
  cached: number;
  output: number;
}

export interface ModelReply {
  text: string;
  calls: ModelCall[];
  /** Set when the provider cut the reply short. */
  stopReason?: 'length' | 'refused';
  /** The provider's own message. It is sent back unchanged, with its signatures and reasoning. */
  message: Values;
  usage: Usage;
}

export interface Content {
  text: string;
  images: Image[];
}

export interface ToolResult extends Content {
  call: ModelCall;
  ok: boolean;
}

export interface Turn {
  reply: ModelReply;
  /** One for each call. */
  results: ToolResult[];
}

export interface Conversation {
  system: string;
  tools: Listing[];
  firstMessage: Content;
  turns: Turn[];
}

/** One provider's wire format. */
export interface ModelApi {
  /** The request's path, from the base address's. */
  path(base: string): string;
  headers(apiKey: string | undefined): Record<string, string>;
  /** The fields that the user's extra body may replace. */
  defaults: Values;
  write(conversation: Conversation): Values;
  /** Gives undefined for a body that is no reply in this format. */
  read(body: Values): ModelReply | undefined;
  /** Changes later requests to avoid this error, and says whether it could. */
  adapt?(errorMessage: string, conversation: Conversation): boolean;
}

export const recordsOf = (value: unknown): Values[] => (Array.isArray(value) ? value.filter(isRecord) : []);
export const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');
export const tokenCountOf = (value: unknown): number => (typeof value === 'number' && value > 0 ? value : 0);

export const textOfBlocks = (blocks: unknown): string =>
  recordsOf(blocks)
    .flatMap(({ type, text }) => (type === 'text' ? [textOf(text)] : []))
    .join('\n');
