// The file guard's verdict on a folder that is to be uploaded whole.
import assert from 'node:assert/strict';
import { mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { readSettings } from '../../src/base/settings.ts';
import { createFiles } from '../../src/files/files.ts';
import { MAX_FOLDER_DEPTH, MAX_FOLDER_ENTRIES } from '../../src/files/folder.ts';
import { scratch } from '../support/index.ts';

/** Lists `album`, which holds these files and links. */
function list(names: string[], links: Record<string, string> = {}, allowed = false) {
  const top = realpathSync(scratch());
  const album = join(top, 'album');
  mkdirSync(album);
  writeFileSync(join(top, 'outside.txt'), 'x');
  for (const name of names) {
    mkdirSync(dirname(join(album, name)), { recursive: true });
    writeFileSync(join(album, name), 'x');
  }
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(album, name));
  const env = { TMWD_HOME: join(top, 'home'), ...(allowed && { TMWD_ALLOW_PATHS: album }) };
  return createFiles(readSettings({}, env), top).listForUpload('album');
}

const pathsOf = async (listing: ReturnType<typeof list>) => (await listing)?.entries.map((one) => one.relativePath);

test('a folder is listed with its subfolders, and with links to its own files', async () => {
  assert.deepEqual(await pathsOf(list(['b.txt', 'in/a.txt'], { 'c.txt': 'b.txt' })), [
    'album/b.txt',
    'album/c.txt',
    'album/in/a.txt',
  ]);
  assert.deepEqual(await pathsOf(list(['.env'], {}, true)), ['album/.env']);
});

const many = Array.from({ length: MAX_FOLDER_ENTRIES + 1 }, (_, at) => `${at}.txt`);

const REFUSED: Record<string, [names: string[], links: Record<string, string>, message: RegExp]> = {
  'a hidden file': [['a.txt', 'in/.env'], {}, /\.env is hidden.*Nothing was uploaded/],
  'a hidden folder': [['a.txt', '.git/config'], {}, /\.git is hidden/],
  'a browser profile': [['copy/Local State'], {}, /browser profile/],
  'a link out of it': [['a.txt'], { out: '../outside.txt' }, /out is a link out of the folder/],
  'a link to itself': [['a.txt'], { again: '.' }, /leads to no file/],
  'a broken link': [['a.txt'], { gone: 'missing.txt' }, /leads to no file/],
  'no file': [[], {}, /holds no files/],
  'too many files': [many, {}, /over 1000 files and folders/],
  'folders too deep': [[`${'in/'.repeat(MAX_FOLDER_DEPTH + 1)}a.txt`], {}, /over 20 deep/],
};

for (const [name, [names, links, message]] of Object.entries(REFUSED)) {
  test(`a folder with ${name} is refused`, () => assert.rejects(list(names, links), message));
}
