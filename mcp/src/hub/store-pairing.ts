// An extension from a store has its own id and makes its own token. The user gives both to `pair` as one code.
import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { isToken } from '../../../assets/src/envelope.ts';
import { isFromStore } from '../../../assets/src/shared/edition.ts';
import { pairedFile, type Settings } from '../base/settings.ts';

export interface StorePairing {
  id: string;
  token: string;
}

/** A code is `ID:TOKEN`. The unpacked extension has none, since it holds the server's token. */
export function parseCode(code: string): StorePairing | undefined {
  const [, id, token] = /^([a-p]{32}):(.*)$/.exec(code.trim()) ?? [];
  return id && isFromStore(id) && isToken(token) ? { id, token } : undefined;
}

/** Read at each use, so that a running hub needs no restart. A line that is not a code lets nobody in. */
export function storePairings(settings: Settings): StorePairing[] {
  try {
    const lines = readFileSync(pairedFile(settings), 'utf8').split('\n');
    return lines.flatMap((line) => parseCode(line) ?? []);
  } catch {
    return [];
  }
}

/** Each browser profile that has the extension has a token of its own. */
export function storeTokens(settings: Settings, origin: string): string[] {
  return storePairings(settings).flatMap(({ id, token }) => (origin === `chrome-extension://${id}` ? [token] : []));
}

export function addStorePairing(settings: Settings, { id, token }: StorePairing): void {
  if (storePairings(settings).some((one) => one.id === id && one.token === token)) return;
  mkdirSync(settings.home, { recursive: true, mode: 0o700 });
  // The line break comes first, since an editor may have left the last line without one.
  appendFileSync(pairedFile(settings), `\n${id}:${token}`, { mode: 0o600 });
}
