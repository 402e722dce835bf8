import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readInvocation } from '../../src/cli/invocation.ts';
import { formsOf } from '../../src/command/forms.ts';
import { findCommand, parseWords, syntaxOf } from '../../src/command/parse.ts';
import { splitScript } from '../../src/command/words.ts';
import { argumentsOf, checkArguments } from '../../src/toolkit/arguments.ts';
import { TOOLS } from '../../src/tools/index.ts';
import { privateEnv, runCli } from '../support/index.ts';

const wordsOf = (script) => splitScript(script).map(({ words }) => words);

function callOf(line) {
  const [form, rest] = findCommand(formsOf(TOOLS), wordsOf(line)[0]);
  return [
    form.tool.name,
    checkArguments(argumentsOf(form.tool), { ...form.preset, ...parseWords(rest, syntaxOf(form)) }),
  ];
}

test('a script is split as it was meant', () => {
  for (const [script, expected] of [
    [
      '\uFEFFa b\r\n\r\n  # note\r\nc\td\r',
      [
        ['a', 'b'],
        ['c', 'd'],
      ],
    ],
    [String.raw`a "b \"c\" \\ \d" 'e "f"' ""`, [['a', String.raw`b "c" \ \d`, 'e "f"', '']]],
    [
      String.raw`a #save it's input[name="q"] C:\tmp\x`,
      [['a', '#save', "it's", 'input[name="q"]', String.raw`C:\tmp\x`]],
    ],
    ['a text="Log in" --b="c d"', [['a', 'text=Log in', '--b=c d']]],
    ['a “龙井 茶”\u3000b', [['a', '龙井 茶', 'b']]],
    ['a "one\r\ntwo" \\\n b\nc', [['a', 'one\ntwo', 'b'], ['c']]],
  ]) {
    assert.deepEqual(wordsOf(script), expected);
  }
  assert.throws(() => splitScript('a "x\ny"\nb "c'), /Line 3: the quote " is never closed/);
});

test('commands and short forms become tool calls', () => {
  for (const [line, ...expected] of [
    ['tabs', 'tabs', {}],
    ['use t2', 'tabs', { action: 'use', tabId: 't2' }],
    ['open a.test --as docs --replace', 'tabs', { action: 'open', url: 'a.test', name: 'docs', replace: true }],
    ['close', 'tabs', { action: 'close' }],
    ['rename old new', 'tabs', { action: 'rename', tabId: 'old', name: 'new' }],
    ['forget docs', 'tabs', { action: 'forget', name: 'docs' }],
    [
      'snapshot --selector main --interactive --max-tokens=0',
      'snapshot',
      { target: 'main', interactive: true, maxTokens: 0 },
    ],
    ['snapshot --interactive false', 'snapshot', { interactive: false }],
    [
      'click @e2 --tab docs --modifiers Alt --modifiers Shift',
      'click',
      { target: '@e2', tabId: 'docs', modifiers: ['Alt', 'Shift'] },
    ],
    ['fill e2 --submit true', 'fill', { target: 'e2', value: 'true', submit: true }],
    ['fill e2 -rf', 'fill', { target: 'e2', value: '-rf' }],
    ['fill e2 "-- see above"', 'fill', { target: 'e2', value: '-- see above' }],
    ['fill e2 -- --submit', 'fill', { target: 'e2', value: '--submit' }],
    ['fill --target e2 -5', 'fill', { target: 'e2', value: '-5' }],
    ['type e2 hello', 'type', { target: 'e2', text: 'hello' }],
    ['type hello', 'type', { text: 'hello' }],
    ['press Enter', 'press', { key: 'Enter' }],
    ['upload e3 a.txt b.txt', 'upload', { target: 'e3', paths: ['a.txt', 'b.txt'] }],
    ['wait text Saved --timeout 900', 'wait', { text: 'Saved', timeout: 900 }],
    ['wait load', 'wait', { load: 'load' }],
    ['wait load networkidle', 'wait', { load: 'networkidle' }],
    ['dialog accept Ada', 'dialog', { accept: true, text: 'Ada' }],
    ['dialog --no-accept', 'dialog', { accept: false }],
    ['screenshot a.png', 'screenshot', { saveTo: 'a.png' }],
    ['browser_eval 1+1', 'eval', { code: '1+1' }],
  ]) {
    assert.deepEqual(callOf(line), expected, line);
  }
});

test('every positional is a declared argument', () => {
  for (const { name, args, positionals } of formsOf(TOOLS).map(syntaxOf)) {
    for (const slot of positionals) assert.ok(slot in args, `${name}: ${slot}`);
  }
});

test('a short form gives the arguments that it sets by itself', async () => {
  for (const [line, args] of [
    ['dialog accept', { accept: true }],
    ['dialog dismiss', { accept: false }],
    ['wait load networkidle', { load: 'networkidle' }],
  ])
    assert.deepEqual((await readInvocation(line.split(' '))).args, args, line);
});

test('a misuse exits with 2 and says what was meant', async () => {
  const env = await privateEnv();
  for (const [args, message] of [
    [['clcik', 'e2'], /Did you mean click\?/],
    [['snapshot', '--serach', 'x'], /Did you mean --search\?/],
    [['snapshot', '-i'], /Did you mean --interactive\?/],
    [['fill', 'e2', '--zebra'], /put -- before it/],
    [['fill', 'e2', 'two', 'words'], /"words" is one word too many/],
    [['fill', 'e2'], /target and value/],
    [['rename', 'old'], /NAME is missing/],
    [['get'], /get url, get title/],
    [['click', 'e2', '--tab'], /--tab needs a value/],
    [['click', 'e2', '--count', 'x'], /count must be a number/],
    [['run', 'fill e2 "x'], /never closed/],
    [['tabs', '--port', 'x'], /--port must be/],
    [['--prot', '1'], /Did you mean --port\?/],
  ]) {
    const { code, stdout, stderr } = await runCli(args, { env });
    assert.deepEqual([code, stdout], [2, ''], args.join(' '));
    assert.match(stderr, message);
  }
  const { code, stdout } = await runCli(['clcik', '--json'], { env });
  assert.deepEqual([code, JSON.parse(stdout).ok], [2, false]);
});

test('the help fits one screen and names every tool, and each command has its own', async () => {
  const { code, stdout } = await runCli(['--help']);
  const lines = stdout.trimEnd().split('\n');
  assert.equal(code, 0);
  assert.ok(lines.length <= 40 && lines.every((line) => line.length <= 100), stdout);
  for (const { name } of TOOLS) assert.match(stdout, new RegExp(`\\b${name.replace('_', '-')}\\b`));
  for (const args of [
    ['help', 'click'],
    ['click', '-h'],
  ]) {
    assert.match((await runCli(args)).stdout, /^Usage: tmwd click .*--modifiers/s);
  }
  assert.match((await runCli(['help', 'get'])).stdout, /^Usage: tmwd get .*\n {2}get title +\w/s);
  assert.match((await runCli(['help', 'run'])).stdout, /^Usage: tmwd run \[LINE\].*one text[^-]*For every command/s);
  assert.match((await runCli(['--version'])).stdout, /^\d+\.\d+\.\d+\n$/);
});
