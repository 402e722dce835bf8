// The built server as its users meet it: through MCP on standard input, and as a command.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { buffer, text } from 'node:stream/consumers';
import { freePort, owned, SERVER, scratch } from './basics.ts';

export type Env = Record<string, string | undefined>;
// biome-ignore lint/suspicious/noExplicitAny: tests read JSON without declaring it.
type Json = any;

export interface ProcessOptions {
  env?: Env;
  cwd?: string;
  /** The program and its first arguments; the built server by default. */
  command?: string[];
}

export interface ToolReply {
  ok: boolean;
  text: string;
  content: Json[];
}

export type Client = Awaited<ReturnType<typeof connect>>;

/** Settings that share nothing with the user's own, or with another test's. */
export async function privateEnv() {
  const TMWD_TOKEN = `test-token-${Math.random().toString(36).slice(2)}-0123456789`;
  return { TMWD_PORT: String(await freePort()), TMWD_TOKEN, TMWD_HOME: scratch(), TMWD_FILES_DIR: scratch() };
}

function start(args: string[], { env, cwd, command = [process.execPath, SERVER] }: ProcessOptions) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('TMWD_'));
  const [program = '', ...first] = command;
  const child = spawn(program, [...first, ...args], { cwd, env: { ...Object.fromEntries(inherited), ...env } });
  child.stdin.on('error', () => {});
  return { child, ...owned(child) };
}

/** Runs one command to its end. */
export async function runCli(args: string[], options: ProcessOptions & { input?: string | Buffer } = {}) {
  const { child, exited } = start(args, options);
  child.stdin.end(options.input);
  const [code, bytes, stderr] = await Promise.all([exited, buffer(child.stdout), text(child.stderr)]);
  return { code, stdout: bytes.toString(), stderr, bytes };
}

/** An MCP server that has been told nothing yet. */
export function startServer(options: ProcessOptions = {}) {
  const { child, exited } = start([], options);
  const received: Json[] = [];
  const pending = new Map<unknown, (message: Json) => void>();
  let lastId = 0;
  child.stderr.on('data', (chunk) => process.stderr.write(chunk));
  const lines = createInterface({ input: child.stdout }).on('line', (line) => {
    const message = JSON.parse(line);
    if (!pending.has(message.id)) received.push(message);
    pending.get(message.id)?.(message);
    pending.delete(message.id);
  });
  const gone = new Promise((resolve) => lines.on('close', () => resolve({ error: { message: 'the server exited' } })));
  const send = (message: object): boolean => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);

  return {
    child,
    exited,
    /** Every message that answered no `request`, such as progress. */
    received,
    send,
    /** Resolves to the whole response, with its `result` or its `error`. */
    request(method: string, params?: unknown): Promise<Json> {
      const id = ++lastId;
      send({ id, method, params });
      return Promise.race([new Promise((resolve) => pending.set(id, resolve)), gone]);
    },
    close(): Promise<number | null> {
      child.stdin.end();
      return exited;
    },
  };
}

/** An MCP server after the handshake. Tools are named with or without `browser_`. */
export async function connect(options: ProcessOptions & { name?: string } = {}) {
  const server = startServer(options);
  const clientInfo = { name: options.name ?? 'test', version: '1' };
  const hello = await server.request('initialize', { protocolVersion: '2025-11-25', capabilities: {}, clientInfo });
  assert.ifError(hello.error);
  server.send({ method: 'notifications/initialized' });
  const tools: Json[] = (await server.request('tools/list')).result.tools;

  async function call(tool: string, args: object = {}): Promise<ToolReply> {
    const name = tool.replace(/^(browser_)?/, 'browser_');
    const { result, error } = await server.request('tools/call', { name, arguments: args });
    if (error) return { ok: false, text: error.message, content: [] };
    const texts = result.content.flatMap((part: Json) => (part.type === 'text' ? [part.text] : []));
    return { ok: !result.isError, text: texts.join('\n'), content: result.content };
  }

  const expecting =
    (success: boolean) =>
    async (tool: string, args?: object): Promise<string> => {
      const reply = await call(tool, args);
      assert.equal(reply.ok, success, `${tool} ${success ? 'failed' : 'should have failed'}: ${reply.text}`);
      return reply.text;
    };
  const ok = expecting(true);

  /** The value of code in the page. A string that reads as JSON, such as "3", comes back parsed. */
  async function evaluate(code: string, args?: object): Promise<Json> {
    const reply = (await ok('eval', { code, ...args })).replace(/^since the last reply:\n( {2}.*\n)+/, '');
    try {
      return JSON.parse(reply);
    } catch {
      return reply;
    }
  }

  return { ...server, tools, call, ok, fails: expecting(false), evaluate };
}
