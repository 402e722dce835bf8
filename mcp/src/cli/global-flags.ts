import type { Arguments } from '../toolkit/define.ts';

/** Every command takes these, before or after its name. */
export const GLOBAL_FLAGS = {
  json: { type: 'boolean', help: 'Print {"ok", "text", "value"}.' },
  stdin: { type: 'boolean', help: 'Read the last word of the command from standard input.' },
  file: { type: 'string', help: 'Read it from this text file instead.' },
  session: { type: 'string', help: 'Your own current tab, names and tab group.' },
  profile: { type: 'string', help: 'Which connected browser to use.' },
  backend: { type: 'string', help: 'real (your browser), managed (a launched one) or auto.' },
  real: { type: 'boolean', help: 'The same as --backend real.' },
  port: { type: 'string', help: 'The port on 127.0.0.1; 18765 by default.' },
  token: { type: 'string', help: 'The pairing token, in place of the kept one.' },
  tools: { type: 'string', help: 'Which tools MCP lists: all, core, agent, or names.' },
  help: { type: 'boolean' },
  version: { type: 'boolean' },
} as const satisfies Arguments;
