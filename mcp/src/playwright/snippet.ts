// What passes between the command line, the `script` process and the thread that runs the code.
import type { Caller } from '../../../assets/src/protocol.ts';
import type { Settings } from '../base/settings.ts';
import type { Reply } from '../reply/reply.ts';

export interface Snippet {
  code: string;
  tabId?: string;
  timeoutMs: number;
  /** The file to load Playwright from. */
  library: string;
  /** The calling shell's folder and variables, which the code runs with. */
  folder: string;
  variables: NodeJS.ProcessEnv;
  settings: Settings;
  caller: Caller;
}

/** Something that the code wrote, such as with `console.log`. */
export interface Printed {
  stream: 'stdout' | 'stderr';
  text: string;
}

/** `state` holds the part of the snippet's `state` that can be cloned, for the next thread. */
export type FromThread = { printed: Printed } | { reply: Reply; state: Record<string, unknown> };
