import type { RequestEntry } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { MASK, maskHeaders, maskText, maskUrl } from '../../shared/secrets.ts';
import type { Request } from '../cdp/network-log.ts';
import { onTab } from '../frames/on-tab.ts';
import { ignore } from '../platform/async.ts';
import { browser } from '../platform/platform.ts';
import { admitLogs, admitTab, admitUrl, isBlocked, isClosedOnAPort } from '../policy/gate.ts';
import type { Handler } from '../tabs/handler.ts';
import { infoOfTab, urlOf } from '../tabs/info.ts';
import { applyGrants } from '../tabs/permissions.ts';
import { resolveTab } from '../tabs/resolve.ts';
import { sessionOf, sessions } from '../tabs/sessions.ts';

const entryOf = ({ id, method, url, type, status }: Request): RequestEntry => ({
  id,
  method,
  url: maskUrl(url),
  type,
  status,
});

/** A file: page can load any file as a script or a style, and the log would give its text. */
const mayShow = ({ url, from }: Request): boolean => !isBlocked(url) && !isBlocked(from) && !url.startsWith('file:');

export const consoleLog: Handler<'consoleLog'> = (params, call) =>
  onTab(call, params, { access: 'read', skipsQueue: true }, async ({ tab }) => {
    admitLogs(tab.id);
    return tab.console.entries;
  });

export const networkLog: Handler<'networkLog'> = (params, call) =>
  onTab(call, params, { access: 'read', skipsQueue: true }, async ({ tab }) => {
    admitLogs(tab.id);
    return tab.network.all().filter(mayShow).map(entryOf);
  });

export const requestDetail: Handler<'requestDetail'> = ({ request: wanted, ...params }, call) =>
  onTab(call, params, { access: 'read' }, async (context) => {
    admitLogs(context.tab.id);
    const all = context.tab.network.all();
    const id = /^r?\d+$/.test(wanted) ? `r${wanted.replace('r', '')}` : undefined;
    const request = all.filter(mayShow).findLast((one) => (id ? one.id === id : one.url.includes(wanted)));
    if (!request)
      throw new Failure(
        `No logged request has the id or the URL ${JSON.stringify(wanted)}; browser_logs kind=network lists them.`,
      );
    const { requestId, sessionId, body, requestHeaders, responseHeaders } = request;
    const isLastHop = all.findLast((one) => one.requestId === requestId) === request;
    const response = isLastHop
      ? await context.send('Network.getResponseBody', { requestId }, { sessionId }).catch(ignore)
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

export const cookies: Handler<'cookies'> = async ({ url, reveal, tabId }, call) => {
  const address = url ?? urlOf(await resolveTab(call.caller, tabId));
  // A session cookie is the power to act on the site.
  await admitUrl(call, address, reveal ? 'code' : 'read');
  const { href } = webAddress(address);
  return (await browser.cookies.getAll({ url: href }))
    .filter(({ domain }) => !isClosedOnAPort(call.caller, domain))
    .map(({ name, value, domain, path, httpOnly, secure, expirationDate }) => ({
      name,
      value: reveal ? value : MASK,
      domain,
      path,
      httpOnly,
      secure,
      expires: expirationDate ? new Date(expirationDate * 1000).toISOString() : undefined,
    }));
};

export const allow: Handler<'allow'> = async ({ permission, tabId }, call) => {
  const { caller } = call;
  const tab = await resolveTab(caller, tabId);
  await admitTab(call, tab, 'input');
  const { protocol, hostname, port } = webAddress(urlOf(tab));
  const pattern = `${protocol}//${hostname}:${port || (protocol === 'https:' ? 443 : 80)}/*`;
  const { grants } = sessionOf(caller);
  if (!grants.some((grant) => grant.permission === permission && grant.pattern === pattern))
    grants.push({ permission, pattern });
  sessions.save();
  await applyGrants();
  return infoOfTab(tab);
};
