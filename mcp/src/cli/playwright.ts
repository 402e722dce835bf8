// The commands for Playwright and Puppeteer. They run the shell user's own code, so none of them is a tool.
import { Failure } from '../../../assets/src/shared/failure.ts';
import { cdpUrl } from '../hub/cdp/ticket.ts';
import { findPlaywright } from '../playwright/library.ts';
import { Runner, type RunOptions, THREAD_COMMAND } from '../playwright/runner.ts';
import { DEFAULT_IDLE_MS, keepScript, PROCESS_COMMAND, runInScriptProcess } from '../playwright/script-process.ts';
import type { Snippet } from '../playwright/snippet.ts';
import { runSnippets } from '../playwright/thread.ts';
import { failed, type Reply } from '../reply/reply.ts';
import { tabId, timeout } from '../toolkit/common-arguments.ts';
import type { ValuesOf } from '../toolkit/define.ts';
import { redact } from '../toolkit/redact.ts';
import { DEFAULT_TIMEOUT_MS } from '../toolkit/run.ts';
import { type Command, type CommandContext, defineCommand } from './command.ts';
import { shellLine } from './shell-line.ts';
import { printText } from './terminal.ts';

const SNIPPET_ARGS = { code: { type: 'string', required: true }, tabId, timeout } as const;
const SNIPPET_HELP =
  'The code has page (the current tab), context, browser, state, snapshot(), waitForPageLoad() and require. ' +
  'It prints the return value, else the last expression. It needs playwright-core in this folder or in TMWD_HOME.';

async function runSnippet(
  { code, tabId, timeout: timeoutMs = DEFAULT_TIMEOUT_MS }: ValuesOf<typeof SNIPPET_ARGS>,
  { settings, json, environment }: CommandContext,
  run: (snippet: Snippet, options: RunOptions) => Promise<Reply>,
): Promise<Reply | undefined> {
  if (code.trim() === '')
    return { ...failed("The code is empty. Try: tmwd -e 'await page.title()'"), isUsageError: true };
  const folder = process.cwd();
  const library = await findPlaywright(folder, settings.home);
  if (!library) {
    const install = shellLine(['npm', 'install', '--prefix', settings.home, 'playwright-core']);
    throw new Failure(`Playwright is in neither this folder nor TMWD_HOME. Install it once:\n${install}`);
  }
  const { caller, signal } = environment();
  const reply = await run(
    { code, tabId, timeoutMs, library, folder, variables: { ...process.env }, settings, caller },
    { signal, onPrint: ({ stream, text }) => printText(process[json ? 'stderr' : stream], redact(text, settings)) },
  );
  return reply.ok && reply.text === '' && !json ? undefined : redact(reply, settings);
}

const printCdpUrl = defineCommand({
  name: 'cdp-url',
  summary: 'Prints the address for connectOverCDP or puppeteer.connect.',
  help: "It is a secret: whoever has it can use the browser as this session. Clients see the session's tabs only.",
  args: {},
  positionals: [],
  async run(_, { settings, environment }) {
    const { link, caller, signal } = environment();
    // This starts the hub or a managed browser, and fails now if a client could not connect.
    const call = { command: 'sessions', params: {}, caller, timeoutMs: DEFAULT_TIMEOUT_MS } as const;
    const outcome = await link.call(call, { signal });
    if (!outcome.ok) throw new Failure(outcome.error);
    const url = cdpUrl(settings, caller, process.cwd());
    return { ok: true, text: url, value: url };
  },
});

const oneSnippet = defineCommand({
  name: '-e',
  summary: 'Runs Playwright code on the current tab.',
  help: SNIPPET_HELP,
  args: SNIPPET_ARGS,
  positionals: ['code'],
  run: (args, context) => runSnippet(args, context, (snippet, options) => new Runner().run(snippet, options)),
});

const script = defineCommand({
  name: 'script',
  summary: 'Like -e, with a `state` that lasts between calls; takes --stdin.',
  help: SNIPPET_HELP,
  args: {
    ...SNIPPET_ARGS,
    idle: { ...timeout, help: 'How long `state` lasts without another call, in ms; ten minutes by default.' },
  },
  positionals: ['code'],
  run: ({ idle: idleMs = DEFAULT_IDLE_MS, ...args }, context) =>
    runSnippet(args, context, (snippet, options) => runInScriptProcess({ ...snippet, idleMs }, options)),
});

const scriptProcess = defineCommand({
  name: PROCESS_COMMAND,
  summary: "Keeps a session's `state`. `script` starts this itself.",
  args: { name: { type: 'string', required: true } },
  positionals: ['name'],
  async run({ name }, { settings }) {
    await keepScript(settings, name);
    return undefined;
  },
});

const snippetThread = defineCommand({
  name: THREAD_COMMAND,
  summary: 'The thread in which `-e` and `script` run their code.',
  args: {},
  positionals: [],
  async run() {
    const { parentPort, workerData } = await import('node:worker_threads');
    if (!parentPort) throw new Failure(`${THREAD_COMMAND} is no command for the shell. Use -e or script.`);
    runSnippets(parentPort, workerData);
    return new Promise(() => {});
  },
});

export const PLAYWRIGHT_COMMANDS: readonly Command[] = [printCdpUrl, oneSnippet, script];
/** Started by the commands above, and left out of the help. */
export const PLAYWRIGHT_HELPERS: readonly Command[] = [scriptProcess, snippetThread];
