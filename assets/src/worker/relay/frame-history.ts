// Which frames a client has been told of, so that it can be brought up to date after a time without events.
import type { Protocol } from 'devtools-protocol';
import type { CdpEvent } from '../cdp/send.ts';

export class FrameHistory {
  private readonly frames = new Map<string, { parentId?: string; loaderId?: string; url?: string }>();

  /** Frames that went to another process. A client keeps them until it hears that they were removed. */
  readonly swappedOut = new Set<string>();

  /** Playwright throws when it is told twice of one frame. */
  isRepeat({ method, params }: CdpEvent): boolean {
    return method === 'Page.frameAttached' && this.frames.has(params.frameId);
  }

  private dropChildren(frameId: string): void {
    for (const [id, { parentId }] of this.frames) {
      if (parentId !== frameId) continue;
      this.frames.delete(id);
      this.dropChildren(id);
    }
  }

  private note({ id, parentId, loaderId, url, urlFragment = '' }: Protocol.Page.Frame): void {
    this.frames.set(id, { parentId, loaderId, url: url + urlFragment });
  }

  onTree({ frame, childFrames = [] }: Protocol.Page.FrameTree): void {
    this.note(frame);
    for (const child of childFrames) this.onTree(child);
  }

  onEvent({ method, params }: CdpEvent): void {
    if (method === 'Page.frameAttached') {
      this.frames.set(params.frameId, { parentId: params.parentFrameId });
      this.swappedOut.delete(params.frameId);
    } else if (method === 'Page.frameDetached') {
      this.frames.delete(params.frameId);
      if (params.reason === 'swap') this.swappedOut.add(params.frameId);
      else this.swappedOut.delete(params.frameId);
      this.dropChildren(params.frameId);
    } else if (method === 'Page.frameNavigated') {
      this.dropChildren(params.frame.id);
      this.note(params.frame);
    } else if (method === 'Page.navigatedWithinDocument')
      Object.assign(this.frames.get(params.frameId) ?? {}, { url: params.url });
  }

  /** Makes the events that lead from what is known to `tree`. `replay` has to pass each to `onEvent`. */
  catchUp({ frame, childFrames = [] }: Protocol.Page.FrameTree, replay: (event: CdpEvent) => void): void {
    const { id: frameId, parentId: parentFrameId } = frame;
    const known = this.frames.get(frameId);
    const url = frame.url + (frame.urlFragment ?? '');
    if (!known && parentFrameId) replay({ method: 'Page.frameAttached', params: { frameId, parentFrameId } });
    if (known?.loaderId !== frame.loaderId)
      replay({ method: 'Page.frameNavigated', params: { frame, type: 'Navigation' } });
    else if (known.url !== url)
      replay({ method: 'Page.navigatedWithinDocument', params: { frameId, url, navigationType: 'other' } });
    for (const [id, { parentId }] of this.frames) {
      if (parentId === frameId && !childFrames.some((child) => child.frame.id === id))
        replay({ method: 'Page.frameDetached', params: { frameId: id, reason: 'remove' } });
    }
    for (const child of childFrames) this.catchUp(child, replay);
  }
}
