import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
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

const FOLDERS = `<input type=file id=whole webkitdirectory><input type=file id=plain multiple><button id=made>Add a folder</button><p id=out></p>
  <script>
  onchange = async ({ target, isTrusted }) => {
    const files = [...target.files];
    target.value = '';
    out.textContent = [isTrusted, ...(await Promise.all(files.map(async (file) => file.webkitRelativePath + ':' + file.name + '=' + await file.text()))).sort()].join(' ');
  };
  made.onclick = () => Object.assign(document.createElement('input'), { type: 'file', webkitdirectory: true, onchange }).click();
  </script>`;

async function uploadFolderEachWay(trusted) {
  mkdirSync(join(t.folder, 'trip/day 1'), { recursive: true });
  writeFileSync(join(t.folder, 'trip/plan.txt'), 'north');
  writeFileSync(join(t.folder, 'trip/day 1/plan.txt'), 'walk');
  await t.open(FOLDERS);
  for (const target of ['#whole', '#made']) {
    await t.evaluate('out.textContent = ""');
    assert.match(await t.ok('upload', { target, paths: ['trip'] }), /^gave the folder "trip" \(2 files\) to \[/m);
    const shown = await until(() => t.evaluate('out.textContent || null'));
    assert.equal(shown, `${trusted} trip/day 1/plan.txt:plan.txt=walk trip/plan.txt:plan.txt=north`, target);
  }
}

test('a folder reaches an input that takes one, and the wrong kind is refused', async () => {
  // Chrome lists a folder only for the tab in front.
  await uploadFolderEachWay(false);
  const url = await t.evaluate('location.href');
  await t.browser.devtools.inWorker(
    `chrome.tabs.query({}).then((tabs) => chrome.tabs.update(tabs.find(({ url }) => url === '${url}').id, { active: true }))`,
  );
  await uploadFolderEachWay(true);
  await t.evaluate('out.textContent = ""');
  const file = 'trip/plan.txt';
  assert.match(await t.fails('upload', { target: '#whole', paths: [file] }), /takes a folder, not files; give/);
  assert.match(await t.fails('upload', { target: '#made', paths: [file] }), /takes a folder, not files; give/);
  assert.match(await t.fails('upload', { target: '#plain', paths: ['trip'] }), /takes files, not a folder; give/);
  assert.match(await t.fails('upload', { target: '#whole', paths: [file, 'trip'] }), /one folder alone/);
  assert.equal(await t.evaluate('out.textContent'), '');
});

test('a page hears of the same file twice, and may leave as it gets one', async () => {
  writeFileSync(join(t.folder, 'twice.txt'), 'x');
  await t.open(`<input type=file id=kept onchange="changes++"><input type=file id=leaves onchange="location = '${t.site.page('Received')}'">
    <script>let changes = 0</script>`);
  const paths = ['twice.txt'];
  for (const _ of [1, 2]) await t.ok('upload', { target: '#kept', paths });
  assert.equal(await t.evaluate('changes'), 2);
  assert.match(await t.ok('upload', { target: '#leaves', paths }), /^gave "twice.txt"/);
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
  await uploadFolderEachWay(false);
  await t.open('<form><input type=file id=album name=album webkitdirectory></form>');
  await t.ok('upload', { paths: ['trip'] });
  const body = await t.evaluate('new Response(new FormData(album.form)).text()');
  assert.match(body, /filename="trip\/day 1\/plan.txt"/);
  // The page empties the input while the files are being put in.
  await t.evaluate('void (Object.defineProperty = () => { album.value = "" })');
  assert.match(await t.fails('upload', { paths: ['trip'] }), /^\[.*\] did not take the folder "trip"/m);
});
