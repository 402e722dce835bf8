// Decides which paths an agent may read or write. A page can talk an agent into asking for anything.
import { existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { Failure } from '../../../assets/src/shared/failure.ts';
import { EXTENSION_FOLDER, SERVER_FILE } from '../base/install.ts';
import { type Settings, tokenFile } from '../base/settings.ts';

const MAX_LINKS = 40;
/** Any one of these marks a folder as the user data of a Chromium or a Firefox, wherever it lies. */
const PROFILE_MARKS = ['Local State', 'Last Version', 'SingletonLock', 'key4.db'];
/** Together these mark a paired copy of the extension, whose config.json holds the token. */
const EXTENSION_MARKS = ['manifest.json', 'worker.js', 'page.js', 'config.json'];

/** Folders that the system hides by other means than a dot, or whose files are no files. */
function systemFolders(): string[] {
  if (process.platform === 'win32') return [join(homedir(), 'AppData')];
  if (process.platform !== 'darwin') return ['/proc', '/sys', '/dev'];
  const names = ['Application Support', 'Containers', 'Cookies', 'Keychains', 'LaunchAgents', 'Safari'];
  return ['/dev', ...names.map((name) => join(homedir(), 'Library', name))];
}

/** A server file that was copied out alone has no folder of its own. */
const installFolder = (): string => (existsSync(EXTENSION_FOLDER) ? dirname(dirname(SERVER_FILE)) : SERVER_FILE);

const foldCase = (path: string): string => (process.platform === 'linux' ? path : path.toLowerCase());

export function isWithin(folder: string, path: string): boolean {
  return foldCase(path + sep).startsWith(foldCase(folder.endsWith(sep) ? folder : folder + sep));
}

function entryAt(path: string): ReturnType<typeof lstatSync> {
  try {
    return lstatSync(path);
  } catch {
    return undefined;
  }
}

/** Where a path leads once links are followed, also when its end does not exist yet. */
export function followLinks(path: string, linksLeft = MAX_LINKS): string {
  try {
    return realpathSync.native(path);
  } catch {
    if (dirname(path) === path) return path;
    const folder = followLinks(dirname(path), linksLeft);
    const here = join(folder, basename(path));
    if (!entryAt(here)?.isSymbolicLink()) return here;
    if (linksLeft === 0) throw new Failure(`${path} is a loop of links. Use another path.`);
    return followLinks(resolve(folder, readlinkSync(here)), linksLeft - 1);
  }
}

/** A path and all the folders above it. */
const lineOf = (path: string): string[] => (dirname(path) === path ? [path] : [path, ...lineOf(dirname(path))]);

const liesIn = (folder: string, path: string): boolean => isWithin(folder, path) || isWithin(followLinks(folder), path);

function denialReason(path: string, settings: Settings): string | undefined {
  if (settings.allowPaths.some((folder) => liesIn(folder, path))) return undefined;
  if (liesIn(settings.home, path)) return 'is in TMWD_HOME';
  if (liesIn(installFolder(), path)) return "is in this tool's own install folder";
  // The folder for files was chosen by the user or the system, so what lies above it is not held against it.
  const chosen = [settings.filesDir, followLinks(settings.filesDir)].find((folder) => isWithin(folder, path));
  for (const part of lineOf(path)) {
    if (chosen !== undefined && isWithin(part, chosen)) break;
    if (basename(part).startsWith('.')) return `is hidden (${basename(part)})`;
    if (systemFolders().some((folder) => foldCase(folder) === foldCase(part))) return `is in a system folder (${part})`;
    if (PROFILE_MARKS.some((mark) => entryAt(join(part, mark)))) return `is in a browser profile (${part})`;
  }
  return undefined;
}

/** Takes an absolute path and gives the place that it really leads to. Throws a `Failure` when that is off limits. */
export function guardPath(path: string, settings: Settings): string {
  const real = followLinks(path);
  const isExtension = (folder: string): boolean => EXTENSION_MARKS.every((mark) => existsSync(join(folder, mark)));
  if (liesIn(tokenFile(settings), real) || lineOf(real).some(isExtension)) {
    throw new Failure(`Refused: ${path} belongs to the pairing of this tool with the browser. Use another path.`);
  }
  // Both ends count: ~/.bashrc is often a link to an ordinary folder, and an ordinary name may link to ~/.ssh.
  const direct = denialReason(path, settings);
  const behind = direct === undefined && real !== path ? denialReason(real, settings) : undefined;
  if (direct === undefined && behind === undefined) return real;
  throw new Failure(
    `Refused: ${path} ${direct ?? `leads to ${real}, which ${behind}`}. ` +
      'Use an ordinary folder, or ask the user to add this one to TMWD_ALLOW_PATHS.',
  );
}
