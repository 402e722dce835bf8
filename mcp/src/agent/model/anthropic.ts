// Anthropic's Messages API.
import { fieldsOf, type Values } from '../../base/values.ts';
import {
  type Content,
  type Conversation,
  type ModelApi,
  type ModelReply,
  recordsOf,
  textOf,
  textOfBlocks,
  tokenCountOf,
} from './api.ts';

const CACHED = { cache_control: { type: 'ephemeral' } };
const STOP_REASONS: Record<string, ModelReply['stopReason']> = {
  max_tokens: 'length',
  model_context_window_exceeded: 'length',
  refusal: 'refused',
};

const blocksOf = ({ text, images }: Content): Values[] => [
  { type: 'text', text },
  ...images.map(({ mimeType, base64 }) => ({
    type: 'image',
    source: { type: 'base64', media_type: mimeType, data: base64 },
  })),
];

function write({ system, tools, firstMessage, turns }: Conversation): Values {
  const userContents: Values[][] = [
    blocksOf(firstMessage),
    ...turns.map(({ results }) =>
      results.map((result) => ({
        type: 'tool_result',
        tool_use_id: result.call.id,
        content: blocksOf(result),
        ...(!result.ok && { is_error: true }),
      })),
    ),
  ];
  // Only blocks up to a `cache_control` are cached. The last but one matches what the previous request cached.
  for (const blocks of userContents.slice(-2)) Object.assign(blocks.at(-1) ?? {}, CACHED);
  return {
    tools: tools.map(({ name, description, inputSchema }) => ({ name, description, input_schema: inputSchema })),
    system: [{ type: 'text', text: system, ...CACHED }],
    messages: userContents.flatMap((content, index) => [
      { role: 'user', content },
      ...turns.slice(index, index + 1).map(({ reply }) => reply.message),
    ]),
  };
}

function read(body: Values): ModelReply | undefined {
  if (!Array.isArray(body.content)) return undefined;
  // The API can give a blank text block, and refuses to take one.
  const content = recordsOf(body.content).filter(({ type, text }) => type !== 'text' || textOf(text).trim() !== '');
  const usage = fieldsOf(body.usage);
  const cached = tokenCountOf(usage.cache_read_input_tokens);
  return {
    text: textOfBlocks(content).trim(),
    calls: content.flatMap(({ type, id, name, input }) =>
      type === 'tool_use' ? [{ id: textOf(id), name: textOf(name), args: input }] : [],
    ),
    stopReason: STOP_REASONS[textOf(body.stop_reason)],
    message: { role: 'assistant', content },
    usage: {
      input: tokenCountOf(usage.input_tokens) + tokenCountOf(usage.cache_creation_input_tokens) + cached,
      cached,
      output: tokenCountOf(usage.output_tokens),
    },
  };
}

export const anthropicApi = (): ModelApi => ({
  path: (base) => `${base.replace(/\/v1(\/messages)?$/, '')}/v1/messages`,
  headers: (apiKey) => ({ 'anthropic-version': '2023-06-01', ...(apiKey && { 'x-api-key': apiKey }) }),
  defaults: { max_tokens: 8192 },
  write,
  read,
});
