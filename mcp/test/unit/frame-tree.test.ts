import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Protocol } from 'devtools-protocol';
import { missedEvents } from '../../../assets/src/worker/relay/missed-events.ts';
import { fakeTab } from '../fakes/debugger.ts';

async function attached() {
  const fake = fakeTab();
  await fake.tab.attachment.ensure();
  const addContext = (id: number, frameId: string, origin = 'https://shop.test', sessionId?: string): void => {
    const auxData = { frameId, isDefault: origin.startsWith('http') };
    fake.emit('Runtime.executionContextCreated', { context: { id, uniqueId: `u${id}`, origin, auxData } }, sessionId);
  };
  addContext(1, 'main');
  return { ...fake, addContext };
}

test("a frame's contexts follow its document, into another process too", async () => {
  const { tab, emit, addContext } = await attached();
  emit('Page.frameAttached', { frameId: 'child', parentFrameId: 'main' });
  addContext(2, 'child');
  addContext(3, 'child', 'chrome-extension://own');
  addContext(4, 'child', 'chrome-extension://other');
  assert.deepEqual(tab.contextsOf('child'), { sessionId: undefined, main: 2, isolated: 3 });

  const targetInfo = { type: 'iframe', targetId: 'child', url: 'https://bank.test/' };
  emit('Target.attachedToTarget', { sessionId: 'far', targetInfo });
  addContext(5, 'child', 'https://bank.test', 'far');
  emit('Runtime.executionContextDestroyed', { executionContextUniqueId: 'u2' });
  assert.deepEqual(tab.contextsOf('child'), { sessionId: 'far', main: 5 });
  assert.deepEqual(tab.frames.addressesOf(tab.frames.rootOf('far')?.id), [
    'https://bank.test/',
    'https://bank.test',
    'https://shop.test/',
    'https://shop.test',
  ]);
  emit('Target.detachedFromTarget', { sessionId: 'far' });
  assert.deepEqual([tab.contextsOf('child'), tab.contextsOf('main')?.main], [undefined, 1]);
});

test("a frame keeps its contexts when its parent's process tells late of its empty document", async () => {
  const { tab, emit, addContext } = await attached();
  const targetInfo = { type: 'iframe', targetId: 'child', url: 'https://bank.test/' };
  emit('Target.attachedToTarget', { sessionId: 'far', targetInfo });
  addContext(5, 'child', 'https://bank.test', 'far');
  addContext(2, 'child');
  emit('Runtime.executionContextDestroyed', { executionContextUniqueId: 'u2' });
  assert.deepEqual(tab.contextsOf('child'), { sessionId: 'far', main: 5 });
  assert.equal(tab.frames.byId.get('child')?.origin, 'https://bank.test');
});

test('a prerendered page that takes the tab over counts as one navigation', async () => {
  const { tab, state, emit, addContext, take } = await attached();
  state.mainFrame = { id: 'prerendered', loaderId: 'second', url: 'https://shop.test/next' };
  emit('Page.frameStartedNavigating', { frameId: 'main' });
  emit('Runtime.executionContextsCleared', {});
  addContext(2, 'its-child');
  addContext(3, 'prerendered');
  await take(/./);
  assert.deepEqual([tab.commits, tab.mainFrameId, tab.pendingNavigation], [1, 'prerendered', undefined]);
  assert.deepEqual([tab.contextsOf('prerendered')?.main, tab.frames.byId.has('main')], [3, false]);
});

test('attaching again is no navigation, whatever the main frame is by then', async () => {
  const { tab, state, lose } = await attached();
  lose();
  state.mainFrame = { ...state.mainFrame, id: 'other' };
  await tab.attachment.ensure();
  assert.deepEqual([tab.commits, tab.mainFrameId], [0, 'other']);
});

test('a client is told only what changed while it got no events', () => {
  const before = [
    { id: 'main', loaderId: '1', url: 'a' },
    { id: 'kept', parentId: 'main', loaderId: '2', url: 'b' },
    { id: 'gone', parentId: 'main', loaderId: '3', url: 'c' },
  ];
  const told = (frame: object, ...children: object[]): string[] => {
    const tree = { frame, childFrames: children.map((child) => ({ frame: child })) } as Protocol.Page.FrameTree;
    return [...missedEvents(before, tree)].map(({ method, params }) => {
      const { frameId, frame } = params as { frameId?: string; frame?: { id: string } };
      return `${method.replace('Page.', '')} ${frameId ?? frame?.id}`;
    });
  };
  const [main, kept, gone] = before as [object, object, object];
  assert.deepEqual(told(main, kept, gone), []);
  assert.deepEqual(told({ ...main, urlFragment: '#x' }, kept), ['navigatedWithinDocument main', 'frameDetached gone']);
  assert.deepEqual(told({ ...main, loaderId: '4' }, { id: 'new', parentId: 'main', loaderId: '5', url: 'd' }), [
    'frameNavigated main',
    'frameAttached new',
    'frameNavigated new',
  ]);
});
