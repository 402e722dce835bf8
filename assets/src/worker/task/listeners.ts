// Tells the page script which elements have listeners: a `<div>` that only listens is a control all the same.
import type { Listened } from '../../page/read/roles.ts';
import { ignore } from '../job.ts';
import type { Frame } from './frame.ts';
import { Interruption, OBJECT_GROUP } from './task.ts';

const MAX_NEW_NODES = 2500;
/** A framework's root listens for everything, on behalf of its whole tree. */
const MAX_EVENT_TYPES = 20;
const LIMIT_MS = 2000;
const CLICKS = ['click', 'dblclick', 'mousedown', 'mouseup', 'pointerdown', 'pointerup', 'contextmenu', 'mouseenter'];

function kindOf(types: Set<string>): Listened | undefined {
  if (types.size > MAX_EVENT_TYPES) return undefined;
  if (types.has('dragstart') && types.has('dragend')) return 'draggable';
  if (types.has('drop')) return 'dropzone';
  return CLICKS.some((type) => types.has(type)) ? 'clickable' : undefined;
}

async function discover(frame: Frame): Promise<void> {
  const contextId = await frame.context('isolated');
  // From the page's own world: asking through the isolated world's document makes Chromium 156 crash at a later
  // garbage collection. In no object group, or Chrome would also describe every listener's function.
  const root = { expression: 'document', contextId: await frame.context('main') };
  const { objectId = '' } = (await frame.send('Runtime.evaluate', root)).result;
  const listing = frame.send('DOMDebugger.getEventListeners', { objectId, depth: -1, pierce: true });
  frame.send('Runtime.releaseObject', { objectId }).catch(ignore);
  const types = new Map<number, Set<string>>();
  for (const { backendNodeId = 0, type } of (await listing).listeners) {
    types.set(backendNodeId, (types.get(backendNodeId) ?? new Set<string>()).add(type));
  }

  const { heard } = frame.task.tab;
  const place = `${frame.frameId} ${contextId}`;
  const known = heard.get(place) ?? new Set();
  const listening = [...types].flatMap(([node, events]) =>
    node && kindOf(events) ? [{ node, kind: kindOf(events) }] : [],
  );
  const fresh = listening.filter(({ node }) => !known.has(node)).slice(0, MAX_NEW_NODES);
  if (fresh.length === 0) return;
  const resolve = ({ node }: { node: number }): Promise<{ objectId?: string }> =>
    frame
      .send('DOM.resolveNode', { backendNodeId: node, executionContextId: contextId, objectGroup: OBJECT_GROUP })
      .then(
        ({ object }) => ({ objectId: object.objectId }),
        () => ({}),
      );
  const elements = await Promise.all(fresh.map(resolve));
  if (!frame.key) await frame.call('readyState');
  await frame.send('Runtime.callFunctionOn', {
    functionDeclaration: 'function (kinds, ...elements) { tmwd.noteListeners(kinds, elements); }',
    executionContextId: contextId,
    arguments: [{ value: fresh.map(({ kind }) => kind) }, ...elements],
  });
  heard.set(place, new Set([...listening.filter(({ node }) => known.has(node)), ...fresh].map(({ node }) => node)));
}

/** The page can be read without it, so a failure here is none of the call's. */
export async function discoverListeners(frame: Frame): Promise<void> {
  // The debugger answers nothing while a navigation awaits its response.
  if (frame.task.tab.pendingNavigation) return;
  await frame.task
    .race(() => discover(frame), LIMIT_MS)
    .catch((error) => {
      if (error instanceof Interruption) throw error;
    });
}
