// The checks on a DevTools command that an agent or a CDP client wrote.

import type { FrameTree } from '../cdp/frame-tree.ts';
import { type Fields, sendCommand } from '../cdp/send.ts';
import { hasLimits, parseAddress } from '../settings/rules.ts';
import type { CallContext } from '../tabs/call-context.ts';
import { getTab } from '../tabs/resolve.ts';
import { type Tab, tabFor } from '../tabs/tab.ts';
import { type Access, admitCall, admitChange, admitFrame, admitTab, admitUrl, IN_POPUP, Refusal } from './admit.ts';
import { isClosedOnAPort, isGrantedDomain } from './cookies.ts';
import { fileDenialReason, isFile, pathToUrl } from './files.ts';
import { hasLimitsFor } from './grants.ts';
import { admitInput, limitedFrames, mayHaveLimits, showsFile } from './limited-frames.ts';
import * as METHODS from './raw-methods.ts';

export interface GateCommand {
  tabId: number;
  method: string;
  params?: Fields;
  /** A cross-site frame's session; none for the tab's own. */
  sessionId?: string;
  /** An agent or a client wrote it. A tool's own commands name only what the tool has admitted. */
  raw?: boolean;
  /** Sends it once it is admitted, in place of the usual way. */
  send?: () => Promise<unknown>;
}

const ADDRESS_KEYS = /^(url|urls|origin|securityOrigin|storageKey|scopeURL)$/;
const STORAGE_KEYS = /^(origin|securityOrigin|storageKey)$/;
const OBJECT_KEYS = /^(objectId|\w+ObjectId|callFrameId)$/;
/** These name addresses in order to stop or to match them, and go to none. */
const ONLY_MATCHES = /^(Network\.setBlockedURLs|Debugger\.|DOMDebugger\.)/;

/** Every text and number in the parameters, with the name that it is under. The values passed to code are only data. */
function* leavesOf(value: unknown, key = ''): Generator<[string, string]> {
  if (Array.isArray(value)) for (const item of value) yield* leavesOf(item, key);
  else if (typeof value === 'object' && value) {
    for (const [name, item] of Object.entries(value)) if (!/^(value|headers)$/.test(name)) yield* leavesOf(item, name);
  } else if (value !== undefined && value !== null) yield [key, String(value)];
}

/** The frames that the command names, by id or through a context or an object of theirs. */
function framesNamed(frames: FrameTree, { params, sessionId }: GateCommand): (string | undefined)[] {
  return [...leavesOf(params)].flatMap(([key, text]) => {
    if (key === 'frameId') return [text];
    // An object's id is its isolate, its context and a number, with dots between.
    const id = /^(executionC|c)ontextId$/.test(key) ? text : OBJECT_KEYS.test(key) ? text.split('.')[1] : undefined;
    if (id === undefined && key !== 'uniqueContextId') return [];
    const context =
      id === undefined
        ? frames.contexts.find(({ uniqueId }) => uniqueId === text)
        : frames.contextOf(sessionId, Number(id));
    if (context?.isOwn) throw new Refusal("That is the extension's own script context, which is closed to agents.");
    // Clients match this message of Chrome's, and wait for the next context.
    if (!context && frames.rootOf(sessionId)) throw new Refusal('Cannot find context with specified id');
    return [context?.auxData?.frameId];
  });
}

/** For a path that a raw command would give to a page. */
async function admitUpload(call: CallContext, path: string): Promise<void> {
  const denialReason = await fileDenialReason(call, pathToUrl(path), true);
  if (denialReason) throw new Refusal(denialReason);
}

/** `domain` is apart from `url`, since a cookie is sent to every port of it. */
export async function admitCookie(call: CallContext, url: string, domain: string, access: Access): Promise<void> {
  if (!isGrantedDomain(call.caller, domain)) await admitUrl(call, url, access, 'That cookie');
  if (isClosedOnAPort(call.caller, domain)) throw new Refusal('That cookie is for a site that the user has limited.');
}

async function admitRequest(call: CallContext, { network, frames }: Tab, requestId: string): Promise<void> {
  const request = network.find(requestId);
  if (!request && hasLimitsFor(call.caller))
    throw new Refusal('That request is not in the log, so its site cannot be checked.');
  for (const url of [...(request?.urls ?? []), ...frames.addressesOf(request?.frameId)])
    await admitUrl(call, url, 'read', 'That request');
}

async function admitNamedPlaces(call: CallContext, { tabId, method, params }: GateCommand): Promise<void> {
  const access: Access = /^Page\.navigate$|\.(get|request)[A-Z]|^Target\./.test(method) ? 'read' : 'code';
  for (const [key, text] of leavesOf(params)) {
    if (STORAGE_KEYS.test(key) && !/^(https?|file|chrome-extension):/.test(parseAddress(text)?.protocol ?? ''))
      throw new Refusal(`${key} has to be the origin of one site. Chrome may take anything else for every origin.`);
    if (key === 'files') await admitUpload(call, text);
    else if (key === 'domain') await admitCookie(call, `https://${text.replace(/^\./, '')}`, text, access);
    else if (ADDRESS_KEYS.test(key) && !ONLY_MATCHES.test(method)) await admitUrl(call, text, access);
    else if (key === 'data' && method === 'Input.dispatchDragEvent' && /^\s*file:/im.test(text))
      throw new Refusal('A drag may not carry a file: address; use browser_upload.');
    else if (key === 'requestId') await admitRequest(call, tabFor(tabId), text);
    else if (key === 'entryId') {
      const { entries } = await sendCommand(tabId, 'Page.getNavigationHistory');
      await admitUrl(call, entries.find(({ id }) => id === Number(text))?.url ?? '', 'read', 'That history entry');
    }
  }
}

const isCode = (source: unknown): boolean =>
  typeof source === 'string' && source.replace(/^\s*\/\/.*/gm, '').trim() !== '';

const leavesScript = (method: string, { source, scriptSource, scriptToEvaluateOnLoad }: Fields): boolean =>
  METHODS.LATER_SCRIPT.test(method) && [source, scriptSource, scriptToEvaluateOnLoad].some(isCode);

/** A script that waits for later documents would run in any file that a file: page leads to. */
export function admitFileVisit(tabId: number, method: string, { url }: { url?: unknown }): void {
  if (method === 'Page.navigate' && tabFor(tabId).hasLingeringCommands && isFile(String(url)))
    throw new Refusal('This tab has scripts or interception set up over CDP, so it opens no file; use a new tab.');
}

function admitMethod({ caller }: CallContext, frames: FrameTree, method: string, params: Fields): void {
  if (METHODS.NEVER.test(method) || (method.startsWith('Debugger.') && params.condition))
    throw new Refusal(
      `${method} is closed to agents${params.condition ? ' with a condition' : ''}: it reaches past the page.`,
    );
  if (method === 'DOMDebugger.getEventListeners' && params.pierce)
    throw new Refusal(
      `${method} with pierce can crash the tab, or hand the page another extension's objects; leave it out.`,
    );
  admitFileVisit(frames.tabId, method, params);
  if (showsFile(frames) && (METHODS.LOADED_CONTENT.test(method) || leavesScript(method, params)))
    throw new Refusal(`${method} is closed on a file: page, where it could read any file; use browser_read.`);
  if (hasLimitsFor(caller) && (leavesScript(method, params) || METHODS.ACROSS_SITES.test(method))) {
    throw new Refusal(
      `${method} could reach sites that the user has limited, so it is closed while there are site rules. Only the user can change those, ${IN_POPUP}.`,
    );
  }
}

async function admitBesideLimitedFrames(
  call: CallContext,
  { tabId, method, params = {}, sessionId }: GateCommand,
): Promise<void> {
  const limited = await limitedFrames(call, tabId);
  const { objectId, pierce, depth } = params;
  const byObject = method === 'DOM.describeNode' && objectId && !pierce && !depth;
  const crosses =
    !METHODS.WITHIN_FRAME.test(method) && !byObject && limited.some((frame) => frame.sessionId === sessionId);
  if (crosses || (METHODS.WHOLE_TAB.test(method) && limited.some(({ standings }) => standings.includes('block')))) {
    throw new Refusal(
      `${method} would reach into a frame that the user has limited; use the page tools, or Runtime.evaluate.`,
    );
  }
}

/** Throws a `Refusal` unless the command may be sent. The tab has to be attached. */
export async function admitCommand(call: CallContext, command: GateCommand): Promise<void> {
  const { tabId, method, params = {} } = command;
  admitCall(call.caller);
  if (method === 'Page.disable' || (hasLimits() && METHODS.STOPS_EVENTS.test(method)))
    throw new Refusal(`${method} would stop events that the extension depends on; leave them on.`);
  if (!METHODS.HOUSEKEEPING.test(method)) await admitEffects(call, command);
  if (METHODS.LINGERS.test(method) || leavesScript(method, params)) tabFor(tabId).hasLingeringCommands = true;
}

async function admitEffects(call: CallContext, command: GateCommand): Promise<void> {
  const { tabId, method, params = {}, sessionId } = command;
  admitChange(tabId);
  const { frames } = tabFor(tabId);
  await frames.known();
  const access = METHODS.READS.test(method) && !leavesScript(method, params) ? 'read' : 'code';
  // Before the page has sent any event, only the browser knows where the tab is.
  const tab = mayHaveLimits(tabId) || !frames.rootOf(undefined) ? await getTab(tabId) : undefined;
  if (tab) await admitTab(call, tab, access);
  admitMethod(call, frames, method, params);
  for (const frameId of [frames.rootOf(sessionId)?.id, ...framesNamed(frames, command)])
    await admitFrame(call, tabId, frameId, access);
  await admitNamedPlaces(call, command);
  await admitBesideLimitedFrames(call, command);
  if (method.startsWith('Input.')) await admitInput(call, command);
}
