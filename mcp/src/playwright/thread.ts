// The thread in which snippets run. It can be ended from outside, whatever their code does.
import { inspect, isDeepStrictEqual } from 'node:util';
import type { MessagePort } from 'node:worker_threads';
import type { Params, Result } from '../../../assets/src/protocol.ts';
import { Failure } from '../../../assets/src/shared/failure.ts';
import { createFiles } from '../files/files.ts';
import type { BrowserLink } from '../hub/link.ts';
import { openLink } from '../hub/open-link.ts';
import { formatEarlier } from '../reply/receipt.ts';
import { failed, type Reply } from '../reply/reply.ts';
import type { Environment } from '../toolkit/define.ts';
import { runTool } from '../toolkit/run.ts';
import { snapshot as snapshotTool } from '../tools/snapshot.ts';
import { compile } from './compile.ts';
import { Connection } from './connection.ts';
import { type Page, requireFrom } from './library.ts';
import type { FromThread, Snippet } from './snippet.ts';

type State = Record<string, unknown>;

const NAMES = ['page', 'context', 'browser', 'state', 'snapshot', 'waitForPageLoad', 'require'];
const QUIET_MS = 2000;

const isPage = (value: unknown): value is Page => typeof (value as Page)?.waitForLoadState === 'function';

function environmentOf({ settings, caller, folder }: Snippet, link: BrowserLink): Environment {
  const { signal } = new AbortController();
  return { settings, caller, link, files: createFiles(settings, folder), tools: [], signal, progress() {} };
}

/** The helpers take a page, options, or options with a `page`. */
function withPage(given: unknown, page: Page): { page: Page } & Record<string, unknown> {
  return isPage(given) ? { page: given } : { page, ...(given as object) };
}

async function evaluate(snippet: Snippet, state: State, connection: Connection, link: BrowserLink): Promise<unknown> {
  const run = compile(snippet.code, NAMES);
  const environment = environmentOf(snippet, link);
  const findTab = async (params: Params<'relayTab'>): Promise<Result<'relayTab'>> => {
    const call = { command: 'relayTab', params, caller: snippet.caller, timeoutMs: snippet.timeoutMs } as const;
    const outcome = await link.call(call, environment);
    if (outcome.earlier) console.error(formatEarlier(outcome.earlier));
    if (!outcome.ok) throw new Failure(outcome.error);
    return outcome.result as Result<'relayTab'>;
  };
  // Called first because it starts the hub, and its errors are clearer than Playwright's.
  const { tab } = await findTab({ tabId: snippet.tabId });
  const browser = await connection.browser(snippet);
  const [context] = browser.contexts();
  const current = await connection.pageOf(context, (await findTab({ tabId: tab })).targetId);

  async function snapshot(given?: unknown): Promise<string> {
    const { page, ...args } = withPage(given, current);
    const found = await findTab({ targetId: await connection.targetIdOf(context, page) });
    const { ok, text } = await runTool(snapshotTool, { ...args, tabId: found.tab }, environment);
    if (!ok) throw new Failure(text);
    return text;
  }
  async function waitForPageLoad(given?: unknown): Promise<void> {
    const { page, timeout } = withPage(given, current);
    await page.waitForLoadState('load', { timeout: timeout as number | undefined });
    // A page that polls is never quiet.
    await page.waitForLoadState('networkidle', { timeout: QUIET_MS }).catch(() => {});
  }
  const require = await requireFrom(snippet.folder);
  const result = await run(current, context, browser, state, snapshot, waitForPageLoad, require);
  const outlived =
    current.isClosed() && browser.isConnected() && (await findTab({ tabId: tab }).catch(() => undefined));
  if (outlived) console.error(`${tab} is still open: a snippet closes only the tabs that its session opened.`);
  return result;
}

/** Text as it is, data as JSON, and what JSON would lose as Node shows it. */
function replyOf(result: unknown): Reply {
  if (result === undefined) return { ok: true, text: '', value: null };
  try {
    const value = JSON.parse(JSON.stringify(result));
    const hasOwnForm = result instanceof Object && 'toJSON' in result && !ArrayBuffer.isView(result);
    if (hasOwnForm || Array.isArray(result) || result?.constructor === Object || Object.is(value, result))
      return { ok: true, text: typeof value === 'string' ? value : JSON.stringify(value), value };
  } catch {
    // A cycle, a function or a BigInt.
  }
  const text = inspect(result, { depth: result instanceof Map || result instanceof Set ? 4 : 0 });
  return { ok: true, text, value: text };
}

function formatError(error: unknown): string {
  if (!(error instanceof Error)) return `The code threw ${inspect(error)}`;
  // Playwright colours its call log.
  return error instanceof Failure ? error.message : `${error.name}: ${error.message}`.replace(/\p{Cc}\[\d+m/gu, '');
}

function copyable(state: State): State {
  const survivesCopy = (key: string): boolean => {
    try {
      return isDeepStrictEqual(structuredClone(state[key]), state[key]);
    } catch {
      return false;
    }
  };
  const keys = Object.keys(state).filter(survivesCopy);
  return Object.fromEntries(keys.map((key) => [key, state[key]]));
}

export function runSnippets(port: MessagePort, state: State): void {
  const post = (message: FromThread): void => port.postMessage(message);
  const connection = new Connection();
  // A thread's own streams wait for its event loop, which a snippet may never return to.
  for (const stream of ['stdout', 'stderr'] as const) {
    process[stream].write = (chunk: string | Uint8Array, ...rest: unknown[]) => {
      post({ printed: { stream, text: Buffer.from(chunk).toString() } });
      for (const done of rest) if (typeof done === 'function') queueMicrotask(() => done());
      return true;
    };
  }
  process.on('uncaughtException', (error) => console.error(`Uncaught: ${formatError(error)}`));

  port.on('message', async (snippet: Snippet) => {
    for (const name of Object.keys(process.env)) delete process.env[name];
    Object.assign(process.env, snippet.variables);
    // Playwright replaces this with one that remembers its first answer.
    process.cwd = () => snippet.folder;
    const link = openLink(snippet.settings, 'client');
    connection.isRunning = true;
    const reply = await evaluate(snippet, state, connection, link)
      .then(replyOf)
      .catch((error) => failed(formatError(error)));
    connection.isRunning = false;
    await link.close();
    post({ reply, state: copyable(state) });
  });
}
