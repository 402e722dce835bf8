// What the providers refuse, all at once.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';

function checkSchema(schema) {
  if (schema.type === 'object') assert.ok(Object.keys(schema.properties ?? {}).length > 0, 'properties is empty');
  if (schema.type === 'array') checkSchema(schema.items);
  for (const property of Object.values(schema.properties ?? {})) checkSchema(property);
}

export function checkOpenAi(body, { noImages, noReasoning }) {
  for (const field of ['max_tokens', 'max_completion_tokens', 'store', 'stream'])
    assert.ok(!(field in body), `Unsupported parameter: ${field}`);
  for (const tool of body.tools) checkSchema(tool.function.parameters);
  let unanswered = [];
  for (const { role, content, tool_calls, tool_call_id, reasoning_content } of body.messages) {
    if (role === 'tool') {
      assert.ok(unanswered.includes(tool_call_id), 'a tool message must answer a tool call');
      assert.equal(typeof content, 'string', 'a tool message holds only text');
      unanswered = unanswered.filter((id) => id !== tool_call_id);
      continue;
    }
    assert.equal(unanswered.length, 0, 'tool calls must be followed by their tool messages');
    if (noImages) assert.ok(!Array.isArray(content), 'unknown variant `image_url`, expected `text`');
    if (role !== 'assistant') continue;
    if (noReasoning) assert.ok(!reasoning_content, "property 'reasoning_content' is unsupported");
    else assert.ok(reasoning_content, 'the thinking must be passed back');
    const signature = tool_calls[0].extra_content?.google.thought_signature;
    assert.equal(signature, `signed ${tool_calls[0].id}`, 'a function call is missing its thought_signature');
    for (const { function: called } of tool_calls) JSON.parse(called.arguments);
    unanswered = tool_calls.map(({ id }) => id);
  }
  assert.equal(unanswered.length, 0, 'tool calls must be followed by their tool messages');
}

export const withoutCacheMarks = (value) =>
  JSON.stringify(value, (key, part) => (key === 'cache_control' ? undefined : part));

/** A thinking block is bound to all that came before it. */
export const signatureOf = ({ system, tools, messages }, length) =>
  createHash('sha1')
    .update(withoutCacheMarks([system, tools, messages.slice(0, length)]))
    .digest('hex');

export function checkAnthropic(body, headers) {
  assert.equal(headers['anthropic-version'], '2023-06-01', 'anthropic-version is required');
  assert.ok(body.max_tokens > 0, 'max_tokens is required');
  for (const field of ['temperature', 'tool_choice']) assert.ok(!(field in body), `${field} is not supported`);
  assert.ok(JSON.stringify(body).split('"cache_control"').length <= 5, 'at most 4 blocks may have cache_control');
  assert.equal(body.messages.at(-1).role, 'user', 'the conversation must end with a user message');
  for (const [index, { role, content }] of body.messages.entries()) {
    assert.equal(role, index % 2 === 0 ? 'user' : 'assistant', 'roles must alternate');
    for (const block of content) assert.notEqual(block.text?.trim(), '', 'text blocks must not be blank');
    if (role === 'user') continue;
    assert.equal(content[0].signature, signatureOf(body, index), 'invalid signature in thinking block');
    const asked = content.flatMap(({ type, id }) => (type === 'tool_use' ? [id] : []));
    const answered = body.messages[index + 1].content.slice(0, asked.length).map((block) => block.tool_use_id);
    assert.deepEqual(answered, asked, 'tool_use ids were found without tool_result blocks immediately after');
  }
}
