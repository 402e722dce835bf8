// Packages that tests, benchmarks and packing need. They stay out of package.json, pinned, in a cache.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'tmwd-browser-mcp');

/** The `node_modules` folder of packages that need each other, such as `{ react: '18.3.1', 'react-dom': '18.3.1' }`. */
export function installedTogether(dependencies: Record<string, string>): string {
  const pins = Object.entries(dependencies).sort();
  const digest = createHash('sha256').update(JSON.stringify(pins)).digest('hex').slice(0, 10);
  const folder = join(CACHE, `${pins[0]?.join('@').replace('/', '+')}-${digest}`);
  if (!existsSync(folder)) {
    // The folder gets its name only when it is complete, so an interrupted install is never used.
    mkdirSync(CACHE, { recursive: true });
    const draft = mkdtempSync(join(CACHE, 'unfinished-'));
    try {
      writeFileSync(join(draft, 'package.json'), JSON.stringify({ private: true, dependencies }));
      writeFileSync(join(draft, 'load.mjs'), 'export const load = (specifier) => import(specifier);\n');
      execSync('npm install --prefix . --ignore-scripts --no-audit --no-fund --loglevel error', { cwd: draft });
      renameSync(draft, folder);
    } catch (error) {
      rmSync(draft, { recursive: true, force: true });
      if (!existsSync(folder)) throw error;
    }
  }
  return join(folder, 'node_modules');
}

/** The folder of one package. */
export function installed(name: string, version: string): string {
  return join(installedTogether({ [name]: version }), name);
}

/** Imports a package, or the module at `subpath` in it. */
export async function imported(name: string, version: string, subpath = '') {
  const loader = join(installedTogether({ [name]: version }), '..', 'load.mjs');
  const { load } = await import(pathToFileURL(loader).href);
  return load(name + subpath);
}
