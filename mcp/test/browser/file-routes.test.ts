// The file guard and saveTo, by each route that reaches them: MCP, a batch and the CLI.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT, until, useBrowser } from '../support/index.ts';

const t = useBrowser();
const at = (name) => join(t.folder, name);

before(async () => {
  await t.ready();
  mkdirSync(at('.private'));
  writeFileSync(at('.private/key.txt'), 'dummy-secret');
  writeFileSync(at('notes.txt'), 'ordinary notes');
  symlinkSync(at('.private'), at('shortcut'));
});

const UPLOAD_PAGE = '<input type="file" id="file">';

const ROUTES = {
  mcp: (tool, args) => t.call(tool, args),
  batch: (tool, args) => t.call('batch', { steps: [{ tool, args }] }),
  async cli(tool, args) {
    const flags = Object.entries(args).map(([name, value]) => `--${name}=${value}`);
    return JSON.parse((await t.cli(tool, ...flags, '--json')).stdout);
  },
};

for (const [route, call] of Object.entries(ROUTES)) {
  test(`${route}: ordinary files work, and guarded ones are refused`, async () => {
    const done = async (tool, args) => {
      const { ok, text } = await call(tool, args);
      assert.ok(ok, text);
      return text;
    };
    assert.match(await done('navigate', { url: pathToFileURL(at('notes.txt')).href }), /ordinary notes/);
    await done('navigate', { url: t.site.page(UPLOAD_PAGE) });
    await done('upload', { target: '#file', paths: 'notes.txt' });
    assert.ok((await done('eval', { code: 'file.files[0].text()', saveTo: `${route}/out.txt` })).includes(at(route)));
    assert.equal(readFileSync(at(`${route}/out.txt`), 'utf8').trim(), 'ordinary notes');

    const url = pathToFileURL(at('shortcut/key.txt')).href;
    for (const [tool, args] of [
      ['navigate', { url }],
      ['tabs', { action: 'open', url: `view-source:${url}` }],
      ['upload', { target: '#file', paths: '.private/key.txt' }],
      ['eval', { code: 'file.remove()', saveTo: 'shortcut/key.txt', overwrite: true }],
      ['snapshot', { saveTo: join(t.env.TMWD_HOME, 'out.txt') }],
    ]) {
      const { ok, text } = await call(tool, args);
      assert.equal(ok, false, `${tool}: ${text}`);
      assert.match(text, /Refused.*TMWD_ALLOW_PATHS/);
    }
    assert.match(await done('eval', { code: 'file.files[0].name' }), /notes\.txt/);
    assert.equal(readFileSync(at('.private/key.txt'), 'utf8'), 'dummy-secret');
  });
}

test("the install folder, the browser's profile and the extension's config.json are refused", async () => {
  await t.open(UPLOAD_PAGE);
  for (const [path, message] of [
    [join(ROOT, 'package.json'), /install folder/],
    [join(t.browser.profile, 'Default', 'Preferences'), /browser profile/],
    [join(t.browser.extension, 'config.json'), /pairing/],
  ]) {
    assert.match(await t.fails('upload', { target: '#file', paths: [path] }), message);
    assert.match(await t.fails('navigate', { url: pathToFileURL(path).href }), message);
  }
});

test('TMWD_ALLOW_PATHS lets a hidden folder through', async () => {
  const allowed = await t.join({ TMWD_ALLOW_PATHS: at('.private') });
  assert.match(await allowed.ok('navigate', { url: pathToFileURL(at('.private/key.txt')).href }), /dummy-secret/);
});

test('saveTo fails before the work, and leaves nothing when the work fails', async () => {
  await t.open('<title>untouched</title>');
  const code = 'document.title = "ran"';
  assert.match(await t.fails('eval', { code, saveTo: 'notes.txt' }), /already exists/);
  assert.match(await t.fails('eval', { code, saveTo: 'notes.txt/a' }), /Cannot write/);
  assert.equal(await t.evaluate('document.title'), 'untouched');
  await t.fails('eval', { code: 'throw 1', saveTo: 'never/a.txt' });
  assert.equal(existsSync(at('never')), false);
});

test('a server that is ended in the middle of a save leaves no file', async () => {
  for (const signal of ['SIGTERM', 'SIGKILL']) {
    const doomed = await t.join();
    await doomed.open('<p>Page');
    doomed.call('eval', { code: 'new Promise(() => {})', saveTo: `${signal}/a.txt` });
    await until(() => existsSync(at(signal)) && readdirSync(at(signal)).length);
    doomed.child.kill(signal);
    await doomed.exited;
    const left = existsSync(at(signal)) ? readdirSync(at(signal)) : [];
    assert.deepEqual(signal === 'SIGKILL' ? left.filter((name) => !name.endsWith('.part')) : left, []);
  }
});

test('the token is in no reply, even when a page shows it', async () => {
  assert.match(await t.open(`<p>The token is ${t.env.TMWD_TOKEN}.`), /The token is \[secret\]\./);
});
