// Rules about how paths are spelled. Each takes the platform, and none touches the disk.
import { type PlatformPath, posix, win32 } from 'node:path';

type Platform = NodeJS.Platform;

const WINDOWS_DEVICE = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]|conin\$|conout\$)$/i;
const MAC_LIBRARY = ['Application Support', 'Containers', 'Cookies', 'Keychains', 'LaunchAgents', 'Safari'];

export const pathsOf = (platform: Platform): PlatformPath => (platform === 'win32' ? win32 : posix);

export const foldCase = (path: string, platform: Platform): string =>
  platform === 'linux' ? path : path.toLowerCase();

export function isWithin(folder: string, path: string, platform: Platform = process.platform): boolean {
  const { sep } = pathsOf(platform);
  return foldCase(path + sep, platform).startsWith(foldCase(folder.endsWith(sep) ? folder : folder + sep, platform));
}

/** The path itself, then each folder above it. */
export function ancestorsOf(path: string, platform: Platform): string[] {
  const parent = pathsOf(platform).dirname(path);
  return parent === path ? [path] : [path, ...ancestorsOf(parent, platform)];
}

/** `\\host\share`, `\\?\…` or `\\.\…`. Windows sends the user's credentials to any host that a file call names. */
export const isUnc = (path: string, platform: Platform): boolean => platform === 'win32' && /^[\\/]{2}/.test(path);

/**
 * A name in the path that Windows takes for something else: a device, a data stream (`name:stream`), or the same name
 * without its last dots and spaces. Node and Chrome would not open the same file for it.
 */
export function ambiguousName(path: string, platform: Platform): string | undefined {
  if (platform !== 'win32') return undefined;
  const names = path.slice(win32.parse(path).root.length).split(win32.sep);
  return names.find((name) => /:|[. ]$/.test(name) || WINDOWS_DEVICE.test(name));
}

/** Folders of application data that are hidden by other means than a dot, and folders of devices. */
export function systemFolders(platform: Platform, home: string): string[] {
  if (platform === 'win32') return [win32.join(home, 'AppData')];
  if (platform !== 'darwin') return ['/proc', '/sys', '/dev'];
  return ['/dev', ...MAC_LIBRARY.map((name) => posix.join(home, 'Library', name))];
}

/** PowerShell runs the profiles and modules in these. They are in Documents, which OneDrive or a policy can move. */
export const isPowerShellFolder = (path: string, platform: Platform): boolean =>
  platform === 'win32' && /^(windows)?powershell$/i.test(win32.basename(path));

/** Where a desktop application starts a server when it has no project: no place for the user's files. */
export function isLaunchFolder(folder: string, platform: Platform): boolean {
  if (platform !== 'win32') return folder === '/';
  return /^[a-z]:\\((windows|program files( \(x86\))?)(\\|$)|$)|\\appdata\\(?!local\\temp(\\|$))/i.test(folder);
}
