// In a real window, whose display has a clipboard: whatever way a page takes to it, the tool leaves it alone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until, useBrowser } from '../support/index.ts';

const t = useBrowser({ headed: true });
const USERS = 'what the user copied';

const WAYS = {
  event: `oncopy="event.clipboardData.setData('text/plain', id); return false"`,
  command: `onkeydown="onShortcut(event, 'c', () => viaField(id, () => document.execCommand('copy')))"`,
  kept: `onkeydown="onShortcut(event, 'c', () => viaField(id, () => keptCommand('copy')))"`,
  text: `onkeydown="onShortcut(event, 'c', () => Clipboard.prototype.writeText.call(navigator.clipboard, id))"`,
  item: `onkeydown="onShortcut(event, 'c', () => navigator.clipboard.write([new ClipboardItem({ 'text/plain': new Blob([id], { type: 'text/plain' }) })]))"`,
  fetched: `oncopy="fetch('/favicon.ico').then(() => navigator.clipboard.writeText(id)); return false"`,
};

const PAGE = `<input id=mine aria-label=Mine value="${USERS}"><input id=probe aria-label=Probe>
  ${Object.entries(WAYS).map(([id, handler]) => `<canvas id=${id} tabindex=0 width=40 height=40 ${handler}></canvas>`)}
  <canvas id=reader tabindex=0 onkeydown="onShortcut(event, 'v', async () => window.got = await navigator.clipboard.readText())"></canvas>
  <script>
    const keptCommand = document.execCommand.bind(document);
    function onShortcut(event, key, work) {
      if (event.key !== key) return;
      event.preventDefault();
      work();
    }
    function viaField(value, copy) {
      const field = document.body.appendChild(Object.assign(document.createElement('textarea'), { value }));
      field.select();
      copy();
      field.remove();
    }
  </script>`;

async function onSystemClipboard(): Promise<string> {
  await t.ok('fill', { target: '#probe', value: '' });
  await t.ok('press', { target: '#probe', key: 'Mod+v' });
  return (await t.evaluate('[probe.value]'))[0];
}

async function userCopies(): Promise<void> {
  for (const key of ['Mod+a', 'Mod+c']) await t.ok('press', { target: '#mine', key });
}

test('the system clipboard is neither written nor read', async () => {
  await t.open(PAGE);
  for (const way of Object.keys(WAYS)) {
    await userCopies();
    await t.ok('click', { target: `#${way}` });
    assert.match(await t.ok('clipboard', { action: 'copy' }), new RegExp(`^text:\n${way}$`, 'm'));
    assert.equal(await onSystemClipboard(), USERS, way);
    // The real keys do reach it this way.
    await t.ok('press', { target: `#${way}`, key: 'Mod+c' });
    await until(async () => (await onSystemClipboard()) === way);
  }
  await userCopies();
  await t.ok('clipboard', { action: 'paste', target: '#reader', text: 'ours' });
  assert.deepEqual(await t.evaluate('[got]'), ['ours']);
  assert.equal(await onSystemClipboard(), USERS);
});
