import type { CommandName } from '../../protocol.ts';
import { maskTyped } from '../../shared/typed-secrets.ts';
import { answerAboutSecret } from '../actions/fill/secret.ts';
import { clipboardCopy, clipboardPaste } from '../commands/clipboard.ts';
import { cdp, evalCode } from '../commands/code.ts';
import { dialog } from '../commands/dialog.ts';
import { drag } from '../commands/drag.ts';
import { emulate, mock } from '../commands/emulate.ts';
import { checkpoint, expect } from '../commands/expect.ts';
import { extract } from '../commands/extract.ts';
import { fetchMore, fetchStart } from '../commands/fetch.ts';
import { fill } from '../commands/fill.ts';
import { handoff } from '../commands/handoff.ts';
import { press, type } from '../commands/keys.ts';
import { consoleLog, networkLog, performance, requestDetail } from '../commands/logs.ts';
import { navigate } from '../commands/navigate.ts';
import { pageState } from '../commands/page-state.ts';
import { click, hover } from '../commands/pointer.ts';
import { read } from '../commands/read.ts';
import { readUrl } from '../commands/read-url.ts';
import { dropRecording, record } from '../commands/record.ts';
import { screenshot } from '../commands/screenshot.ts';
import { scroll } from '../commands/scroll.ts';
import { selectText } from '../commands/select-text.ts';
import { allow, cookies } from '../commands/site.ts';
import { snapshot } from '../commands/snapshot.ts';
import * as tabs from '../commands/tabs.ts';
import { upload } from '../commands/upload.ts';
import { wait } from '../commands/wait.ts';
import { answerAboutFile } from '../policy/files.ts';
import { relay, relaySend, relayTab } from '../relay/commands.ts';
import { actorOf, addEntry } from '../tabs/activity.ts';
import type { Handler } from '../tabs/handler.ts';

export const HANDLERS: { [C in CommandName]: Handler<C> } = {
  sessions: tabs.listSessions,
  reset: tabs.reset,
  trail: tabs.trail,
  listTabs: tabs.listTabs,
  openTab: tabs.openTab,
  useTab: tabs.useTab,
  closeTab: tabs.closeTab,
  focusTab: tabs.focusTab,
  renameTab: tabs.renameTab,
  forgetName: tabs.forgetName,
  tabInfo: tabs.tabInfo,
  navigate,
  snapshot,
  read,
  readUrl,
  extract,
  fetch: fetchStart,
  fetchMore,
  screenshot,
  wait,
  pageState,
  checkpoint,
  expect,
  click,
  hover,
  fill,
  fillSecret: fill,
  secretValue: async (answer) => {
    answerAboutSecret(answer);
    return null;
  },
  maskSecrets: async ({ text }) => maskTyped(text),
  type,
  press,
  selectText,
  clipboardCopy,
  clipboardPaste,
  scroll,
  drag,
  upload,
  dialog,
  eval: evalCode,
  cdp,
  consoleLog,
  networkLog,
  performance,
  requestDetail,
  cookies,
  allow,
  emulate,
  mock,
  relay,
  relaySend,
  relayTab,
  handoff,
  record,
  dropRecording,
  fileSaved: async ({ path }, { caller }) => {
    addEntry(actorOf(caller), { kind: 'save', detail: path }, 'ok');
    return null;
  },
  fileVerdict: async ({ question, objection }) => {
    answerAboutFile(question, objection);
    return null;
  },
};
