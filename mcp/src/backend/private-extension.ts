import { createHash } from 'node:crypto';
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { ExtensionConfig } from '../../../assets/src/shared/config.ts';
import { Failure } from '../../../assets/src/shared/failure.ts';
import { EXTENSION_FOLDER } from '../hub/install.ts';

/** Makes the managed browser's own copy of the extension, so that the user's copy keeps its pairing. */
export function copyExtensionForManaged(folder: string, port: number, token: string): void {
  if (!existsSync(join(EXTENSION_FOLDER, 'manifest.json')))
    throw new Failure(
      `The extension is missing from ${EXTENSION_FOLDER}. Install the whole package, not the server file alone.`,
    );
  rmSync(folder, { recursive: true, force: true });
  cpSync(EXTENSION_FOLDER, folder, { recursive: true, filter: (path) => !basename(path).startsWith('config.json') });
  const config: ExtensionConfig = { port, token, name: 'managed', managed: true };
  writeFileSync(join(folder, 'config.json'), JSON.stringify(config), { mode: 0o600 });

  // A profile goes on running the worker that it cached until the extension's version changes.
  const manifestPath = join(folder, 'manifest.json');
  const manifest = JSON.parse(readFileSync(manifestPath, 'utf8')) as { version: string };
  const build = createHash('sha256')
    .update(readFileSync(join(folder, 'worker.js')))
    .digest()
    .readUInt16BE();
  const version = `${manifest.version}.${build}`;
  writeFileSync(manifestPath, JSON.stringify({ ...manifest, version, version_name: manifest.version }));
}
