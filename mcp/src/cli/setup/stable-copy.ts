// Package managers and hosts move and wipe their folders, while Chrome and MCP clients remember a path. They get a copy.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { EXTENSION_FOLDER, type Install, SERVER_FILE, stableCopyIn, thisInstallKind } from '../../base/install.ts';
import { type Settings, VERSION } from '../../base/settings.ts';
import { pairExtension } from '../../hub/pairing.ts';
import { shellLine } from '../shell-line.ts';

/** The extension reloads when its files change, so only changed ones are written, and each one whole. */
function mirrorFile(from: string, to: string): void {
  const bytes = readFileSync(from);
  if (existsSync(to) && readFileSync(to).equals(bytes)) return;
  mkdirSync(dirname(to), { recursive: true, mode: 0o700 });
  const tempPath = `${to}.${process.pid}.tmp`;
  writeFileSync(tempPath, bytes);
  renameSync(tempPath, to);
}

function mirrorFolder(from: string, to: string): void {
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    if (entry.name.startsWith('config.json')) continue;
    (entry.isDirectory() ? mirrorFolder : mirrorFile)(join(from, entry.name), join(to, entry.name));
  }
}

/** The paths to give to Chrome and to clients. A clone is used where it is. */
export function stableInstall({ home }: Settings): Install {
  const kind = thisInstallKind();
  if (kind === 'clone') return { server: SERVER_FILE, extension: EXTENSION_FOLDER };
  const copy = stableCopyIn(home);
  mirrorFolder(EXTENSION_FOLDER, copy.extension);
  mirrorFile(SERVER_FILE, copy.server);
  return { server: kind === 'package' ? SERVER_FILE : copy.server, extension: copy.extension };
}

/**
 * Brings the copy up to this version. An older install that is still around leaves it alone. A package waits for `setup`
 * to make the copy, and a plugin or a bundle makes it by itself.
 */
export function refreshStableCopy(settings: Settings): void {
  const kind = thisInstallKind();
  if (kind === 'clone') return;
  const manifest = join(stableCopyIn(settings.home).extension, 'manifest.json');
  try {
    const isDue = existsSync(manifest)
      ? VERSION.localeCompare(JSON.parse(readFileSync(manifest, 'utf8')).version, 'en', { numeric: true }) >= 0
      : kind === 'hosted';
    if (!isDue) return;
    const { server, extension } = stableInstall(settings);
    if (kind === 'hosted') pairExtension(extension, { command: shellLine(['node', server]) });
  } catch {
    // The copy cannot be read or written. The hub then reports no browser or a version mismatch, and names `setup`.
  }
}
