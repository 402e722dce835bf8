import type { Tool } from '../toolkit/define.ts';
import { agent } from './agent.ts';
import { allow } from './allow.ts';
import { batch } from './batch.ts';
import { cdp } from './cdp.ts';
import { click } from './click.ts';
import { clipboard } from './clipboard.ts';
import { cookies } from './cookies.ts';
import { dialog } from './dialog.ts';
import { drag } from './drag.ts';
import { emulate } from './emulate.ts';
import { evaluate } from './eval.ts';
import { extract } from './extract.ts';
import { fetchTool } from './fetch.ts';
import { fill } from './fill.ts';
import { flow } from './flow.ts';
import { handoff } from './handoff.ts';
import { hover } from './hover.ts';
import { logs } from './logs.ts';
import { mock } from './mock.ts';
import { navigate } from './navigate.ts';
import { press } from './press.ts';
import { read } from './read.ts';
import { screenshot } from './screenshot.ts';
import { scroll } from './scroll.ts';
import { selectText } from './select-text.ts';
import { snapshot } from './snapshot.ts';
import { status } from './status.ts';
import { tabs } from './tabs.ts';
import { type } from './type.ts';
import { upload } from './upload.ts';
import { wait } from './wait.ts';

/** In the order that MCP lists them. */
export const TOOLS: readonly Tool[] = [
  status,
  tabs,
  navigate,
  snapshot,
  read,
  click,
  hover,
  fill,
  type,
  press,
  selectText,
  clipboard,
  scroll,
  drag,
  upload,
  dialog,
  wait,
  screenshot,
  evaluate,
  cdp,
  batch,
  flow,
  logs,
  emulate,
  mock,
  cookies,
  allow,
  fetchTool,
  extract,
  handoff,
  agent,
];
