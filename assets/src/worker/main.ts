// The extension's service worker.

import { startConnection } from './connection/connection.ts';
import { runCall } from './connection/dispatch.ts';
import { storesLoaded } from './platform/store.ts';
import { startGate } from './policy/start.ts';
import { startPresence } from './presence/start.ts';
import { listenToBrowser } from './tabs/events.ts';
import { detachLeftovers } from './tabs/idle.ts';
import { applyGrants } from './tabs/permissions.ts';
import { noteLiveSessions } from './tabs/tidy.ts';

startGate();
listenToBrowser();
startPresence();
const restored = storesLoaded().then(() => {
  noteLiveSessions([]);
  // Content settings outlive the browser, and sessions do not.
  void applyGrants();
  void detachLeftovers();
});
startConnection({ run: runCall, onLiveSessions: (live) => void restored.then(() => noteLiveSessions(live)) });
