// What the file guard needs to know of a machine, and how links are followed on it.
import { lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { Failure } from '../../../assets/src/shared/failure.ts';
import { ancestorsOf, foldCase, isUnc, isWithin, pathsOf } from './paths.ts';

const MAX_LINKS = 40;

/** Each method gives undefined for a path that does not exist. */
export interface Disk {
  platform: NodeJS.Platform;
  home(): string;
  realPath(path: string): string | undefined;
  /** Also undefined for anything but a link. */
  linkTarget(path: string): string | undefined;
  /** The same for every path to one file or folder. It does not follow a link at the end. */
  identity(path: string): string | undefined;
  /** The names in a folder. */
  list(path: string): string[] | undefined;
}

const orUndefined =
  <Value>(read: (path: string) => Value) =>
  (path: string): Value | undefined => {
    try {
      return read(path);
    } catch {
      return undefined;
    }
  };

export const LOCAL_DISK: Disk = {
  platform: process.platform,
  home: homedir,
  realPath: orUndefined((path) => realpathSync.native(path)),
  linkTarget: orUndefined((path) => readlinkSync(path)),
  list: orUndefined((path) => readdirSync(path)),
  identity: orUndefined((path) => {
    const { dev, ino } = lstatSync(path, { bigint: true });
    // Some network disks give 0 for every file.
    return ino === 0n ? foldCase(path, process.platform) : `${dev}:${ino}`;
  }),
};

const linkLoop = (path: string): Failure => new Failure(`${path} is a loop of links. Use another path.`);

/** Where a path leads once links are followed, also when its end does not exist yet. */
export function followLinks(path: string, disk: Disk = LOCAL_DISK, linksLeft = MAX_LINKS): string {
  const { basename, dirname, join, resolve } = pathsOf(disk.platform);
  const real = disk.realPath(path);
  if (real !== undefined || dirname(path) === path) return real ?? path;
  const folder = followLinks(dirname(path), disk, linksLeft);
  const here = join(folder, basename(path));
  const target = disk.linkTarget(here);
  if (target === undefined) return here;
  if (linksLeft === 0) throw linkLoop(path);
  return followLinks(resolve(folder, target), disk, linksLeft - 1);
}

/** Throws a `Failure` if the path, or a link in it, is a UNC path outside `allowed`. It never touches that path. */
export function refuseUnc(path: string, allowed: string[], disk: Disk = LOCAL_DISK, linksLeft = MAX_LINKS): void {
  const { platform } = disk;
  if (platform !== 'win32') return;
  if (isUnc(path, platform) && !allowed.some((folder) => isWithin(folder, path, platform))) {
    throw new Failure(
      `Refused: ${path} is a network or device path. Use a drive letter, or ask the user to add it to TMWD_ALLOW_PATHS.`,
    );
  }
  const { dirname, relative, resolve } = pathsOf(platform);
  for (const part of ancestorsOf(path, platform).reverse()) {
    const target = disk.linkTarget(part);
    if (target === undefined) continue;
    if (linksLeft === 0) throw linkLoop(path);
    refuseUnc(resolve(dirname(part), target, relative(part, path)), allowed, disk, linksLeft - 1);
    return;
  }
}

/** The identity of a path. For one that does not exist, that of the nearest folder that does, and the names below it. */
export function identityOf(path: string, disk: Disk): string {
  const { basename, dirname } = pathsOf(disk.platform);
  const known = disk.identity(path);
  if (known !== undefined || dirname(path) === path) return known ?? foldCase(path, disk.platform);
  return `${identityOf(dirname(path), disk)}/${foldCase(basename(path), disk.platform)}`;
}
