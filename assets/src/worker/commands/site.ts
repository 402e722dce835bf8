// A site's cookies, and the permissions that an agent may give it.
import { Failure } from '../../shared/failure.ts';
import { MASK } from '../../shared/secrets.ts';
import { browser } from '../platform/platform.ts';
import { admitTab, admitUrl, isClosedOnAPort } from '../policy/gate.ts';
import type { Handler } from '../tabs/handler.ts';
import { infoOfTab, urlOf } from '../tabs/info.ts';
import { applyPermissions } from '../tabs/permissions.ts';
import { resolveTab } from '../tabs/resolve.ts';
import { sessionOf, sessions } from '../tabs/sessions.ts';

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
  await applyPermissions();
  return infoOfTab(tab);
};
