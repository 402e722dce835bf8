import { createHash } from 'node:crypto';
import { cpSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { ExtensionConfig } from '../../../assets/src/shared/config.ts';
import { Failure } from '../../../assets/src/shared/failure.ts';
import { EXTENSION_FOLDER } from '../base/install.ts';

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

  // A profile goes on running the worker that it cached, whatever the version says, until the script's name changes.
  const worker = join(folder, 'worker.js');
  const name = `worker-${createHash('sha256').update(readFileSync(worker)).digest('hex').slice(0, 12)}.js`;
  renameSync(worker, join(folder, name));
  const manifestPath = join(folder, 'manifest.json');
  const manifest = JSON.parse(readFileSync(manifestPath, 'utf8')) as { background: object };
  writeFileSync(
    manifestPath,
    JSON.stringify({ ...manifest, background: { ...manifest.background, service_worker: name } }),
  );
}
