import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { test } from 'node:test';
import { EXTENSION_ORIGIN } from '../../../../assets/src/envelope.ts';
import { browserCandidates } from '../../../src/backend/find-browser.ts';
import { browserFlags } from '../../../src/backend/managed-browser.ts';
import { cleanAgentName, readSettings, VERSION } from '../../../src/base/settings.ts';
import { EXTENSION } from '../../support/index.ts';

test('defaults apply to unset and empty variables, and flags win', () => {
  const { port, backend, window, home, isDefaultHome, token } = readSettings({}, { TMWD_PORT: '', TMWD_TOKEN: ' ' });
  assert.deepEqual(
    [port, backend, window, home, isDefaultHome, token],
    [18765, 'real', 'shared', join(homedir(), '.tmwd'), true, undefined],
  );
  const paths = ['~/.a', '', 'b'].join(delimiter);
  const given = readSettings(
    { port: '2', real: true },
    { TMWD_PORT: '1', TMWD_BACKEND: 'auto', TMWD_ALLOW_PATHS: paths },
  );
  assert.deepEqual([given.port, given.backend, given.allowPaths], [2, 'real', [join(homedir(), '.a'), resolve('b')]]);
});

test('a bad value names its source, and a secret is not repeated', () => {
  for (const [flags, env, expected] of [
    [{ port: '70000' }, {}, /^--port must be a port from 1 to 65535, not "70000"/],
    [{}, { TMWD_PORT: '1e3' }, /^TMWD_PORT must be a port/],
    [{}, { TMWD_BACKEND: 'manged' }, /^TMWD_BACKEND must be one of real, managed, auto/],
    [{}, { TMWD_WINDOW: 'new' }, /^TMWD_WINDOW must be one of shared, own/],
    [{ real: true, backend: 'auto' }, {}, /contradicts/],
    [{ session: '' }, {}, /^--session needs a value/],
    [{ profile: 'a\nb' }, {}, /^--profile must be one line/],
    [{}, { TMWD_TOKEN: 'a secret' }, /^TMWD_TOKEN must be(?!.*secret)/],
    [{}, { TMWD_LLM_BASE_URL: 'secret' }, /^TMWD_LLM_BASE_URL must be(?!.*secret)/],
    [{}, { TMWD_LLM_EXTRA_BODY: '["secret"]' }, /^TMWD_LLM_EXTRA_BODY must be a JSON object(?!.*secret)/],
  ])
    assert.throws(() => readSettings(flags, env), { message: expected });
});

test('agent names are cleaned', () => {
  assert.equal(cleanAgentName('  <b>My 代理  agent</b>_v1.2-x '), 'bMy agentb_v1.2-x');
  assert.equal(cleanAgentName(`${'a'.repeat(23)} bcd`), 'a'.repeat(23));
  assert.equal(readSettings({}, { TMWD_AGENT_NAME: '代理' }).agentName, '');
  assert.equal(readSettings({}, {}).agentName, undefined);
});

test("the manifest agrees with the server's version and the Origin that it lets in", () => {
  const { key, version } = JSON.parse(readFileSync(join(EXTENSION, 'manifest.json'), 'utf8'));
  const digits = createHash('sha256').update(Buffer.from(key, 'base64')).digest('hex').slice(0, 32);
  const id = digits.replace(/./g, (digit) => String.fromCharCode(97 + Number.parseInt(digit, 16)));
  assert.deepEqual([version, `chrome-extension://${id}`], [VERSION, EXTENSION_ORIGIN]);
});

test('browsers are looked for on PATH, then in the usual places of each system', () => {
  const linux = browserCandidates('linux', { PATH: '.:/x' });
  assert.equal(linux[0], '/x/google-chrome');
  assert.ok(linux.includes('/usr/bin/chromium') && linux.every((path) => path.startsWith('/')));
  assert.ok(
    browserCandidates('darwin', { HOME: '/Users/a' }).includes(
      '/Users/a/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
    ),
  );
  const windows = browserCandidates('win32', { PATH: 'D:\\bin', LOCALAPPDATA: 'C:\\Local' });
  assert.equal(windows[0], 'D:\\bin\\chrome.exe');
  assert.ok(windows.includes('C:\\Local\\Google\\Chrome\\Application\\chrome.exe'));
});

test('a managed browser is headless only without a display, and unsandboxed only as root', () => {
  const special = (...args) => browserFlags('p', ...args).filter((flag) => /headless|sandbox/.test(flag));
  assert.deepEqual(special('linux', {}, 1000), ['--headless=new']);
  assert.deepEqual(special('linux', { DISPLAY: ':0' }, 0), ['--no-sandbox']);
  assert.deepEqual(special('linux', { WAYLAND_DISPLAY: 'w' }, 1000), []);
  assert.deepEqual(special('win32', {}), []);
});
