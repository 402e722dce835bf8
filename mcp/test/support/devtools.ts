// A way into the browser that the product knows nothing of, so that a test can play the user.
import { createInterface } from 'node:readline';
import { type Readable, Transform, type Writable } from 'node:stream';
import { until } from './basics.ts';

export type Devtools = ReturnType<typeof openDevtools>;

interface Target {
  targetId: string;
  type: string;
  url: string;
  title: string;
}

export function openDevtools(input: Writable, output: Readable) {
  const pending = new Map<number, (message: { result?: unknown; error?: { message: string } }) => void>();
  let lastId = 0;
  input.on('error', () => {});
  // Messages end with a zero byte.
  const lines = new Transform({
    transform: (chunk: Buffer, _, done) =>
      done(
        null,
        chunk.map((byte) => byte || 10),
      ),
  });
  createInterface({ input: output.on('error', () => {}).pipe(lines) })
    .on('line', (line) => {
      const message = JSON.parse(line);
      pending.get(message.id)?.(message);
      pending.delete(message.id);
    })
    .on('close', () => {
      for (const settle of pending.values()) settle({ error: { message: 'the browser exited' } });
    });

  // biome-ignore lint/suspicious/noExplicitAny: tests read CDP results without declaring them.
  function send(method: string, params: object = {}, sessionId?: string): Promise<any> {
    return new Promise((resolve, reject) => {
      pending.set(++lastId, ({ result, error }) =>
        error ? reject(new Error(`${method}: ${error.message}`)) : resolve(result),
      );
      input.write(`${JSON.stringify({ id: lastId, method, params, sessionId })}\0`);
    });
  }

  const targets = async (): Promise<Target[]> => (await send('Target.getTargets')).targetInfos;

  /** Sends one command to the page, frame or worker whose URL holds `urlPart`. Staying attached would keep a worker awake. */
  async function sendTo(urlPart: string, method: string, params?: object) {
    const { targetId } = await until(async () => (await targets()).find(({ url }) => url.includes(urlPart)));
    const { sessionId } = await send('Target.attachToTarget', { targetId, flatten: true });
    try {
      return await send(method, params, sessionId);
    } finally {
      await send('Target.detachFromTarget', { sessionId }).catch(() => {});
    }
  }

  async function evaluate(urlPart: string, expression: string) {
    const options = { expression, awaitPromise: true, returnByValue: true, userGesture: true };
    const { result, exceptionDetails } = await sendTo(urlPart, 'Runtime.evaluate', options);
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return result.value;
  }

  return {
    send,
    sendTo,
    targets,
    evaluate,
    /** Evaluates in the extension's worker, where `chrome.tabs` can do what a user would. */
    inWorker: (expression: string) => evaluate('/worker.js', expression),
  };
}
