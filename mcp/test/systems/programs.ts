// The programs of this tier. Each is installed into the tests' cache on first use.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, installed } from '../../scripts/packages.ts';
import { condaInstalled } from '../support/conda.ts';

export const windowsNode = (): string => join(condaInstalled('nodejs', '20.20.0', 'win-64'), 'node.exe');

export const claudeCode = (): string => join(installed('@anthropic-ai/claude-code', '2.1.358'), 'cli-wrapper.cjs');

export const powerShell = (): string => join(condaInstalled('powershell', '7.6.6'), 'pwsh');

/** Debian's own launcher starts the installed Chromium, wherever it is unpacked. */
const LAUNCHER = '#!/bin/sh\nexec "$(dirname "$0")/usr/lib/chromium/chromium" --disable-dev-shm-usage "$@"\n';

/** The oldest Chromium that Debian offers, unpacked beside the installed one. Debian drops old ones, so none is pinned. */
export function olderChromium(): { binary: string; version: string } {
  const offers = execFileSync('apt-cache', ['madison', 'chromium'], { encoding: 'utf8' });
  // The newest comes first.
  const release = [...offers.matchAll(/\| (\S+) \|.* Packages$/gm)].at(-1)?.[1];
  if (!release) throw new Error('apt knows of no Chromium. This line gets its lists:\nsudo apt-get update');
  const version = release.replace(/-.*/, '');
  const folder = join(CACHE, `chromium-${version}`);
  if (!existsSync(folder)) {
    console.error(`Unpacking Chromium ${version} in ${folder}`);
    mkdirSync(CACHE, { recursive: true });
    const cwd = mkdtempSync(join(CACHE, 'unfinished-'));
    try {
      execFileSync('apt-get', ['download', `chromium=${release}`, `chromium-common=${release}`], {
        cwd,
        stdio: 'pipe',
      });
      for (const archive of readdirSync(cwd)) execFileSync('dpkg', ['-x', archive, 'unpacked'], { cwd });
      writeFileSync(join(cwd, 'unpacked', 'chromium'), LAUNCHER, { mode: 0o755 });
      renameSync(join(cwd, 'unpacked'), folder);
    } finally {
      rmSync(cwd, { recursive: true, force: true });
    }
  }
  return { binary: join(folder, 'chromium'), version };
}
