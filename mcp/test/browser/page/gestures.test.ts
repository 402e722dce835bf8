// Drags that sort or come to nothing, and input at a particular place: words, offsets, pixels and paths.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../../support/index.ts';

const t = useBrowser();

const order = (id: string) => t.evaluate(`[...${id}.children].map((row) => row.textContent.trim()[0]).join('')`);

/** A row changes places with a neighbour once the pointer has passed that one's middle. */
const SORT = `function sortable(list, axis) {
  const middle = (row) => { const box = row.getBoundingClientRect(); return box[axis] + (axis === 'x' ? box.width : box.height) / 2 };
  let held;
  list.onpointerdown = (event) => { event.preventDefault(); held = [...list.children].find((row) => row.contains(event.target)) };
  addEventListener('pointerup', () => { held = null });
  addEventListener('pointermove', (event) => {
    while (held?.nextElementSibling && event[axis] > middle(held.nextElementSibling)) held.before(held.nextElementSibling);
    while (held?.previousElementSibling && event[axis] < middle(held.previousElementSibling)) held.after(held.previousElementSibling);
  });
}`;

test('a row takes the place of the one it is dropped on: tall rows by their titles, and tabs in a line', async () => {
  const items = (html: (letter: string) => string): string => [...'ABCD'].map(html).join('');
  await t.open(`<ul id=cards>${items((letter) => `<li style="height:70px"><div>${letter} card</div><div>Notes</div></li>`)}</ul>
    <div id=tabs style="display:flex">${items((letter) => `<div style="width:90px">${letter} tab</div>`)}</div>
    <script>${SORT}; sortable(cards, 'y'); sortable(tabs, 'x')</script>`);
  await t.ok('drag', { from: '#cards li:nth-child(1) div:first-child', to: '#cards li:nth-child(3) div:first-child' });
  assert.equal(await order('cards'), 'BCAD');
  await t.ok('drag', { from: '#tabs :nth-child(4)', to: '#tabs :nth-child(2)' });
  assert.equal(await order('tabs'), 'ADBC');
});

test('an HTML5 list that starts on a timer and takes no drop is sorted, and a drag that changes nothing fails', async () => {
  await t.open(`<ul id=late>${[...'ABC'].map((letter) => `<li draggable=true>${letter}`).join('')}</ul>
    <ul id=fixed ondragover="return false" ondrop="return false"><li draggable=true>X<li draggable=true>Y</ul>
    <div id=token style="width:60px">Token</div>
    <script>let held;
    late.ondragstart = ({ target }) => { setTimeout(() => { held = target }, 100) };
    late.ondragend = () => { held = null };
    late.ondragover = ({ target }) => { if (held && target !== held && target !== late) target.after(held) };
    token.onpointerdown = (down) => { onpointermove = ({ x }) => { token.style.translate = x - down.x + 'px' } };
    onpointerup = () => { onpointermove = null; token.style.translate = '' }</script>`);
  await t.ok('drag', { from: '#late :first-child', to: '#late :last-child' });
  assert.equal(await order('late'), 'BCA');
  assert.match(
    await t.fails('drag', { from: '#fixed :first-child', to: '#fixed :last-child' }),
    /is back in its place/,
  );
  assert.match(await t.fails('drag', { from: '#token', offsetX: 120 }), /by 120,0, but is back in its place/);
});

const PAD = `<canvas id=pad style="position:absolute;left:0;top:0;width:300px;height:200px"></canvas><script>const log = [];
  for (const type of ['pointerdown', 'pointermove', 'pointerup']) pad.addEventListener(type, (event) => log.push(type.slice(7) + ' ' + event.x + ',' + event.y))</script>`;
const taken = async (): Promise<string> => (await t.evaluate('log.splice(0)')).join(' ');

test('hovers, clicks and drags at pixels, at offsets and along a path, from the command line too', async () => {
  await t.open(PAD);
  assert.match(await t.ok('hover', { x: 30, y: 40 }), /^hovered over .* at 30,40/);
  assert.match(await taken(), /^(move \S+ )*move 30,40$/);
  assert.match(await t.ok('click', { target: '#pad', offsetX: -100, offsetY: 20 }), /at -100,20 from its centre/);
  assert.match(await taken(), /down 50,120 up 50,120$/);
  await t.ok('drag', { x: 20, y: 30, offsetX: 100 });
  assert.match(await taken(), /down 20,30 .* up 120,30$/);
  const { stdout } = await t.cli(
    'drag',
    '--path',
    '[[10,10],[100,150],[200,10]]',
    '--tab-id',
    await t.evaluate('location.href'),
  );
  assert.match(stdout, /along the path to 200,10/);
  assert.match(await taken(), /down 10,10 .*move 100,150 .* up 200,10$/);
});

test('a drag between pixels may select text', async () => {
  await t.open('<body style="margin:0"><p style="margin:0;line-height:20px;padding-left:10px">Two words</p>');
  assert.match(await t.ok('drag', { x: 2, y: 10, offsetX: 200 }), /selected "Two words"/);
});

test('a place that makes no sense is refused before anything is pressed', async () => {
  await t.open(PAD);
  const from = '#pad';
  for (const [tool, args, message] of [
    ['click', { target: from, offsetX: 151 }, /outside .*300x200 px/],
    ['click', { x: 1, y: 1, offsetX: 5 }, /need a target/],
    ['click', { target: from, holdMs: 50, count: 2 }, /single press/],
    ['click', { target: from, holdMs: 9000, timeout: 5000 }, /larger timeout/],
    ['hover', { x: 1 }, /both x and y/],
    ['hover', { target: from, x: 1, y: 1 }, /either target/],
    ['drag', { to: from }, /one start/],
    ['drag', { from, x: 1, y: 1, offsetX: 9 }, /one start/],
    ['drag', { path: [[1, 1]] }, /a point to go to/],
    ['drag', { from, path: [[1, 2, 3]] }, /path\[0\] must be \[x, y\]/],
    ['drag', { from, to: from, path: [[1, 2]] }, /Leave out to/],
    ['drag', { from, path: [[9000, 2]] }, /9000,2 is out of view/],
  ] as const) {
    assert.match(await t.fails(tool, args), message);
  }
  assert.doesNotMatch(await taken(), /down/);
});

test('holdMs keeps the button down, and text= aims at the words, however far down their paragraph', async () => {
  await t.open(`<button onpointerdown="window.down = performance.now(); this.disabled = true; onpointerup = () => { window.held = performance.now() - down }">Erase</button>
    <p style="width:200px">Ask the Mayor about May. ${'Filler words. '.repeat(300)}Finally done.</p>`);
  assert.match(await t.ok('click', { target: 'button', holdMs: 300 }), /^held the left button for 300 ms on \[/);
  assert.ok((await t.evaluate('held')) >= 250);
  for (const word of ['May', 'Finally']) {
    await t.ok('click', { target: `text=${word}`, count: 2 });
    assert.equal(await t.evaluate('String(getSelection()).trim()'), word);
  }
});

test('a hold that a dialog ends says so', async () => {
  await t.open(`<button onpointerdown="setTimeout(() => alert('Erase?'))">Erase</button>`);
  assert.match(await t.ok('click', { target: 'button', holdMs: 9000 }), /the hold was cut short/);
  await t.ok('dialog', { accept: true });
});

test('text= does not press a link that its words begin with', async () => {
  await t.open(`<div style="cursor:pointer;width:600px" onclick="window.pressed = event.target.localName">
    <a href="#ann">Ann</a> sent a message</div>`);
  await t.ok('click', { target: 'text=Ann sent a message' });
  assert.equal(await t.evaluate('pressed'), 'div');
});

test('a card reaches a column that is scrolled out of view to the side', async () => {
  const column = (at: number): string =>
    `<div id=column${at} style="flex:none;width:300px;height:200px" ondragover="return false" ondrop="this.append(card)"></div>`;
  await t.open(`<div style="display:flex;overflow:auto;width:700px">${[0, 1, 2, 3, 4, 5].map(column).join('')}</div>
    <script>column0.innerHTML = '<div id=card draggable=true>Card</div>'</script>`);
  await t.ok('drag', { from: '#card', to: '#column4' });
  assert.equal(await t.evaluate('card.parentElement.id'), 'column4');
});
