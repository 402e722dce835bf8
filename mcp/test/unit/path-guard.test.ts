// The file guard's rules for each platform, on a disk that is a table.
import assert from 'node:assert/strict';
import { linkSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import promises from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { readSettings } from '../../src/base/settings.ts';
import { createFiles } from '../../src/files/files.ts';
import { PathGuard } from '../../src/files/guard.ts';
import { ancestorsOf, isLaunchFolder, isWithin, pathsOf } from '../../src/files/paths.ts';
import { cdpUrl, readTicket } from '../../src/hub/cdp/ticket.ts';
import { listingOf } from '../../src/toolkit/catalog.ts';
import { TOOLS } from '../../src/tools/index.ts';
import { fakeExtension } from '../fakes/peers.ts';
import { privateEnv, scratch, startServer, until } from '../support/index.ts';

/** `links` are followed by `realPath`. `aliases` are other paths to a folder, which it leaves as they are. */
function diskOf(platform, home, { files = [], links = {}, aliases = {} }) {
  const touched = [];
  const existing = new Set([home, ...files].flatMap((path) => ancestorsOf(path.toLowerCase(), platform)));
  const through = (table, path) => {
    const from = Object.keys(table).find((folder) => isWithin(folder, path, platform));
    const next = from ? pathsOf(platform).join(table[from], path.slice(from.length)) : path;
    touched.push(path, next);
    return next;
  };
  const identity = (path) => {
    const key = through(aliases, through(links, path)).toLowerCase();
    return existing.has(key) ? key : undefined;
  };
  return {
    platform,
    touched,
    identity,
    home: () => home,
    list: () => undefined,
    realPath: (path) => identity(path) && through(links, path),
    linkTarget: (path) => links[path] ?? void through(links, path),
  };
}

function assertRules(guard, rows) {
  for (const [path, refusal] of rows) {
    if (refusal) assert.throws(() => guard.check(path), refusal, path);
    else assert.doesNotThrow(() => guard.check(path), path);
  }
}

const windows = (text) => text.replaceAll('/', '\\');
const WINDOWS_HOME = windows('C:/Users/ada');
const WINDOWS_SETTINGS = {
  home: windows('C:/Users/ada/tmwd'),
  filesDir: windows('C:/Users/ada/AppData/Local/Temp'),
  allowPaths: [windows('//nas/team/open')],
};

test('Windows: a network or device path is refused before any file call names it', () => {
  const links = { [windows('C:/work/out')]: windows('//other/share/folder') };
  const disk = diskOf('win32', WINDOWS_HOME, { links });
  const guard = new PathGuard(WINDOWS_SETTINGS, windows('C:/work'), disk);
  for (const path of [
    '//other/share/x',
    '//nas/team/opened/x',
    '//localhost/C$/Users/ada/AppData/x',
    '//?/UNC/other/share/x',
    '//?/C:/Users/ada/x',
    '//./pipe/x',
    'C:/work/out/new/x',
  ]) {
    assert.throws(() => guard.check(windows(path)), /network or device path/, path);
  }
  assert.deepEqual(
    disk.touched.filter((path) => path.startsWith('\\\\')),
    [],
  );
});

test('Windows: shares that the user chose, aliases, odd names and PowerShell profiles', () => {
  const disk = diskOf('win32', WINDOWS_HOME, {
    files: ['C:/Users/ada/AppData/Local/Temp', 'C:/Users/ada/tmwd/token'].map(windows),
    aliases: { 'Y:': 'C:\\' },
  });
  const guard = new PathGuard(WINDOWS_SETTINGS, windows('//wsl$/Debian/project'), disk);
  const rows = [
    ['D:/报告.csv'],
    ['//NAS/team/open/a.csv'],
    ['//wsl$/Debian/project/a.csv'],
    ['//wsl$/Debian/project/.env', /hidden/],
    ['C:/Users/ada/AppData/Local/Temp/a.png'],
    ['c:/users/ADA/appdata/Roaming/x', /system folder/],
    ['Y:/Users/ada/AppData/Roaming/x', /system folder/],
    ['Y:/Users/ada/tmwd/token', /pairing/],
    ['Y:/Users/ada/tmwd/new', /TMWD_HOME/],
    ['Y:/Users/ada/Documents/a.csv'],
    ['C:/Users/ada/AppData./x', /plain file name/],
    ['C:/Users/ada/AppData /x', /plain file name/],
    ['C:/Users/ada/tmwd/token::$DATA', /plain file name/],
    ['C:/work/NUL', /plain file name/],
    ['C:/work/console.txt'],
    ['C:/Users/ada/Documents/PowerShell/profile.ps1', /PowerShell profiles/],
    ['C:/Users/ada/OneDrive/文档/WindowsPowerShell/Modules/a/a.psm1', /PowerShell profiles/],
    ['C:/Users/ada/Documents/PowerShell notes/a.txt'],
  ];
  assertRules(
    guard,
    rows.map(([path, refusal]) => [windows(path), refusal]),
  );
});

test('Windows: a mapped drive works, though its real path is a share', () => {
  const disk = { ...diskOf('win32', WINDOWS_HOME, {}), realPath: (path) => path.replace('Z:', '\\\\nas\\mapped') };
  assert.equal(new PathGuard(WINDOWS_SETTINGS, 'C:\\work', disk).check('Z:\\a.csv'), '\\\\nas\\mapped\\a.csv');
});

test('macOS: the data volume is another path to the same folders, also to those that do not exist yet', () => {
  const data = '/System/Volumes/Data';
  const disk = diskOf('darwin', '/Users/ada', {
    files: ['/Users/ada/Library/Keychains/login', '/Users/ada/tmwd/token'],
    aliases: { [`${data}/Users`]: '/Users' },
  });
  assertRules(new PathGuard({ home: '/Users/ada/tmwd', filesDir: '/tmp', allowPaths: [] }, '/Users/ada', disk), [
    [`${data}/Users/ada/Library/Keychains/login`, /system folder/],
    [`${data}/Users/ada/Library/launchagents/new.plist`, /system folder/],
    [`${data}/Users/ada/tmwd/token`, /pairing/],
    [`${data}/Users/ada/Documents/a:b.`],
    ['/Users/ada/Documents/PowerShell/a.txt'],
  ]);
});

test('hidden folders above the working checkout do not count, and all others do', () => {
  const tree = '/p/.claude/worktrees/fix';
  const disk = diskOf('linux', '/home/ada', { files: [`${tree}/.git`, '/p/.git', '/home/ada/.vault/.git'] });
  for (const [workFolder, path, refusal] of [
    [`${tree}/src`, `${tree}/out/a.csv`],
    [tree, `${tree}/.env`, /hidden \(\.env\)/],
    [tree, '/p/.claude/settings.json', /hidden/],
    [tree, '/p/.claude/worktrees/other/a.csv', /hidden/],
    ['/p', `${tree}/a.csv`, /hidden/],
    ['/home/ada/.vault', '/home/ada/.vault/secret', /hidden/],
    ['/home/ada/.ssh/old', '/home/ada/.ssh/old/key', /hidden/],
  ]) {
    assertRules(new PathGuard({ home: '/h', filesDir: '/tmp', allowPaths: [] }, workFolder, disk), [[path, refusal]]);
  }
});

test("on the real disk: a worktree is open to a CDP client too, and the token's other names are not", async () => {
  const env = await privateEnv();
  const settings = readSettings({}, env);
  const tree = join(scratch(), '.claude', 'worktrees', 'fix');
  mkdirSync(join(tree, '.git'), { recursive: true });
  writeFileSync(join(tree, 'a.txt'), 'a');
  writeFileSync(join(settings.home, 'token'), 'dummy');
  linkSync(join(settings.home, 'token'), join(tree, 'copy'));
  const { pathname } = new URL(cdpUrl(settings, { session: 's', label: '', window: 'shared' }, tree));
  const files = createFiles(settings, readTicket(pathname, env.TMWD_TOKEN).workFolder);
  assert.equal((await files.readForUpload(join(tree, 'a.txt'))).base64, btoa('a'));
  await assert.rejects(files.readForUpload(join(tree, 'copy')), /pairing/);
});

test("a folder that exists is not made again, which Windows refuses for a drive's root", async (context) => {
  context.mock.method(promises, 'mkdir', () => Promise.reject(Object.assign(new Error(), { code: 'EPERM' })));
  syncBuiltinESMExports();
  context.after(() => {
    context.mock.restoreAll();
    syncBuiltinESMExports();
  });
  const files = createFiles(readSettings({}, await privateEnv()), scratch());
  assert.equal((await (await files.reserve('a.txt', {})).commit('text/plain')).size, 0);
  await assert.rejects(files.reserve('new/a.txt', {}), /permission denied/);
});

test('only tools that change neither a page nor a file, and reveal no login, are listed as read-only', () => {
  const readOnly = TOOLS.filter((tool) => listingOf(tool).annotations.readOnlyHint).map(({ name }) => name);
  assert.deepEqual(readOnly, ['status']);
});

test('the folders in which desktop applications start a server', () => {
  for (const [platform, folder, expected] of [
    ['darwin', '/', true],
    ['darwin', '/Users/ada/project', false],
    ['win32', 'C:/', true],
    ['win32', 'C:/WINDOWS/system32', true],
    ['win32', 'C:/Program Files/WindowsApps/Claude_1/app', true],
    ['win32', 'C:/Users/ada/AppData/Local/AnthropicClaude/app-1', true],
    ['win32', 'C:/Users/ada/AppData/Local/Temp/job', false],
    ['win32', 'D:/windows-tools', false],
  ]) {
    assert.equal(isLaunchFolder(platform === 'win32' ? windows(folder) : folder, platform), expected, folder);
  }
});

test("a server that was started in / saves in the client's root, else in TMWD_FILES_DIR", async (context) => {
  const [first, second, project] = [scratch(), scratch(), scratch()];
  const rootsOf = (folder) => ({ result: { roots: [{ uri: 'other:x' }, { uri: pathToFileURL(folder).href }] } });
  for (const [cwd, capabilities, turns] of [
    ['/', { roots: {} }, [[rootsOf(first), first], [rootsOf(second), second], [{ error: { code: -32601 } }]]],
    ['/', {}, [[]]],
    [project, { roots: {} }, [[undefined, project]]],
  ]) {
    const env = await privateEnv();
    const server = startServer({ env, cwd });
    context.after(server.close);
    await server.request('initialize', { protocolVersion: '2025-11-25', capabilities });
    await server.request('tools/list');
    const extension = await until(() => fakeExtension(env).catch(() => undefined));
    for (const [answer, folder = env.TMWD_FILES_DIR] of turns) {
      const call = server.request('tools/call', { name: 'browser_logs', arguments: { saveTo: 'log.json' } });
      if (answer) {
        const { id, method } = await until(() => server.received.shift());
        assert.equal(method, 'roots/list');
        server.send({ id, ...answer });
      }
      await extension.answer([]);
      assert.deepEqual((await extension.answer(null)).params, { path: join(folder, 'log.json') });
      await call;
      assert.equal(readFileSync(join(folder, 'log.json'), 'utf8'), '[]\n');
      server.send({ method: 'notifications/roots/list_changed' });
    }
    assert.deepEqual(server.received, []);
  }
});
