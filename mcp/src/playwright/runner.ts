// Runs snippets one after another in a thread, and replaces the thread when one has to be stopped.
import type { Worker } from 'node:worker_threads';
import { messageOf } from '../../../assets/src/shared/failure.ts';
import { SERVER_FILE } from '../base/install.ts';
import { failed, type Reply } from '../reply/reply.ts';
import type { FromThread, Printed, Snippet } from './snippet.ts';

export const THREAD_COMMAND = 'run-snippets';

export interface RunOptions {
  signal: AbortSignal;
  onPrint(printed: Printed): void;
}

export class Runner {
  private thread?: Worker;
  private state: Record<string, unknown> = {};
  private queue: Promise<unknown> = Promise.resolve();

  /** `afterStop` is appended to the reply when a snippet is stopped and its thread with it. */
  constructor(private readonly afterStop = '') {}

  /** Never rejects. The time that a snippet waits for its turn counts against its timeout. */
  run(snippet: Snippet, { signal, onPrint }: RunOptions): Promise<Reply> {
    const stopper = new AbortController();
    const late = `The snippet did not end in ${snippet.timeoutMs} ms (--timeout allows more)`;
    const timer = setTimeout(() => stopper.abort(late), snippet.timeoutMs);
    signal.addEventListener('abort', () => stopper.abort('The snippet was cancelled'));
    return new Promise<Reply>((resolve) => {
      const giveUp = (): void => resolve(failed('The snippet never began: an earlier one is still running.'));
      stopper.signal.addEventListener('abort', giveUp);
      this.queue = this.queue.then(async () => {
        const { Worker } = await import('node:worker_threads');
        if (stopper.signal.aborted) return;
        stopper.signal.removeEventListener('abort', giveUp);
        try {
          process.chdir(snippet.folder);
          this.thread ??= this.forgetOnExit(
            new Worker(SERVER_FILE, { argv: [THREAD_COMMAND], workerData: this.state }),
          );
          resolve(await this.runIn(this.thread, snippet, { signal: stopper.signal, onPrint }));
        } catch (error) {
          resolve(failed(`The snippet could not be started: ${messageOf(error)}`));
        }
      });
    }).finally(() => clearTimeout(timer));
  }

  /** Code that a snippet left running can end the thread at any time. */
  private forgetOnExit(thread: Worker): Worker {
    const forget = (): void => {
      if (this.thread === thread) this.thread = undefined;
    };
    return thread.on('error', forget).on('exit', forget);
  }

  private runIn(thread: Worker, snippet: Snippet, { signal, onPrint }: RunOptions): Promise<Reply> {
    return new Promise((resolve) => {
      const finish = (reply: Reply): void => {
        thread.off('message', onMessage).off('error', onError).off('exit', onExit);
        signal.removeEventListener('abort', onAbort);
        resolve(reply);
      };
      const stop = (cause: string): void => {
        this.thread = undefined;
        void thread.terminate();
        finish(failed(`${cause}, and was stopped. What it had done by then stands.${this.afterStop}`));
      };
      const onMessage = (message: FromThread): void => {
        if ('printed' in message) onPrint(message.printed);
        else {
          this.state = message.state;
          finish(message.reply);
        }
      };
      const onError = (error: Error): void => stop(`The snippet broke its thread (${error.message})`);
      const onExit = (code: number): void => stop(`The snippet called process.exit(${code})`);
      const onAbort = (): void => stop(signal.reason);
      thread.on('message', onMessage).on('error', onError).on('exit', onExit).postMessage(snippet);
      signal.addEventListener('abort', onAbort);
    });
  }
}
