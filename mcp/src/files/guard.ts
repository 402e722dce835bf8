// Decides which paths an agent may read or write. A page can talk an agent into asking for anything.
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { Failure } from '../../../assets/src/shared/failure.ts';
import { EXTENSION_FOLDER, SERVER_FILE } from '../base/install.ts';
import { FLOWS_FOLDER, PAIRED_FILE, SECRETS_FILE, type Settings } from '../base/settings.ts';
import { type Disk, followLinks, identityOf, LOCAL_DISK, refuseUnc } from './disk.ts';
import { ambiguousName, ancestorsOf, isPowerShellFolder, isWithin, pathsOf, systemFolders } from './paths.ts';

/** Any one of these marks a folder as the user data of a Chromium or a Firefox, wherever it is. */
const PROFILE_FILES = ['Local State', 'Last Version', 'SingletonLock', 'key4.db'];
/** Together these mark a paired copy of the extension, whose config.json holds the token. */
const EXTENSION_FILES = ['manifest.json', 'worker.js', 'page.js', 'config.json'];

/** A server file that was copied out alone has no folder of its own. */
const installFolder = (): string => (existsSync(EXTENSION_FOLDER) ? dirname(dirname(SERVER_FILE)) : SERVER_FILE);

const holds = (folder: string, name: string, disk: Disk): boolean =>
  disk.identity(pathsOf(disk.platform).join(folder, name)) !== undefined;

const isHidden = (path: string, { platform }: Disk): boolean => pathsOf(platform).basename(path).startsWith('.');

/** The Git checkout that `folder` is in, if a hidden folder is above it, as in `.claude/worktrees/NAME`. */
export function checkoutInHiddenFolder(folder: string, disk: Disk = LOCAL_DISK): string | undefined {
  const line = ancestorsOf(folder, disk.platform);
  const at = line.findIndex((one) => holds(one, '.git', disk));
  return at >= 0 && line.slice(at + 1).some((one) => isHidden(one, disk)) ? line[at] : undefined;
}

export class PathGuard {
  /** `workFolder` is where relative paths start. */
  constructor(
    private readonly settings: Pick<Settings, 'home' | 'filesDir' | 'allowPaths'>,
    private readonly workFolder: string,
    private readonly disk: Disk = LOCAL_DISK,
  ) {}

  /** Takes an absolute path and gives it with links followed. Throws a `Failure` when it is not allowed. */
  check(path: string): string {
    const { settings, disk } = this;
    refuseUnc(path, [...settings.allowPaths, settings.filesDir, this.workFolder], disk);
    const ambiguous = ambiguousName(path, disk.platform);
    if (ambiguous) throw new Failure(`Refused: on Windows, "${ambiguous}" is not a plain file name. Use another name.`);
    const real = followLinks(path, disk);
    if (this.holdsToken(real)) {
      throw new Failure(`Refused: ${path} belongs to the pairing of this tool with the browser. Use another path.`);
    }
    if (this.isSecretsOrFlows([path, real])) {
      throw new Failure(
        `Refused: ${path} is the user's ${SECRETS_FILE} or belongs to the saved flows, which no setting opens. Use another path, or browser_flow for a flow.`,
      );
    }
    // Both ends count: ~/.bashrc is often a link to an ordinary folder, and an ordinary name may link to ~/.ssh.
    const direct = this.denialReason(path);
    const behind = direct === undefined && real !== path ? this.denialReason(real) : undefined;
    if (direct === undefined && behind === undefined) return real;
    throw new Failure(
      `Refused: ${path} ${direct ?? `leads to ${real}, which ${behind}`}. ` +
        'Use an ordinary folder, or ask the user to add this one to TMWD_ALLOW_PATHS.',
    );
  }

  private holdsToken(path: string): boolean {
    const { disk } = this;
    const isExtension = (folder: string): boolean => EXTENSION_FILES.every((name) => holds(folder, name, disk));
    const isFile = (name: string): boolean => this.isIn(pathsOf(disk.platform).join(this.settings.home, name), path);
    return ['token', PAIRED_FILE].some(isFile) || ancestorsOf(path, disk.platform).some(isExtension);
  }

  /** secrets.json names commands to run, and a flow lists steps to take, so only the user may write them. */
  private isSecretsOrFlows(spellings: string[]): boolean {
    const { disk } = this;
    const { home } = this.settings;
    const { basename, dirname, join } = pathsOf(disk.platform);
    // The file of pairings is here too, because it may not exist yet.
    const names = [SECRETS_FILE, FLOWS_FOLDER, PAIRED_FILE];
    const flows = join(home, FLOWS_FOLDER);
    // A flow may be a link to a file that is kept elsewhere.
    const places = [
      ...names.map((name) => join(home, name)),
      ...(disk.list(flows) ?? []).map((name) => join(flows, name)),
    ];
    const closed = new Set(places.flatMap((place) => this.identitiesOf(place)));
    const homes = this.identitiesOf(home);
    // A disk may ignore case on any system, and a name that does not exist yet has no identity to show that.
    const isNamed = (part: string): boolean =>
      names.some((name) => name.toUpperCase() === basename(part).toUpperCase()) &&
      homes.includes(identityOf(followLinks(dirname(part), disk), disk));
    return spellings
      .flatMap((path) => ancestorsOf(path, disk.platform))
      .some((part) => closed.has(identityOf(part, disk)) || isNamed(part));
  }

  private denialReason(path: string): string | undefined {
    const { settings, disk } = this;
    const { platform } = disk;
    if (settings.allowPaths.some((folder) => this.spellingAround(folder, path))) return undefined;
    if (this.isIn(settings.home, path)) return 'is in TMWD_HOME';
    if (this.isIn(installFolder(), path)) return "is in this tool's own install folder";
    // The user or the system chose TMWD_FILES_DIR, so the folders above it do not count.
    const filesDir = this.spellingAround(settings.filesDir, path);
    const checkout = this.spellingAround(checkoutInHiddenFolder(this.workFolder, disk), path);
    const system = systemFolders(platform, disk.home()).flatMap((folder) => this.identitiesOf(folder));
    for (const part of ancestorsOf(path, platform)) {
      if (filesDir !== undefined && isWithin(part, filesDir, platform)) break;
      const isAboveCheckout = checkout !== undefined && !isWithin(checkout, part, platform);
      if (isHidden(part, disk) && !isAboveCheckout) return `is hidden (${pathsOf(platform).basename(part)})`;
      if (system.includes(identityOf(part, disk))) return `is in a system folder (${part})`;
      if (isPowerShellFolder(part, platform)) return `is in a folder of PowerShell profiles (${part})`;
      if (PROFILE_FILES.some((name) => holds(part, name, disk))) return `is in a browser profile (${part})`;
    }
    return undefined;
  }

  /** The folder, as written or with links followed, that the path's text starts with. For rules that allow. */
  private spellingAround(folder: string | undefined, path: string): string | undefined {
    if (folder === undefined) return undefined;
    return [folder, followLinks(folder, this.disk)].find((one) => isWithin(one, path, this.disk.platform));
  }

  /** For rules that refuse. It compares identities, since `realpath` keeps an alias such as /System/Volumes/Data. */
  private isIn(folder: string, path: string): boolean {
    const identities = this.identitiesOf(folder);
    return ancestorsOf(path, this.disk.platform).some((part) => identities.includes(identityOf(part, this.disk)));
  }

  private identitiesOf(folder: string): string[] {
    return [folder, followLinks(folder, this.disk)].map((one) => identityOf(one, this.disk));
  }
}
