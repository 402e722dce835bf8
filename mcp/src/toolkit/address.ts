import { Failure } from '../../../assets/src/shared/failure.ts';

const HAS_SCHEME = /^[a-z][a-z\d+.-]*:(?!\d+([/?#]|$))/i;
/** Hosts that rarely have a certificate. */
const LOCAL_HOST = /^(localhost|[\w-]+|\d+(\.\d+){3}|\[[\da-f:]+\]|.+\.(localhost|test|local|internal))$/i;

/** Completes an address as people write it: `example.com`, `localhost:3000/admin`. */
export function completeUrl(given: string): string {
  const text = given.trim();
  const host = text.replace(/^\/\//, '').replace(/(:\d+)?([/?#].*)?$/, '');
  const isBareWord = !/[.:]|^localhost$/.test(text.replace(/[/?#].*/, ''));
  const url = HAS_SCHEME.test(text)
    ? text
    : `${LOCAL_HOST.test(host) ? 'http' : 'https'}://${text.replace(/^\/\//, '')}`;
  try {
    if (HAS_SCHEME.test(text) || (host !== '' && !isBareWord)) return new URL(url).href;
  } catch {
    // Refused below.
  }
  throw new Failure(
    `${JSON.stringify(text.slice(0, 80))} is not an address. Give one like example.com or https://example.com/path.`,
  );
}

/** `back`, `forward` or `reload`, which `navigate` takes in place of an address. */
export const historyMoveOf = (url: string): string | undefined =>
  /^(back|forward|reload)$/.exec(url.trim().toLowerCase())?.[0];
