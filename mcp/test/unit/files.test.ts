import assert from 'node:assert/strict';
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { readSettings } from '../../src/base/settings.ts';
import { createFiles, MAX_UPLOAD_BYTES, withUploadLimit } from '../../src/files/files.ts';
import { scratch } from '../support/index.ts';

/** A folder with dummy files in it, and a `Files` that starts there. */
function folderWith(names = [], variables = () => ({})) {
  const folder = scratch();
  const at = (name) => join(folder, name);
  for (const name of names) {
    mkdirSync(dirname(at(name)), { recursive: true });
    writeFileSync(at(name), 'dummy');
  }
  const settings = readSettings({}, { TMWD_HOME: at('home'), TMWD_FILES_DIR: scratch(), ...variables(at) });
  return { folder, at, files: createFiles(settings, folder), settings };
}

async function save(files, path, text, options = {}) {
  const output = await files.reserve(path, options);
  await output.write(text);
  return output.commit('text/plain');
}

const routesOf = (files, path) => [
  () => files.readForUpload(path),
  () => files.reserve(path, { overwrite: true }),
  () => files.checkUrl(pathToFileURL(path).href),
  () => files.checkUrl(`view-source:${pathToFileURL(path).href}`),
];

test('a file appears only at its commit, whole and in order', async () => {
  const { files, at } = folderWith();
  const output = await files.reserve('new/深/a b.txt', {});
  output.write('茶');
  output.write(new Uint8Array([0, 255]));
  assert.ok(!readdirSync(at('new/深')).includes('a b.txt'));
  assert.deepEqual(await output.commit('x/y'), { path: at('new/深/a b.txt'), type: 'x/y', size: 5 });
  await output.discard();
  assert.deepEqual([...readFileSync(output.path)], [...Buffer.from('茶'), 0, 255]);
  assert.deepEqual(readdirSync(at('new/深')), ['a b.txt']);
});

test('a discarded file leaves nothing, and keeps what it would have replaced', async () => {
  const { files, folder, at } = folderWith(['old.txt']);
  for (const path of ['new/deep/a.txt', 'old.txt']) {
    const output = await files.reserve(path, { overwrite: true });
    await output.write('half');
    await output.discard();
  }
  assert.deepEqual(readdirSync(folder), ['old.txt']);
  assert.equal(readFileSync(at('old.txt'), 'utf8'), 'dummy');
});

test('an existing file is replaced only with overwrite, also when writers race', async () => {
  const { files, folder, at } = folderWith();
  const outputs = await Promise.all([0, 1, 2, 3].map(() => files.reserve('a.txt', {})));
  await Promise.all(outputs.map((output, index) => output.write(`writer ${index}`)));
  const results = await Promise.allSettled(outputs.map((output) => output.commit('text/plain')));
  const winners = results.flatMap(({ status }, index) => (status === 'fulfilled' ? [`writer ${index}`] : []));
  assert.deepEqual(winners, [readFileSync(at('a.txt'), 'utf8')]);
  assert.deepEqual(readdirSync(folder), ['a.txt']);
  await assert.rejects(files.reserve('a.txt', {}), /already exists\. Pass overwrite/);
  await save(files, 'a.txt', 'new', { overwrite: true });
  assert.equal(readFileSync(at('a.txt'), 'utf8'), 'new');
});

test('a path that cannot be written fails at once', async () => {
  const { files, at } = folderWith(['file', 'folder/x']);
  symlinkSync(at('loop'), at('loop'));
  for (const [path, message] of [
    ['file/a.txt', /a part of the path is a file/],
    ['folder', /is a folder/],
    ['new/', /names a folder/],
    ['x'.repeat(300), /too long/],
    ['loop', /loop of links/],
    ['', /not a path/],
  ]) {
    await assert.rejects(files.reserve(path, { overwrite: true }), message);
  }
});

test('temporary files are fresh, private, and stay in their folder whatever they are called', async () => {
  const { files, settings } = folderWith([], (at) => ({ TMWD_FILES_DIR: at('.cache/shots') }));
  const path = files.temporaryPath('../../a:b.png');
  assert.equal(dirname(path), settings.filesDir);
  assert.match(path, /a_b\.png$/);
  assert.notEqual(path, files.temporaryPath('../../a:b.png'));
  await save(files, path, 'x');
  assert.equal(statSync(path).mode & 0o777, 0o600);
  await assert.rejects(files.reserve(join(settings.filesDir, '.env'), {}), /hidden/);
});

test('uploads carry name, type and bytes, up to a limit for the call', async () => {
  const { files, at } = folderWith(['报告.PDF', 'big']);
  assert.deepEqual(await files.readForUpload('报告.PDF'), {
    path: realpathSync(at('报告.PDF')),
    name: '报告.PDF',
    type: 'application/pdf',
    base64: btoa('dummy'),
  });
  await assert.rejects(files.readForUpload('missing'), /no such file/);
  truncateSync(at('big'), MAX_UPLOAD_BYTES - 2);
  const limited = withUploadLimit(files);
  await limited.readForUpload('big');
  await assert.rejects(limited.readForUpload('报告.PDF'), /limit of 64 MB/);
  truncateSync(at('big'), MAX_UPLOAD_BYTES + 1);
  await assert.rejects(files.readForUpload('big'), /limit of 64 MB/);
});

test('guarded places are refused by every route, behind links too', async () => {
  const { files, at } = folderWith([
    '.env',
    '.ssh/key',
    'home/notes',
    'chrome/Local State',
    'chrome/Default/Cookies',
    'plain/rc',
  ]);
  symlinkSync(at('.ssh'), at('keys'));
  symlinkSync(at('.ssh/not-yet'), at('dangling'));
  symlinkSync(at('plain/rc'), at('.bashrc'));
  for (const [name, message] of [
    ['.env', /is hidden/],
    ['plain/../.ssh/key', /is hidden \(\.ssh\).*TMWD_ALLOW_PATHS/],
    ['keys/key', /leads to .* is hidden/],
    ['keys/new/file', /leads to .* is hidden/],
    ['dangling', /leads to .* is hidden/],
    ['.bashrc', /is hidden/],
    ['home/notes', /TMWD_HOME/],
    ['chrome/Default/Cookies', /browser profile/],
  ]) {
    for (const route of routesOf(files, at(name))) await assert.rejects(route, message);
  }
  assert.deepEqual(readdirSync(at('.ssh')), ['key']);
});

test('a file: URL is guarded however it is spelled, and other URLs pass through', async () => {
  const { files, folder } = folderWith(['.env', 'a b.html']);
  for (const url of [
    `FILE://${folder}/.env`,
    ` fi\tle:${folder}/.env?x#y`,
    `file://localhost${folder}/%2eenv`,
    `file://${folder}/x%2f..%2f.env`,
    `file://${folder}\\.env`,
    `View-Source: file://${folder}/.env`,
    `view-source:view-source:file://${folder}/.env`,
    `view-source:${folder}/.env`,
    'file://other.test/share/a.txt',
  ]) {
    await assert.rejects(files.checkUrl(url), /Refused|view-source: needs/, url);
  }
  const url = `file://${folder}/a%20b.html#top`;
  assert.deepEqual(await files.checkUrl(url), { url, fileChecked: true });
  for (const other of ['https://a.test/.env', 'back', 'view-source:https://a.test/']) {
    assert.deepEqual(await files.checkUrl(other), { url: other });
  }
});

test('TMWD_ALLOW_PATHS opens a folder, but not its neighbours, links out of it, or the pairing', async () => {
  const extension = ['manifest.json', 'worker.js', 'page.js', 'config.json'].map((name) => `home/copy/${name}`);
  const { files, at } = folderWith(['.work/a', '.workshop/a', 'home/token', 'home/notes', ...extension], (at) => ({
    TMWD_ALLOW_PATHS: `${at('.work')}:${at('home')}`,
  }));
  symlinkSync(at('.workshop/a'), at('.work/out'));
  for (const name of ['.work/a', 'home/notes']) {
    assert.equal((await files.readForUpload(name)).base64, btoa('dummy'));
    assert.equal((await save(files, name, 'new', { overwrite: true })).size, 3);
  }
  for (const name of ['.workshop/a', '.work/out', 'home/token', 'home/paired-extensions', 'home/copy/config.json']) {
    for (const route of routesOf(files, at(name))) await assert.rejects(route, /Refused/, name);
  }
});
