// The browser-level cookie methods, through chrome.cookies.

import type { Protocol } from 'devtools-protocol';
import { Failure } from '../../shared/failure.ts';
import type { Fields } from '../cdp/send.ts';
import { browser, clock } from '../platform/platform.ts';
import { withoutClosedCookies } from '../policy/cookies.ts';
import { admitCookie } from '../policy/raw.ts';
import type { CallContext } from '../tabs/call-context.ts';

type Cookie = Protocol.Network.CookieParam;

const SAME_SITE = { Strict: 'strict', Lax: 'lax', None: 'no_restriction' } as const;

function described(cookie: chrome.cookies.Cookie): Partial<Protocol.Network.Cookie> {
  const { name, value, domain, path, httpOnly, secure, session, expirationDate: expires = -1 } = cookie;
  const sameSite = (['Strict', 'Lax', 'None'] as const).find((word) => SAME_SITE[word] === cookie.sameSite);
  const partitionKey = cookie.partitionKey as Protocol.Network.CookiePartitionKey | undefined;
  const size = name.length + value.length;
  return { name, value, domain, path, expires, size, httpOnly, secure, session, sameSite, partitionKey };
}

export async function allCookies({ caller }: CallContext): Promise<object> {
  // An empty key asks for the cookies of every partition too.
  const cookies = await browser.cookies.getAll({ partitionKey: {} });
  return withoutClosedCookies(caller, { cookies: cookies.map(described) });
}

function hostOf({ domain, url = '' }: Pick<Cookie, 'domain' | 'url'>): string {
  if (domain) return domain.replace(/^\./, '');
  if (URL.canParse(url)) return new URL(url).hostname;
  throw new Failure('A cookie needs a url or a domain.');
}

const isExpired = ({ expires = -1 }: Cookie): boolean => expires >= 0 && expires * 1000 <= clock.now();

/** Keeps one client from wiping the profile cookie by cookie. */
export class CookieGuard {
  private readonly written = new Set<string>();

  constructor(private readonly shownUrls: () => string[]) {}

  private checkDeletion(cookie: Cookie): void {
    const host = hostOf(cookie);
    const isShown = this.shownUrls().some((url) => URL.canParse(url) && `.${hostOf({ url })}`.endsWith(`.${host}`));
    if (isShown || this.written.has(`${host} ${cookie.name}`)) return;
    throw new Failure(
      `Refused: that would sign the user out of ${host}. A client deletes only cookies that it set, or those of a site that one of its pages shows.`,
    );
  }

  /** Throws if a command would delete cookies that are not this client's to delete. */
  check(method: string, params: Fields): void {
    if (!/^(Network|Storage|Page)\.(set|delete)Cookies?$/.test(method)) return;
    const cookies: Cookie[] = params.cookies ?? [params];
    const deletes = (cookie: Cookie): boolean => method.includes('delete') || isExpired(cookie);
    for (const cookie of cookies.filter(deletes)) this.checkDeletion(cookie);
    for (const cookie of cookies) this.written.add(`${hostOf(cookie)} ${cookie.name}`);
  }
}

export async function setCookies(call: CallContext, cookies: Cookie[]): Promise<void> {
  const urlOf = (cookie: Cookie): string =>
    cookie.url && !cookie.domain ? cookie.url : `${cookie.secure ? 'https' : 'http'}://${hostOf(cookie)}/`;
  for (const cookie of cookies) await admitCookie(call, urlOf(cookie), hostOf(cookie), 'code');
  for (const cookie of cookies) {
    const { name, value, domain, path, secure, httpOnly, sameSite, expires = -1, partitionKey } = cookie;
    await browser.cookies.set({
      url: urlOf(cookie),
      name,
      value,
      // Given a domain, chrome.cookies makes a cookie for its subdomains too, as CDP does only after a dot.
      domain: domain?.startsWith('.') ? domain : undefined,
      path,
      secure,
      httpOnly,
      sameSite: sameSite && SAME_SITE[sameSite],
      expirationDate: expires < 0 ? undefined : Math.max(expires, 1),
      partitionKey,
    });
  }
}
