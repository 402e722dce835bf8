// Keeps this browser connected to the hub for as long as the extension runs.

import { headerLine, REDIAL_MS } from '../../envelope.ts';
import { CONNECTION_TIMES } from '../../shared/timing.ts';
import { sleep } from '../platform/async.ts';
import { browser, clock } from '../platform/platform.ts';
import { setConnectionState } from '../presence/connection-state.ts';
import { type ConnectionHandlers, serveCalls } from './calls.ts';
import { dial } from './dial.ts';
import { openFirstRunPage } from './first-run.ts';
import { DialFailure, type Identity, readIdentity } from './identity.ts';
import { watchOwnFiles } from './self-reload.ts';

/** Ends the present connection, so that the next one uses new settings. */
let hangUp = new AbortController();

async function stayConnected(handlers: ConnectionHandlers): Promise<never> {
  let lostAt = clock.now();
  for (;;) {
    hangUp = new AbortController();
    let identity: Identity | undefined;
    let pauseMs = CONNECTION_TIMES.quickRedial;
    try {
      identity = await readIdentity();
      const socket = await dial(identity);
      const where = { port: identity.port, name: identity.info.name, command: identity.command };
      socket.send(headerLine({ type: 'browser', ...identity.info }));
      setConnectionState({ status: 'connected', ...where });
      await serveCalls(socket, handlers, hangUp.signal);
      lostAt = clock.now();
      setConnectionState({ status: 'reconnecting', ...where });
    } catch (error) {
      const problem = error instanceof DialFailure ? error.problem : 'foreign-program';
      const expected = problem === 'no-hub' && clock.now() - lostAt < CONNECTION_TIMES.expectHub;
      if (!expected) pauseMs = REDIAL_MS;
      const status = expected ? 'reconnecting' : 'disconnected';
      setConnectionState({
        status,
        problem,
        port: identity?.port,
        name: identity?.info.name,
        command: identity?.command,
      });
    }
    await sleep(pauseMs);
  }
}

export function startConnection(handlers: ConnectionHandlers): void {
  // Having a listener is what starts the worker; the loop below does the rest.
  browser.runtime.onStartup.addListener(() => {});
  browser.alarms.onAlarm.addListener(() => {});
  browser.runtime.onInstalled.addListener(openFirstRunPage);
  void browser.alarms.create('wake', { periodInMinutes: CONNECTION_TIMES.wakeAlarm / 60_000 });
  browser.storage.local.onChanged.addListener((changes) => {
    if ('settings' in changes) hangUp.abort();
  });
  void watchOwnFiles();
  void stayConnected(handlers);
}
