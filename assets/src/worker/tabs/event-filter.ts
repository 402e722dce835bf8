// Keeps what belongs to blocked sites out of the debugger's events and results.

import { PROMPT_BINDING } from '../../shared/prompts.ts';
import { WATCHER_BINDING } from '../cdp/input-watcher.ts';
import type { CdpEvent } from '../cdp/send.ts';
import { BLOCKED_URL, hasLimits, isBlocked } from '../settings/rules.ts';
import type { Tab } from './tab.ts';

const ADDRESS_KEYS = /^(url|documentURL|userTypedURL|unreachableUrl|origin|securityOrigin)$/;
const NAMING_KEYS = /^(title|name|urlFragment|domainAndRegistry|message|defaultPrompt|suggestedFilename)$/;
/** Without these a client would lose track of the tab's frames, so they pass with their addresses masked. */
const STRUCTURE = /^(Page\.(?!screencastFrame$)|Target\.|Inspector\.|Runtime\.executionContext)/;
const DESCRIBES_PLACES = /^(Page\.(getFrameTree|getResourceTree|getNavigationHistory)|Target\.|DOM\.)/;

function masked(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(masked);
  if (typeof value !== 'object' || !value) return value;
  const entries = Object.entries(value);
  const isHidden = ([key, item]: [string, unknown]): boolean =>
    ADDRESS_KEYS.test(key) && typeof item === 'string' && isBlocked(item);
  const hides = entries.some(isHidden);
  return Object.fromEntries(
    entries.map(([key, item]) => {
      if (isHidden([key, item])) return [key, `about:blank#${encodeURIComponent(BLOCKED_URL)}`];
      return [key, hides && NAMING_KEYS.test(key) ? '' : masked(item)];
    }),
  );
}

export const withoutBlocked = <Value>(method: string, result: Value): Value =>
  hasLimits() && DESCRIBES_PLACES.test(method) ? (masked(result) as Value) : result;

/** An event as an agent may have it; nothing if it is a blocked site's, or from the extension's own world. */
export function filterEvent({ frames, network }: Tab, event: CdpEvent): CdpEvent | undefined {
  const { method, sessionId } = event;
  const { requestId, executionContextId, exceptionDetails, entry } = (event.params ?? {}) as {
    requestId?: string;
    executionContextId?: number;
    exceptionDetails?: { executionContextId?: number };
    entry?: { url?: string };
  };
  const contextId = executionContextId ?? exceptionDetails?.executionContextId;
  const context = frames.contextOf(sessionId, contextId);
  if (context?.isOwn && !STRUCTURE.test(method)) return undefined;
  if (event.method === 'Runtime.bindingCalled' && [PROMPT_BINDING, WATCHER_BINDING].includes(event.params.name))
    return undefined;
  if (!hasLimits()) return event;
  if (STRUCTURE.test(method)) return { ...event, params: masked(event.params) } as CdpEvent;
  const request = network.find(requestId ?? '');
  // The event with a request's cookies can come before the one with its address.
  if (method.startsWith('Network.') && requestId && !request) return undefined;
  if ([...(request?.urls ?? []), entry?.url ?? ''].some(isBlocked) || frames.isBlockedWorker(sessionId))
    return undefined;
  const frameIds =
    method === 'Page.screencastFrame'
      ? [...frames.byId.keys()]
      : [frames.rootOf(sessionId)?.id, context?.auxData?.frameId, request?.frameId];
  return frameIds.some((id) => frames.levelOf(id) === 'block') ? undefined : event;
}
