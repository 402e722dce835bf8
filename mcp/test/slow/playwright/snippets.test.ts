// `tmwd -e` and `tmwd script`, as a shell runs them.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { socketChannel } from '../../../src/hub/channel.ts';
import { answerChallenge } from '../../../src/hub/handshake.ts';
import { compile } from '../../../src/playwright/compile.ts';
import { WebSocketConnection } from '../../../src/websocket/connection.ts';
import { installedTogether, runCli, scratch, until, useBrowser } from '../../support/index.ts';
import { PLAYWRIGHT } from './libraries.ts';

const t = useBrowser();
const modules = installedTogether({ [PLAYWRIGHT[0]]: PLAYWRIGHT[1] });

before(async () => {
  await t.ready();
  symlinkSync(modules, join(t.env.TMWD_HOME, 'node_modules'), 'junction');
  const page = `<title>Shop</title><button onclick="this.textContent = confirm('Buy?')">Buy</button>`;
  assert.equal((await t.cli('open', t.site.page(page))).code, 0);
});
after(() => t.cli('stop'));

const script = (input: string, ...flags: string[]) =>
  runCli(['script', '--stdin', ...flags], { env: t.env, cwd: t.folder, input });

function scriptPids(): number[] {
  const folder = join(t.env.TMWD_HOME, 'scripts');
  const marks = readdirSync(folder).filter((name) => !name.endsWith('.sock'));
  return marks.map((name) => Number(readFileSync(join(folder, name), 'utf8')));
}

test('a snippet gives its return value, else its last expression', async () => {
  const cases: [string, unknown][] = [
    ['1 + 1;', 2],
    ['{ a: 1 }', { a: 1 }],
    ['const a = await 2; return a', 2],
    ['const page = 3\npage * 2', 6],
    ['let a = 1; a++;\n[a,\n"x;y"]', [2, 'x;y']],
    ['const a = [5]\nconst b = a\n[0]', undefined],
    ['let a = 1; if (a > 1)\n a = 5', undefined],
    ['const a = 1 // no; a', undefined],
    ['const a = 4\na // four', 4],
    ['const a = twice(2); function twice(n) { return 2 * n }', undefined],
  ];
  for (const [code, value] of cases) assert.deepEqual(await compile(code, ['page'])(), value, code);
  assert.throws(() => compile('const = 1', []), SyntaxError);
});

test('without Playwright, the error is the line that installs it', async () => {
  const home = join(scratch(), 'my home');
  const { code, stderr } = await runCli(['-e', '1'], { env: { ...t.env, TMWD_HOME: home }, cwd: scratch() });
  assert.equal(code, 1);
  assert.equal(stderr.trim().split('\n').at(-1), `npm install --prefix '${home}' playwright-core`);
});

test('-e runs on the current tab, with Playwright from the working folder', async () => {
  const cwd = scratch();
  symlinkSync(modules, join(cwd, 'node_modules'), 'junction');
  const code = `await page.click('button'); await waitForPageLoad(); console.log('clicked');
    await page.screenshot({ path: 'shot.png' });
    ({ title: await page.title(), pages: context.pages().length, state, view: await snapshot({ interactive: true }) })`;
  const ran = await runCli(['-e', code], { env: { ...t.env, TMWD_HOME: scratch() }, cwd });
  const [log, result = ''] = ran.stdout.split('\n');
  assert.deepEqual([ran.code, log, ran.stderr], [0, 'clicked', 'dismissed confirm "Buy?"\n']);
  const { view, ...rest } = JSON.parse(result);
  assert.deepEqual(rest, { title: 'Shop', pages: 1, state: {} });
  assert.match(view, /\[e\d+ button "false"/);
  assert.ok(existsSync(join(cwd, 'shot.png')));
});

test("script keeps a session's state through errors, and its data through a snippet that never ends", async () => {
  const first = await script('state.count = 1; state.extra = await context.newPage(); void 0');
  assert.deepEqual([first.code, first.stdout, first.stderr], [0, '', '']);
  const thrown = await script('state.count++; Promise.reject(new Error("stray")); throw new TypeError("mine")');
  assert.equal(thrown.code, 1);
  assert.match(thrown.stderr, /TypeError: mine/);
  const kept = await script('console.log("aside"); [state.count, state.extra.url()]', '--json');
  assert.deepEqual(JSON.parse(kept.stdout).value, [2, 'about:blank']);

  const folder = join(t.folder, 'other');
  mkdirSync(folder);
  const moved = await runCli(['script', '[process.cwd(), process.env.MARK]'], {
    env: { ...t.env, MARK: 'x' },
    cwd: folder,
  });
  assert.deepEqual(JSON.parse(moved.stdout), [folder, 'x']);

  await script('await page.route("**/*", () => {})');
  const endless = await script('state.count = 99; while (true);', '--timeout', '1000');
  assert.equal(endless.code, 1);
  assert.match(endless.stderr, /did not end in 1000 ms/);
  assert.equal((await t.cli('navigate', 'reload')).code, 0, 'its route went with it');
  assert.equal((await script('state')).stdout, '{"count":2}\n');
  assert.match((await script('process.exit(3)')).stderr, /process\.exit\(3\)/);
});

test('a script process runs nothing for a caller without the token', async () => {
  const folder = join(t.env.TMWD_HOME, 'scripts');
  const socket = connect(join(folder, readdirSync(folder).find((name) => name.endsWith('.sock')) ?? ''));
  const channel = socketChannel(new WebSocketConnection(socket, 'client', 1024, Buffer.alloc(0)));
  assert.equal(await answerChallenge(channel, 'another-token'), false);
});

test("a script process is one session's, and ends when idle and on stop", async () => {
  const [pid = 0] = scriptPids();
  assert.equal((await script('Object.keys(state)', '--session', 'other', '--idle', '50')).stdout, '[]\n');
  await until(() => !readdirSync(join(t.env.TMWD_HOME, 'scripts'))[2]);
  assert.deepEqual(scriptPids(), [pid]);

  assert.match((await t.cli('stop')).stdout, /Ended the state of `script`/);
  assert.deepEqual(scriptPids(), []);
  await t.ok('tabs');
});
