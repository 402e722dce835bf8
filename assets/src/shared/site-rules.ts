// The user's site rules, as they are stored under `rules` in chrome.storage.local.

/** From the most to the least that an agent may do. */
const LEVELS = ['allow', 'ask', 'read', 'block'] as const;
export type Level = (typeof LEVELS)[number];

export interface SiteRule {
  /** A host, which stands for its subdomains too, with or without a port: `example.com`, `localhost:3000`. */
  pattern: string;
  level: Level;
}

export interface Rules {
  default: Level;
  sites: SiteRule[];
}

/** Chrome's request filter takes 5,000 entries, and a rule needs two. */
export const MAX_RULES = 2000;

export const stricter = (one: Level, other: Level): Level =>
  LEVELS.indexOf(one) > LEVELS.indexOf(other) ? one : other;

export const hostOf = (url: URL): string => url.hostname.replace(/\.+$/, '');

/** Empty if there is none. The server uses this too, and Node 18 may lack `URL.canParse`. */
function hostIn(authority: string): string {
  try {
    return hostOf(new URL(`http://${authority}`));
  } catch {
    return '';
  }
}

/** Takes what people type: `*.Example.com`, `https://example.com/login`, `例子.中国`. Undefined if it has no host. */
export function toPattern(typed: string): string | undefined {
  const authority = typed
    .trim()
    .replace(/^[\w*]+:\/\//, '')
    .replace(/[/?#].*/, '')
    .replace(/^\*?\./, '');
  if (/[\s*@]/.test(authority)) return undefined;
  const host = hostIn(authority);
  const port = /:(\d+)$/.exec(authority)?.[1];
  if (!/^([\w-]+(\.[\w-]+)*|\[[\da-f:]+\])$/.test(host)) return undefined;
  return port ? `${host}:${Number(port)}` : host;
}

/** An unknown level counts as Block, so that a downgrade from a release with more levels allows nothing new. */
const toLevel = (stored: unknown): Level => LEVELS.find((level) => level === stored) ?? 'block';

export function parseRules(stored: unknown): Rules {
  const { default: rest = 'allow', sites, ...unknown } = (stored ?? {}) as Partial<Rules>;
  return {
    ...unknown,
    default: toLevel(rest),
    sites: (Array.isArray(sites) ? sites : []).flatMap((site) => {
      const pattern = typeof site?.pattern === 'string' && toPattern(site.pattern);
      return pattern ? [{ ...site, pattern, level: toLevel(site.level) }] : [];
    }),
  };
}

/** The patterns that cover an address, the most specific first. */
export function patternsFor(url: URL): string[] {
  const port = url.port || (/^(https|wss):$/.test(url.protocol) ? '443' : '80');
  const labels = hostOf(url).split('.');
  return labels.map((_, at) => labels.slice(at).join('.')).flatMap((host) => [`${host}:${port}`, host]);
}
