// Just enough of an MCP client for the demo to use the server as an agent would.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Failure } from '../../../../assets/src/shared/failure.ts';
import { SERVER_FILE } from '../../base/install.ts';
import { VERSION } from '../../base/settings.ts';
import type { Values } from '../../base/values.ts';
import { LineReader } from '../../wire/line-reader.ts';

interface Response {
  result?: { content: { text?: string }[]; isError?: boolean };
  error?: { message: string };
}

export interface DemoClient {
  /** One at a time. Gives the reply's text, and throws it as a `Failure` when the tool failed. */
  call(name: string, args: Values): Promise<string>;
  close(): Promise<unknown>;
}

export async function startClient(env: NodeJS.ProcessEnv): Promise<DemoClient> {
  const child = spawn(process.execPath, [SERVER_FILE], { env, stdio: ['pipe', 'pipe', 'inherit'] });
  const exited = once(child, 'exit').then((): Response => ({ error: { message: 'The server exited.' } }));
  const reader = new LineReader();
  let answer: (response: Response) => void = () => {};
  let lastId = 0;
  child.stdin.on('error', () => {});
  child.stdout.on('data', (chunk: Buffer) => {
    for (const line of reader.push(chunk)) if ('value' in line) answer(line.value as Response);
  });
  const send = (message: Values): boolean => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);

  function request(method: string, params: Values): Promise<Response> {
    send({ id: ++lastId, method, params });
    const answered = new Promise<Response>((resolve) => {
      answer = resolve;
    });
    return Promise.race([answered, exited]);
  }

  const clientInfo = { name: 'Demo', version: VERSION };
  await request('initialize', { protocolVersion: '2025-11-25', capabilities: {}, clientInfo });
  send({ method: 'notifications/initialized' });
  return {
    async call(name, args) {
      const { result, error } = await request('tools/call', { name, arguments: args });
      const text = result?.content[0]?.text ?? error?.message ?? '';
      if (!result || result.isError) throw new Failure(text);
      return text;
    },
    close() {
      child.stdin.end();
      return exited;
    },
  };
}
