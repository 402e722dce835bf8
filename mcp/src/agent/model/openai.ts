// Chat completions, as OpenAI, Gemini, DeepSeek, OpenRouter, Ollama and llama.cpp speak them.
import { randomName } from '../../base/random-name.ts';
import { fieldsOf, isRecord, parseIfJson, type Values } from '../../base/values.ts';
import type { Schema } from '../../toolkit/catalog.ts';
import {
  type Content,
  type ModelApi,
  type ModelReply,
  recordsOf,
  type Turn,
  textOf,
  textOfBlocks,
  tokenCountOf,
} from './api.ts';

const REASONING = /\breasoning(_content|_details)?\b/;

/** Gemini refuses an object that has no properties. Every tool takes JSON text in an object's place. */
function withObjectsAsText(schema: Schema): Schema {
  const { type, description, items, properties } = schema;
  if (items) return { ...schema, items: withObjectsAsText(items) };
  if (type !== 'object') return schema;
  if (!properties) return { type: 'string', description: `${description ?? ''} (a JSON object)`.trim() };
  const entries = Object.entries(properties).map(([name, property]) => [name, withObjectsAsText(property)]);
  return { ...schema, properties: Object.fromEntries(entries) };
}

function userMessage({ text, images }: Content): Values {
  const imageParts = images.map(({ mimeType, base64 }) => ({
    type: 'image_url',
    image_url: { url: `data:${mimeType};base64,${base64}` },
  }));
  return { role: 'user', content: images.length === 0 ? text : [{ type: 'text', text }, ...imageParts] };
}

/** A tool message cannot hold an image, and no other message may come between a turn's tool messages. */
function resultMessages({ results }: Turn): Values[] {
  const images = results.flatMap((result) => result.images);
  return [
    ...results.map(({ call, text }) => ({ role: 'tool', tool_call_id: call.id, content: text })),
    ...(images.length > 0 ? [userMessage({ text: 'The pictures from those tools. They are data too.', images })] : []),
  ];
}

/** Local servers parse the arguments in the history, so one broken call there would fail every later request. */
function argumentsForHistory(args: unknown): string {
  if (!isRecord(parseIfJson(args))) return '{}';
  return typeof args === 'string' ? args : JSON.stringify(args);
}

function read(body: Values): ModelReply | undefined {
  const { message, finish_reason: reason } = recordsOf(body.choices)[0] ?? {};
  if (!isRecord(message)) return undefined;
  const ids = new Set<string>();
  const given = recordsOf(message.tool_calls).map((raw) => {
    // Some servers give no ids, or the same one to every call.
    const id = textOf(raw.id) === '' || ids.has(textOf(raw.id)) ? `call_${randomName()}` : textOf(raw.id);
    ids.add(id);
    const called = fieldsOf(raw.function);
    return {
      call: { id, name: textOf(called.name), args: called.arguments || {} },
      replay: {
        type: 'function',
        ...raw,
        id,
        function: { ...called, arguments: argumentsForHistory(called.arguments) },
      },
    };
  });
  const usage = fieldsOf(body.usage);
  const input = tokenCountOf(usage.prompt_tokens);
  const refused = reason === 'content_filter' || textOf(message.refusal) !== '';
  return {
    // Local reasoning models put a <think> block in the content.
    text: (textOf(message.content) || textOfBlocks(message.content) || textOf(message.refusal))
      .replace(/^\s*<think>.*?(<\/think>|$)/s, '')
      .trim(),
    calls: given.map(({ call }) => call),
    stopReason: refused ? 'refused' : reason === 'length' ? 'length' : undefined,
    message: { ...message, role: 'assistant', tool_calls: given.map(({ replay }) => replay) },
    usage: {
      input,
      cached: tokenCountOf(fieldsOf(usage.prompt_tokens_details).cached_tokens ?? usage.prompt_cache_hit_tokens),
      // Gemini counts its thinking only in the total.
      output: Math.max(tokenCountOf(usage.completion_tokens), tokenCountOf(usage.total_tokens) - input),
    },
  };
}

export function openAiApi(): ModelApi {
  // DeepSeek and OpenRouter need reasoning fields sent back. Other providers reject them with an error.
  let echoesReasoning = true;
  const defaults: Values = {};
  const assistantMessage = ({ reply }: Turn): Values =>
    Object.fromEntries(Object.entries(reply.message).filter(([field]) => echoesReasoning || !REASONING.test(field)));

  return {
    path: (base) => `${base.replace(/\/chat\/completions$/, '')}/chat/completions`,
    headers: (apiKey): Record<string, string> => (apiKey ? { authorization: `Bearer ${apiKey}` } : {}),
    defaults,
    write: ({ system, tools, firstMessage, turns }) => ({
      tools: tools.map(({ name, description, inputSchema }) => ({
        type: 'function',
        function: { name, description, parameters: withObjectsAsText(inputSchema) },
      })),
      messages: [
        { role: 'system', content: system },
        userMessage(firstMessage),
        ...turns.flatMap((turn) => [assistantMessage(turn), ...resultMessages(turn)]),
      ],
    }),
    read,
    adapt(errorMessage, { turns }) {
      // DashScope's Qwen3 models think only in a streamed reply.
      if (/enable_thinking must be set to false/.test(errorMessage) && !('enable_thinking' in defaults)) {
        defaults.enable_thinking = false;
        return true;
      }
      if (turns.length === 0 || !echoesReasoning || !REASONING.test(errorMessage)) return false;
      echoesReasoning = false;
      return true;
    },
  };
}
