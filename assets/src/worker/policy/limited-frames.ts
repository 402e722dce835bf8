// A page that an agent may use can contain a frame that it may not. Input and pictures cross frames, so they are checked here.

import type { Point } from '../../shared/geometry.ts';
import type { FrameTree, KnownFrame } from '../cdp/frame-tree.ts';
import { sendCommand } from '../cdp/send.ts';
import { ignore } from '../platform/async.ts';
import { hasLimits } from '../settings/rules.ts';
import type { CallContext } from '../tabs/call-context.ts';
import { tabFor } from '../tabs/tab.ts';
import { admitFrame, IN_POPUP, Refusal } from './admit.ts';
import { fileDenialReason, isFile } from './files.ts';
import { type Standing, standingOf } from './grants.ts';
import type { GateCommand } from './raw.ts';

/** Random, so that no agent can create the same world and tamper with it. */
let worldName: string | undefined;

/** `standings` are those of its own address and of the frames around it. */
export type LimitedFrame = KnownFrame & { standings: Standing[] };

export const showsFile = (frames: FrameTree): boolean => {
  const { url = '', origin = '' } = frames.rootOf(undefined) ?? {};
  return isFile(url) || isFile(origin);
};

/** False unless there are site rules or the tab shows a file. The checks below are then skipped. */
export const mayHaveLimits = (tabId: number): boolean => hasLimits() || showsFile(tabFor(tabId).frames);

export async function limitedFrames(call: CallContext, tabId: number): Promise<LimitedFrame[]> {
  if (!mayHaveLimits(tabId)) return [];
  const { frames } = tabFor(tabId);
  await frames.known();
  const judged = [...frames.byId.values()].map(async (frame): Promise<LimitedFrame> => {
    const isRefused = isFile(frame.url ?? '') && (await fileDenialReason(call, frame.url as string));
    const standings = frames.addressesOf(frame.id).map((address) => standingOf(call.caller, address));
    return { ...frame, standings: isRefused ? ['block'] : standings.filter((standing) => standing !== 'allow') };
  });
  return (await Promise.all(judged)).filter(({ standings }) => standings.length > 0);
}

/** The frame at a point of a session's viewport. `isOuter` says that it is another session's, and may contain more. */
async function frameAt(
  tabId: number,
  sessionId: string | undefined,
  point: Point,
): Promise<{ frameId: string; isOuter: boolean } | undefined> {
  const scroll = await sendCommand(tabId, 'Page.getLayoutMetrics', undefined, sessionId);
  // Input to the top frame counts from the part of it that is on screen.
  const { pageX, pageY } = sessionId ? scroll.cssLayoutViewport : scroll.cssVisualViewport;
  const at = { x: Math.round(point.x + pageX), y: Math.round(point.y + pageY) };
  const hit = await sendCommand(tabId, 'DOM.getNodeForLocation', at, sessionId).catch(ignore);
  if (!hit) return undefined;
  const { node } = await sendCommand(tabId, 'DOM.describeNode', { backendNodeId: hit.backendNodeId }, sessionId);
  const inner = node.frameId !== hit.frameId ? node.frameId : undefined;
  return { frameId: inner ?? hit.frameId, isOuter: inner !== undefined };
}

/** Asked of the parent, in a world that its scripts cannot reach: a frame in a background tab denies having the focus. */
async function hasFocus(frames: FrameTree, { id, parentId }: KnownFrame): Promise<boolean> {
  const parent = frames.byId.get(parentId ?? '');
  if (!parent) return true;
  const { tabId } = frames;
  const { sessionId } = parent;
  worldName ??= `gate-${crypto.randomUUID()}`;
  const world = { frameId: parent.id, worldName };
  const [{ backendNodeId }, { executionContextId }] = await Promise.all([
    sendCommand(tabId, 'DOM.getFrameOwner', { frameId: id }, sessionId),
    sendCommand(tabId, 'Page.createIsolatedWorld', world, sessionId),
  ]);
  const { object } = await sendCommand(tabId, 'DOM.resolveNode', { backendNodeId, executionContextId }, sessionId);
  const call = {
    objectId: object.objectId,
    functionDeclaration: 'function () { return this.getRootNode().activeElement === this; }',
  };
  const { result } = await sendCommand(tabId, 'Runtime.callFunctionOn', call, sessionId);
  return result.value !== false;
}

/** Refuses an `Input` command that would land in a frame that takes no input. */
export async function admitInput(call: CallContext, { tabId, method, params, sessionId }: GateCommand): Promise<void> {
  const { frames } = tabFor(tabId);
  await admitFrame(call, tabId, frames.rootOf(sessionId)?.id, 'input');
  const limited = (await limitedFrames(call, tabId)).filter(({ standings }) =>
    standings.some((one) => one !== 'review'),
  );
  if (limited.length === 0) return;
  const { x, y, touchPoints, type } = params ?? {};
  const points: Point[] = touchPoints ?? (x === undefined || y === undefined ? [] : [{ x, y }]);
  const framesHit = async (point: Point): Promise<LimitedFrame[]> => {
    const { frameId, isOuter } = (await frameAt(tabId, sessionId, point)) ?? {};
    return limited.filter(
      ({ id }) => id === frameId || (isOuter && frames.ancestry(id).some((up) => up.id === frameId)),
    );
  };
  // Releasing a key must not be refused because pressing it moved the focus.
  const isKey = /Key|Text|ime/.test(method) && type !== 'keyUp';
  const ifFocused = async (frame: LimitedFrame): Promise<LimitedFrame[]> =>
    (await hasFocus(frames, frame).catch(ignore)) ? [frame] : [];
  const hits = (await Promise.all(isKey ? limited.map(ifFocused) : points.map(framesHit))).flat();
  if (!hits.some(({ standings }) => standings.includes('read') || standings.includes('block'))) {
    for (const { id } of hits) await admitFrame(call, tabId, id, 'input');
    return;
  }
  throw new Refusal(
    `${isKey ? 'The focus is in' : 'That point is on'} a frame that the user has closed to agents' input. Only the user can change that, ${IN_POPUP}.`,
  );
}
