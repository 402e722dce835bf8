// `browser_fetch`: the page sends the request, and its response is pulled in pieces.

import type { Pulled } from '../../page/actions/read/fetch.ts';
import type { FetchRequest, Piece } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { withoutFragment } from '../../shared/http.ts';
import { maskHeaders } from '../../shared/secrets.ts';
import { ACTION_TIMES, FRAME_TIMES, HOLD_TIMES } from '../../shared/timing.ts';
import { hasTypedSecrets } from '../../shared/typed-secrets.ts';
import { BLOCKED_BY_CORS, type Request } from '../cdp/request.ts';
import { Frame } from '../frames/frame.ts';
import { awaitAnswers, awaitsAnswers, heldOutcome, isRepeatedCall } from '../frames/held-writes.ts';
import { onTab } from '../frames/on-tab.ts';
import { PageGone, type TabContext } from '../frames/tab-context.ts';
import { ignore } from '../platform/async.ts';
import { clock } from '../platform/platform.ts';
import { admitUrl } from '../policy/gate.ts';
import { holds } from '../policy/held/hold.ts';
import { accessFor, guardRedirects, requestRefusal } from '../policy/redirects.ts';
import type { Handler } from '../tabs/handler.ts';
import { shownUrl } from '../tabs/info.ts';
import type { Tab } from '../tabs/tab.ts';

/** The transfer whose request was held when its call ended. The same call takes it up again. Lost on a restart. */
const heldTransfers = new WeakMap<Tab, { key?: string; id: number }>();

/** Throws unless all that was held has been sent. */
function checkHeld(context: TabContext): void {
  const { status, lines = [] } =
    heldOutcome(context, 'Make the same call again to go on waiting: that sends nothing twice.') ?? {};
  if (status && status !== 'sent') throw new Failure(lines.join('\n'));
}

async function awaitHead(frame: Frame, start: () => Promise<number>) {
  const { context } = frame;
  const id = await start();
  for (;;) {
    if (awaitsAnswers(context)) {
      heldTransfers.set(context.tab, { key: frame.key, id });
      await frame.call('keepTransfer', id, 2 * HOLD_TIMES.unanswered);
      if (!(await awaitAnswers(context))) checkHeld(context);
    }
    const first = await frame.call('pullTransfer', id, holds.has(context.tab.id) ? FRAME_TIMES.retry : undefined);
    if (first.done && !first.head) checkHeld(context);
    if (first.head || first.done) return { id, first };
  }
}

/** Gives what first comes back, and for a request that failed the debugger's word on why: the page is told none. */
async function send(frame: Frame, request: FetchRequest, credentials: RequestCredentials, heldId?: number) {
  const { context } = frame;
  const since = clock.now();
  context.call.hasActed = true;
  const { id, first } = await guardRedirects(context.call.caller, context.tab, request.url, () =>
    awaitHead(frame, async () => heldId ?? frame.call('startTransfer', request, credentials)),
  );
  if (first.head?.url.startsWith('http'))
    await admitUrl(context.call, first.head.url, 'read', 'The address that answered');
  const own = (): Request[] => context.tab.network.since(since).filter(({ type }) => type === 'Fetch');
  const failed = (): Request | undefined =>
    own()
      .filter(({ status }) => typeof status === 'string' && status !== 'pending')
      .sort((a, b) => Number(b.url === request.url) - Number(a.url === request.url))[0];
  if (!first.head) await context.until(() => failed() !== undefined, ACTION_TIMES.cause);
  // The gate's network block stops a redirect to a limited site as an ad blocker would, so the cause has to be asked for.
  const stopped = first.head ? undefined : failed();
  if (stopped?.status === 'net::ERR_BLOCKED_BY_CLIENT') {
    await admitUrl(context.call, stopped.url, accessFor(stopped.method), 'The address that it redirects to');
  }
  // The reply tells of this request, so the next one need not.
  for (const event of context.tab.takeEvents()) if (event.type !== 'request') context.tab.report(event);
  const addresses = [request.url, first.head?.url].map((url) => url && withoutFragment(url));
  const isMocked = context.tab.network.mocked.since(since).some((url) => addresses.includes(url));
  return { id, first, isMocked, cause: first.head ? undefined : String(failed()?.status ?? first.error) };
}

function pieceOf({ base64, done, error }: Pulled, frame: Frame, id: number): Piece {
  if (error) throw new Failure(`The response broke off before its end (${error}); fetch again.`);
  return { base64, more: done ? undefined : { tabId: frame.context.lastInfo.tab, key: frame.key as string, id } };
}

function wordGone(error: unknown): never {
  throw error instanceof PageGone
    ? new Failure('The tab went to another page, which ended the transfer. The request may have been received.')
    : error;
}

export const fetchStart: Handler<'fetch'> = ({ tabId, ...given }, call) => {
  const access = accessFor(given.method);
  const isSafe = access === 'read';
  return onTab(call, { tabId }, { access }, async (context) => {
    const frame = new Frame(context);
    const request = { ...given, url: await frame.call('checkRequest', given) };
    if (!request.url.startsWith('data:')) await admitUrl(call, request.url, access);
    const refusal = request.url.startsWith('http') && requestRefusal(call.caller, context.tab, request, 'That address');
    if (refusal) throw refusal;
    const held = !isSafe && (await isRepeatedCall(context)) ? heldTransfers.get(context.tab) : undefined;
    frame.key = held?.key ?? frame.key;
    let sent = await send(frame, request, 'include', held?.id).catch(wordGone);
    // The reply gives the response, so the write counts as told, and the same call again is a new request.
    if (sent.first.head) heldOutcome(context);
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
    if (!head)
      throw new Failure(
        `${what} got no response (${sent.cause}); ${sent.isMocked ? 'a mock failed it' : 'check the address'}.`,
      );
    return {
      ...pieceOf(sent.first, frame, sent.id),
      status: head.status,
      statusText: head.statusText,
      headers: maskHeaders(head.headers),
      redirectedTo: head.url && head.url !== withoutFragment(request.url) ? shownUrl(head.url) : undefined,
      anonymous,
      isMocked: sent.isMocked || undefined,
      needsMask: hasTypedSecrets(),
    };
  });
};

export const fetchMore: Handler<'fetchMore'> = ({ tabId, key, id, stop }, call) =>
  onTab(call, { tabId }, { access: 'read', skipsQueue: true }, async (context) => {
    const frame = Object.assign(new Frame(context), { key });
    if (!stop) return pieceOf(await frame.call('pullTransfer', id).catch(wordGone), frame, id);
    await frame.call('endTransfer', id).catch(ignore);
    return { base64: '' };
  });
