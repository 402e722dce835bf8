// The DevTools protocol, typed, over chrome.debugger.

import type { ProtocolMapping } from 'devtools-protocol/types/protocol-mapping.js';
import { browser } from '../platform/platform.ts';

export type Method = keyof ProtocolMapping.Commands;
export type MethodParams<M extends Method> = ProtocolMapping.Commands[M]['paramsType'][0];
export type MethodResult<M extends Method> = ProtocolMapping.Commands[M]['returnType'];

/** `sessionId` names a cross-site frame's session; the tab's own has none. */
export type CdpEvent = {
  [E in keyof ProtocolMapping.Events]: { method: E; params: ProtocolMapping.Events[E][0]; sessionId?: string };
}[keyof ProtocolMapping.Events];

export function sendCommand<M extends Method>(
  tabId: number,
  method: M,
  params?: MethodParams<M>,
  sessionId?: string,
): Promise<MethodResult<M>> {
  const sent = browser.debugger.sendCommand({ tabId, sessionId }, method, params as Record<string, unknown>);
  return sent as Promise<MethodResult<M>>;
}
