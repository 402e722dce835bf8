// Which requests mean that a list stopped growing before its end.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Collector } from '../../../assets/src/worker/actions/extract/collector.ts';
import type { TabContext } from '../../../assets/src/worker/frames/tab-context.ts';
import { fakeTab } from '../fakes/debugger.ts';

type Answer = number | 'pending' | 'broken';

/** A feed that asks for one batch after another. Only the last request is made after its last rows came. */
async function checkAfter(answers: Answer[]): Promise<void> {
  const { tab, state, emit, advance } = fakeTab();
  tab.attachment.isListening = true;
  for (const [page, answer] of answers.entries()) {
    await advance(200);
    const requestId = String(page);
    const request = { method: 'GET', url: `https://shop.test/feed?page=${page}`, headers: {} };
    emit('Network.requestWillBeSent', { requestId, request, type: 'Fetch', documentURL: 'https://shop.test/' });
    if (answer === 'pending') continue;
    const response = { status: answer === 'broken' ? 200 : answer, headers: {} };
    emit('Network.responseReceived', { requestId, response });
    if (answer === 'broken') emit('Network.loadingFailed', { requestId, errorText: 'net::ERR_CONNECTION_RESET' });
    else emit('Network.loadingFinished', { requestId });
  }
  new Collector({ tab } as TabContext, 100).checkRequests(state.now);
}

test('a batch that fails, hangs or breaks off is not the end of a list', async () => {
  await assert.rejects(checkAfter([200, 500]), /no more rows came after GET \/feed\?page=1 500/);
  await assert.rejects(checkAfter([200, 'pending']), /page=1 pending/);
  await assert.rejects(checkAfter([200, 'broken']), /page=1 200, then failed/);
  await assert.rejects(checkAfter([200, 200, 200, 429]), /page=3 429/);
});

test('a good batch, a poll that always fails and a long poll do not stand in the way of the end', async () => {
  await assert.doesNotReject(checkAfter([200, 200, 200]));
  await assert.doesNotReject(checkAfter([404, 404, 404]));
  await assert.doesNotReject(checkAfter([200, 200, 'pending']));
});
