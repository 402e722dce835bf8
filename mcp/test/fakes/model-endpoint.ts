// A scripted model on loopback. It speaks both APIs, and answers 400 to what the real providers do.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { checkAnthropic, checkOpenAi, signatureOf } from './model-strictness.ts';

export const KEY = 'sk-dummy-key-0123456789';

/** A reply with one call. */
export const call = (name, args = {}, text = undefined) => ({ text, calls: [[name, args]] });

/** An HTTP reply in place of the model's. */
export const http = (status, body, headers = {}) => ({
  raw: (response) => response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body)),
});

const nameOf = (name) => `browser_${name}`;

function openAiReply({ text, calls = [], finish, usage }, number) {
  const tool_calls = calls.map(([name, args], index) => ({
    id: `call_${number}_${index}`,
    type: 'function',
    function: { name: nameOf(name), arguments: typeof args === 'string' ? args : JSON.stringify(args) },
    ...(index === 0 && { extra_content: { google: { thought_signature: `signed call_${number}_0` } } }),
  }));
  const message = { role: 'assistant', content: text ?? null, reasoning_content: 'hm' };
  return {
    // As Gemini does, whether there are calls or not.
    choices: [{ finish_reason: finish ?? 'stop', message: { ...message, ...(calls.length > 0 && { tool_calls }) } }],
    usage: usage ?? { prompt_tokens: 1000, completion_tokens: 20, prompt_tokens_details: { cached_tokens: 600 } },
  };
}

function anthropicReply({ text, calls = [], finish }, number, request) {
  return {
    stop_reason: finish ?? (calls.length > 0 ? 'tool_use' : 'end_turn'),
    content: [
      { type: 'thinking', thinking: 'hm', signature: signatureOf(request, request.messages.length) },
      { type: 'text', text: text ?? '' },
      ...calls.map(([name, input], index) => ({
        type: 'tool_use',
        id: `toolu_${number}_${index}`,
        name: nameOf(name),
        input,
      })),
    ],
    usage: { input_tokens: 300, cache_creation_input_tokens: 100, cache_read_input_tokens: 600, output_tokens: 20 },
  };
}

const textOf = (content) =>
  typeof content === 'string' ? content : content.map((part) => part.text ?? textOf(part.content ?? '')).join('\n');

/** Everything since the model last spoke. */
function newsOf({ messages }) {
  const from = messages.findLastIndex(({ role }) => role === 'assistant' || role === 'system') + 1;
  return messages
    .slice(from)
    .map(({ content }) => textOf(content))
    .join('\n');
}

export async function startEndpoint() {
  let script = [];
  const endpoint = {
    /** Since the last `play`: each with its `body`, the `news` in it, and when it came. */
    requests: [],
    /** For providers that differ: `noImages`, `noReasoning`. */
    quirks: {},
    /** Each move is an answer, a reply, or a function from the news to one. The last is repeated. */
    play(...moves) {
      script = moves;
      endpoint.requests = [];
      endpoint.quirks = {};
    },
    env: (api = 'openai') => ({
      TMWD_LLM_API: api,
      TMWD_LLM_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}${api === 'openai' ? '/v1/' : ''}`,
      TMWD_LLM_MODEL: 'scripted',
      TMWD_LLM_API_KEY: KEY,
    }),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };

  const server = createServer(async (request, response) => {
    const body = JSON.parse(await readText(request));
    const isOpenAi = request.url === '/v1/chat/completions';
    const refuse = (status, message) => http(status, { error: { message } }).raw(response);
    if (!isOpenAi && request.url !== '/v1/messages') return refuse(404, `no route ${request.url}`);
    const key = isOpenAi ? request.headers.authorization?.replace('Bearer ', '') : request.headers['x-api-key'];
    if (key !== KEY) return refuse(401, `Incorrect API key provided: ${key}`);
    try {
      if (isOpenAi) checkOpenAi(body, endpoint.quirks);
      else checkAnthropic(body, request.headers);
    } catch (error) {
      return refuse(400, error.message);
    }
    const news = newsOf(body);
    const number = endpoint.requests.push({ body, news, response, at: Date.now() });
    const next = script.length > 1 ? script.shift() : script[0];
    try {
      const given = typeof next === 'function' ? await next(news, number) : next;
      const move = typeof given === 'string' ? { text: given } : given;
      (move.raw ?? http(200, (isOpenAi ? openAiReply : anthropicReply)(move, number, body)).raw)(response);
    } catch (error) {
      refuse(400, `the script failed: ${error.message}`);
    }
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return endpoint;
}
