// Reads the extension's config.json.

import { isToken, TOKEN_RULE } from '../envelope.ts';

/** The extension's config.json. */
export interface ExtensionConfig {
  port?: number;
  token?: string;
  name?: string;
  /** What runs the server from any folder. `setup` writes it, for the commands that the popup shows. */
  command?: string;
  /** Set only in the managed browser's private copy. */
  managed?: boolean;
}

const JSON_MISTAKES: [RegExp, string][] = [
  [/\/[/*]/, 'a comment'],
  [/,\s*[}\]]/, 'a trailing comma'],
  [/['‘’“”，：]/, 'a single or curly quote, or a full-width comma or colon'],
];

/** Throws the mistake and its place. The parser's own message is not used, because it can quote a secret. */
export function parseJsonObject(text: string): Record<string, unknown> {
  const json = text.replace(/^\uFEFF/, '');
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    const outsideStrings = json.replace(/"(?:[^"\\\n]|\\.)*"/g, (string) => '"'.repeat(string.length));
    const [pattern, mistake = 'a syntax error'] = JSON_MISTAKES.find(([one]) => one.test(outsideStrings)) ?? [];
    const at = pattern ? outsideStrings.search(pattern) : Number(/at position (\d+)/.exec(String(error))?.[1]);
    const lines = json.slice(0, at).split('\n');
    const place = at >= 0 ? ` at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}` : '';
    throw new Error(`it is not valid JSON: ${mistake}${place}`);
  }
  if (typeof value !== 'object' || !value || Array.isArray(value)) throw new Error('it is not a JSON object');
  return value as Record<string, unknown>;
}

/** Throws if it is invalid. The message never quotes the text, which holds the token. */
export function parseConfig(text: string): ExtensionConfig {
  const config = parseJsonObject(text);
  const { port, token, name } = config;
  if (port !== undefined && !(typeof port === 'number' && Number.isInteger(port) && port >= 1 && port <= 65535))
    throw new Error('"port" must be a number from 1 to 65535');
  if (token !== undefined && token !== '' && !isToken(token)) throw new Error(`"token" must be ${TOKEN_RULE}`);
  if (name !== undefined && typeof name !== 'string') throw new Error('"name" must be text');
  return config;
}
