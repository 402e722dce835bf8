// Where this copy of the product is. Everything is found from the built server file.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** In MCP's `serverInfo`, in a client's configuration, and as a skill. */
export const SERVER_NAME = 'tmwd-browser';
export const SERVER_FILE: string = fileURLToPath(import.meta.url);
export const EXTENSION_FOLDER: string = fileURLToPath(new URL('../assets/tmwd_cdp_bridge', import.meta.url));

/**
 * A `clone` stays where it is. A `package` is wiped at each upgrade, and a `temporary` one at any time. A `hosted` one
 * is a plugin or a bundle: its host moves or wipes it, and its user has no reason to run `setup`.
 */
export type InstallKind = 'clone' | 'package' | 'temporary' | 'hosted';

/** `root` is the folder that holds `mcp`. */
export function installKind(root: string, exists: (path: string) => boolean = existsSync): InstallKind {
  const folders = root.split(/[\\/]/);
  // Claude Code keeps a plugin in cache/MARKETPLACE/PLUGIN/VERSION. Only a bundle has a manifest at its top.
  const isPlugin = folders.at(-4) === 'cache' && folders.at(-2) === SERVER_NAME;
  if (isPlugin || exists(join(root, 'manifest.json'))) return 'hosted';
  if (!folders.includes('node_modules')) return 'clone';
  // The folders of npx, pnpm dlx and bunx.
  return folders.some((name) => /^(_npx|dlx|dlx-.*|bunx-.*)$/.test(name)) ? 'temporary' : 'package';
}

export const thisInstallKind = (): InstallKind => installKind(dirname(dirname(SERVER_FILE)));

export interface Install {
  server: string;
  extension: string;
}

/** The copy in `TMWD_HOME`. It is laid out like the package, so that its server finds the extension beside it. */
export const stableCopyIn = (home: string): Install => ({
  server: join(home, 'app', 'mcp', basename(SERVER_FILE)),
  extension: join(home, 'app', 'assets', basename(EXTENSION_FOLDER)),
});

/** The folder that the user loads in the browser, if they have not run `setup`. */
export const extensionToLoad = (home: string): string =>
  thisInstallKind() === 'hosted' ? stableCopyIn(home).extension : EXTENSION_FOLDER;
