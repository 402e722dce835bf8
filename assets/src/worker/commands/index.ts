import type { CommandName } from '../../protocol.ts';
import { answerAboutFile } from '../gate/files.ts';
import { relay, relaySend, relayTab } from '../relay/commands.ts';
import { cdp, evalCode } from './code.ts';
import { dialog } from './dialog.ts';
import { drag } from './drag.ts';
import { extract } from './extract.ts';
import { fetchMore, fetchStart } from './fetch.ts';
import { fill } from './fill.ts';
import type { Handler } from './handler.ts';
import { handoff } from './handoff.ts';
import { press, type } from './keys.ts';
import { allow, consoleLog, cookies, networkLog, requestDetail } from './logs.ts';
import { navigate } from './navigate.ts';
import { click, hover } from './pointer.ts';
import { read } from './read.ts';
import { screenshot } from './screenshot.ts';
import { scroll } from './scroll.ts';
import { snapshot } from './snapshot.ts';
import {
  closeTab,
  focusTab,
  forgetName,
  listSessions,
  listTabs,
  openTab,
  renameTab,
  reset,
  tabInfo,
  useTab,
} from './tabs.ts';
import { upload } from './upload.ts';
import { wait } from './wait.ts';

export const HANDLERS: { [C in CommandName]: Handler<C> } = {
  sessions: listSessions,
  reset,
  listTabs,
  openTab,
  useTab,
  closeTab,
  focusTab,
  renameTab,
  forgetName,
  tabInfo,
  navigate,
  snapshot,
  read,
  extract,
  fetch: fetchStart,
  fetchMore,
  screenshot,
  wait,
  click,
  hover,
  fill,
  type,
  press,
  scroll,
  drag,
  upload,
  dialog,
  eval: evalCode,
  cdp,
  consoleLog,
  networkLog,
  requestDetail,
  cookies,
  allow,
  relay,
  relaySend,
  relayTab,
  handoff,
  fileVerdict: async ({ question, objection }) => {
    answerAboutFile(question, objection);
    return null;
  },
};
