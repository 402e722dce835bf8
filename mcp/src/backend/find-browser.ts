import { accessSync, constants, statSync } from 'node:fs';
import { win32 } from 'node:path';
import { Failure } from '../../../assets/src/shared/failure.ts';
import { pathsOf } from '../files/paths.ts';

const UNIX_NAMES = [
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  'microsoft-edge-stable',
  'chromium',
  'chromium-browser',
];
const LINUX_PATHS = [
  '/opt/google/chrome/chrome',
  '/opt/microsoft/msedge/msedge',
  '/usr/bin/chromium',
  '/usr/bin/chromium-browser',
];
const MAC_APPS = ['Google Chrome', 'Microsoft Edge', 'Chromium'];
const WINDOWS_PATHS = [
  'Google\\Chrome\\Application\\chrome.exe',
  'Microsoft\\Edge\\Application\\msedge.exe',
  'Chromium\\Application\\chrome.exe',
];

function onPath(names: string[], platform: NodeJS.Platform, env: NodeJS.ProcessEnv): string[] {
  const { join, delimiter, isAbsolute } = pathsOf(platform);
  const folders = (env.PATH ?? '').split(delimiter).filter(isAbsolute);
  const suffixed = (name: string): string => (platform === 'win32' && !/\.exe$/i.test(name) ? `${name}.exe` : name);
  return names.flatMap((name) => folders.map((folder) => join(folder, suffixed(name))));
}

/** Where a browser may be, best first. Desktop MCP clients pass a bare PATH, so the usual places follow it. */
export function browserCandidates(platform: NodeJS.Platform, env: NodeJS.ProcessEnv): string[] {
  if (platform === 'win32') {
    const roots = [
      env.PROGRAMFILES,
      env['PROGRAMFILES(X86)'],
      env.LOCALAPPDATA,
      'C:\\Program Files',
      'C:\\Program Files (x86)',
    ];
    const installed = WINDOWS_PATHS.flatMap((path) => roots.flatMap((root) => (root ? win32.join(root, path) : [])));
    return [...onPath(['chrome', 'msedge'], platform, env), ...installed];
  }
  const inApplications = (app: string): string[] =>
    ['', env.HOME ?? ''].map((root) => `${root}/Applications/${app}.app/Contents/MacOS/${app}`);
  return [
    ...onPath(UNIX_NAMES, platform, env),
    ...(platform === 'darwin' ? MAC_APPS.flatMap(inApplications) : LINUX_PATHS),
  ];
}

function canRun(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** `wanted` is TMWD_BROWSER: a path, or a name on PATH. */
export function findBrowser(wanted: string | undefined): string {
  const { platform, env } = process;
  const candidates =
    wanted === undefined
      ? browserCandidates(platform, env)
      : /[\\/]/.test(wanted)
        ? [wanted]
        : onPath([wanted], platform, env);
  const found = candidates.find(canRun);
  if (found) return found;
  throw new Failure(
    wanted === undefined
      ? 'No Chrome, Edge or Chromium was found. Install one, or set TMWD_BROWSER to its executable.'
      : `TMWD_BROWSER is ${JSON.stringify(wanted)}, which is not a program that can be run. Correct it, or unset it to search for a browser.`,
  );
}
