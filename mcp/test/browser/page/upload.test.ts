import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { refOf, until, useBrowser } from '../../support/index.ts';

const t = useBrowser({ devtools: true, shared: false });

const UPLOADS = `<input type=file id=shown multiple><label>Photo <input type=file id=photo accept="image/*" hidden></label>
  <label>Letter <input type=file hidden></label><button id=made>Attach</button><div id=zone style="padding:40px">Drop here</div><p id=none>Nothing</p><p id=out></p>
  <script>
  const show = async (files, event) => { out.textContent = files[0].name + ' ' + event.isTrusted + ' ' + new Uint8Array(await crypto.subtle.digest('SHA-1', await files[0].arrayBuffer())).join('') };
  onchange = (event) => show(event.target.files, event);
  made.onclick = () => { const input = Object.assign(document.createElement('input'), { type: 'file', onchange }); input.click() };
  zone.ondragover = (event) => event.preventDefault();
  zone.ondrop = (event) => { event.preventDefault(); show(event.dataTransfer.files, event) };
  </script>`;

async function uploadEachWay(trusted) {
  const bytes = Buffer.from([0, 255, 128, 10, 13, 7]);
  const paths = [join(t.folder, 'cv 简历.bin')];
  writeFileSync(paths[0], bytes);
  const hash = [...createHash('sha1').update(bytes).digest()].join('');
  const reply = await t.open(UPLOADS);
  for (const target of ['#shown', refOf(reply, 'Letter'), '#made', '#zone']) {
    await t.evaluate('out.textContent = ""');
    await t.ok('upload', { target, paths });
    const shown = await until(() => t.evaluate('out.textContent || null'));
    assert.equal(shown, `cv 简历.bin ${trusted && target !== '#zone'} ${hash}`, target);
  }
  return paths;
}

test('uploads reach inputs, choosers and drop zones, and are refused where they cannot', async () => {
  const paths = await uploadEachWay(true);
  assert.match(await t.ok('click', { target: '#made' }), /a file chooser opened/);
  assert.equal(await t.ok('eval', { code: '1' }), '1');
  assert.doesNotMatch(await t.ok('wait', { text: 'Attach' }), /chooser/);
  assert.match(await t.ok('upload', { paths }), /to the file chooser/);
  assert.match(await t.fails('upload', { target: '#none', paths }), /opened no file chooser and takes no drop/);
  assert.match(
    await t.fails('upload', { target: 'file "Letter"', paths: [...paths, ...paths] }),
    /takes one file, not 2/,
  );
  writeFileSync(join(t.folder, 'notes.txt'), '');
  assert.match(await t.fails('upload', { target: '#photo', paths: ['notes.txt'] }), /accepts only "image\/\*"/);
});

test('uploads go as bytes where Chrome denies the extension file access', async () => {
  await t.browser.devtools.send('Target.createTarget', { url: 'chrome://extensions' });
  const deny = `chrome.management.getAll().then(([{ id }]) => chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true }).then(() => chrome.developerPrivate.updateExtensionConfiguration({ extensionId: id, fileAccess: false })))`;
  await until(() =>
    t.browser.devtools.evaluate('chrome://extensions', deny).then(
      () => true,
      () => false,
    ),
  );
  await until(
    async () =>
      (await t.browser.devtools.inWorker('chrome.extension.isAllowedFileSchemeAccess()').catch(() => true)) === false,
  );
  await until(async () => (await t.call('tabs')).ok);
  await uploadEachWay(false);
});
