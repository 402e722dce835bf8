// What comes of an endpoint's errors.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { Model } from '../../src/agent/model/model.ts';
import { readSettings } from '../../src/base/settings.ts';
import { http, startEndpoint } from '../fakes/model-endpoint.ts';
import { freePort, privateEnv } from '../support/index.ts';

const endpoint = await startEndpoint();
const base = await privateEnv();
after(() => endpoint.close());

async function ask(env = {}) {
  const model = new Model(readSettings({}, { ...base, ...endpoint.env(), ...env }));
  const conversation = { system: 'Answer.', tools: [], firstMessage: { text: 'Hi', images: [] }, turns: [] };
  return model.ask(conversation, new AbortController().signal, () => {});
}

const error = (status, fields, headers = {}) => http(status, { error: fields }, headers);

function gemini(quotaId) {
  const details = [{ violations: [{ quotaId }] }, { retryDelay: '0.7s' }];
  return http(429, [{ error: { code: 429, message: 'You exceeded your current quota.', details } }]);
}

test('what may pass is tried again', async () => {
  endpoint.play(
    { raw: (response) => response.destroy() },
    error(529, { type: 'overloaded_error' }, { 'retry-after': '0' }),
    error(200, { code: 502, message: 'Provider returned error' }, { 'retry-after-ms': '1' }),
    error(429, { message: 'Slow down.' }, { 'retry-after': new Date(0).toUTCString() }),
    'Done.',
  );
  assert.equal((await ask(endpoint.env('anthropic'))).text, 'Done.');
});

test("a minute's quota is waited out, for as long as the provider says", async () => {
  endpoint.play(gemini('GenerateRequestsPerMinutePerProjectPerModel'), 'Done.');
  await ask();
  assert.ok(endpoint.requests[1].at - endpoint.requests[0].at >= 690);
});

test("what another try cannot help fails in the provider's words", async () => {
  for (const [move, words, tries = 1] of [
    [error(429, { type: 'insufficient_quota', message: 'Check your plan.' }), /429: Check your plan\./],
    [error(429, { message: 'Capped.', details: { error_code: 'enforced_spend_limit_reached' } }), /Capped/],
    [gemini('GenerateRequestsPerDayPerProjectPerModel'), /exceeded your current quota/],
    [error(402, { message: 'Insufficient Balance' }), /Insufficient Balance/],
    [error(429, { message: 'Later.' }, { 'retry-after': '3600' }), /wait of 3600 s/],
    [http(307, '', { location: '/v1/chat/completions' }), /Redirects are not followed/],
    [http(200, '<html>Welcome'), /no reply of a model.*\nCheck TMWD_LLM_BASE_URL/],
    [error(503, { message: 'Down.' }, { 'retry-after': '0' }), /Down\.\nGave up after 6 tries/, 6],
  ]) {
    endpoint.play(move);
    await assert.rejects(ask(), words);
    assert.equal(endpoint.requests.length, tries);
  }
});

test('a wrong setting is named, and no secret with it', async () => {
  const closed = `127.0.0.1:${await freePort()}`;
  for (const [env, words] of [
    [{ TMWD_LLM_MODEL: '' }, /no model set.*BASE_URL.*MODEL.*API_KEY/s],
    [{ TMWD_LLM_BASE_URL: '' }, /no address.*BASE_URL/s],
    [{ TMWD_LLM_API_KEY: 'sk-dummy-wrong' }, /401: Incorrect API key provided: \[secret\]/],
    [{ TMWD_LLM_API_KEY: 'dummy密钥' }, /only ASCII/],
    [{ TMWD_LLM_BASE_URL: `http://${closed}` }, /cannot be reached: ECONNREFUSED/],
    [{ TMWD_LLM_BASE_URL: `http://me:dummy@${closed}` }, /no user or password/],
  ])
    await assert.rejects(ask(env), ({ message }) => words.test(message) && !message.includes('dummy'));
});

test('the address may be given with or without its last part', async () => {
  endpoint.play('Done.');
  for (const [api, ending] of [
    ['openai', 'chat/completions'],
    ['anthropic', '/v1/'],
    ['anthropic', '/v1/messages'],
  ]) {
    const env = endpoint.env(api);
    assert.equal((await ask({ ...env, TMWD_LLM_BASE_URL: env.TMWD_LLM_BASE_URL + ending })).text, 'Done.');
  }
});

test("a local server's loose reply is made whole", async () => {
  const tool_calls = [{ function: { name: 'a', arguments: { x: 1 } } }, { id: '', function: { name: 'b' } }];
  endpoint.play(http(200, { choices: [{ message: { content: '<think>hm</think> Next.', tool_calls } }] }));
  const { text, calls, message, usage } = await ask();
  assert.equal(text, 'Next.');
  assert.equal(new Set(['', ...calls.map(({ id }) => id)]).size, 3);
  assert.deepEqual(
    message.tool_calls.map((one) => one.function.arguments),
    ['{"x":1}', '{}'],
  );
  assert.ok(usage.input > 0 && usage.output > 0);
});
