// The oldest Chromium that Debian offers: the main job, and a sample of the browser tier.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { ROOT, runCli, useBrowser } from '../support/index.ts';
import { doMainJob } from '../support/main-job.ts';
import { olderChromium } from './programs.ts';

/** One file for each thing that leans most on the browser: the pointer, keys, frames, navigation and the network. */
const SAMPLE = ['page/pointer', 'fields/text', 'page/refs', 'page/travel', 'developer/mock'];

const { binary, version } = olderChromium();

describe(`Chromium ${version} in a real window`, () => {
  const t = useBrowser({ binary, headed: true, devtools: true });

  test('does the main job', async () => {
    assert.equal((await t.browser.devtools.send('Browser.getVersion')).product, `Chrome/${version}`);
    await doMainJob(t.ok);
  });

  test('a page with no text or picture takes input as soon as it has loaded', async () => {
    const field = (event: string): string =>
      `<input aria-label="Box" autofocus style="position: fixed; inset: 0; height: 99px" on${event}="top.got = event.type">`;
    const inFrame = (html: string): string => `<iframe src="${t.site.page(html)}"></iframe>`;
    for (const [event, line, wrap = String] of [
      ['click', 'click input'],
      ['click', 'click input', inFrame],
      ['mousemove', 'hover input'],
      ['keyup', 'type input 4'],
      ['keyup', 'press a'],
    ]) {
      await t.ok('batch', { script: `navigate ${t.site.page(wrap(field(event)))}\n${line}` });
      assert.equal(await t.evaluate('got'), event, line);
    }
  });
});

test(`Chromium ${version} passes a sample of the browser tier`, async (t) => {
  const files = SAMPLE.map((name) => `test/browser/${name}.test.ts`);
  const command = [process.execPath, '--import', 'tsx', 'mcp/scripts/test.ts'];
  const { code, stdout, stderr } = await runCli(files, { command, cwd: ROOT, env: { TMWD_BROWSER: binary } });
  assert.equal(code, 0, stdout + stderr);
  const passed = stdout.match(/^pass .*/gm);
  assert.equal(passed.length, files.length);
  for (const line of passed) t.diagnostic(line);
});
