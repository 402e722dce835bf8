import type { Pulled } from '../../page/data/transfer.ts';
import type { FetchRequest, Piece } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { maskHeaders } from '../../shared/secrets.ts';
import { shownUrl } from '../browser/info.ts';
import { admitUrl } from '../gate/gate.ts';
import { accessFor, guardRedirects } from '../gate/redirects.ts';
import { ignore } from '../job.ts';
import { BLOCKED_BY_CORS, type Request } from '../tab/network.ts';
import { Frame } from '../task/frame.ts';
import { onTab } from '../task/on-tab.ts';
import { PageGone } from '../task/task.ts';
import type { Handler } from './handler.ts';

const CAUSE_MS = 500;

async function awaitHead(frame: Frame, request: FetchRequest, credentials: RequestCredentials) {
  const id = await frame.call('startTransfer', request, credentials);
  for (;;) {
    const first = await frame.call('pullTransfer', id);
    if (first.head || first.done) return { id, first };
  }
}

/** Gives what first comes back, and for a request that failed the debugger's word on why: the page is told none. */
async function send(frame: Frame, request: FetchRequest, credentials: RequestCredentials) {
  const { task } = frame;
  const since = Date.now();
  const { id, first } = await guardRedirects(task, request.url, () => awaitHead(frame, request, credentials));
  if (first.head?.url.startsWith('http')) await admitUrl(task.job, first.head.url, 'read', 'The address that answered');
  const own = (): Request[] => task.tab.network.since(since).filter(({ type }) => type === 'Fetch');
  const failed = (): Request | undefined =>
    own()
      .filter(({ status }) => typeof status === 'string' && status !== 'pending')
      .sort((a, b) => Number(b.url === request.url) - Number(a.url === request.url))[0];
  if (!first.head) await task.until(() => failed() !== undefined, CAUSE_MS);
  // The gate's fence stops a redirect to a limited site as an ad blocker would, so the cause has to be asked for.
  const stopped = first.head ? undefined : failed();
  if (stopped?.status === 'net::ERR_BLOCKED_BY_CLIENT') {
    await admitUrl(task.job, stopped.url, accessFor(stopped.method), 'The address that it redirects to');
  }
  // The reply tells of this request, so the next one need not.
  for (const event of task.tab.takeEvents()) if (event.type !== 'request') task.tab.report(event);
  return { id, first, cause: first.head ? undefined : String(failed()?.status ?? first.error) };
}

function pieceOf({ base64, done, error }: Pulled, frame: Frame, id: number): Piece {
  if (error) throw new Failure(`The response broke off before its end (${error}); fetch again.`);
  return { base64, more: done ? undefined : { tabId: frame.task.lastInfo.tab, key: frame.key as string, id } };
}

function wordGone(error: unknown): never {
  throw error instanceof PageGone
    ? new Failure('The tab went to another page, which ended the transfer. The request may have been received.')
    : error;
}

export const fetchStart: Handler<'fetch'> = ({ tabId, ...given }, job) => {
  const access = accessFor(given.method);
  const isSafe = access === 'read';
  return onTab(job, { tabId }, { access }, async (task) => {
    const frame = new Frame(task);
    const request = { ...given, url: await frame.call('checkRequest', given) };
    if (!request.url.startsWith('data:')) await admitUrl(job, request.url, access);
    let sent = await send(frame, request, 'include').catch(wordGone);
    // A public API allows every origin, and CORS lets that count only for a request without cookies.
    const anonymous = sent.cause === BLOCKED_BY_CORS && isSafe;
    if (anonymous) sent = await send(frame, request, 'same-origin').catch(wordGone);
    const { head } = sent.first;
    const what = `${given.method} ${shownUrl(request.url)}`;
    if (sent.cause === BLOCKED_BY_CORS) {
      throw new Failure(
        `${what} was blocked by CORS: its server does not let this tab's origin read it${isSafe ? '' : ', though it may have received the request'}. Fetch it from a tab on that site.`,
      );
    }
    if (!head) throw new Failure(`${what} got no response (${sent.cause}); check the address.`);
    return {
      ...pieceOf(sent.first, frame, sent.id),
      status: head.status,
      statusText: head.statusText,
      headers: maskHeaders(head.headers),
      redirectedTo: head.url && head.url !== request.url.replace(/#.*/, '') ? shownUrl(head.url) : undefined,
      anonymous,
    };
  });
};

export const fetchMore: Handler<'fetchMore'> = ({ tabId, key, id, stop }, job) =>
  onTab(job, { tabId }, { access: 'read', skipsQueue: true }, async (task) => {
    const frame = Object.assign(new Frame(task), { key });
    if (!stop) return pieceOf(await frame.call('pullTransfer', id).catch(wordGone), frame, id);
    await frame.call('endTransfer', id).catch(ignore);
    return { base64: '' };
  });
