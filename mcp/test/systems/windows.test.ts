// The server and the CLI on Windows Node under Wine, with this machine's Chromium. The tests are in in-wine/.
import assert from 'node:assert/strict';
import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { build } from 'esbuild';
import { PLAYWRIGHT } from '../slow/playwright/libraries.ts';
import { type Chromium, installed, launchChromium, privateEnv, ROOT, scratch } from '../support/index.ts';
import { HOME, INSTALL, PROJECT, SHARE } from './in-wine/places.ts';
import { startWindows } from './wine.ts';

const { TMWD_PORT, TMWD_TOKEN } = await privateEnv();
const windows = await startWindows();
let browser: Chromium | undefined;

before(async () => {
  windows.install(INSTALL);
  cpSync(installed(...PLAYWRIGHT), windows.pathOf(`${HOME}\\node_modules\\${PLAYWRIGHT[0]}`), { recursive: true });
  windows.mount('D:', scratch());
  // As `subst` and `net share` would. Wine finds a share in its own folder, and never on the network.
  windows.mount('S:', windows.makeFolder(HOME));
  windows.mount(`unc${SHARE.replace(/\\+/g, '/')}`, windows.makeFolder('C:\\共享'));
  // Wine follows this machine's links, and cannot make any.
  symlinkSync(windows.makeFolder(`${PROJECT}\\.私密`), windows.pathOf(`${PROJECT}\\链接`));
  browser = await launchChromium({ port: Number(TMWD_PORT), token: TMWD_TOKEN });
});
after(async () => {
  await browser?.close();
  windows.close();
});

for (const name of ['jobs', 'files']) {
  test(`in-wine/${name}.ts passes on Windows Node`, async () => {
    // From this place, the tests' support finds the installed server.
    const bundle = `${INSTALL}\\mcp\\test\\systems\\${name}.mjs`;
    const entry = join(ROOT, 'mcp', 'test', 'systems', 'in-wine', `${name}.ts`);
    await build({
      entryPoints: [entry],
      outfile: windows.pathOf(bundle),
      bundle: true,
      platform: 'node',
      format: 'esm',
    });
    const flags = process.execArgv.filter((flag) => flag.startsWith('--test-name-pattern'));
    const args = ['--test-reporter=spec', ...flags, bundle];
    const { code, stdout, stderr } = await windows.node(args, PROJECT, { TMWD_PORT, TMWD_TOKEN });
    console.log(stdout, stderr);
    assert.equal(code, 0);
    assert.match(stdout, /^ℹ pass [1-9]/m);
  });
}
