// Gives a page a clipboard of its own for a copy or a paste, so that the user's is neither read nor written.

import type { ClipboardState } from '../../../page/actions/clipboard/private-clipboard.ts';
import { CLIPBOARD_EVENT, type Clip, EMPTY_CLIP } from '../../../shared/clipboard.ts';
import { Failure } from '../../../shared/failure.ts';
import { CLIPBOARD_TIMES } from '../../../shared/timing.ts';
import { Frame } from '../../frames/frame.ts';
import type { TabContext } from '../../frames/tab-context.ts';
import { inChild } from '../../frames/traversal.ts';
import { ignore } from '../../platform/async.ts';
import { clock } from '../../platform/platform.ts';
import type { Tab } from '../../tabs/tab.ts';
import { standInForClipboard } from './stand-in.ts';

/** By tab: the path of the innermost frame that has one, and when it closes by itself. Lost on a restart. */
const open = new WeakMap<Tab, { path: number[]; until: number }>();

/** It outlasts its call, for a handler that is late. The next action in the tab gets the system clipboard again. */
export async function closeClipboard(context: TabContext): Promise<void> {
  const { path = [], until = 0 } = open.get(context.tab) ?? {};
  open.delete(context.tab);
  if (until < clock.now() || context.obstacle()) return;
  const close = async (frame: Frame, [id, ...rest]: number[]): Promise<void> => {
    await frame.call('closeClipboard');
    if (id !== undefined) await inChild(frame, id, (child) => close(child, rest));
  };
  await close(new Frame(context), path).catch(ignore);
}

export async function openClipboard(frame: Frame, pasted = EMPTY_CLIP): Promise<void> {
  open.set(frame.context.tab, { path: frame.path, until: clock.now() + CLIPBOARD_TIMES.open });
  const args = JSON.stringify([CLIPBOARD_EVENT, pasted, CLIPBOARD_TIMES.open]);
  // A frame's handlers may leave the work to a frame around it.
  for (const each of frame.ancestry) {
    await each.call('openClipboard');
    const { exceptionDetails } = await each.send('Runtime.evaluate', {
      expression: `(${standInForClipboard})(...${args})`,
      contextId: await each.executionContext('main'),
      silent: true,
    });
    if (exceptionDetails) throw new Failure('This page cannot be kept from the system clipboard, so nothing was done.');
  }
}

async function stateOf(frame: Frame): Promise<ClipboardState> {
  const states = await Promise.all(frame.ancestry.map((each) => each.call('clipboardState')));
  return { written: states.find(({ written }) => written)?.written, wasRead: states.some(({ wasRead }) => wasRead) };
}

/** What the page has done with it, once `isDone` holds or `ms` have passed. */
export const awaitClipboard = (
  frame: Frame,
  isDone: (state: ClipboardState) => boolean,
  ms: number,
): Promise<ClipboardState> => frame.context.poll(() => stateOf(frame), isDone, ms);

/** What the page copies. Null if it took the copy and gave nothing. */
export async function copyFrom(frame: Frame, id?: number): Promise<Clip | null> {
  await openClipboard(frame);
  const { timers } = frame;
  const selected = await frame.call('sendCopy', id);
  await frame.call('painted');
  const isDeferred = frame.timers > timers || !selected?.text;
  const ms = selected ? (isDeferred ? CLIPBOARD_TIMES.deferred : 0) : CLIPBOARD_TIMES.handler;
  const { written } = await awaitClipboard(frame, (state) => !!state.written, ms);
  return written ?? selected;
}
