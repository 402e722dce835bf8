// Runs a JSON-RPC server on standard input and output, for as long as its client lives.
import { setTimeout as sleep } from 'node:timers/promises';
import { isAlive } from '../base/process.ts';
import { type RpcHandler, RpcServer } from './json-rpc.ts';
import { LineReader } from './line-reader.ts';

const PARENT_CHECK_MS = 1000;
/** How long requests may go on after the input has ended. Clients send SIGTERM 2 s after that. */
const LAST_REPLIES_MS = 1000;
/** A cancelled extraction still has to write its rows. */
const AFTER_CANCEL_MS = 700;

/** Input does not end when the client dies if another of its children holds the pipe. */
function watchParent(onDeath: () => void): void {
  const parent = process.ppid;
  if (parent <= 1) return;
  setInterval(() => (process.ppid !== parent || !isAlive(parent)) && onDeath(), PARENT_CHECK_MS).unref();
}

/** Resolves when the client has gone and no request is left running. */
export async function serveStdio(handler: RpcHandler): Promise<void> {
  const server = new RpcServer(handler, (message) => process.stdout.write(`${JSON.stringify(message)}\n`));
  const reader = new LineReader();
  process.stdin.on('data', (chunk: Buffer) => {
    for (const line of reader.push(chunk)) server.receive(line);
  });
  await new Promise<unknown>((resolve) => {
    process.stdin.on('end', resolve).on('error', resolve);
    process.stdout.on('error', resolve);
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
    watchParent(() => resolve(undefined));
  });
  for (const line of reader.end()) server.receive(line);
  await Promise.race([server.idle(), sleep(LAST_REPLIES_MS)]);
  server.cancelAll();
  await Promise.race([server.idle(), sleep(AFTER_CANCEL_MS)]);
}
