// What `setup` prints and writes for each client and platform.
import assert from 'node:assert/strict';
import { lstatSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { parseConfig } from '../../../assets/src/shared/config.ts';
import { browserFlags } from '../../src/backend/managed-browser.ts';
import { installKind, SERVER_NAME } from '../../src/base/install.ts';
import { clientSteps, clientsOn, stableNodePath } from '../../src/cli/setup/clients.ts';
import { withEntry } from '../../src/cli/setup/write-entry.ts';
import { shellLine } from '../../src/cli/shell-line.ts';
import { installCopy } from '../fakes/peers.ts';
import { freePort, ROOT, runCli, scratch } from '../support/index.ts';

const machineWith = (platform, home, { files = [], packages = [], env = {} } = {}) => ({
  platform,
  home,
  env,
  exists: (path) => files.includes(path) || (packages.length > 0 && path.endsWith('\\Packages')),
  list: () => packages,
});
const { cursor, codex } = clientsOn(machineWith('linux', '/h'));
const ENTRY = { command: '/n', args: ['/s'] };

test("Claude Desktop's file is the one that its build reads", () => {
  const name = 'Claude\\claude_desktop_config.json';
  const plain = `C:\\U\\AppData\\Roaming\\${name}`;
  const packaged = `C:\\U\\AppData\\Local\\Packages\\Claude_x1\\LocalCache\\Roaming\\${name}`;
  const packages = ['Other_1', 'Claude_x1'];
  for (const [platform, home, state, expected] of [
    ['darwin', '/U', {}, '/U/Library/Application Support/Claude/claude_desktop_config.json'],
    ['win32', 'C:\\U', {}, plain],
    ['win32', 'C:\\U', { env: { APPDATA: 'D:\\R' } }, `D:\\R\\${name}`],
    ['win32', 'C:\\U', { packages }, packaged],
    ['win32', 'C:\\U', { packages, files: [plain, packaged] }, packaged],
    ['win32', 'C:\\U', { packages, files: [plain] }, plain],
  ]) {
    assert.equal(clientsOn(machineWith(platform, home, state))['claude-desktop'].file, expected);
  }
});

test("Homebrew's Node is named by the link that outlasts an upgrade", () => {
  const machine = machineWith('darwin', '/U', {
    files: ['/opt/homebrew/opt/node/bin/node', '/usr/local/opt/node@22/bin/node'],
  });
  for (const [execPath, expected = execPath] of [
    ['/opt/homebrew/Cellar/node/24.9.0_1/bin/node', '/opt/homebrew/opt/node/bin/node'],
    ['/usr/local/Cellar/node@22/22.1.0/bin/node', '/usr/local/opt/node@22/bin/node'],
    ['/other/Cellar/node/1/bin/node'],
    ['/usr/bin/node'],
  ]) {
    assert.equal(stableNodePath(execPath, machine), expected);
  }
});

test("a printed line is quoted for the platform's shell", () => {
  for (const [word, posix, windows] of [
    ['--', '--', '"--"'],
    ['A=b,c', 'A=b,c', '"A=b,c"'],
    ['C:\\我的 文件', "'C:\\我的 文件'", '"C:\\我的 文件"'],
    ["it's $x", "'it'\\''s $x'", "'it''s $x'"],
  ]) {
    assert.deepEqual([shellLine([word], 'darwin'), shellLine([word], 'win32')], [posix, windows]);
  }
  const entry = { command: 'C:\\Program Files\\node.exe', args: ['D:\\s.mjs'] };
  assert.deepEqual(clientSteps(entry, machineWith('win32', 'C:\\U'))[0][1], [
    'claude mcp add --scope user tmwd-browser "--" "C:\\Program Files\\node.exe" "D:\\s.mjs"',
  ]);
});

test('Codex is asked for the display only where the server may start a browser', () => {
  assert.match(withEntry('', codex, { ...ENTRY, env: { TMWD_BACKEND: 'auto' } }), /^env_vars = \["DISPLAY",/m);
  assert.doesNotMatch(withEntry('', codex, { ...ENTRY, env: { TMWD_PORT: '1' } }), /env_vars/);
});

test('Edge on Windows is told not to restart itself', () => {
  const flagged = ['win32', 'darwin', 'linux'].filter((platform) =>
    browserFlags('profile', platform, {}).includes('--edge-skip-compat-layer-relaunch'),
  );
  assert.deepEqual(flagged, ['win32']);
});

test('the guides and the skill give the server its one name', () => {
  for (const [file, pattern] of [
    ['README.md', /plugin install ([\w-]+)/],
    ['README.en.md', /plugin install ([\w-]+)/],
    ['docs/install.md', /plugin install ([\w-]+)/],
    ['SKILL.md', /^name: (\S+)/m],
  ]) {
    assert.equal(pattern.exec(readFileSync(join(ROOT, file), 'utf8'))[1], SERVER_NAME, file);
  }
});

test('the plugin has that name too, and the version of the package', () => {
  const read = (file: string) => JSON.parse(readFileSync(join(ROOT, file), 'utf8'));
  const marketplace = read('.claude-plugin/marketplace.json');
  const [plugin] = marketplace.plugins;
  assert.deepEqual([marketplace.name, plugin.name, ...Object.keys(plugin.mcpServers)], Array(3).fill(SERVER_NAME));
  assert.equal(plugin.version, read('package.json').version);
});

test('Claude Code finds only a skill in a clone, and no packages to download for the plugin', () => {
  // With a plugin.json, a clone in the skills folder would start a server beside the user's own entry.
  assert.deepEqual(readdirSync(join(ROOT, '.claude-plugin')), ['marketplace.json']);
  // It runs `npm ci` for a plugin, unless its package.json has overrides.
  assert.notDeepEqual(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).overrides ?? {}, {});
});

test('an install is known by its folder', () => {
  const isBundleManifest = (path: string) => /Claude Extensions.*manifest\.json$/.test(path);
  for (const [root, kind] of [
    ['/u/.claude/skills/tmwd-browser', 'clone'],
    ['/u/cache/tmwd-browser', 'clone'],
    ['/u/.tmwd/app', 'clone'],
    ['/usr/lib/node_modules/tmwd-browser-mcp', 'package'],
    ['C:\\npm-cache\\_npx\\1f\\node_modules\\tmwd-browser-mcp', 'temporary'],
    ['/u/.claude/plugins/cache/tmwd-browser/tmwd-browser/0.1.0', 'hosted'],
    ['D:\\张三\\own plugins\\cache\\team\\tmwd-browser\\0.2.0', 'hosted'],
    ['/U/Library/Application Support/Claude/Claude Extensions/local.mcpb.tmwd-browser', 'hosted'],
  ]) {
    assert.equal(installKind(root, isBundleManifest), kind, root);
  }
});

test('a damaged config.json is named by its mistake and place, and never quoted', () => {
  for (const [text, message] of [
    ['{\n  "token": "dummy//,}",\n}', 'a trailing comma at line 2, column 23'],
    ['\uFEFF// dummy\n{}', 'a comment at line 1, column 1'],
    ['{"port": 1，"token": "dummy"}', 'full-width comma or colon at line 1, column 11'],
    ['{"port": 1\n "token": "dummy"}', 'a syntax error at line 2, column 2'],
    ['{"token": dummy}', 'not valid JSON: a syntax error'],
    ['["dummy"]', 'not a JSON object'],
  ]) {
    assert.throws(
      () => parseConfig(text),
      (error) => error.message.includes(message) && !error.message.includes('dummy'),
      text,
    );
  }
});

test('an entry is added to JSON without a change to any other character', () => {
  for (const text of [
    '{"big":12345678901234567890,"2":1.0,"projects":{"p":{"mcpServers":{}}},"s":"}\\"{\\\\"}',
    '\uFEFF{\r\n\t"mcpServers": {\r\n\t\t"other": { "args": ["}", []], "on": null }\r\n\t},\r\n\t"z": true\r\n}\r\n',
  ]) {
    const edited = withEntry(text, cursor, ENTRY);
    const common = [...text].findIndex((character, at) => character !== edited[at]);
    assert.ok(edited.endsWith(text.slice(common)), edited);
    assert.deepEqual(JSON.parse(edited.trim()).mcpServers[SERVER_NAME], ENTRY);
    assert.equal(/[^\r]\n/.test(edited), !text.includes('\r'));
    assert.equal(withEntry(edited, cursor, ENTRY), edited);
  }
  for (const text of ['', '{}', '{"mcpServers": {}}'])
    assert.deepEqual(JSON.parse(withEntry(text, cursor, ENTRY)), { mcpServers: { [SERVER_NAME]: ENTRY } });
});

test('an entry that is right already is left as it is written', () => {
  const text = JSON.stringify({ mcpServers: { [SERVER_NAME]: ENTRY } });
  assert.equal(withEntry(text, cursor, ENTRY), text);
});

test("an entry that is there keeps its name and the user's settings, but not an old pairing", () => {
  const tmwd = { command: 'old', timeout: 5, env: { TMWD_LLM_MODEL: 'm', TMWD_PORT: '1' } };
  assert.deepEqual(JSON.parse(withEntry(JSON.stringify({ mcpServers: { tmwd } }), cursor, ENTRY)).mcpServers, {
    tmwd: { ...ENTRY, timeout: 5, env: { TMWD_LLM_MODEL: 'm' } },
  });
});

test('an entry is appended to TOML, or updated where it stands', () => {
  const table = '[mcp_servers.tmwd-browser]\ncommand = "/n"\nargs = ["/s"]\n';
  const other = `note = """\n${table}"""\nat = 2026-01-01 10:00:00Z # it's\n[projects.'C:\\a']\nx = [ {a = 1.5}, # ]\n]\n[[b]]`;
  const old = (command, args, port) =>
    `[mcp_servers."tmwd"]\nargs = ${args} # mine\ncommand = ${command}\n[mcp_servers.tmwd.env]\nTMWD_PORT = ${port}\nK = "v"\n`;
  for (const [text, expected, env] of [
    ['', table],
    [other, `${other}\n\n${table}`],
    ['a = true\r\n', `a = true\n\n${table}`.replaceAll('\n', '\r\n')],
    [old("'o'", '[\n "p",\n]', '"1"'), old('"/n"', '["/s"]', '"2"'), { TMWD_PORT: '2' }],
  ]) {
    assert.equal(withEntry(text, codex, { ...ENTRY, env }), expected);
    assert.equal(withEntry(expected, codex, { ...ENTRY, env }), expected);
  }
});

test('a file that cannot be edited safely is refused', () => {
  for (const [client, text, reason] of [
    [cursor, '{\n// mine\n}', /a comment at line 2/],
    [cursor, '{"mcpServers": []}', /not an object/],
    [codex, 'a = 1\nb = "open\n', /TOML at line 2/],
    [codex, 'a = [1, 2\n', /TOML/],
    [codex, 'a = word', /TOML/],
    [codex, 'mcp_servers = { a = { command = "b" } }', /inline table/],
    [codex, '[mcp_servers.tmwd-browser]\nurl = "x"', /no command/],
    [codex, '[mcp_servers.tmwd]\nenv = { TMWD_TOKEN = "t" }', /sets TMWD_TOKEN/],
  ]) {
    assert.throws(() => withEntry(text, client, ENTRY), reason, text);
  }
});

test('setup --write makes or edits one file, keeps a backup, and leaves a broken file alone', async () => {
  const [home, cwd, { command }] = [scratch(), scratch(), installCopy()];
  const env = { HOME: home, CODEX_HOME: '', CLAUDE_CONFIG_DIR: '', TMWD_PORT: String(await freePort()) };
  const setup = async (...words) => {
    const { code, stdout } = await runCli(['setup', '--json', ...words], { command, env, cwd });
    return { code, ...JSON.parse(stdout) };
  };
  const { entry } = (await setup()).value;
  assert.deepEqual([readdirSync(home), readdirSync(cwd)], [['.tmwd'], []]);

  await setup('--write', 'vscode');
  const { servers } = JSON.parse(readFileSync(join(cwd, '.vscode', 'mcp.json'), 'utf8'));
  assert.deepEqual(servers, { [SERVER_NAME]: { type: 'stdio', ...entry } });
  writeFileSync(join(cwd, '.vscode', 'mcp.json'), '{"servers": {"other": {"env": {"KEY": "dummy"}}}}');
  const { backup } = (await setup('--write', 'vscode')).value.written;
  assert.deepEqual(readdirSync(cwd, { recursive: true }), ['.vscode', join('.vscode', 'mcp.json')]);
  assert.deepEqual([dirname(backup), statSync(backup).mode & 0o777], [join(home, '.tmwd/backups/vs-code'), 0o600]);

  const [file, real] = [join(home, '.cursor', 'mcp.json'), join(scratch(), 'mcp.json')];
  mkdirSync(dirname(file));
  writeFileSync(real, '{"a": 1}', { mode: 0o640 });
  symlinkSync(real, file);
  const { text, value } = await setup('--write', 'cursor');
  assert.deepEqual(JSON.parse(readFileSync(real, 'utf8')), { a: 1, mcpServers: { [SERVER_NAME]: entry } });
  assert.deepEqual([lstatSync(file).isSymbolicLink(), statSync(file).mode & 0o777], [true, 0o640]);
  assert.equal(readFileSync(value.written.backup, 'utf8'), '{"a": 1}');
  assert.ok(text.includes(value.written.backup));
  assert.match((await setup('--write', 'cursor')).text, /has the entry already/);

  for (const broken of [Buffer.from('{"a": 1,}'), Buffer.from('{"a": "\xe9"}', 'latin1')]) {
    writeFileSync(real, broken);
    const refused = await setup('--write', 'cursor');
    assert.ok(refused.code === 1 && refused.text.includes(`${file} was left as it is`), refused.text);
    assert.deepEqual([readFileSync(real), readdirSync(dirname(file)).length], [broken, 1]);
  }
});
