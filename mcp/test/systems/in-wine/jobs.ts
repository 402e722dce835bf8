// Commands, MCP servers and background processes on Windows Node.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, test } from 'node:test';
import { isAlive } from '../../../src/base/process.ts';
import { until } from '../../support/basics.ts';
import { refOf } from '../../support/browser.ts';
import { connect } from '../../support/client.ts';
import { doMainJob } from '../../support/main-job.ts';
import { startSite } from '../../support/site.ts';
import { HOME, PROJECT } from './places.ts';
import { cli, startAgent, tmwd } from './tmwd.ts';

const TEXT = '龙井 “茶” "一" \'二\' 50% ^&| C:\\路径\\ 🍵';
const site = await startSite();
const counter = site.page('<title>计数</title><button onclick="this.after(` 已按`)">按下</button>');
const json = async (...args) => JSON.parse(await tmwd('--json', ...args)).value;
const hubPid = async () => (await json('status')).hub.pid;

before(() => until(async () => (await cli(['tabs'])).code === 0, 60_000).then(() => tmwd('stop')));
afterEach(() => tmwd('stop'));
after(site.close);

test('the CLI does the main job, through a hub that it starts and stops', async () => {
  await doMainJob((tool, args) => tmwd(tool, ...Object.entries(args).map((pair) => `--${pair.join('=')}`)));
  assert.match(await tmwd('doctor'), /^ok +node +\S+ at C:\\Program Files\\nodejs\\node\.exe$/m);
  const pid = await hubPid();
  assert.match(await tmwd('stop'), /Stopped the hub/);
  await until(() => !isAlive(pid));
});

test("the entry that setup writes does the main job with a screenshot, from a host's own folder", async (t) => {
  const { written } = await json('setup', '--write', 'claude-desktop');
  assert.equal(written.file, join(process.env.APPDATA, 'Claude', 'claude_desktop_config.json'));
  const entry = JSON.parse(readFileSync(written.file, 'utf8')).mcpServers['tmwd-browser'];
  const agent = await connect({
    command: [entry.command, ...entry.args],
    env: entry.env,
    cwd: 'C:\\windows\\system32',
  });
  t.after(agent.close);
  await doMainJob(agent.ok);
  assert.ok((await agent.call('screenshot')).content.some(({ type }) => type === 'image'));
  await agent.ok('screenshot', { saveTo: '收据.png' });
  assert.equal(readFileSync(join(process.env.TEMP, '收据.png')).toString('latin1', 1, 4), 'PNG');
  assert.equal(await agent.close(), 0);
});

test('when the hub is killed, another server or the next command takes over with tabs and refs', async (t) => {
  const first = await startAgent();
  await first.ok('tabs');
  const second = await startAgent({ TMWD_SESSION: '工作' });
  t.after(() => Promise.all([first.close(), second.close()]));
  const target = refOf(await second.ok('tabs', { action: 'open', url: counter, name: '计数' }), '按下');
  assert.equal(await hubPid(), first.child.pid);

  first.child.kill();
  await first.exited;
  await until(async () => (await second.call('tabs')).ok);
  assert.match(await second.ok('click', { target }), /已按/);
  assert.equal(await hubPid(), second.child.pid);

  second.child.kill();
  await second.exited;
  assert.match(await tmwd('--session', '工作', 'click', target, '--tab', '计数'), /已按 已按/);
});

test('Chinese text arrives whole from an argument, a pipe and a file, and comes back whole', async () => {
  await tmwd('open', site.page('<textarea id="box" aria-label="留言"></textarea>'));
  writeFileSync(join(PROJECT, '留言.txt'), `\uFEFF${TEXT}3\r\n`, 'utf16le');
  for (const [words, input, expected] of [
    [[`${TEXT}1`], undefined, `${TEXT}1`],
    [['--stdin'], `${TEXT}2\r\n`, `${TEXT}2`],
    [['--file', '.\\留言.txt'], undefined, `${TEXT}3`],
  ]) {
    const { code, stderr } = await cli(['fill', "textbox '留言'", ...words], {}, input);
    assert.equal(code, 0, stderr);
    assert.equal(await tmwd('get', 'value', '#box'), expected);
  }
  const { bytes } = await cli(['screenshot']);
  assert.equal(bytes.toString('latin1', 0, 8), '\x89PNG\r\n\x1a\n');
});

test('script keeps its state behind a named pipe, survives a kill, and ends with stop', async () => {
  await tmwd('open', counter);
  assert.equal(await tmwd('-e', 'await page.title()'), '计数');
  await tmwd('script', 'state.茶 = await page.title(); await page.getByText("按下").click()');
  assert.equal(await tmwd('script', 'state.茶 + await page.innerText("body")'), '计数按下 已按');
  const scripts = join(HOME, 'scripts');
  const scriptPid = () => Number(readFileSync(join(scripts, readdirSync(scripts)[0]), 'utf8'));
  const killed = scriptPid();
  process.kill(killed);
  await until(() => !isAlive(killed));
  assert.equal(await tmwd('script', 'typeof state.茶'), 'undefined');
  const pid = scriptPid();
  assert.match(await tmwd('stop'), /Ended the state of `script`/);
  await until(() => !isAlive(pid));
});

test('a flow is saved, and runs for each row of a CSV file', async () => {
  await tmwd('open', site.page('<input aria-label="姓名" oninput="out.textContent = `你好` + value"><p id="out">'));
  await tmwd('flow', 'save', '问候', 'fill "textbox \'姓名\'" {{姓名}}\r\n回复 = get text #out');
  writeFileSync(join(PROJECT, '名单.csv'), '\uFEFF姓名\r\n小明\r\n小红\r\n');
  await tmwd('flow', 'run', '问候', '--each', '名单.csv', '--save-to', '结果\\完成.csv');
  assert.match(readFileSync(join(PROJECT, '结果', '完成.csv'), 'utf8'), /小明,.*你好小明.*\r?\n小红,.*你好小红/);
});
