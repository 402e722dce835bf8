// A way into the browser that the product knows nothing of, so that a test can play the user.
import { createInterface, type Interface } from 'node:readline';
import { type Readable, Transform, type Writable } from 'node:stream';
import { EXTENSION_ORIGIN } from '../../../assets/src/envelope.ts';
import { until, within } from './basics.ts';

const ANSWER_MS = 60_000;
const SIGN_OF_LIFE_MS = 1000;
const WORKER_URL = `${EXTENSION_ORIGIN}/worker.js`;

export type Devtools = ReturnType<typeof openDevtools>;

interface Target {
  targetId: string;
  type: string;
  url: string;
  title: string;
}

// biome-ignore lint/suspicious/noExplicitAny: tests read CDP messages without declaring them.
type Json = any;

/** Reads CDP's pipe format, in which each message ends with a zero byte. */
export function readMessages(stream: Readable, onMessage: (message: Json) => void): Interface {
  const lines = new Transform({
    transform: (chunk: Buffer, _, done) =>
      done(
        null,
        chunk.map((byte) => byte || 10),
      ),
  });
  const input = stream.on('error', () => {}).pipe(lines);
  return createInterface({ input }).on('line', (line) => onMessage(JSON.parse(line)));
}

export function openDevtools(input: Writable, output: Readable) {
  const pending = new Map<number, { sessionId?: string; resolve: (answer: Json) => void }>();
  let lastId = 0;
  function settle(id: number, answer: Json): void {
    pending.get(id)?.resolve(answer);
    pending.delete(id);
  }
  input.on('error', () => {});
  readMessages(output, (message) => {
    if (!['Target.detachedFromTarget', 'Inspector.targetCrashed'].includes(message.method))
      return settle(message.id, message);
    // Chrome never answers a command whose target has gone. A worker that stops is said to have crashed.
    const gone = message.params.sessionId ?? message.sessionId;
    for (const [id, { sessionId }] of pending)
      if (sessionId === gone) settle(id, { error: { message: 'the target has gone' } });
  }).on('close', () => {
    for (const id of pending.keys()) settle(id, { error: { message: 'the browser exited' } });
  });

  /** Resolves to the whole answer, with its `result` or its `error`. */
  function request(method: string, params: object = {}, sessionId?: string): Promise<Json> {
    return new Promise((resolve) => {
      pending.set(++lastId, { sessionId, resolve });
      input.write(`${JSON.stringify({ id: lastId, method, params, sessionId })}\0`);
    });
  }

  async function send(method: string, params?: object, sessionId?: string): Promise<Json> {
    const { result, error } = await within(ANSWER_MS, method, request(method, params, sessionId));
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  const targets = async (): Promise<Target[]> => (await send('Target.getTargets')).targetInfos;

  const detach = (sessionId: string) => send('Target.detachFromTarget', { sessionId }).catch(() => {});

  /** A worker that has just stopped is still listed and can be attached to, but it answers nothing and sends no event. */
  async function attach(urlPart: string): Promise<string | undefined> {
    const target = (await targets()).find(({ url }) => url.includes(urlPart));
    if (!target) return undefined;
    const { result } = await request('Target.attachToTarget', { targetId: target.targetId, flatten: true });
    if (!result || target.type !== 'service_worker') return result?.sessionId;
    try {
      await within(SIGN_OF_LIFE_MS, 'the worker', send('Runtime.evaluate', { expression: '0' }, result.sessionId));
      return result.sessionId;
    } catch {
      await detach(result.sessionId);
      return undefined;
    }
  }

  /** Sends one command to the page, frame or worker whose URL holds `urlPart`. Staying attached would keep a worker awake. */
  async function sendTo(urlPart: string, method: string, params?: object) {
    const sessionId = await until(() => attach(urlPart));
    try {
      return await send(method, params, sessionId);
    } finally {
      await detach(sessionId);
    }
  }

  async function evaluate(urlPart: string, expression: string) {
    const options = { expression, awaitPromise: true, returnByValue: true, userGesture: true };
    const { result, exceptionDetails } = await sendTo(urlPart, 'Runtime.evaluate', options);
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return result.value;
  }

  /** Evaluates in the extension's worker, where `chrome.tabs` can do what a user would. */
  const inWorker = (expression: string) => evaluate(WORKER_URL, expression);

  /** A worker is listed as a target before it has the `chrome` object. */
  const workerReady = () => until(() => inWorker('!!chrome.storage').catch(() => false));

  /** Stops the extension's worker, as Chrome does with an idle one. Gives the id of its target. */
  async function stopWorker(): Promise<string> {
    const { targetId } = await until(async () => (await targets()).find(({ url }) => url === WORKER_URL));
    await send('Target.closeTarget', { targetId });
    return targetId;
  }

  /** Runs `end`, which ends the extension's worker, and waits for the next one. The old one may still answer for a moment. */
  async function replaceWorker(end: () => Promise<unknown>): Promise<void> {
    await inWorker('globalThis.isOld = true');
    await end();
    await until(() => inWorker('!globalThis.isOld').catch(() => false));
  }

  /** Chrome answers before the tab has gone, and until then a search by URL finds it. */
  async function closeTab(targetId: string): Promise<void> {
    await send('Target.closeTarget', { targetId });
    await until(async () => (await targets()).every((target) => target.targetId !== targetId));
  }

  /** Chrome loads an unpacked extension again only in developer mode, which a user who loaded one has on. */
  async function enableDeveloperMode(): Promise<void> {
    const { targetId } = await send('Target.createTarget', { url: 'chrome://extensions', background: true });
    const enable = 'chrome.developerPrivate?.updateProfileConfiguration({ inDeveloperMode: true }).then(() => true)';
    await until(() => evaluate('chrome://extensions', enable));
    await closeTab(targetId);
  }

  return {
    closeTab,
    enableDeveloperMode,
    request,
    send,
    sendTo,
    targets,
    evaluate,
    inWorker,
    workerReady,
    stopWorker,
    replaceWorker,
  };
}
