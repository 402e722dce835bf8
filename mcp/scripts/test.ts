// Runs test files one at a time, since most of them start a browser.
// `npm test -- batch cli` runs the files whose paths hold those words; flags such as --test-name-pattern=x go to Node.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join, normalize } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));
const FILE_LIMIT_MS = 300_000;

function testFiles(folder: string): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? testFiles(path) : entry.name.endsWith('.test.ts') ? [path] : [];
  });
}

const words = process.argv.slice(2);
const flags = words.filter((word) => word.startsWith('--'));
const names = words.filter((word) => !word.startsWith('--')).map(normalize);
const matches = (file: string, name: string): boolean => file.includes(name) || join(root, file) === name;
const all = testFiles(join('mcp', 'test')).sort();
const unmatched = names.find((name) => !all.some((file) => matches(file, name)));
if (unmatched !== undefined) {
  console.error(`No test file matches ${unmatched}. There are:\n${all.join('\n')}`);
  process.exit(2);
}

const summary: string[] = [];
for (const file of all.filter((file) => names.length === 0 || names.some((name) => matches(file, name)))) {
  console.log(`\n${file}`);
  const start = Date.now();
  const { status, error } = spawnSync(process.execPath, ['--import', 'tsx', '--test-reporter=spec', ...flags, file], {
    cwd: root,
    stdio: ['ignore', 'inherit', 'inherit'],
    timeout: FILE_LIMIT_MS,
  });
  const seconds = ((Date.now() - start) / 1000).toFixed(1).padStart(6);
  summary.push(`${status === 0 ? 'pass' : 'FAIL'} ${seconds} s  ${file}${error ? ` (${error.message})` : ''}`);
  if (status !== 0) process.exitCode = 1;
}
console.log(`\n${summary.join('\n')}`);
