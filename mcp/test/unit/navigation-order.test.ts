import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Navigation } from '../../../assets/src/worker/cdp/navigation.ts';
import { installPlatform, systemClock } from '../../../assets/src/worker/platform/platform.ts';

installPlatform({ browser: {} as typeof chrome, clock: systemClock });

function started() {
  const navigation = new Navigation();
  navigation.onEvent({ method: 'Page.frameStartedNavigating', params: { frameId: 'top' } }, 'top');
  return navigation;
}

test('a document that is reached before the debugger tells of it is not taken for one that was left', () => {
  const navigation = started();
  const old = navigation.reachedCommits;
  navigation.onBrowserCommit();
  const reached = navigation.reachedCommits;
  assert.equal(navigation.isBrowserBehind, false);
  navigation.onDebuggerCommit({ loaderId: 'new' });
  assert.deepEqual([old, reached, navigation.commits, navigation.reachedCommits], [0, 1, 1, 1]);
});

test('scripts wait while only the debugger knows of a new document', () => {
  const navigation = started();
  navigation.onDebuggerCommit({ loaderId: 'new' });
  assert.deepEqual([navigation.isBrowserBehind, navigation.reachedCommits], [true, 1]);
  navigation.onBrowserCommit();
  assert.deepEqual([navigation.isBrowserBehind, navigation.reachedCommits], [false, 1]);
});
