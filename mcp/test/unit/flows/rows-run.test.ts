import assert from 'node:assert/strict';
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { estimateTokens } from '../../../../assets/src/shared/tokens.ts';
import { readSettings } from '../../../src/base/settings.ts';
import { createFiles } from '../../../src/files/files.ts';
import { findTool } from '../../../src/toolkit/catalog.ts';
import type { Environment } from '../../../src/toolkit/define.ts';
import { runTool } from '../../../src/toolkit/run.ts';
import { TOOLS } from '../../../src/tools/index.ts';
import { scratch, until } from '../../support/basics.ts';

const tab = { tab: 't1', title: 'Users', url: 'https://www.blog.example/new' };
const receipt = (...events: object[]) => ({ ok: true, result: { tab, did: 'filled', events, marksMessages: true } });
const quiet = () => receipt();
const said = (text: string) => ({ type: 'change', line: `+ alert ${JSON.stringify(text)}`, message: text });
const post = (status: number | string, url = '/users') => ({ type: 'request', method: 'POST', url, status });
const rows = (...names: string[]) => names.map((name) => ({ name }));

/** A browser in which a row is one `fill`, whose outcome `answers` has by the name. */
function setUp(answers: Record<string, (signal: AbortSignal) => unknown> = {}) {
  const folder = scratch();
  const settings = readSettings({}, { TMWD_HOME: scratch(), TMWD_FILES_DIR: scratch() });
  const sent: string[] = [];
  const progress: string[] = [];
  const call = async ({ command, params }, { signal }) => {
    if (command === 'networkLog') return answers.log?.(signal) ?? { ok: true, result: [] };
    if (command === 'tabInfo') return answers.tabInfo?.(signal) ?? { ok: true, result: tab };
    if (command !== 'fill') return answers[command]?.(signal) ?? { ok: true, result: { tab } };
    const { value } = params.fields[0];
    sent.push(value);
    return answers[value]?.(signal) ?? receipt(said('User created'));
  };
  const run = (args: object, more: Partial<Environment> = {}) =>
    runTool(findTool(TOOLS, 'batch'), { script: 'fill #name {{name}}', ...args }, {
      settings,
      link: { call },
      files: createFiles(settings, folder),
      tools: TOOLS,
      signal: new AbortController().signal,
      progress: (line: string) => progress.push(line),
      ...more,
    } as unknown as Environment);
  const saved = () => JSON.parse(readFileSync(join(folder, 'out.json'), 'utf8'));
  const statuses = () => saved().map(({ name, status }) => `${name} ${status}`);
  return { folder, sent, progress, run, saved, statuses };
}

const LOST = { ok: false, error: 'This call was cancelled, so its outcome is unknown.' };
const hang = (signal: AbortSignal) => new Promise((resolve) => signal.addEventListener('abort', () => resolve(LOST)));
const saveTo = 'out.json';

test('50 rows with one duplicate give a short reply, and a result for each', async () => {
  const { run, saved, progress } = setUp({ u7: () => receipt(said('This username is already registered'), post(409)) });
  const each = Array.from({ length: 50 }, (_, at) => ({ name: `u${at}`, Status: 'new' }));
  const { ok, text } = await run({ each, saveTo, keepGoing: true });
  assert.equal(ok, false);
  assert.match(text, /^50 rows: 49 ok, 1 failed; saved \S+\nrow 8 "u7" failed: "This username is already registered/);
  assert.ok(estimateTokens(text) < 300);
  assert.deepEqual(saved()[0], { name: 'u0', input_Status: 'new', status: 'ok', message: 'User created' });
  assert.equal(progress.at(-1), 'row 50 of 50, 1 failed');
});

test('a row is judged by its requests, and some answers stop the run', async () => {
  const log = () => ({ ok: true, result: [{ method: 'POST', url: 'https://www.blog.example/late', status: 201 }] });
  for (const [answer, expected, stop] of [
    [receipt(post(500)), 'failed ok'],
    [receipt(post('net::ERR_CONNECTION_RESET', 'https://api.blog.example/users')), 'failed ok'],
    [receipt(post('200, with errors: "no"')), 'failed ok'],
    [receipt(post(409, 'https://store.example/rest')), 'failed ok'],
    [receipt(post(201), { ...post(404, '/avatar'), method: 'GET' }), 'ok ok'],
    [receipt(post('still pending', '/late')), 'ok ok'],
    [receipt(post(401, '/late')), 'ok ok'],
    [receipt(post('cancelled')), 'unknown ok'],
    [receipt(said('Error: that name is taken'), post(200)), 'unknown ok', /"a" unknown: "Error: that name is taken/],
    [receipt(said('User created'), said('The welcome mail could not be sent')), 'ok ok'],
    [receipt(said('No results')), 'ok ok'],
    [receipt(said('5 imported, 0 failed')), 'ok ok'],
    [receipt(said('Imported: 5, failed: 0')), 'ok ok'],
    [receipt(said('Upload of v2.0 failed')), 'unknown ok'],
    [receipt(said('Error: 0 is too small')), 'unknown ok'],
    [{ ok: false, by: 'command', error: 'The call timed out, and what it had begun may have happened' }, 'unknown ok'],
    [{ ok: false, by: 'command', error: 'Nothing matches' }, 'failed ok'],
    [receipt(post(429)), 'failed skipped', /stopped: .*429.*pauseMs/],
    [receipt(post(401)), 'failed skipped', /stopped: .*login/],
    [{ ok: false, error: 'The browser disconnected, so its outcome is unknown.' }, 'unknown skipped', /disconnected/],
    [{ ok: false, error: 'No browser is connected.' }, 'skipped skipped', /stopped: No browser/],
  ] as const) {
    const { value, text } = await setUp({ a: () => answer, log }).run({ each: rows('a', 'b'), keepGoing: true });
    assert.equal((value as { status: string }[]).map(({ status }) => status).join(' '), expected, text);
    if (stop) assert.match(text, stop);
  }
});

test('the words of a row’s own data are no refusal', async () => {
  const { run, statuses } = setUp({
    'Cannot print': () => receipt(said('Issue Cannot print is open')),
    'Login error': () => receipt(said('Login error already exists')),
    Error: () => receipt(said('Error: the title is too long')),
  });
  await run({ each: rows('Cannot print', 'Login error', 'Error'), saveTo, keepGoing: true });
  assert.deepEqual(statuses(), ['Cannot print ok', 'Login error unknown', 'Error unknown']);
});

test('a refusal still counts after a wait or the answer to an alert, and a question is none', async () => {
  const dialog = (kind: string, message: string) => ({ type: 'dialog', dialog: { kind, message } });
  for (const [event, next, expected] of [
    [said('Error: that name is taken'), 'wait load', 'a unknown'],
    [dialog('alert', 'Error: that name is taken'), 'dialog accept', 'a unknown'],
    [dialog('confirm', 'This cannot be undone'), 'dialog accept', 'a ok'],
    [said('Error: that name is taken'), 'expect text taken', 'a ok'],
  ] as const) {
    const { run, statuses } = setUp({ a: () => receipt(event), wait: quiet, dialog: quiet, expect: quiet });
    await run({ script: `fill #name {{name}}\n${next}`, each: rows('a'), saveTo });
    assert.deepEqual(statuses(), [expected], next);
  }
});

test('a row whose first step was under way when its tab closed is not run again by resume', async () => {
  const closed = (error: string) => () => ({ ok: false, by: 'command', error });
  const tabInfo = closed('Your current tab t1 was closed.');
  for (const [a, status] of [
    [closed('Tab t1 was closed.'), 'a unknown'],
    [tabInfo, 'a skipped'],
  ] as const) {
    const { run, statuses } = setUp({ a, tabInfo });
    await run({ each: rows('a'), saveTo });
    assert.deepEqual(statuses(), [status]);
  }
});

test('without saveTo the named values are in the reply, and a run that stopped can be resumed', async () => {
  const { run, sent } = setUp({ b: () => receipt(post(500)) });
  const args = { script: 'fill #name {{name}}\nstatus = get title', each: rows('a', 'b', 'c') };
  const { text, value } = await run(args);
  assert.match(text, /\| name \| status \|\n\| a \| Users \|\n/);
  assert.deepEqual(value[0], { name: 'a', value_status: 'Users', status: 'ok', message: 'User created' });
  await run({ ...args, saveTo: /saveTo=(\S+),/.exec(text)[1], resume: true });
  assert.deepEqual(sent, ['a', 'b', 'c']);
});

test('resume knows rows by their values, and runs no done row again', async () => {
  const { run, sent, statuses, folder } = setUp({ b: () => receipt(post(500)) });
  assert.match((await run({ each: rows('a'), saveTo, resume: true })).text, /no run to resume/);
  await run({ each: rows('a', 'b', 'a', 'c'), saveTo });
  assert.deepEqual(statuses(), ['a ok', 'b failed', 'a skipped', 'c skipped']);
  assert.match((await run({ each: rows('a'), saveTo, overwrite: true })).text, /unfinished run.*resume/);
  assert.match((await run({ each: rows('A', 'b', 'c'), saveTo, resume: true })).text, /row 1 is new/);
  assert.match((await run({ each: [{ x: 1 }], params: { name: 'a' }, saveTo, resume: true })).text, /column "name"/);
  assert.deepEqual(sent.splice(0), ['a', 'b']);

  const each = rows('c', 'a', 'b', 'd', 'a').map((row) => ({ note: 'new', ...row }));
  await run({ each, saveTo, resume: true, script: 'get title\nfill #other {{name}}' });
  assert.deepEqual(sent.splice(0), ['c', 'd', 'a']);
  await run({ each: rows('b', 'c'), saveTo, resume: true, retry: 'failed' });
  assert.deepEqual(sent.splice(0), ['b']);
  assert.deepEqual(statuses(), ['b failed', 'c ok', 'a ok', 'd ok', 'a ok']);
  assert.match((await run({ each, saveTo })).text, /earlier run.*resume.*overwrite/);
  assert.deepEqual(readdirSync(folder).sort(), ['.out.json.tmwd-run', 'out.json']);
});

test('a journal is read as documented, also when its last line was cut off', async () => {
  const { run, sent, statuses, folder } = setUp();
  const journal = join(folder, '.out.json.tmwd-run');
  const rest = '"message":"","values":{}}\n';
  const listed = ['a', 'b', 'c'].map((name) => `{"cells":["${name}"],"status":"skipped",${rest}`).join('');
  const changes = `{"at":0,"status":"ok",${rest}{"at":1,"status":"begun",${rest}{"at":1,"sta`;
  writeFileSync(journal, `{"version":1,"columns":["name"],"used":["name"]}\n${listed}${changes}`);
  const args = { each: rows('a', 'b', 'c'), saveTo, resume: true };
  await run(args);
  assert.deepEqual([sent, statuses()], [['c'], ['a ok', 'b unknown', 'c ok']]);
  appendFileSync(journal, 'nonsense\n');
  assert.match((await run(args)).text, /damaged at line 7/);
});

test('a run outlasts its call, keeps others from its file, and is cancelled by its runId', async () => {
  const { run, sent, statuses } = setUp({ b: hang });
  const args = { each: rows('a', 'b', 'c'), saveTo };
  const { text } = await run({ ...args, timeout: 1 }, { resumable: true });
  const runId = /^still running.* runId "(.+?)"/.exec(text)[1];
  await until(() => sent.length === 2);
  assert.deepEqual(statuses().slice(1), ['b unknown', 'c unknown']);
  assert.match((await run({ ...args, resume: true })).text, /Another run is at work on/);
  assert.match((await run({ each: rows('z') }, { resumable: true })).text, new RegExp(runId));
  assert.match((await run({ runId, cancel: true }, { resumable: true })).text, /stopped: it was cancelled/);
  assert.deepEqual(statuses(), ['a ok', 'b unknown', 'c skipped']);
});

test('a cancelled call keeps the result so far', async () => {
  const controller = new AbortController();
  const { run, sent, statuses } = setUp({ b: hang });
  const reply = run({ each: rows('a', 'b', 'c'), saveTo, keepGoing: true }, { signal: controller.signal });
  await until(() => sent.length === 2);
  controller.abort();
  assert.equal((await reply).ok, false);
  assert.deepEqual(statuses(), ['a ok', 'b unknown', 'c skipped']);
});

test('wrong arguments and paths are refused before the first step', async () => {
  const { run, sent, folder } = setUp();
  for (const name of ['.rows.csv', 'rows.csv', 'other.csv']) writeFileSync(join(folder, name), 'name\na');
  for (const [args, error] of [
    [{ each: '.rows.csv' }, /Refused.*hidden/],
    [{ each: 'rows.csv', saveTo: '.out.csv' }, /Refused.*hidden/],
    [{ each: 'rows.csv', saveTo: 'rows.csv', overwrite: true }, /would replace the rows/],
    [{ each: 'rows.csv', saveTo: 'other.csv' }, /already exists/],
    [{ each: 'rows.csv', saveTo: 'out.xlsx' }, /must end in/],
    [{ each: 'rows.csv', resume: true }, /need the saveTo/],
    [{ each: 'rows.csv', saveTo, retry: 'ok' }, /failed, unknown or both/],
    [{ saveTo }, /goes with each/],
  ] as const)
    assert.match((await run(args)).text, error);
  assert.deepEqual([sent, readdirSync(folder).length], [[], 3]);
});
