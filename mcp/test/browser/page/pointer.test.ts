import assert from 'node:assert/strict';
import { test } from 'node:test';
import { refOf, until, useBrowser } from '../../support/index.ts';

const t = useBrowser();
const LOG = '<script>window.log = []; hit = (what = "right") => log.push(what)</script>';
const gap = (px) => `<div style="height:${px}px"></div>`;

/** Pages on which the control named Go must get exactly one click. */
const REACHABLE = {
  'needs a hover first':
    '<button onmousemove="this.armed = 1" onpointerdown="this.down = event.isTrusted" onclick="hit(this.armed && this.down ? undefined : 0)">Go</button>',
  'is under a sticky bar': `<div style="position:fixed;top:0;left:0;right:0;height:60vh" onclick="hit(0)"></div>${gap(2000)}<button onclick="hit()">Go</button>${gap(2000)}`,
  'is deep in a smooth scroller': `<style>*{scroll-behavior:smooth}</style><div style="height:200px;overflow:auto">${gap(3000)}<button onclick="hit()">Go</button></div>`,
  'is just below the edge of a dialog that scrolls': `<div style="position:fixed;inset:0" onclick="event.target === this && hit(0)"><div style="height:200px;overflow:auto">${gap(250)}<button onclick="hit()">Go</button></div></div>`,
  'wraps over two lines':
    '<p style="width:300px;font:16px/40px monospace" onclick="event.target === this && hit(0)">aaaa bbbb cccc dddd eeee fff <a href="javascript:void hit()">Go onward</a> gggg</p>',
  'is a hidden checkbox with a label': '<label><input type=checkbox hidden onchange="hit()"> Go</label>',
  'is half covered':
    '<button style="width:200px" onclick="hit()">Go</button><div style="position:absolute;top:0;left:0;width:150px;height:50px" onclick="hit(0)"></div>',
  'is covered for a moment':
    '<button onclick="hit()">Go</button><div id=o style="position:fixed;inset:0" onclick="hit(0)"></div><script>setTimeout(() => o.remove(), 700)</script>',
  'is enabled late':
    '<button id=b disabled onclick="hit()">Go</button><script>setTimeout(() => b.disabled = false, 700)</script>',
  'slides in':
    '<button id=b style="position:fixed" onclick="hit(b.getAnimations().length ? 0 : undefined)">Go</button><script>b.animate([{top:"500px"},{top:"9px"}], 1200)</script>',
  'moves away on hover': `<div id=s onclick="hit(0)"></div><button onmouseenter="s.style.height = '200px'" onclick="hit()">Go</button>`,
  'is a card with a button in its middle':
    '<div style="cursor:pointer;width:300px;text-align:center" onclick="hit()">Go<br><button onclick="hit(0)">Delete</button><br>&nbsp;</div>',
  'is on a page that hides its events': `<button>Go</button><script>for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) addEventListener(type, (e) => { e.stopImmediatePropagation(); if (type === 'click') hit() }, true)</script>`,
  'is an item of a list that listens for it': `<ul onclick="hit(event.target.textContent === 'Go' ? undefined : 0)"><li>Stay<li>Go<li>Stop</ul>`,
  'is a curve':
    '<svg width=300 height=200><path d="M0 190 Q150 -150 300 190" fill=none stroke=red stroke-width=6 onclick="hit()"><title>Go</title></path></svg>',
  'is on a page with broken built-ins':
    '<button onclick="hit()">Go</button><script>Array.from = Array.prototype.map = Element.prototype.getBoundingClientRect = JSON.stringify = getComputedStyle = () => { throw 1 }</script>',
};

for (const [name, html] of Object.entries(REACHABLE)) {
  test(`clicks a control that ${name}`, async () => {
    await t.ok('click', { target: refOf(await t.open(LOG + html), 'Go') });
    assert.deepEqual(await t.evaluate('log'), ['right']);
  });
}

test('clicks in nested, scrolled, scaled and cross-site frames', async () => {
  const inner = t.site.page(
    `${gap(900)}<button style="margin-left:150px" onclick="this.after('Arrived')">Go</button>`,
    'c.test',
  );
  const same = t.site.page(
    `${gap(500)}<iframe src="${inner}" style="border:9px solid;padding:14px"></iframe>`,
    'b.test',
  );
  const local = t.site.page(`${gap(700)}<button onclick="this.after('Here')">Local</button>`);
  const style = 'transform:scale(.5);transform-origin:0 0';
  await t.open(
    `${gap(1500)}<iframe width=700 height=400 style="${style}" src="${same}"></iframe><iframe style="transform:rotate(30deg)" src="${local}"></iframe>${gap(900)}`,
  );
  // Frames that load slowly are missing from the first view.
  const reply = await until(async () => /.*"Go".*"Local".*/s.exec(await t.ok('snapshot'))?.[0]);
  assert.match(await t.ok('click', { target: refOf(reply, 'Go') }), /Arrived/);
  assert.match(await t.ok('click', { target: refOf(reply, 'Local') }), /Here/);
  await t.evaluate(
    `document.body.insertAdjacentHTML('beforeend', '<div style="position:fixed;inset:0">Cookies?</div>')`,
  );
  assert.match(
    await t.fails('click', { target: refOf(reply, 'Go'), timeout: 1000 }),
    /is covered by \[e\d+ text "Cookies\?"\]/,
  );
});

test('says why a control cannot be clicked, and clicks nothing', async () => {
  const reply = await t.open(
    `${LOG}<body onclick="hit(0)"><button>Order</button><button disabled>Submit</button><button id=h>Soon hidden</button><dialog id=d aria-label=Newsletter>Join</dialog>`,
  );
  const refusal = (name) => t.fails('click', { target: refOf(reply, name), timeout: 700 });
  assert.match(await refusal('Submit'), /is disabled/);
  await t.evaluate('h.hidden = true');
  assert.match(await refusal('Soon hidden'), /is hidden/);
  await t.evaluate('d.showModal()');
  assert.match(
    await refusal('Order'),
    /\[e\d+ button "Order"\] is covered by \[e\d+ dialog "Newsletter"\]; close it first$/,
  );
  assert.deepEqual(await t.evaluate('log'), []);
});

test('a click that a layout shift would send elsewhere is cancelled', async () => {
  const reply =
    await t.open(`${LOG}<button id=trap hidden style="position:fixed;inset:0" onmousedown="hit(0)" onclick="hit(0)">Buy</button><button onclick="hit()">Go</button>
    <script>let moves = 0; onmousemove = () => { if (++moves === 2) { trap.hidden = false; trap.style.width = trap.style.height = '100%'; setTimeout(() => trap.remove(), 400) } }</script>`);
  await t.ok('click', { target: refOf(reply, 'Go') });
  assert.deepEqual(await t.evaluate('log'), ['right']);
});

test('buttons, counts and modifiers arrive as a person’s would', async () => {
  await t.open(
    `${LOG}<button onmousedown="hit('down' + event.button + (event.shiftKey ? 'shift' : ''))" ondblclick="hit('double')" oncontextmenu="hit('menu'); return false">Go</button>`,
  );
  assert.match(await t.ok('click', { target: 'button', count: 2 }), /^double-clicked/);
  await t.ok('click', { target: 'button', button: 'right', modifiers: ['Shift'] });
  assert.deepEqual(await t.evaluate('log'), ['down0', 'down0', 'double', 'down2shift', 'menu']);
});

test('hover shows what CSS alone reveals, and it can then be clicked', async () => {
  await t.open(
    `${LOG}<style>#m{display:none} nav:hover #m{display:block}</style><nav><button>Account</button><div id=m><button onclick="hit()">Sign out</button></div></nav>`,
  );
  await t.ok('click', { target: refOf(await t.ok('hover', { target: 'text=Account' }), 'Sign out') });
  assert.deepEqual(await t.evaluate('log'), ['right']);
});

test('drags with HTML5, from off screen too, and says when the drop is refused', async () => {
  await t.open(`${LOG}<div id=to style="padding:30px" ondragover="event.preventDefault()" ondrop="hit(event.dataTransfer.getData('text'))">Done</div><p id=no>Nowhere</p>${gap(3000)}
    <div id=from draggable=true ondragstart="event.dataTransfer.setData('text', 'c7')">Card</div>`);
  assert.match(await t.ok('drag', { from: '#from', to: '#to' }), /^dragged \[e\d+ draggable "Card"\] to /m);
  assert.match(await t.fails('drag', { from: '#from', to: '#no' }), /did not accept the drop/);
  assert.deepEqual(await t.evaluate('log'), ['c7']);
});

test('drags with the pointer, and says when nothing follows it', async () => {
  await t.open(`<p id=still>Plain words</p><div id=k style="position:absolute;left:100px;top:100px;width:40px;height:40px;cursor:move">K</div>
    <script>k.onpointerdown = () => { onpointermove = (e) => { k.style.left = e.x - 20 + 'px'; k.style.top = e.y - 20 + 'px' } }; onpointerup = () => { onpointermove = null }</script>`);
  await t.ok('drag', { from: '#k', offsetX: 150, offsetY: 60 });
  assert.deepEqual(await t.evaluate('[k.offsetLeft, k.offsetTop]'), [250, 160]);
  assert.match(await t.fails('drag', { from: '#still', offsetY: 90 }), /nothing in the page followed/);
});

test('scrolls the page or a pane, and shows what loads', async () => {
  await t.open(`<div id=pane style="height:100px;overflow:auto">${gap(1000)}</div>${gap(2000)}<p id=end>The end</p>
    <script>new IntersectionObserver(([e]) => e.isIntersecting && end.after('More rows')).observe(end)</script>`);
  assert.match(await t.ok('scroll', { target: '#pane', pages: 2 }), /^scrolled \[e\d+ scrollable\] to 20%/);
  assert.match(await t.ok('scroll', { direction: 'up' }), /already at 0%/);
  assert.match(await t.ok('scroll', { direction: 'bottom' }), /\+ More rows/);
});
