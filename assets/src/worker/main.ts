// The extension's service worker. Chrome wakes it only for listeners that were added before this file ended.

import { listenForPrompts } from './actions/prompts/events.ts';
import { startActivity } from './activity/start.ts';
import { startConnection } from './connection/connection.ts';
import { runCall } from './connection/dispatch.ts';
import { resumeSetups, startSetups } from './emulation/start.ts';
import { forgetCursors } from './format/cursors.ts';
import { installPlatform, systemClock } from './platform/platform.ts';
import { storesLoaded } from './platform/store.ts';
import { heldTabsBlocked } from './policy/held/start.ts';
import { startGate } from './policy/start.ts';
import { startPresence } from './presence/start.ts';
import { resumeRecordings, startRecorder } from './recording/start.ts';
import { onGateChange } from './settings/rules.ts';
import { resumeDownloads } from './tabs/downloads.ts';
import { listenToBrowser } from './tabs/events.ts';
import { applyPermissions } from './tabs/permissions.ts';
import { detachAbandonedTabs } from './tabs/tab.ts';
import { noteLiveSessions } from './tabs/tidy.ts';

installPlatform({ browser: chrome, clock: systemClock });
startGate();
listenToBrowser();
listenForPrompts();
startActivity();
startPresence();
startRecorder();
startSetups();
onGateChange((change) => change === 'rules' && forgetCursors());
const restored = storesLoaded().then(() => {
  noteLiveSessions([]);
  resumeDownloads();
  // Content settings outlive the browser, and sessions do not.
  void applyPermissions();
  void heldTabsBlocked().then(detachAbandonedTabs).finally(resumeRecordings).finally(resumeSetups);
});
startConnection({ run: runCall, onLiveSessions: (live) => void restored.then(() => noteLiveSessions(live)) });
