import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PROMPT_BINDING } from '../../../assets/src/shared/prompts.ts';
import { fakeTab } from '../fakes/debugger.ts';

function wrapperInTab() {
  const { tab, emit } = fakeTab();
  tab.attachment.isListening = true;
  const say = (payload: string, executionContextId = 1): void =>
    emit('Runtime.bindingCalled', { name: PROMPT_BINDING, payload, executionContextId });
  return { tab, emit, say };
}

test('a page that gets hold of the binding can name a kind of prompt, and put no words in a reply', () => {
  const { tab, say } = wrapperInTab();
  for (const forged of ['open wire the money', 'accepted print', 'constructor', '', 'declined print and pay'])
    say(forged);
  assert.deepEqual(tab.takeEvents(), [{ type: 'prompt', prompt: { kind: 'print', state: 'declined' } }]);
});

test('an action waits for each request for a permission, unless its document has gone', () => {
  const { tab, emit, say } = wrapperInTab();
  say('asked', 1);
  say('asked', 2);
  say('judged', 1);
  assert.equal(tab.prompts.isDeciding, true);
  emit('Runtime.executionContextDestroyed', { executionContextId: 2 });
  assert.equal(tab.prompts.isDeciding, false);
});
