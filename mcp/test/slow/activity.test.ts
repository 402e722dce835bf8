// The activity log over restarts, when it is full, and under Playwright and Puppeteer.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { CHANGES, DAY, type Entry, idAt, MAX_ENTRIES } from '../../../assets/src/shared/activity.ts';
import { inStore, lineOf, openActivity, storedUpTo } from '../browser/control/activity-page.ts';
import { launchChromium, until, useBrowser } from '../support/index.ts';
import { newSession } from './playwright/libraries.ts';

const FORM = `<form action=/send method=post><label>To <input id=to name=to></label>
  <label>Password <input id=p name=p type=password></label>
  <label>Folder <select name=folder><option>Inbox<option>Work</select></label>
  <input type=file aria-label=Attach><iframe srcdoc="<button>Bold</button>"></iframe>
  <button id=send><b>Send</b></button></form>
  <button onclick="fetch('/never', { method: 'POST' })">Pay</button>`;

const t = useBrowser({ devtools: true, shared: false, routes: { '/form': FORM, '/send': 'Sent', '/never': () => {} } });

const changesIn = (entries: Entry[]): string[] => entries.filter(({ kind }) => CHANGES[kind]).map(lineOf);

test('Playwright and Puppeteer are listed by control and text', async (context) => {
  const file = join(t.folder, 'plan.txt');
  writeFileSync(file, 'plan');
  for (const library of ['playwright', 'puppeteer'] as const) {
    const session = await newSession(t, context, { TMWD_AGENT_NAME: library });
    await session.tools.ok('navigate', { url: 'about:blank' });
    const { page } = await session[library]();
    await page.goto(t.site.url('/form', 'mail.test'));
    await (library === 'playwright' ? page.fill('#to', 'ada 李') : page.type('#to', 'ada 李'));
    await page.type('#p', 'dummy-pass1');
    await (library === 'playwright' ? page.selectOption('select', 'Work') : page.select('select', 'Work'));
    await (library === 'playwright'
      ? page.setInputFiles('[type=file]', file)
      : (await page.$('[type=file]')).uploadFile(file));
    await page.frames()[1].click('button');
    await page.evaluate(() => 6 * 7);
    await Promise.all([page.waitForNavigation(), page.click('#send')]);
    const entries = await storedUpTo(t, library, /write POST \/send 200 ok/);
    assert.deepEqual(
      changesIn(entries).map((line) =>
        line
          .replace(/^(fill|type) /, 'enter ')
          .replace(/^upload .*plan/, 'upload plan')
          .replace(/ ?(=>|\*) ?/g, '$1'),
      ),
      [
        'enter To ada 李 ok',
        'enter Password •••• ok',
        'enter Folder Work ok',
        'upload plan.txt ok',
        'click Bold ok',
        'code ()=>6*7 ok',
        'click Send ok',
        'write POST /send 200 ok',
      ],
    );
    assert.ok(entries.length < 16, entries.map(lineOf).join('\n'));
    assert.doesNotMatch(JSON.stringify(entries), /dummy/);
  }
});

test('a restart keeps what was cut off and drops what is old, and a flood pushes out only itself', async (context) => {
  const agent = await t.join({ TMWD_AGENT_NAME: 'Payer' });
  await agent.ok('navigate', { url: t.site.url('/form', 'bank.test') });
  const paying = agent.call('click', { target: 'text=Pay' });
  await storedUpTo(t, 'Payer', /write POST/);
  await storedUpTo(t, 'Payer', /click Pay ok/);
  const waiting = agent.call('eval', { code: 'new Promise(() => {})' });
  const [, click] = await storedUpTo(t, 'Payer', /code .* running/);
  const old = [13, 15].map((days) => ({
    ...click,
    id: idAt(Date.now() - days * DAY),
    agent: `${days} days`,
    outcome: 'ok',
  }));
  await inStore(
    t,
    `(store) => {
    for (const entry of ${JSON.stringify(old)}) store.put(entry);
    for (let at = 1; at <= ${MAX_ENTRIES}; at++)
      store.put({ ...${JSON.stringify(click)}, id: ${idAt(Date.now() + 100)} + at, outcome: 'ok', control: { role: 'button', name: 'Next' } });
  }`,
  );
  await t.browser.close();
  await Promise.all([paying, waiting]);
  t.browser = await launchChromium(t.config, { devtools: true, folder: t.browser.folder });
  context.after(() => t.browser.close());
  await t.browser.devtools.workerReady();
  await until(async () => (await inStore(t, '(store) => store.count()')) < MAX_ENTRIES - 400, 60_000);

  const page = await openActivity(t);
  assert.match(await page.search('bank cut'), /never\s+POST\s+cut off[\s\S]*Run code[\s\S]*cut off/);
  assert.deepEqual(await inStore(t, `(store) => store.get(${click?.id})`).then(lineOf), 'click Pay ok');
  assert.match(await page.search('gap'), /500 entries like those around it were dropped/);
  assert.match(await page.search('ada'), /puppeteer[\s\S]*playwright/);
  assert.match(await page.search('days'), /13 days/);
  assert.equal(await inStore(t, `(store) => store.count(IDBKeyRange.upperBound(${old[1]?.id}))`), 0);
});
