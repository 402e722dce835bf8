// The extension's service worker.

import { listenToBrowser } from './browser/events.ts';
import { applyGrants } from './browser/permissions.ts';
import { noteLiveSessions } from './browser/tidy.ts';
import { startConnection } from './connection/connection.ts';
import { runCall } from './dispatch.ts';
import { startGate } from './gate/start.ts';
import { startSight } from './sight/start.ts';
import { storesLoaded } from './state/store.ts';
import { detachLeftovers } from './tab/idle.ts';

startGate();
listenToBrowser();
startSight();
const restored = storesLoaded().then(() => {
  noteLiveSessions([]);
  // Content settings outlive the browser, and sessions do not.
  void applyGrants();
  void detachLeftovers();
});
startConnection({ run: runCall, onLiveSessions: (live) => void restored.then(() => noteLiveSessions(live)) });
