// A batch's earlier steps are told in brief, so the agent has not seen the dialog or the toolbar that one of them opened.

import type { TabEvent } from '../../protocol.ts';
import { type Changes, controlsOf } from '../../shared/model.ts';
import type { Frame } from '../frames/frame.ts';
import type { TabContext } from '../frames/tab-context.ts';
import { idInDocument } from '../tabs/refs.ts';

const MAX_BUTTONS = 12;

type FrameChanges = Changes & { frame: Frame };

/** Not those of a list's rows, which also come more than once or only under the pointer. */
function newButtons(frames: FrameChanges[]): string[] {
  const changes = frames.flatMap(({ changes }) => changes).filter(({ line }) => !line.startsRecord || line.inDialog);
  const buttons = changes.flatMap(({ sign, line, newRefs }) =>
    controlsOf(line).filter(({ role, ref }) => role === 'button' && (sign === '+' || newRefs?.includes(ref))),
  );
  const byName = Map.groupBy(buttons, ({ name }) => name);
  return buttons.filter(({ name }) => byName.get(name)?.length === 1).map(({ ref }) => ref);
}

async function describeShown(frame: Frame, refs: string[]): Promise<string[]> {
  const ids = refs.flatMap((ref) => idInDocument(ref, frame.key) ?? []);
  return ids.length > 0 ? frame.call('describeShown', ids) : [];
}

/** A brief step notes the buttons that it brought. The next whole one gives those that are still there and not in its own changes. */
export async function unshownButtons({ call, tab }: TabContext, frames: FrameChanges[]): Promise<TabEvent[]> {
  if (call.shape?.brief) {
    tab.unshownRefs = [...tab.unshownRefs, ...newButtons(frames)].slice(-MAX_BUTTONS);
    return [];
  }
  const told = frames.flatMap(({ changes }) => changes.flatMap(({ line }) => controlsOf(line).map(({ ref }) => ref)));
  const refs = [...new Set(tab.unshownRefs.splice(0))].filter((ref) => !told.includes(ref));
  if (call.shape?.search) return [];
  const labels = (await Promise.all(frames.map(({ frame }) => describeShown(frame, refs)))).flat();
  return labels.length > 0 ? [{ type: 'note', text: `earlier steps brought ${[...new Set(labels)].join(' ')}` }] : [];
}
