// Any MCP server as a black box, with the time that each call takes.
import { type ProcessOptions, startServer } from '../test/support/client.ts';

export interface Timed {
  ok: boolean;
  text: string;
  ms: number;
}

export type Server = Awaited<ReturnType<typeof openServer>>;

const EXIT_MS = 3000;

export async function openServer(options: ProcessOptions) {
  const start = performance.now();
  const server = startServer(options);
  // The peers greet on standard error.
  server.child.stderr.removeAllListeners('data').resume();
  const clientInfo = { name: 'bench', version: '1' };
  const hello = await server.request('initialize', { protocolVersion: '2025-06-18', capabilities: {}, clientInfo });
  if (hello.error) throw new Error(`${options.command?.join(' ') ?? 'tmwd'} did not start: ${hello.error.message}`);
  server.send({ method: 'notifications/initialized' });
  const tools: unknown[] = (await server.request('tools/list', {})).result.tools;

  return {
    tools,
    pid: server.child.pid as number,
    startupMs: performance.now() - start,
    async call(name: string, args: object = {}): Promise<Timed> {
      const from = performance.now();
      const { result, error } = await server.request('tools/call', { name, arguments: args });
      const ms = performance.now() - from;
      if (error) return { ok: false, text: error.message, ms };
      const parts: { text?: string }[] = result.content;
      return { ok: !result.isError, text: parts.flatMap(({ text }) => text ?? []).join('\n'), ms };
    },
    async close(): Promise<void> {
      const timer = setTimeout(() => server.child.kill('SIGKILL'), EXIT_MS);
      await server.close();
      clearTimeout(timer);
    },
  };
}
