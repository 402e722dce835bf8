// The token's file, and the config.json from which an extension learns it.
import { randomBytes } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isToken, TOKEN_RULE } from '../../../assets/src/envelope.ts';
import { type ExtensionConfig, parseConfig } from '../../../assets/src/shared/config.ts';
import { messageOf } from '../../../assets/src/shared/failure.ts';
import { EXTENSION_FOLDER, extensionToLoad } from '../base/install.ts';
import { type Settings, tokenFile } from '../base/settings.ts';
import { errorCode } from '../base/system-error.ts';
import { ConnectionError } from './connection-error.ts';

export const tokenSource = (settings: Settings): string =>
  settings.token ? 'TMWD_TOKEN or --token' : tokenFile(settings);

/** Writes a private temporary file for `publish` to put in place, so that no reader sees half a file. */
function writeWhole(path: string, text: string, publish: (tempPath: string, path: string) => void): void {
  const tempPath = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(tempPath, text, { mode: 0o600 });
    publish(tempPath, path);
  } finally {
    rmSync(tempPath, { force: true });
  }
}

/** A hard link never replaces a file, so processes that start together all read the token of the first. */
function publishUnlessPresent(tempPath: string, path: string): void {
  try {
    linkSync(tempPath, path);
  } catch {
    // Some file systems have no links.
    if (!existsSync(path)) renameSync(tempPath, path);
  }
}

/** The token that the user gave, else the one kept in `TMWD_HOME`, which is made on first use. */
export function ensureToken(settings: Settings): string {
  if (settings.token) return settings.token;
  const path = tokenFile(settings);
  let token: string;
  try {
    if (!existsSync(path)) {
      mkdirSync(settings.home, { recursive: true, mode: 0o700 });
      writeWhole(path, `${randomBytes(32).toString('hex')}\n`, publishUnlessPresent);
    }
    token = readFileSync(path, 'utf8').trim();
  } catch (error) {
    throw new ConnectionError(
      'token',
      `Cannot keep the token in ${path}: ${messageOf(error)}. Set TMWD_HOME to a folder you can write to, or set TMWD_TOKEN.`,
    );
  }
  if (isToken(token)) return token;
  throw new ConnectionError(
    'token',
    `The token file ${path} is damaged: it must hold ${TOKEN_RULE}. Repair it, or delete it to get a new token.`,
  );
}

/** Writes the values into an extension folder's config.json, and keeps its other keys. */
export function pairExtension(folder: string, values: ExtensionConfig): void {
  const path = join(folder, 'config.json');
  try {
    const old = existsSync(path) ? parseConfig(readFileSync(path, 'utf8')) : {};
    const config = { ...old, ...values };
    if (JSON.stringify(config) === JSON.stringify(old)) return;
    writeWhole(path, `${JSON.stringify(config, null, 2)}\n`, renameSync);
  } catch (error) {
    throw new ConnectionError(
      'extension',
      errorCode(error)
        ? `Cannot write ${path}: ${messageOf(error)}. Paste the token into the extension's popup instead.`
        : `${path} is damaged: ${messageOf(error)}. Repair it, or delete it and it is written anew.`,
    );
  }
}

/** Pairs the extension to load, unless a token is given or another home may share it. Gives any error's text. */
export function pairDefaultInstall(settings: Settings): string | undefined {
  const folder = extensionToLoad(settings.home);
  const belongsToHome = settings.isDefaultHome || folder !== EXTENSION_FOLDER;
  if (!belongsToHome || settings.token || !existsSync(join(folder, 'manifest.json'))) return;
  try {
    pairExtension(folder, { port: settings.port, token: ensureToken(settings) });
  } catch (error) {
    return messageOf(error);
  }
}
