// Anthropic's messages.
import { fieldsOf, type Values } from '../../base/values.ts';
import {
  amountOf,
  type Content,
  type Conversation,
  type Dialect,
  type ModelReply,
  recordsOf,
  textOf,
  textOfBlocks,
} from './dialect.ts';

const CACHED = { cache_control: { type: 'ephemeral' } };
const CUTS: Record<string, ModelReply['cut']> = {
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

function write({ system, tools, opening, turns }: Conversation): Values {
  const said: Values[][] = [
    blocksOf(opening),
    ...turns.map(({ results }) =>
      results.map((result) => ({
        type: 'tool_result',
        tool_use_id: result.call.id,
        content: blocksOf(result),
        ...(!result.ok && { is_error: true }),
      })),
    ),
  ];
  // Nothing is cached without a mark. The last but one reads what the previous request wrote, however many blocks back.
  for (const blocks of said.slice(-2)) Object.assign(blocks.at(-1) ?? {}, CACHED);
  return {
    tools: tools.map(({ name, description, inputSchema }) => ({ name, description, input_schema: inputSchema })),
    system: [{ type: 'text', text: system, ...CACHED }],
    messages: said.flatMap((content, index) => [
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
  const cached = amountOf(usage.cache_read_input_tokens);
  return {
    text: textOfBlocks(content).trim(),
    calls: content.flatMap(({ type, id, name, input }) =>
      type === 'tool_use' ? [{ id: textOf(id), name: textOf(name), args: input }] : [],
    ),
    cut: CUTS[textOf(body.stop_reason)],
    message: { role: 'assistant', content },
    usage: {
      input: amountOf(usage.input_tokens) + amountOf(usage.cache_creation_input_tokens) + cached,
      cached,
      output: amountOf(usage.output_tokens),
    },
  };
}

export const anthropicDialect = (): Dialect => ({
  path: (base) => `${base.replace(/\/v1(\/messages)?$/, '')}/v1/messages`,
  headers: (apiKey) => ({ 'anthropic-version': '2023-06-01', ...(apiKey && { 'x-api-key': apiKey }) }),
  defaults: { max_tokens: 8192 },
  write,
  read,
});
