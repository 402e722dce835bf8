import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { EXTENSION_ORIGIN } from '../../../../assets/src/envelope.ts';
import { until, useBrowser } from '../../support/index.ts';
import { FORM, raw, useGate } from './refusals.ts';
import { handleIn, openAsUser, POPUP_URL } from './user.ts';

const t = useBrowser({ devtools: true, shared: false });
const { refused, rawValue } = useGate(t);

describe('files and the extension itself', () => {
  const fileUrl = (name: string): string => pathToFileURL(join(t.folder, name)).href;

  test('a file: page leads to ordinary files, and by no route to hidden ones', async () => {
    mkdirSync(join(t.folder, '.private'));
    writeFileSync(join(t.folder, '.private', 'key.txt'), 'dummy-secret');
    symlinkSync(join(t.folder, '.private', 'key.txt'), join(t.folder, 'link.txt'));
    writeFileSync(join(t.folder, 'next.html'), '<p>Chapter two');
    const links = '<a href="next.html">Next</a> <a href="link.txt">Key</a><iframe src=".private/key.txt"></iframe>';
    writeFileSync(join(t.folder, 'index.html'), links);
    const index = { url: fileUrl('index.html') };
    assert.doesNotMatch(await t.ok('navigate', index), /dummy-secret/);
    await refused(/hidden/, 'eval', { code: 'document.body.innerText', frame: 'iframe' });
    await refused(/frame that the user/, 'cdp', raw('DOM.getDocument', { depth: -1, pierce: true }));
    const later = raw('Page.addScriptToEvaluateOnNewDocument', { source: 'name = 1' });
    for (const command of [later, raw('Page.captureSnapshot')]) await refused(/file: page/, 'cdp', command);
    await refused(/hidden/, 'cdp', raw('Page.navigate', { url: fileUrl('.private/key.txt') }));
    await refused(/hidden/, 'click', { target: 'text=Key' });
    for (const tool of ['snapshot', 'screenshot']) await refused(/hidden/, tool);
    await refused(/hidden/, 'cdp', raw('DOM.getDocument'));
    await t.ok('navigate', index);
    assert.match(await t.ok('click', { target: 'text=Next' }), /Chapter two/);
    await t.open('<p>Web');
    await t.ok('cdp', later);
    await refused(/opens no file/, 'navigate', index);
  });

  test('raw CDP gives a page ordinary files only', async () => {
    for (const name of ['.env', 'notes.txt']) writeFileSync(join(t.folder, name), name);
    await t.open('<input type=file>');
    const { objectId } = (await rawValue('Runtime.evaluate', { expression: 'document.querySelector("input")' })).result;
    const give = (path: string) => raw('DOM.setFileInputFiles', { objectId, files: [path] });
    const data = { items: [], files: [join(t.folder, '.env')], dragOperationsMask: 1 };
    await refused(/hidden/, 'cdp', give(join(t.folder, '.env')));
    await refused(/pairing/, 'cdp', give(join(t.browser.extension, 'config.json')));
    await refused(/not a plain path/, 'cdp', give('notes.txt'));
    await refused(/hidden/, 'cdp', raw('Input.dispatchDragEvent', { type: 'drop', x: 9, y: 9, data }));
    await refused(/whole folder/, 'cdp', give(t.folder));
    await t.ok('cdp', give(join(t.folder, 'notes.txt')));
    assert.equal(await t.evaluate('document.querySelector("input").files[0].text()'), 'notes.txt');
  });

  test("the extension's pages, config.json and script world are closed", async () => {
    await t.open('<p>Hi');
    const config = `${EXTENSION_ORIGIN}/config.json`;
    for (const url of [config, POPUP_URL, `view-source:${config}`]) {
      await refused(/closed to agents|view-source/, 'navigate', { url });
      await refused(/closed to agents/, 'cdp', raw('Page.navigate', { url }));
    }
    await refused(/closed to agents/, 'cdp', raw('Network.loadNetworkResource', { url: config, options: {} }));
    await refused(/Failed to fetch/, 'eval', { code: `fetch('${config}')` });
    await t.ok('cdp', raw('Page.navigate', { url: 'about:blank' }));
    assert.doesNotMatch(await t.ok('eval', { code: 'origin' }), /chrome-extension/);
    const popup = await openAsUser(t, POPUP_URL);
    await refused(/closed to agents/, 'snapshot', {
      tabId: String(await popup.evaluate('chrome.tabs.getCurrent().then(({ id }) => id)')),
    });
    await popup.close();

    await t.open('<p>Hi', 'fresh.test');
    const replies = [];
    for (let contextId = 1; contextId <= 8; contextId++)
      replies.push(
        (await t.call('cdp', raw('Runtime.evaluate', { expression: 'typeof chrome.storage', contextId }))).text,
      );
    assert.match(replies.join(), /"undefined"/);
    assert.match(replies.join(), /extension's own script context/);
    assert.doesNotMatch(replies.join(), /"object"/);
  });

  test('the stored rules and token are out of reach of the script in a page', async () => {
    const url = t.site.page('<p>Hi');
    await t.ok('navigate', { url });
    const outcome = await t.browser.devtools.inWorker(`(async () => {
      const [{ id }] = await chrome.tabs.query({ url: '${url}' });
      const func = async () => [
        await chrome.storage.local.get('rules').then(() => 'read', () => 'refused'),
        (await chrome.runtime.sendMessage({ type: 'overview' })) ?? 'no answer',
      ];
      return (await chrome.scripting.executeScript({ target: { tabId: id }, func }))[0].result;
    })()`);
    assert.deepEqual(outcome, ['refused', 'no answer']);
  });
});

test('secrets are masked in snapshots, receipts and logs, saved ones too', async () => {
  const login = t.site.route('/login', (_, response) =>
    response.writeHead(401, { 'set-cookie': 'sid=dummy-cookie' }).end('{"access_token":"dummy-access","user":"ada"}'),
  );
  const replies = [
    await t.open(`<form><input name=user aria-label=User><input name=j_x type=password aria-label=Password>
      <input name=number aria-label=Number><input name=c autocomplete=one-time-code aria-label=Code>
      <p id=digits>${'<input maxlength=1 inputmode=numeric>'.repeat(6)}</p>
      <textarea aria-label="Recovery phrase">dummy seed words</textarea></form>
      <button onclick="const body = new URLSearchParams(new FormData(document.forms[0]));
        console.log('sending', String(body)); document.forms[0].j_x.type = 'text';
        fetch('${login}?api_key=dummy-key', { method: 'POST', body, headers: { authorization: 'Bearer dummy-bearer' } })">Sign in</button>`),
  ];
  const values = { user: 'ada', j_x: 'dummy-pass word', number: '4242 4242 4242 4242', c: '918273' };
  const fields = Object.entries(values).map(([name, value]) => ({ target: `[name=${name}]`, value }));
  const saved = join(t.folder, 'log.txt');
  for (const [tool, args] of [
    ['fill', { fields }],
    ['type', { target: '#digits input:first-child', text: '7' }],
    ['click', { target: 'button' }],
    ['snapshot', {}],
    ['read', { format: 'html', target: 'form' }],
    ['read', { format: 'value', target: '[name=j_x]' }],
    ['logs', { kind: 'console' }],
    ['logs', { kind: 'network', request: '/login' }],
    ['logs', { kind: 'network', request: '/login', saveTo: saved }],
    ['cookies', {}],
  ] as const)
    replies.push(await t.ok(tool, args));
  const all = [...replies, readFileSync(saved, 'utf8')].join('\n');
  assert.doesNotMatch(all, /dummy|4242.4242|918273|"7"/);
  assert.match(all, /value="ada"/);
  assert.match(all, /user=ada&/);
  assert.equal(await t.evaluate(`'is ${t.config.token}'`), 'is [secret]');
});

// Last, since it takes the extension's access away.
test("Chrome's site access setting is honoured", async () => {
  const bank = await t.open(FORM, 'bank.test');
  await t.browser.devtools.send('Target.createTarget', { url: 'chrome://extensions' });
  const id = new URL(EXTENSION_ORIGIN).host;
  await until(() => t.browser.devtools.evaluate('chrome://extensions', '!!chrome.developerPrivate'));
  await t.browser.devtools.evaluate(
    'chrome://extensions',
    `chrome.developerPrivate.updateExtensionConfiguration({ extensionId: '${id}', hostAccess: 'ON_SPECIFIC_SITES' })
      .then(() => chrome.developerPrivate.addHostPermission('${id}', '*://*.shop.test/*'))`,
  );
  await until(async () => (await t.call('navigate', { url: t.site.page('<p>Hi', 'shop.test') })).ok);
  await refused(/Site access/, 'eval', { code: '1', tabId: handleIn(bank) });
  await refused(/Site access/, 'navigate', { url: t.site.url('/', 'bank.test') });
  assert.doesNotMatch(await t.ok('tabs'), /bank/);
});
