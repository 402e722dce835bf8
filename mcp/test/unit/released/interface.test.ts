// What was released keeps working, as far as that shows without a browser.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, test } from 'node:test';
import { readSettings } from '../../../src/base/settings.ts';
import { readInvocation } from '../../../src/cli/invocation.ts';
import { fakeExtension, installCopy, isUp } from '../../fakes/peers.ts';
import { schemaBreaks, valueBreaks } from '../../released/compare.ts';
import { RELEASES, recorded } from '../../released/fixtures.ts';
import { answerTo, managedProfile, readRoutes, readTools, valuesIn } from '../../released/interface.ts';
import { connect, EXTENSION, freePort, runCli, scratch, until } from '../../support/index.ts';

test('the first release is recorded', () => assert.ok(RELEASES.includes('0.1.0')));

for (const release of RELEASES) {
  const entries = (name: string) => Object.entries(recorded(release, name));

  describe(`release ${release}`, () => {
    test('its tools are listed in the same sets, and take what they took', async () => {
      const { sets, schemas } = await readTools();
      assert.deepEqual(valueBreaks(recorded(release, 'tool-sets'), sets), []);
      assert.deepEqual(
        entries('tool-schemas').flatMap(([name, old]) => schemaBreaks(old, schemas[name], name)),
        [],
      );
    });

    test('its command lines mean the same', async () => {
      for (const [line, old] of entries('command-lines')) {
        const { command, args, flags } = await readInvocation(line.split(' '));
        assert.deepEqual(valueBreaks(old, { command: command?.name, args, flags }, { path: line, ordered: true }), []);
      }
    });

    test('its settings and their defaults give the same values', () => {
      for (const [path, { flags, env, values }] of entries('settings'))
        assert.deepEqual(valueBreaks(values, valuesIn(readSettings(flags, env)), { path }), []);
    });

    test('its routes and versions of MCP answer the same', async () => {
      const old = recorded(release, 'routes');
      assert.deepEqual(await readRoutes(old.extensionOrigin), old);
    });

    test('its TMWD_HOME keeps the token, the pairing, the managed profile and a printed CDP address', async (t) => {
      const { files, extension, profile, cdpPath } = recorded(release, 'home');
      const home = scratch();
      const env = { TMWD_HOME: home, TMWD_PORT: String(await freePort()) };
      for (const [name, text] of Object.entries(files)) {
        mkdirSync(dirname(join(home, name)), { recursive: true });
        writeFileSync(join(home, name), text);
      }
      const read = (...path: string[]): string => readFileSync(join(...path), 'utf8');
      const { command } = installCopy(join('node_modules', 'tmwd-browser-mcp'));
      assert.equal(await managedProfile(env, command), profile);
      assert.equal(read(home, extension, 'worker.js'), read(EXTENSION, 'worker.js'), 'Chrome loads this folder');
      for (const name of ['token', `${extension}/config.json`]) assert.equal(read(home, name), files[name]);

      const client = await connect({ command, env });
      t.after(() => client.close());
      await until(() => isUp(env.TMWD_PORT));
      const browser = await fakeExtension({ ...env, TMWD_TOKEN: JSON.parse(files[`${extension}/config.json`]).token });
      const answer = answerTo(env.TMWD_PORT, cdpPath, { socket: true });
      const { id, body } = await browser.take('run');
      assert.equal(body.caller.session, 'worker');
      browser.send({ type: 'event', id }, { type: 'cdpOpen' });
      assert.equal(await answer, 101);
      const { stdout } = await runCli(['setup', '--json'], { command, env });
      assert.equal(JSON.parse(stdout).value.extension, join(home, extension));
    });
  });
}
