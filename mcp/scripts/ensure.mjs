// Gets what a script needs: `node ensure.mjs packages chromium`. Plain JavaScript, as it runs before any install.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** For each need, the Debian package and the programs that meet it. */
const PROGRAMS = {
  browser: ['chromium', ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge']],
  chromium: ['chromium', ['chromium']],
  xvfb: ['xvfb', ['Xvfb']],
  xdotool: ['xdotool', ['xdotool']],
  wine: ['wine', ['wine']],
};

const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), 'utf8'));
const isOnPath = (program) =>
  (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)));

function run(line) {
  console.error(`$ ${line}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  if (spawnSync(line, { cwd: root, env, shell: true, stdio: ['ignore', 2, 2] }).status !== 0) process.exit(1);
}

function ensurePackages() {
  const isInstalled = ([name, version]) =>
    existsSync(join(root, 'node_modules', name, 'package.json')) &&
    readJson('node_modules', name, 'package.json').version === version;
  if (!Object.entries(readJson('package.json').devDependencies).every(isInstalled)) {
    run('npm ci --include=dev --no-audit --no-fund');
  }
}

function ensurePrograms(needs) {
  const missing = needs
    .map((need) => PROGRAMS[need])
    .filter(([name, programs]) => !(name === 'chromium' && process.env.TMWD_BROWSER) && !programs.some(isOnPath))
    .map(([name]) => name);
  if (missing.length === 0) return;
  const install = `apt-get install -y ${missing.join(' ')}`;
  if (process.getuid() === 0 && isOnPath('apt-get')) return run(`apt-get update && ${install}`);
  console.error(
    `Missing: ${missing.join(', ')}. On Debian, this line installs it:\nsudo apt-get update && sudo ${install}`,
  );
  process.exit(1);
}

const needs = process.argv.slice(2);
if (process.platform === 'linux') ensurePrograms(needs.filter((need) => need !== 'packages'));
if (needs.includes('packages')) ensurePackages();
