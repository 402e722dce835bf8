import type { RequestEntry } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { MASK, maskHeaders, maskText, maskUrl } from '../../shared/secrets.ts';
import { infoOfTab, urlOf } from '../browser/info.ts';
import { applyGrants } from '../browser/permissions.ts';
import { resolveTab } from '../browser/resolve.ts';
import { ignore } from '../job.ts';
import { sessionOf, sessions } from '../state/sessions.ts';
import type { Request } from '../tab/network.ts';
import { onTab } from '../task/on-tab.ts';
import type { Handler } from './handler.ts';

const entryOf = ({ id, method, url, type, status }: Request): RequestEntry => ({
  id,
  method,
  url: maskUrl(url),
  type,
  status,
});

export const consoleLog: Handler<'consoleLog'> = (params, job) =>
  onTab(job, params, { access: 'read', skipsQueue: true }, async ({ tab }) => tab.console.entries);

export const networkLog: Handler<'networkLog'> = (params, job) =>
  onTab(job, params, { access: 'read', skipsQueue: true }, async ({ tab }) => tab.network.all().map(entryOf));

export const requestDetail: Handler<'requestDetail'> = ({ request: wanted, ...params }, job) =>
  onTab(job, params, { access: 'read' }, async (task) => {
    const all = task.tab.network.all();
    const id = /^r?\d+$/.test(wanted) ? `r${wanted.replace('r', '')}` : undefined;
    const request = all.findLast((one) => (id ? one.id === id : one.url.includes(wanted)));
    if (!request)
      throw new Failure(
        `No logged request has the id or the URL ${JSON.stringify(wanted)}; browser_logs kind=network lists them.`,
      );
    const { requestId, sessionId, body, requestHeaders, responseHeaders } = request;
    const isLastHop = all.findLast((one) => one.requestId === requestId) === request;
    const response = isLastHop
      ? await task.send('Network.getResponseBody', { requestId }, { sessionId }).catch(ignore)
      : undefined;
    return {
      ...entryOf(request),
      requestHeaders: maskHeaders(requestHeaders),
      responseHeaders: maskHeaders(responseHeaders),
      requestBody: body && maskText(body),
      responseBody:
        response &&
        (response.base64Encoded ? `(${atob(response.body).length} bytes that are not text)` : maskText(response.body)),
    };
  });

function webAddress(url: string): URL {
  if (!URL.canParse(url) || !url.startsWith('http'))
    throw new Failure(`${url.slice(0, 80) || 'The tab'} is not a web site; give a tab or an address that is.`);
  return new URL(url);
}

export const cookies: Handler<'cookies'> = async ({ url, reveal, tabId }, { caller }) => {
  const { href } = webAddress(url ?? urlOf(await resolveTab(caller, tabId)));
  return (await chrome.cookies.getAll({ url: href })).map(
    ({ name, value, domain, path, httpOnly, secure, expirationDate }) => ({
      name,
      value: reveal ? value : MASK,
      domain,
      path,
      httpOnly,
      secure,
      expires: expirationDate ? new Date(expirationDate * 1000).toISOString() : undefined,
    }),
  );
};

export const allow: Handler<'allow'> = async ({ permission, tabId }, { caller }) => {
  const tab = await resolveTab(caller, tabId);
  const { protocol, hostname, port } = webAddress(urlOf(tab));
  const pattern = `${protocol}//${hostname}:${port || (protocol === 'https:' ? 443 : 80)}/*`;
  const { grants } = sessionOf(caller);
  if (!grants.some((grant) => grant.permission === permission && grant.pattern === pattern))
    grants.push({ permission, pattern });
  sessions.save();
  await applyGrants();
  return infoOfTab(tab);
};
