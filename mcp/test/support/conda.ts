import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE } from '../../scripts/packages.ts';

/** The folder of a conda-forge package's programs. It is installed on first use, for this system or for Windows. */
export function condaInstalled(name: string, version: string, platform?: 'win-64'): string {
  const prefix = join(CACHE, ['conda', name, version, platform].filter(Boolean).join('-'));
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
    const source = ['--override-channels', '-c', 'conda-forge', ...(platform ? ['--platform', platform] : [])];
    execFileSync('micromamba', ['create', '-q', '-y', '-p', prefix, ...source, `${name}=${version}`]);
    writeFileSync(complete, '');
  }
  return platform ? prefix : join(prefix, 'bin');
}
