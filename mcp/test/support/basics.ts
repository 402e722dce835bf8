// Folders, ports, waiting and child processes. Whatever is made here is gone when the test process ends.
import type { ChildProcess } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const SERVER = join(ROOT, 'mcp', 'tmwd-bridge-mcp.mjs');
export const EXTENSION = join(ROOT, 'assets', 'tmwd_cdp_bridge');

/** No call to the server takes longer. */
const CALL_LIMIT_MS = 50_000;

const cleanups: (() => void)[] = [];
process.on('exit', () => {
  for (const cleanup of cleanups.reverse()) cleanup();
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

/** A new empty folder. */
export function scratch(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tmwd-test-')));
  cleanups.push(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Makes sure that a child ends with this process. `group` is for a detached child with children of its own. */
export function owned(child: ChildProcess, { group = false, signal = 'SIGKILL' as NodeJS.Signals } = {}) {
  let running = true;
  const exited = new Promise<number | null>((resolve) =>
    child.once('exit', resolve).once('error', () => resolve(null)),
  );
  const kill = (): void => {
    try {
      if (running && child.pid) process.kill(group && process.platform !== 'win32' ? -child.pid : child.pid, signal);
    } catch {
      // It ended by itself just now.
    }
  };
  exited.then(() => {
    running = false;
  });
  cleanups.push(kill);
  const stop = (): Promise<number | null> => {
    kill();
    return exited;
  };
  return { exited, stop };
}

export async function freePort(): Promise<number> {
  const server = createServer();
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Fails, naming `what`, if the promise is still pending after this time. */
export function within<T>(timeoutMs: number, what: unknown, promise: T | Promise<T>): Promise<T> {
  const late = new Error(`No answer in ${timeoutMs} ms from ${what}`);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, timeoutMs, late).unref();
    Promise.resolve(promise)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** Polls until the condition gives something truthy, and returns that. */
export async function until<T>(condition: () => T | Promise<T>, timeoutMs = 20_000): Promise<NonNullable<T>> {
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(25)) {
    const value = await within(timeoutMs + CALL_LIMIT_MS, condition, condition());
    if (value) return value;
  }
  throw new Error(`Still not true after ${timeoutMs} ms: ${condition}`);
}

/** The same numbers in [0, 1) for the same seed (a linear congruential generator). */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
