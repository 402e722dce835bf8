import assert from 'node:assert/strict';
import { test } from 'node:test';
import { transformSync } from 'esbuild';
import { until, useBrowser } from '../../support/index.ts';
import { setRules, visit } from '../control/user.ts';

const t = useBrowser({ devtools: true, times: { LOG_TIMES: { slowScript: 300, inLog: 20_000 } } });
const serve = (type, body) => t.site.page((_, response) => response.writeHead(200, { 'content-type': type }).end(body));
const SLOW =
  '// Sorting\n\nsort.onclick = function sortRows() {\n  for (const end = performance.now() + 600; performance.now() < end; );\n};';

test('a slow handler is named in its receipt and in the page’s figures', async () => {
  const script = serve('text/javascript', SLOW);
  const page = `<h1>Quarterly report</h1><p id=moved style="height:200px;background:teal">Moved down</p><button id=sort>Sort</button><script src="${script}"></script>`;
  await t.open(page);
  assert.match(
    await t.ok('logs', { kind: 'performance' }),
    /^LCP \d+ ms, .*"Quarterly report"\]\nCLS 0, good\nINP not measured/m,
  );
  // Chrome leaves out a shift that follows a resize of the window, such as its debugging bar causes.
  await until(async () => {
    await t.evaluate('moved.style.marginTop = moved.style.marginTop ? "" : "300px"');
    return /^CLS \d\.\d+, .*: \[e\d+ /m.test(await t.ok('logs', { kind: 'performance' }));
  });
  const place = `${script}:3, unmapped`;
  assert.ok((await t.ok('click', { target: '#sort' })).includes(` ms (${place})`));
  const report = await until(
    async () =>
      /INP \d+ ms, poor: click on \[e\d+ button "Sort"\].*/s.exec(await t.ok('logs', { kind: 'performance' }))?.[0],
  );
  assert.ok(report.includes(`ms BUTTON#sort.onclick (${place})\n`), report);
  assert.match(report, /long tasks?, \d+ ms together.*slowest requests:\n- \d+ ms http/s);
  assert.doesNotMatch(await t.ok('click', { target: '#sort' }), /slow/, 'without a source map, once is enough');

  await t.ok('navigate', { url: t.site.page(page, 'a.test') });
  assert.doesNotMatch(await t.ok('click', { target: '#sort' }), /slow/);
});

test('a target’s style is its box and its rules, with their files and those that lose', async () => {
  const sheet = serve(
    'text/css',
    'body { color: #777; margin: 0; --gap: 8px; --unused: 1 }\n\np { margin: 2px; padding: 0 !important; colr: red }\n@media (min-width: 100px) {\n  .note { margin-top: var(--gap); padding: 4px }\n}',
  );
  await t.open(
    `<link rel=stylesheet href="${sheet}">\n<style>\n#a { width: 120px; height: 30px }</style><p id=a class=note style="height: 40px">Tax</p>`,
  );
  const file = new URL(sheet).pathname.slice(1);
  const [label, box, text, ...rules] = (await t.ok('read', { format: 'style', target: '#a' })).split('\n');
  assert.match(label, /^\[e\d+ text "Tax"\] p#a$/);
  assert.match(box, /^box: 120x40 px at 2,8; display: block; box-sizing: content-box; margin: 8px 2px 2px$/);
  assert.match(text, /^text: #777777 on #ffffff, contrast 4.47, needs 4.5; font-size: 16px/);
  assert.deepEqual(rules, [
    'style attribute { height: 40px }',
    '#a { width: 120px; height: 30px (overridden) } (<style> in the page:3)',
    `@media (min-width: 100px) .note { margin-top: var(--gap); padding: 4px (overridden) } (${file}:5)`,
    `p { margin: 2px; padding: 0 !important; colr: red (invalid) } (${file}:3)`,
    `inherited from body { color: #777; --gap: 8px } (${file}:1)`,
  ]);
});

test('a page’s style faults are what overflows and what is faint, and nothing that only looks so', async () => {
  await t.open(`<div class=wide style="width:3000px"><p>Inside</p></div><p id=long>${'x'.repeat(400)}</p>
    <div style="overflow:auto"><div style="width:3000px">Scrolls</div></div><nav style="position:fixed;left:100%;width:200px">Drawer</nav>
    <p class=faint style="color:#aaa">One</p><p style="color:#aaa">Two</p><h1 style="color:#888">Large</h1><p id=half style="opacity:.3">Half</p>
    <button disabled style="color:#eee">Off</button><p style="color:#fff;background:linear-gradient(#000,#111)">On a picture</p><p hidden style="color:#fff">Gone</p>`);
  const reply = (await t.ok('read', { format: 'style' }))
    .replace(/\[e\d+ \w+ "[^"]*"\] /g, '')
    .replace(/[\d.]+ px/g, 'N px');
  assert.deepEqual(reply.split('\n').slice(1), [
    'overflows the width of N px:',
    '- div.wide is N px wide, and ends N px outside',
    '- p#long has text that does not wrap, and ends N px outside',
    'too little contrast:',
    '- p#half: #b3b3b3 on #ffffff, contrast 2.09, needs 4.5',
    '- p.faint: #aaaaaa on #ffffff, contrast 2.32, needs 4.5 (and 1 more)',
    'note: the contrast of 1 text on pictures or gradients was not judged',
  ]);
  await t.open('<p>Plain</p>');
  assert.match(
    await t.ok('read', { format: 'style' }),
    /nothing overflows the width of \d+ px\nno text has too little contrast$/,
  );
});

test('the user points at an element, in a frame too, and the page gets no click', async () => {
  const at = (left) => `position:absolute;left:${left}px;top:0;width:100px;height:100px;margin:0;border:0`;
  const url = t.site.page(`<script>clicks = 0; document.addEventListener('click', () => clicks++, true)</script>
    <ul><li><b>Tea</b><li><button style="${at(0)}"><b class=price style="${at(0)}">9 EUR</b></button><li><b class=price>4 EUR</b></ul>
    <iframe style="${at(200)}" src="${t.site.page(`<input id=pin type=password value=hunter22 style="${at(0)}">`, 'b.test')}"></iframe>`);
  await t.ok('tabs', { action: 'open', url });
  const user = await visit(t, url);
  const pick = async (point) => {
    assert.match(
      await t.ok('handoff', { pick: true, message: 'Which one?', timeout: 2000 }),
      /still waiting: the user has not pointed/,
    );
    await until(() => user.shown('.shield'));
    await user.clickAt(point);
    return t.ok('handoff');
  };
  const reply = await pick({ x: 50, y: 50 });
  const [, ref, selector] =
    /^the user pointed at \[(e\d+) text "9 EUR"\] in \[e\d+ button "9 EUR"\]\nselector: (.*)\nmarkup: <b class="price".*<\/b>$/.exec(
      reply,
    );
  assert.equal(selector, 'button > b.price');
  assert.equal(await t.ok('read', { target: ref, format: 'text' }), '9 EUR');
  const inFrame = await pick({ x: 250, y: 50 });
  assert.match(inFrame, /selector: input#pin\nmarkup: <input id="pin"/);
  assert.doesNotMatch(inFrame, /hunter22/);
  assert.equal(await t.evaluate('clicks'), 0);
  assert.match(await t.ok('click', { target: 'button' }), /^clicked/);
});

test('pointing keeps a phone viewport, and a key picks inside a shadow tree', async () => {
  const url = t.site.page(`<meta name=viewport content="width=device-width"><p id=host></p>
    <script>clicks = 0; host.attachShadow({ mode: 'open' }).innerHTML = '<button class=pay onclick=clicks++>Pay</button>'</script>`);
  await t.ok('tabs', { action: 'open', url });
  await t.ok('emulate', { viewport: 'phone' });
  const user = await visit(t, url);
  await t.ok('handoff', { pick: true, timeout: 2000 });
  await until(() => user.shown('.panel.resized'));
  await user.evaluate('host.shadowRoot.firstChild.focus()');
  await user.press(' ', 32, ' ');
  assert.match(await t.ok('handoff'), /^the user pointed at \[e\d+ button "Pay"\]\nselector: button\.pay/);
  assert.equal(await t.evaluate('[innerWidth, clicks].join(" ")'), '390 0');
  await t.ok('tabs', { action: 'close' });
});

test('a script that is redirected to a blocked site does not give its source', async () => {
  const { code } = transformSync('const rate = 7; throw new Error("no " + rate)', { sourcemap: 'inline' });
  const location = t.site.page((_, response) => response.end(code), 'bank.test');
  const script = t.site.page((_, response) => response.writeHead(302, { location }).end());
  await setRules(t, { 'bank.test': 'block' });
  await t.open(`<script src="${script}"></script>`);
  const log = await t.ok('logs');
  assert.match(log, /Error: no 7 .*unmapped: a script of a blocked site/);
  assert.doesNotMatch(log, /const rate/);
  await setRules(t, {});
});
