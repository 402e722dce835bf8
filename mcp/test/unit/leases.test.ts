import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ACTION_TIMES, TAB_TIMES } from '../../../assets/src/shared/timing.ts';
import type { Session } from '../../../assets/src/worker/tabs/sessions.ts';
import { tabs } from '../../../assets/src/worker/tabs/tab.ts';
import { endSession } from '../../../assets/src/worker/tabs/tidy.ts';
import { fakeTab } from '../fakes/debugger.ts';

const VIEWPORT = 'Emulation.setDeviceMetricsOverride';
const CLEAR_VIEWPORT = 'Emulation.clearDeviceMetricsOverride';
const CHOOSER = 'Page.setInterceptFileChooserDialog';
const names = (sent: [string, object][]): string[] => sent.map(([name]) => name);
const holder = (takes = false) => ({ offer: () => takes });

async function attached() {
  const fake = fakeTab();
  const release = fake.tab.leases.keepActive();
  await fake.tab.attachment.ensure();
  return { ...fake, release, session: fake.tab.attachment.session(), attaching: await fake.take(/./) };
}

test('a tab stops painting within 2 s of its last lease, keeps its focus, and is detached later', async () => {
  const { tab, state, release, advance, take, attaching } = await attached();
  assert.ok(names(attaching).includes('Page.startScreencast'));
  const releaseOther = tab.leases.keepActive();
  release();
  await advance(2 * TAB_TIMES.idleDetach);
  assert.deepEqual([await take(/./), state.isAttached], [[], true]);

  releaseOther();
  await advance(2000);
  assert.deepEqual([names(await take(/./)), state.isAttached], [['Page.stopScreencast'], true]);
  tab.leases.keepActive()();
  assert.equal(names(await take(/Screencast/)).at(-1), 'Page.startScreencast');
  await advance(TAB_TIMES.idleDetach);
  assert.equal(state.isAttached, false);
});

test('a screenshot that stalls gets new screencasts until it is taken, and the tab goes on painting', async () => {
  const { tab, advance, take } = await attached();
  let answer = (_picture: string) => {};
  const taken = tab.leases.whileCapturing(() => new Promise((resolve) => (answer = resolve)));
  await advance(TAB_TIMES.stalledCapture - 1);
  assert.deepEqual(await take(/./), []);
  for (const ms of [1, TAB_TIMES.stalledCapture]) {
    await advance(ms);
    assert.deepEqual(names(await take(/./)), ['Page.stopScreencast', 'Page.startScreencast']);
  }
  answer('picture');
  assert.equal(await taken, 'picture');
  await advance(0);
  await advance(2 * TAB_TIMES.stalledCapture);
  assert.deepEqual(await take(/./), []);
});

test('a screenshot that never comes gets none once the tab is idle, or its time is up', async () => {
  const { tab, release, advance, take } = await attached();
  void tab.leases.whileCapturing(() => new Promise(() => {}));
  release();
  await advance(TAB_TIMES.stalledCapture);
  assert.deepEqual(await take(/./), []);
  tab.leases.keepActive();
  await advance(ACTION_TIMES.capture);
  await take(/./);
  await advance(TAB_TIMES.stalledCapture);
  assert.deepEqual(await take(/./), []);
});

test('a tab under a dialog stays attached until that has closed', async () => {
  const { state, release, advance, emit } = await attached();
  emit('Page.javascriptDialogOpening', { type: 'alert', url: 'https://shop.test/', message: 'Hi' });
  release();
  await advance(TAB_TIMES.idleDetach);
  assert.equal(state.isAttached, true);
  emit('Page.javascriptDialogClosed', {});
  await advance(TAB_TIMES.idleDetach);
  assert.equal(state.isAttached, false);
});

test('what Chrome tells just after a detach is not waited for at the next attach', async () => {
  const { tab, emit } = await attached();
  const request = { method: 'GET', url: 'https://shop.test/next', headers: {} };
  const leave = () =>
    emit('Network.requestWillBeSent', {
      requestId: 'next',
      frameId: 'main',
      type: 'Document',
      documentURL: '',
      request,
    });
  const attaching = [tab.detach(), tab.attachment.ensure()];
  leave();
  emit('Page.javascriptDialogOpening', { type: 'alert', url: 'https://shop.test/', message: 'Hi' });
  await Promise.all(attaching);
  assert.deepEqual([tab.pendingNavigation, tab.dialog], [undefined, undefined]);
  leave();
  assert.equal(tab.pendingNavigation, request.url);
});

test("one holder's release or undo leaves another's override in force", async () => {
  const { session, take } = await attached();
  const [first, second, third] = [holder(), holder(), holder()];
  await session.sendAs(first, VIEWPORT, { width: 400 });
  await session.sendAs(second, VIEWPORT, { width: 600 });
  await assert.rejects(session.sendAs(second, VIEWPORT, { invalid: true }));
  await take(/./);
  await session.sendAs(third, CLEAR_VIEWPORT, {});
  assert.deepEqual(await take(/./), []);
  session.release(second);
  assert.deepEqual(await take(/./), [[VIEWPORT, { width: 400 }]]);
  await session.sendAs(first, CLEAR_VIEWPORT, {});
  assert.deepEqual(await take(/./), [[CLEAR_VIEWPORT, {}]]);
});

test("an action's end leaves a client's interception of file choosers on", async () => {
  const { tab, session, take } = await attached();
  const client = holder();
  await session.sendAs(client, CHOOSER, { enabled: true });
  tab.interceptFileChooser().release();
  assert.deepEqual((await take(/Chooser/)).at(-1), [CHOOSER, { enabled: true }]);
  session.release(client);
  assert.deepEqual(await take(/Chooser/), [[CHOOSER, { enabled: false }]]);
});

test('a request goes to each interceptor in turn, and interception ends with the last of them', async () => {
  const { session, take, emit } = await attached();
  const [watcher, taker] = [holder(), holder(true)];
  await session.sendAs(watcher, 'Fetch.enable', { patterns: [{ resourceType: 'XHR' }] });
  await session.sendAs(taker, 'Fetch.enable', { patterns: [{ urlPattern: '*/api' }] });
  await take(/./);
  for (const requestId of ['api', 'other'])
    emit('Fetch.requestPaused', { requestId, resourceType: 'XHR', request: { url: `https://shop.test/${requestId}` } });
  assert.deepEqual(await take(/./), [['Fetch.continueRequest', { requestId: 'other' }]]);
  await assert.rejects(session.sendAs(watcher, 'Fetch.failRequest', { requestId: 'api' }), /InterceptionId/);
  session.release(taker);
  assert.deepEqual(await take(/./), [
    ['Fetch.continueRequest', { requestId: 'api' }],
    ['Fetch.enable', { patterns: [{ resourceType: 'XHR' }], handleAuthRequests: false }],
  ]);
  session.release(watcher);
  assert.deepEqual(names(await take(/./)), ['Fetch.disable']);
});

test("leases are applied again after a lost attachment; after an idle one, an agent's emulation only", async () => {
  const { tab, take, lose, release, advance } = await attached();
  const reattach = async (): Promise<string[]> => {
    await take(/./);
    await tab.attachment.ensure();
    return names(await take(/Metrics|Fetch|Debugger|startScreencast/)).sort();
  };
  for (const method of [VIEWPORT, 'Fetch.enable', 'Debugger.enable']) await tab.raw.send('agent', method, {});
  lose();
  assert.deepEqual(await reattach(), ['Debugger.enable', VIEWPORT, 'Fetch.enable', 'Page.startScreencast']);
  release();
  await advance(TAB_TIMES.idleDetach);
  assert.deepEqual(await reattach(), [VIEWPORT]);
  assert.deepEqual(
    tab.takeEvents().map(({ text }) => text),
    ['what was set with Debugger.enable, Fetch.enable has ended, as the debugger left the tab'],
  );
  tab.raw.release('its session ended');
  lose();
  assert.deepEqual(await reattach(), []);
});

test("an agent's emulation ends with its own session, whoever used the tab last", async (context) => {
  const { tab, take } = await attached();
  tabs.set(tab.id, tab);
  context.after(() => tabs.clear());
  const end = async (id: string): Promise<string[]> => {
    await endSession({ id, opened: [], grants: [] } as unknown as Session);
    return names(await take(/clearDeviceMetrics/));
  };
  await tab.raw.send('first', VIEWPORT, { width: 400 });
  await tab.raw.send('second', 'Runtime.evaluate', { expression: '1' });
  tab.setDriver('second');
  assert.deepEqual(await end('second'), []);
  assert.deepEqual(await end('first'), [CLEAR_VIEWPORT]);
});

test('a paused worker starts once its requests are watched, and no holder can keep it paused', async () => {
  const { tab, take, emit, advance } = await attached();
  const announce = (sessionId: string, type: string): void =>
    emit('Target.attachedToTarget', { sessionId, waitingForDebugger: true, targetInfo: { type, url: '' } });
  announce('a', 'worker');
  announce('b', 'worklet');
  assert.deepEqual(names(await take(/Network|runIf/)), [
    'a Network.enable',
    'a Runtime.runIfWaitingForDebugger',
    'b Runtime.runIfWaitingForDebugger',
  ]);
  announce('c', 'worker');
  tab.attachment.session('c').delayStart(holder());
  assert.deepEqual(await take(/runIf/), []);
  await advance(TAB_TIMES.targetSetup);
  assert.deepEqual(names(await take(/runIf/)), ['c Runtime.runIfWaitingForDebugger']);
});
