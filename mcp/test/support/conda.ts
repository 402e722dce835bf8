import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE } from '../support/index.ts';

/** The `bin` folder of a conda-forge package, which is installed on first use. */
export function condaInstalled(name: string, version: string): string {
  const prefix = join(CACHE, `conda-${name}-${version}`);
  // An environment holds its own path and cannot be renamed, so a file marks it as complete.
  const complete = join(prefix, 'complete');
  if (!existsSync(complete)) {
    if (spawnSync('micromamba', ['--version']).error) {
      throw new Error(
        'Missing: micromamba. With conda, this line installs it:\nconda install -c conda-forge micromamba',
      );
    }
    console.error(`Installing ${name} ${version} in ${prefix}`);
    rmSync(prefix, { recursive: true, force: true });
    const source = ['--override-channels', '-c', 'conda-forge'];
    execFileSync('micromamba', ['create', '-q', '-y', '-p', prefix, ...source, `${name}=${version}`]);
    writeFileSync(complete, '');
  }
  return join(prefix, 'bin');
}
