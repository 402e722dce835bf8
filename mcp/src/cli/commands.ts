import { formsOf } from '../command/forms.ts';
import { TOOLS } from '../tools/index.ts';
import { agent } from './agent.ts';
import type { Command } from './command.ts';
import { demo } from './demo/demo.ts';
import { doctor } from './doctor.ts';
import { keepBrowser } from './keep-browser.ts';
import { pair } from './pair.ts';
import { PLAYWRIGHT_COMMANDS, PLAYWRIGHT_HELPERS } from './playwright.ts';
import { serve } from './serve.ts';
import { setup } from './setup/setup.ts';
import { stop } from './stop.ts';
import { toolCommand } from './tool-command.ts';

/** Commands that are not made from a tool. One that has a tool's name replaces that tool's command. */
export const OWN_COMMANDS: readonly Command[] = [agent, ...PLAYWRIGHT_COMMANDS, setup, pair, doctor, serve, stop, demo];

export const TOOL_COMMANDS: readonly Command[] = formsOf(TOOLS)
  .filter((form) => !OWN_COMMANDS.some(({ name }) => name === form.name))
  .map(toolCommand);

/** Includes the internal commands, which the help leaves out. */
export const COMMANDS: readonly Command[] = [...TOOL_COMMANDS, ...OWN_COMMANDS, keepBrowser, ...PLAYWRIGHT_HELPERS];
