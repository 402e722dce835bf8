// A package manager moves and wipes its folders, while Chrome and MCP clients remember a path. They get a copy.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { EXTENSION_FOLDER, SERVER_FILE } from '../../base/install.ts';
import { type Settings, VERSION } from '../../base/settings.ts';

export interface Install {
  server: string;
  extension: string;
}

const folders = SERVER_FILE.split(sep);
const isPackage = folders.includes('node_modules');
/** The temporary folders of npx, pnpm dlx and bunx. */
const isTemporary = folders.some((name) => /^(_npx|dlx|dlx-.*|bunx-.*)$/.test(name));

/** Laid out like the package, so that the copied server finds the extension beside it. */
const copyIn = (home: string): Install => ({
  server: join(home, 'app', 'mcp', basename(SERVER_FILE)),
  extension: join(home, 'app', 'assets', basename(EXTENSION_FOLDER)),
});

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
  if (!isPackage) return { server: SERVER_FILE, extension: EXTENSION_FOLDER };
  const copy = copyIn(home);
  mirrorFolder(EXTENSION_FOLDER, copy.extension);
  mirrorFile(SERVER_FILE, copy.server);
  return { server: isTemporary ? copy.server : SERVER_FILE, extension: copy.extension };
}

/** Brings the copy that `setup` made up to this version. An older package that is still around leaves it alone. */
export function refreshStableCopy(settings: Settings): void {
  if (!isPackage) return;
  try {
    const { version } = JSON.parse(readFileSync(join(copyIn(settings.home).extension, 'manifest.json'), 'utf8'));
    if (VERSION.localeCompare(version, 'en', { numeric: true }) >= 0) stableInstall(settings);
  } catch {
    // There is no copy, or it cannot be written. A version mismatch is then reported by the hub, and names `setup`.
  }
}
