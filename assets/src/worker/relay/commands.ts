// The worker's commands for CDP clients. A connection is one `relay` call, which lasts as long as it does.
import { Failure } from '../../shared/failure.ts';
import { inTab, isClosedToExtensions } from '../frames/on-tab.ts';
import type { CallContext } from '../tabs/call-context.ts';
import type { Handler } from '../tabs/handler.ts';
import { urlOf } from '../tabs/info.ts';
import { openBackgroundTab } from '../tabs/open.ts';
import { getTab, makeCurrent, type OpenTab, resolveTab } from '../tabs/resolve.ts';
import { sessionOf } from '../tabs/sessions.ts';
import { Client } from './client.ts';

/** Lost on a restart, which ends their connections. */
const clients = new Map<string, Client>();

export const relay: Handler<'relay'> = ({ client: id }, call) =>
  new Promise((resolve) => {
    call.signal.throwIfAborted();
    const end = (): void => {
      clients.get(id)?.dispose(call.signal.reason);
      clients.delete(id);
      resolve(null);
    };
    call.activity?.end('ok');
    clients.set(id, new Client({ ...call, activity: undefined }, end));
    call.signal.addEventListener('abort', end);
    call.emit({ type: 'cdpOpen' });
  });

export const relaySend: Handler<'relaySend'> = async ({ client: id, command }) => {
  const client = clients.get(id);
  if (!client) throw new Failure('The connection has ended; connect again.');
  client.receive(command);
  return null;
};

/** A session with no tab takes the user's active one, as for any tool, or opens one if that is no web page. */
async function snippetTab({ caller }: CallContext, tabId: string | undefined): Promise<OpenTab> {
  const session = sessionOf(caller);
  if (tabId || session.current) return resolveTab(caller, tabId);
  const active = await resolveTab(caller, undefined).catch(() => undefined);
  if (active && !isClosedToExtensions(urlOf(active))) return active;
  makeCurrent(session, await openBackgroundTab(caller));
  return resolveTab(caller, undefined);
}

export const relayTab: Handler<'relayTab'> = async ({ tabId, targetId }, call) => {
  const own = [...clients.values()].filter(({ peer }) => peer.call.caller.session === call.caller.session);
  const page = own.flatMap((client) => client.shownPages()).find(({ info }) => info?.targetId === targetId);
  const found = targetId ? await getTab(page?.tab.id) : await snippetTab(call, tabId);
  if (!found) throw new Failure('That page is closed.');
  return inTab(call, found, { access: 'code', skipsQueue: true }, async (context) => {
    for (const client of own) void client.include(found.id);
    return { tab: (await context.info()).tab, targetId: context.tab.mainFrameId };
  });
};
