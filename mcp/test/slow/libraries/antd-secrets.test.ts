// A flow's secrets in controlled React fields, in a background tab of a real window.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { useApp } from './app.ts';

const SENT = { code: '604213', password: 'Medlar*tart_41' };
const { t } = useApp('antd-sign-in.jsx', undefined, {
  headed: true,
  env: { SHOP_CODE: SENT.code, SHOP_PASSWORD: SENT.password },
});

test('a flow signs in from the command line, and "show password" shows nothing', async () => {
  const site = '127.0.0.1';
  const secrets = { code: { site, env: 'SHOP_CODE' }, shop: { site, env: 'SHOP_PASSWORD' } };
  writeFileSync(join(t.env.TMWD_HOME, 'secrets.json'), JSON.stringify(secrets));
  const script = `open ${await t.evaluate('location.href')}
    fill '#code' --secret code
    fill '#password' --secret shop --submit
    wait fn window.sent`;
  await t.ok('flow', { action: 'save', name: 'sign-in', script });
  const run = await t.cli('flow', 'run', 'sign-in');
  assert.equal(run.code, 0, run.stderr);
  const isRight = `sent.code === '${SENT.code}' && sent.password === '${SENT.password}'`;
  assert.equal((await t.cli('eval', isRight)).stdout.trim(), 'true');

  await t.cli('click', '[aria-label=eye-invisible]');
  const shown = await t.cli('eval', '[password.type, sent]');
  assert.deepEqual(JSON.parse(shown.stdout), ['text', { code: '••••', password: '••••' }]);
  assert.match((await t.cli('snapshot')).stdout, /"Password" value="••••"/);
});
