// The worker's commands for CDP clients. A connection is one `relay` call, which lasts as long as it does.
import { Failure } from '../../shared/failure.ts';
import { urlOf } from '../browser/info.ts';
import { openBackgroundTab } from '../browser/open.ts';
import { getTab, makeCurrent, type OpenTab, resolveTab } from '../browser/resolve.ts';
import type { Handler } from '../commands/handler.ts';
import type { Job } from '../job.ts';
import { sessionOf } from '../state/sessions.ts';
import { inTab, isClosedToExtensions } from '../task/on-tab.ts';
import { Client } from './client.ts';

const clients = new Map<string, Client>();

export const relay: Handler<'relay'> = ({ client: id }, job) =>
  new Promise((resolve) => {
    job.signal.throwIfAborted();
    const end = (): void => {
      clients.get(id)?.dispose(job.signal.reason);
      clients.delete(id);
      resolve(null);
    };
    clients.set(id, new Client(job, end));
    job.signal.addEventListener('abort', end);
    job.emit({ type: 'cdpOpen' });
  });

export const relaySend: Handler<'relaySend'> = async ({ client: id, command }) => {
  const client = clients.get(id);
  if (!client) throw new Failure('The connection has ended; connect again.');
  client.receive(command);
  return null;
};

/** A session with no tab takes the user's active one, as for any tool, or opens one if that is no web page. */
async function snippetTab({ caller }: Job, tabId: string | undefined): Promise<OpenTab> {
  const session = sessionOf(caller);
  if (tabId || session.current) return resolveTab(caller, tabId);
  const active = await resolveTab(caller, undefined).catch(() => undefined);
  if (active && !isClosedToExtensions(urlOf(active))) return active;
  makeCurrent(session, await openBackgroundTab(caller));
  return resolveTab(caller, undefined);
}

export const relayTab: Handler<'relayTab'> = async ({ tabId, targetId }, job) => {
  const own = [...clients.values()].filter(({ peer }) => peer.job.caller.session === job.caller.session);
  const page = own.flatMap((client) => client.shownPages()).find(({ info }) => info?.targetId === targetId);
  const found = targetId ? await getTab(page?.tab.id) : await snippetTab(job, tabId);
  if (!found) throw new Failure('That page is closed.');
  return inTab(job, found, { access: 'code', skipsQueue: true }, async (task) => {
    const { targetInfo } = await task.send('Target.getTargetInfo');
    for (const client of own) void client.include(found.id);
    return { tab: (await task.info()).tab, targetId: targetInfo.targetId };
  });
};
