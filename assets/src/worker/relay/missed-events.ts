// Brings a client's frames up to date after a time without events.
import type { Protocol } from 'devtools-protocol';
import { addressOf, type KnownFrame } from '../cdp/frame-tree.ts';
import type { CdpEvent } from '../cdp/send.ts';

export const frameRemoved = (frameId: string): CdpEvent => ({
  method: 'Page.frameDetached',
  params: { frameId, reason: 'remove' },
});

/** The events that lead from the frames that there were to those of a tree. */
export function* missedEvents(before: KnownFrame[], tree: Protocol.Page.FrameTree): Generator<CdpEvent> {
  const { frame, childFrames = [] } = tree;
  const { id: frameId, parentId: parentFrameId } = frame;
  const known = before.find(({ id }) => id === frameId);
  const isSameDocument = known?.loaderId === frame.loaderId;
  if (!known && parentFrameId) yield { method: 'Page.frameAttached', params: { frameId, parentFrameId } };
  if (!isSameDocument) yield { method: 'Page.frameNavigated', params: { frame, type: 'Navigation' } };
  else if (known.url !== addressOf(frame))
    yield {
      method: 'Page.navigatedWithinDocument',
      params: { frameId, url: addressOf(frame), navigationType: 'other' },
    };
  // A client drops a frame's children when it navigates.
  const kept = isSameDocument ? before : [];
  for (const { id, parentId } of kept)
    if (parentId === frameId && !childFrames.some((child) => child.frame.id === id)) yield frameRemoved(id);
  for (const child of childFrames) yield* missedEvents(kept, child);
}
