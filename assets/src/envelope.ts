export const DEFAULT_PORT = 18765;

export const TOKEN_RULE = '1 to 512 printable ASCII characters with no spaces';

export function isToken(value: unknown): value is string {
  return typeof value === 'string' && /^[!-~]{1,512}$/.test(value);
}
