// The DevTools protocol, typed, over chrome.debugger.

import type { ProtocolMapping } from 'devtools-protocol/types/protocol-mapping.js';
import { browser } from '../platform/platform.ts';

export type Method = keyof ProtocolMapping.Commands;
export type MethodParams<M extends Method> = ProtocolMapping.Commands[M]['paramsType'][0];
export type MethodResult<M extends Method> = ProtocolMapping.Commands[M]['returnType'];

/** Parameters or a result of any method. Chrome checks the parameters that reach it. */
// biome-ignore lint/suspicious/noExplicitAny: one type stands for every method of the protocol.
export type Fields = Record<string, any>;

export type Send = (method: string, params?: Fields) => Promise<Fields | undefined>;

/** `sessionId` names the session of a cross-site frame or a worker; the tab's own has none. */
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
