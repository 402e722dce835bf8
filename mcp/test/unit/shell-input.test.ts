// Text on its way from a shell: `--file`, and what Git Bash and Windows PowerShell change.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { refuseConvertedPaths, refuseLostCharacters } from '../../src/cli/mangled-input.ts';
import { fakeExtension, startHolder } from '../fakes/peers.ts';
import { ROOT, runCli, scratch } from '../support/index.ts';

const WINDOWS = { platform: 'win32', env: {} };
const GIT_BASH = { platform: 'win32', env: { MSYSTEM: 'MINGW64' } };
const LINUX = { platform: 'linux', env: {} };

const assertRefused = (isRefused, run, label) =>
  isRefused ? assert.throws(run, /Nothing was done/, label) : assert.doesNotThrow(run, label);

test('text that Git Bash took for a path is refused', () => {
  const made = 'C:/Program Files/Git/orders';
  for (const [shell, argv, args, isRefused] of [
    [GIT_BASH, ['fetch', made], { url: made }, true],
    [GIT_BASH, ['fill', 'e1', '--value=A:/'], { value: 'A:/' }, true],
    [GIT_BASH, ['click', `text=${made}`], { target: `text=${made}` }, true],
    [GIT_BASH, ['screenshot', made], { saveTo: made }, false],
    [GIT_BASH, ['open', 'https://a.example/'], { url: 'https://a.example/' }, false],
    [GIT_BASH, ['fill', 'e1', 'C:\\a'], { value: 'C:\\a' }, false],
    [GIT_BASH, ['fill', 'e1', '--stdin'], { value: made }, false],
    [GIT_BASH, ['run', 'fill e1 C:/a'], { value: 'C:/a' }, false],
    [{ ...GIT_BASH, env: { ...GIT_BASH.env, MSYS_NO_PATHCONV: '1' } }, ['fetch', made], { url: made }, false],
    [WINDOWS, ['fetch', made], { url: made }, false],
  ]) {
    assertRefused(isRefused, () => refuseConvertedPaths(argv, args, shell), argv.join(' '));
  }
});

test('piped text that PowerShell turned into question marks is refused', () => {
  for (const [shell, input, isCode, isRefused] of [
    [WINDOWS, 'fill e1 ?? --submit', false, true],
    [WINDOWS, '?', false, true],
    [WINDOWS, 'find("??")', true, true],
    [WINDOWS, 'a ?? b', true, false],
    [WINDOWS, 'click e1\neval "a ?? b"', false, false],
    [WINDOWS, 'eval 1\nfill e1 "??"', false, true],
    [WINDOWS, 'Ready?', false, false],
    [WINDOWS, '什么??', false, false],
    [GIT_BASH, '???', false, false],
    [LINUX, '???', false, false],
  ]) {
    assertRefused(isRefused, () => refuseLostCharacters(input, isCode, shell), input);
  }
});

test('--file gives the last word exactly, from a file that could be uploaded', async (context) => {
  const { env, holder } = await startHolder();
  context.after(holder.close);
  const extension = await fakeExtension(env);
  const cwd = scratch();
  const text = '/订单 "$5"';
  writeFileSync(join(cwd, 'utf8.txt'), `\uFEFF${text}\r\n`);
  writeFileSync(join(cwd, 'utf16.txt'), `\uFEFF${text}\r\n`, 'utf16le');
  writeFileSync(join(cwd, 'line.txt'), `type e1 '${text}'`);
  writeFileSync(join(cwd, 'gbk.txt'), Buffer.from([0xb6, 0xa9, 0xb5, 0xa5]));
  writeFileSync(join(cwd, '.env'), 'dummy');
  for (const line of ['type e1 --file utf8.txt', '--file=utf16.txt type e1', 'run --file line.txt']) {
    const running = runCli(line.split(' '), { env, cwd });
    const { params } = await extension.answer({ tab: {}, did: 'typed', events: [] });
    assert.deepEqual([params, (await running).code], [{ target: 'e1', text }, 0], line);
  }
  for (const [line, message] of [
    ['type e1 --file gbk.txt', /gbk\.txt is not UTF-8/],
    ['type e1 --file .env', /is hidden/],
    ['type e1 --file utf8.txt --stdin', /not both/],
    ['upload e1 --file utf8.txt', /takes the path itself/],
    ['status --file utf8.txt', /takes nothing from --file/],
  ]) {
    const { code, stderr } = await runCli(line.split(' '), { env, cwd });
    assert.equal(code, 2, line);
    assert.match(stderr, message);
  }
});

test('the skill holds nothing that Claude Code or PowerShell would change', () => {
  const skill = readFileSync(join(ROOT, 'SKILL.md'), 'utf8');
  assert.doesNotMatch(skill, /\$(\d|ARGUMENTS)/);
  const examples = [...skill.matchAll(/```sh\n(.*?)```/gs)].map(([, block]) => block).join('');
  assert.match(examples, /tmwd batch/);
  assert.doesNotMatch(examples, /[$`\\]/);
  assert.doesNotMatch(examples.replace(/"[^"]*"/g, ''), /['<>|@]/);
});
