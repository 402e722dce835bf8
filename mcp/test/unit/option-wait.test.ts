// How long a fill waits for suggestions that never come, on a clock that the test moves.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pollWith } from '../../../assets/src/shared/poll.ts';
import { FIELD_TIMES, FRAME_TIMES } from '../../../assets/src/shared/timing.ts';
import { awaitOptions } from '../../../assets/src/worker/actions/fill/list.ts';
import { installPlatform } from '../../../assets/src/worker/platform/platform.ts';

/** Each search takes `tookMs`, and the page's own work holds up the first by `busyMs`. */
async function waited(tookMs: number, busyMs: number): Promise<number> {
  let now = 0;
  installPlatform({ clock: { now: () => now } });
  const pause = async () => {
    now += FRAME_TIMES.retry;
  };
  const poll = (look, isDone, ms) => pollWith({ hasTime: () => now < ms, pause }, look, isDone);
  const call = async () => {
    now += tookMs + (now === 0 ? busyMs : 0);
    return { names: [], more: false, tookMs };
  };
  const context = { poll, tab: { network: { isLoading: () => false } } };
  await awaitOptions({ action: { context }, frame: { call }, field: {} }, true);
  return now;
}

test("a page's own work lengthens the wait, and our searches of a large page do not", async () => {
  for (const [tookMs, busyMs] of [
    [0, 0],
    [0, 900],
    [150, 0],
    [150, 900],
  ]) {
    const over = (await waited(tookMs, busyMs)) - FIELD_TIMES.options - busyMs;
    assert.ok(over > 0 && over <= tookMs + FRAME_TIMES.retry, `${tookMs}, ${busyMs}: ${over} ms over`);
  }
});
