// Lists whose first row is at the bottom, as in a chat.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../../support/index.ts';

const t = useBrowser();

const STYLES = {
  'a reversed column': '#chat { display: flex; flex-direction: column-reverse }',
  'a transform': '#chat, #chat p { transform: scaleY(-1) }',
  'a turn of what holds it': 'main, #chat p { rotate: 180deg }',
};

/** It has 20 messages, and adds 10 older ones each time its far end is reached, up to 40. */
const chat = (
  style: string,
): string => `<style>#chat { height: 200px; overflow: auto } p { flex: none; height: 40px; margin: 0 } ${style}</style>
  <main><div id=chat></div></main><script>
  const add = (count) => { while (count-- && chat.children.length < 40) chat.insertAdjacentHTML('beforeend', '<p class=message><b>Note ' + chat.children.length + '</b> <button onclick="window.liked = this.parentNode.firstChild.textContent">Like</button>') };
  add(20);
  chat.onscroll = () => Math.abs(chat.scrollTop) > chat.scrollHeight - 210 && add(10);
  </script>`;

for (const [name, style] of Object.entries(STYLES)) {
  test(`a list drawn upside down by ${name} is scrolled, read and clicked as it is seen`, async () => {
    await t.open(chat(style));
    const scroll = (direction: string): Promise<string> => t.ok('scroll', { target: '#chat', direction });
    assert.match(await scroll('down'), /already at 100%, and goes no further down/);
    assert.match(await scroll('up'), /^scrolled .* to 70%/);
    assert.equal(await t.evaluate('Math.abs(chat.scrollTop)'), 180);

    const rows = await t.ok('extract', { target: '.message', fields: { note: 'b' }, next: 'scroll', maxRows: 40 });
    assert.deepEqual(
      rows.match(/Note \d+/g),
      Array.from({ length: 40 }, (_, at) => `Note ${at}`),
    );
    assert.equal(await t.evaluate('Math.abs(chat.scrollTop)'), 180);

    assert.match(await scroll('top'), /^scrolled .* to 0%/);
    assert.match(await scroll('up'), /already at 0%, and goes no further up/);
    await t.ok('click', { target: '#chat p:nth-child(12) button' });
    assert.equal(await t.evaluate('liked'), 'Note 11');
  });
}
