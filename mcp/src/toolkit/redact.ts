// Masks secrets in everything that is sent to an agent.

import { readFileSync } from 'node:fs';
import { type Settings, tokenFile } from '../base/settings.ts';
import { isRecord, wellFormed } from '../base/values.ts';
import { storePairings } from '../hub/store-pairing.ts';

/** Local LLM servers take keys like `none`, and masking those would mangle ordinary text. */
const MIN_SECRET_LENGTH = 8;

function keptToken(settings: Settings): string | undefined {
  try {
    return readFileSync(tokenFile(settings), 'utf8').trim();
  } catch {
    return undefined;
  }
}

/**
 * A copy of a text or a JSON value with the tokens and the LLM key masked, and with well-formed Unicode. The tokens
 * are read at each use, since `pair` and `setup` can change them while a server runs.
 */
export function redact<Value>(value: Value, settings: Settings): Value {
  const storeTokens = storePairings(settings).map(({ token }) => token);
  const secrets = [settings.token ?? keptToken(settings), ...storeTokens, settings.llm.apiKey].filter(
    (secret): secret is string => secret !== undefined && secret.length >= MIN_SECRET_LENGTH,
  );
  const clean = (text: string): string =>
    wellFormed(secrets.reduce((rest, secret) => rest.replaceAll(secret, '[secret]'), text));
  const walk = (part: unknown): unknown => {
    if (typeof part === 'string') return clean(part);
    if (Array.isArray(part)) return part.map(walk);
    if (!isRecord(part)) return part;
    return Object.fromEntries(Object.entries(part).map(([key, item]) => [clean(key), walk(item)]));
  };
  return walk(value) as Value;
}
