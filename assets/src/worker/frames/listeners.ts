// Tells the page script which elements have listeners: a `<div>` that only listens is a control all the same.

import type { Protocol } from 'devtools-protocol';
import type { Listened } from '../../page/model/roles.ts';
import { FRAME_TIMES } from '../../shared/timing.ts';
import type { FrameContexts } from '../cdp/frame-tree.ts';
import { ignore } from '../platform/async.ts';
import type { Frame } from './frame.ts';
import { Interruption, OBJECT_GROUP, PageGone } from './tab-context.ts';

type Listener = Protocol.DOMDebugger.EventListener;

const MAX_NEW_NODES = 2500;
/** Each costs three messages to the debugger. */
const MAX_SHADOW_ROOTS = 200;
/** A framework's root listens for everything, on behalf of its whole tree. */
const MAX_EVENT_TYPES = 20;
const CLICKS = ['click', 'dblclick', 'mousedown', 'mouseup', 'pointerdown', 'pointerup', 'contextmenu', 'mouseenter'];

/** By document: the nodes whose listeners its script has been told of. Lost on a restart. */
const told = new WeakMap<FrameContexts, Set<number>>();

function kindOf(types: Set<string>): Listened | undefined {
  if (types.size > MAX_EVENT_TYPES) return undefined;
  if (types.has('dragstart') && types.has('dragend')) return 'draggable';
  if (types.has('drop')) return 'dropzone';
  return CLICKS.some((type) => types.has(type)) ? 'clickable' : undefined;
}

/**
 * Never with `pierce`, which also lists other worlds' listeners. Chromium 156 then makes a node's object for the
 * listener's world and files it under the asker's: a later garbage collection crashes the tab, or the page is handed
 * an extension's object. So each tree is listed by itself, from the page's own world.
 */
async function listenersUnder(frame: Frame, { objectId = '' }: Protocol.Runtime.RemoteObject): Promise<Listener[]> {
  const listing = frame.send('DOMDebugger.getEventListeners', { objectId, depth: -1 });
  // It is in no object group, or Chrome would also describe every listener's function.
  frame.send('Runtime.releaseObject', { objectId }).catch(ignore);
  return (await listing).listeners;
}

async function inDocument(frame: Frame, main: number): Promise<Listener[]> {
  const { result } = await frame.send('Runtime.evaluate', { expression: 'document', contextId: main });
  return listenersUnder(frame, result);
}

/** A page call puts the page script in the document, and fails if that is not the one that a ref led to. */
async function ensureScript(frame: Frame): Promise<void> {
  if (!frame.key || frame.whenGone) await frame.call('readyState');
}

async function inShadowRoots(frame: Frame, main: number, isolated: number): Promise<Listener[]> {
  await ensureScript(frame);
  const { result } = await frame.send('Runtime.evaluate', {
    expression: `tmwd.nearestShadowRoots(${MAX_SHADOW_ROOTS})`,
    contextId: isolated,
    objectGroup: OBJECT_GROUP,
    serializationOptions: { serialization: 'deep', maxDepth: 2 },
  });
  const roots: { value: { backendNodeId: number } }[] = result.deepSerializedValue?.value ?? [];
  const listings = roots.map(({ value: { backendNodeId } }) =>
    frame.send('DOM.resolveNode', { backendNodeId, executionContextId: main }).then(
      ({ object }) => listenersUnder(frame, object),
      () => [],
    ),
  );
  return (await Promise.all(listings)).flat();
}

async function discover(frame: Frame, withShadowRoots: boolean): Promise<boolean> {
  const contextId = await frame.executionContext('isolated');
  const main = await frame.executionContext('main');
  const { contexts } = frame;
  if (!contexts) return false;
  const listings = await Promise.all([
    inDocument(frame, main),
    withShadowRoots ? inShadowRoots(frame, main, contextId) : [],
  ]);
  const types = new Map<number, Set<string>>();
  for (const { backendNodeId = 0, type } of listings.flat()) {
    types.set(backendNodeId, (types.get(backendNodeId) ?? new Set<string>()).add(type));
  }

  const known = told.get(contexts) ?? new Set();
  const listening = [...types].flatMap(([node, events]) =>
    node && kindOf(events) ? [{ node, kind: kindOf(events) }] : [],
  );
  const fresh = listening.filter(({ node }) => !known.has(node)).slice(0, MAX_NEW_NODES);
  if (fresh.length === 0) return false;
  const resolve = ({ node }: { node: number }): Promise<{ objectId?: string }> =>
    frame
      .send('DOM.resolveNode', { backendNodeId: node, executionContextId: contextId, objectGroup: OBJECT_GROUP })
      .then(
        ({ object }) => ({ objectId: object.objectId }),
        () => ({}),
      );
  const [elements] = await Promise.all([Promise.all(fresh.map(resolve)), ensureScript(frame)]);
  await frame.send('Runtime.callFunctionOn', {
    functionDeclaration: 'function (kinds, ...elements) { tmwd.noteListeners(kinds, elements); }',
    executionContextId: contextId,
    arguments: [{ value: fresh.map(({ kind }) => kind) }, ...elements],
  });
  told.set(contexts, new Set([...listening.filter(({ node }) => known.has(node)), ...fresh].map(({ node }) => node)));
  return true;
}

/** Returns whether it found any that are new. The page can be read without them, so its own failures are dropped. */
export async function discoverListeners(frame: Frame, withShadowRoots = true): Promise<boolean> {
  // The debugger answers nothing while a navigation awaits its response.
  if (frame.context.tab.pendingNavigation) return false;
  return frame.context
    .race(() => discover(frame, withShadowRoots), FRAME_TIMES.listeners)
    .catch((error) => {
      // A debugger that is slow to name the page's contexts makes it look gone.
      const onlySeemsGone = error instanceof PageGone && !frame.isLeft;
      if (error instanceof Interruption && !onlySeemsGone) throw error;
      return false;
    });
}

/**
 * Runs `read` with the page's listeners known. The search for shadow roots is slow, so it waits until a reading has met
 * one, and that reading is then made again.
 */
export async function withListeners<Value>(frame: Frame, read: () => Promise<Value>): Promise<Value> {
  const hadShadowRoots = !!frame.contexts?.hasShadowRoots;
  await discoverListeners(frame, hadShadowRoots);
  const value = await read();
  return !hadShadowRoots && frame.contexts?.hasShadowRoots && (await discoverListeners(frame)) ? read() : value;
}
