// Runs test files side by side, each in a process of its own. With no words, it runs the unit and browser tiers.
// `npm test -- batch cli` runs the files of any tier whose paths hold those words; flags such as --test-name-pattern=x go to Node.
import { spawn } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, normalize } from 'node:path';
import { text } from 'node:stream/consumers';
import { owned, ROOT } from '../test/support/basics.ts';
import { startSharedBrowser } from '../test/support/shared-browser.ts';

const FILE_LIMIT_MS = 300_000;
/** One more than there are cores, because a browser test spends much of its time waiting. */
const JOBS = Number(process.env.TEST_JOBS) || Math.min(availableParallelism() + 1, 8);
const TESTS = join('mcp', 'test');

function testFiles(folder: string): string[] {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? testFiles(path) : entry.name.endsWith('.test.ts') ? [path] : [];
  });
}

const isIn = (tier: string, file: string): boolean => file.startsWith(join(TESTS, tier));

function chooseFiles(names: string[]): string[] {
  const all = testFiles(TESTS).sort();
  if (names.length === 0) return all.filter((file) => isIn('unit', file) || isIn('browser', file));
  const matches = (file: string, name: string): boolean => file.includes(name) || join(ROOT, file) === name;
  const unmatched = names.find((name) => !all.some((file) => matches(file, name)));
  if (unmatched !== undefined) {
    console.error(`No test file matches ${unmatched}. There are:\n${all.join('\n')}`);
    process.exit(2);
  }
  return all.filter((file) => names.some((name) => matches(file, name)));
}

const words = process.argv.slice(2);
const flags = words.filter((word) => word.startsWith('--'));
const files = chooseFiles(words.filter((word) => !word.startsWith('--')).map(normalize));
// The large files go first and the unit tier last, so that all jobs end at about the same time.
const weight = (file: string): number => (isIn('unit', file) ? 0 : statSync(join(ROOT, file)).size);
const queue = files.sort((one, other) => weight(other) - weight(one));
const summary: string[] = [];
const secondsSince = (start: number): string => ((Date.now() - start) / 1000).toFixed(1);

async function passes(file: string, env: object | undefined): Promise<boolean> {
  const start = Date.now();
  const child = spawn(process.execPath, ['--import', 'tsx', '--test-reporter=spec', ...flags, file], {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: FILE_LIMIT_MS,
  });
  const { exited } = owned(child, { signal: 'SIGTERM' });
  const [code, ...output] = await Promise.all([exited, text(child.stdout), text(child.stderr)]);
  console.log(`\n${file}\n${output.join('').trimEnd()}`);
  const remark = child.killed ? ' (ran out of time)' : '';
  summary.push(`${code === 0 ? 'pass' : 'FAIL'} ${secondsSince(start).padStart(6)} s  ${file}${remark}`);
  if (code !== 0) process.exitCode = 1;
  return code === 0;
}

/** Takes files from the queue. Those of the browser tier share this job's browser, unless one fails in it. */
async function job(): Promise<void> {
  let browser: Awaited<ReturnType<typeof startSharedBrowser>> | undefined;
  for (let file = queue.shift(); file; file = queue.shift()) {
    if (isIn('browser', file)) browser ??= await startSharedBrowser();
    const passed = await passes(file, browser?.env);
    if (passed && isIn('browser', queue[0] ?? '')) await browser?.reset();
    else browser = await browser?.close().then(() => undefined);
  }
  await browser?.close();
}

const start = Date.now();
await Promise.all(Array.from({ length: JOBS }, job));
console.log(`\n${summary.join('\n')}\n${summary.length} files in ${secondsSince(start)} s`);
