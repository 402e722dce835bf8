import { isToken, TOKEN_RULE } from '../envelope.ts';

/** The extension's config.json. */
export interface ExtensionConfig {
  port?: number;
  token?: string;
  name?: string;
  /** Set only in the managed browser's private copy. */
  managed?: boolean;
}

/** Throws if it is invalid. The message never quotes the text, which holds the token. */
export function parseConfig(text: string): ExtensionConfig {
  let config: unknown;
  try {
    config = JSON.parse(text.trim());
  } catch {}
  if (typeof config !== 'object' || !config || Array.isArray(config)) throw new Error('it is not a JSON object');
  const { port, token, name } = config as Record<string, unknown>;
  if (port !== undefined && !(typeof port === 'number' && Number.isInteger(port) && port >= 1 && port <= 65535))
    throw new Error('"port" must be a number from 1 to 65535');
  if (token !== undefined && token !== '' && !isToken(token)) throw new Error(`"token" must be ${TOKEN_RULE}`);
  if (name !== undefined && typeof name !== 'string') throw new Error('"name" must be text');
  return config;
}
