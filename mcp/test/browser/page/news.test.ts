import assert from 'node:assert/strict';
import { test } from 'node:test';
import { refOf, useBrowser } from '../../support/index.ts';

const SECTIONS = ['Inbox', 'Starred', 'Sent', 'Drafts', 'Archive', 'Spam', 'Storage'];
const menuPage = (title) =>
  `<nav>${SECTIONS.map((name) => `<p><a href=/${name}>${name}</a>`).join('')}</nav><h1>${title}</h1><p>Body of ${title}`;
const t = useBrowser({
  routes: {
    ...Object.fromEntries(SECTIONS.map((name) => [`/${name}`, menuPage(`Page ${name.length}`)])),
    '/Spam': `${menuPage('Junk')}<div class=form-error>Mailbox is full</div>`,
  },
});
const refsIn = (text) => text.match(/(?<=\[)e\d+/g);
const effects = async (tool, args) => (await t.ok(tool, args)).replace(/^.*\n/, '').replace(/\[e\d+/g, '[e');
const click = (target, more = {}) => effects('click', { target, ...more });

test('twins keep their refs through a redraw by what is around them, and never by position', async () => {
  const sections = (names) => names.map((name) => `<h3>${name}</h3><button>Delete</button>`).join('');
  const blanks = (length) => `<ul>${'<li>Untitled <button>Open</button>'.repeat(length)}</ul>`;
  const draw = async (html) => {
    await t.evaluate(`m.innerHTML = ${JSON.stringify(html)}; 0`);
    return refsIn(await t.ok('snapshot'));
  };
  const first = refsIn(await t.open(`<main id=m>${sections(['Ann', 'Bob', 'Cy'])}<hr>${blanks(3)}</main>`));
  assert.deepEqual(await draw(`${sections(['Ann', 'Bob', 'Cy'])}<hr>${blanks(3)}`), first);
  const others = await draw(`${sections(['Di', 'Ed', 'Flo'])}<hr>${blanks(2)}`);
  assert.deepEqual(
    others.filter((ref) => first.includes(ref)),
    [],
  );
});

test('mails from one sender keep their refs when their neighbours go', async () => {
  const first = await t.open(`<button onclick="draw([0, 2, 5])">Archive</button><div id=list></div><script>
    const draw = (kept) => list.innerHTML = kept.map((at) => '<div style="cursor:pointer" onclick=0><input type=checkbox> <b>' +
      ['Ann', 'Bob', 'Ann', 'Cy', 'Bob', 'Bob'][at] + '</b><p>Subject ' + at + '</div>').join('');
    draw([0, 1, 2, 3, 4, 5])</script>`);
  assert.doesNotMatch(await click('button "Archive"'), /^[+~]/m);
  for (const line of (await t.ok('snapshot')).split('\n')) assert.ok(first.includes(line), line);
});

test('a control in a table that lays out the page keeps its ref when the text around it changes', async () => {
  const view = await t.open(`<table style="height:90vh"><tr><td><p id=shown>Nothing chosen</p>
    <button onclick="shown.textContent = 'Chosen: ' + ++window.times">Next</button></table><script>times = 0</script>`);
  const target = refOf(view, 'Next');
  await t.ok('click', { target });
  assert.match(await t.ok('click', { target }), /^~ Chosen: 2$/m);
});

test('suggestions that pass while a field is typed into are no messages, and an alert is', async () => {
  await t.open(`<input role=combobox aria-label=Town><div id=list></div><p role=alert id=said></p><script>
    document.querySelector('input').oninput = ({ target: { value } }) => {
      list.innerHTML = '<p>' + { P: 'Paris', Po: 'Poznan', Por: 'Porto' }[value];
      said.textContent = value === 'P' ? 'Too short' : '';
    }</script>`);
  const reply = await t.ok('type', { target: 'combobox "Town"', text: 'Por' });
  assert.match(reply, /"Too short" \(came and went\).*Porto/s);
  assert.doesNotMatch(reply, /Paris|Poznan/);
});

test('an alert that is drawn again is told again', async () => {
  await t.open(`<button onclick="out.innerHTML = '<p role=alert>Wrong code</p>'">Check</button><div id=out></div>`);
  assert.equal(await click('button'), '+ alert "Wrong code"');
  assert.equal(await click('button'), '+ alert "Wrong code"');
});

test('a sidebar keeps its refs at another address and is not shown again, while a record’s button loses its ref', async () => {
  const first = await t.open(`<div id=app></div><script>
    const draw = (view) => app.innerHTML = '<div style="float:left;width:150px">' + ${JSON.stringify(SECTIONS)}.map((name) => '<p><button>' + name + '</button>').join('')
      + '</div><div><h1>' + view.length + '</h1><button>Delete</button>' + Array.from({ length: 30 }, (_, at) => '<p>' + view[1] + ' entry ' + at).join('') + '</div>';
    onclick = ({ target }) => { location.hash = '/' + target.textContent; draw(target.textContent) }; draw('Inbox')</script>`);
  const second = await t.ok('click', { target: refOf(first, 'Drafts') });
  assert.match(second, /\n… 7 lines as shown before \("Inbox" to "Storage"\); their refs still work\n# 6\n/);
  assert.notEqual(refOf(second, 'Delete'), refOf(first, 'Delete'));
  const found = await t.ok('click', { target: refOf(first, 'Storage'), search: 'entry 17' });
  assert.match(found, /t entry 17/);
  assert.doesNotMatch(found, /entry 5/);
});

test('across pages a menu is left out only once this session has seen it', async () => {
  await t.ok('navigate', { url: t.site.url('/Inbox') });
  assert.match(await click('link "Sent"'), /7 lines as shown before .*target them by name.*\n# Page 4/);
  assert.doesNotMatch(await click('link "Drafts"'), /Archive/);
  assert.match(await click('link "Spam"', { search: 'Body' }), /Body of Junk\nMailbox is full/);
  assert.match(await t.ok('navigate', { url: t.site.url('/Inbox') }), /Archive/);
  const steps = [
    { tool: 'navigate', args: { url: t.site.url('/Inbox') } },
    { tool: 'click', args: { target: 'link "Sent"' } },
  ];
  assert.match(await (await t.join()).ok('batch', { steps }), /Archive/);
});

test('a change of colour, place or selection is told, and a card’s new place', async () => {
  await t.open(`<style>.on{background:red}</style><div id=lamp style="width:40px;height:40px"></div>
    <button id=light onclick="lamp.className='on'">Light</button> <button id=idle>Idle</button>
    <button id=paint onclick="this.outerHTML='<button class=on>Paint</button>'">Paint</button>
    <button id=nudge style="position:relative" onclick="this.style.left='30px'">Nudge</button><p><span id=word>Saffron</span></p>
    <section><h2>To do</h2><div id=card onclick="done.append(this)"><p>Card<p>One<p>Two</div><p>Other</section><section id=done><h2>Done</h2></section>`);
  assert.match(await click('#light'), /^~ \[e .*lamp.*\] changed colour$/);
  assert.match(await click('#paint'), /^~ \[e button "Paint"/);
  assert.equal(await click('#idle'), 'no visible change');
  assert.equal(await click('#nudge'), '~ [e button "Nudge"] moved by 30,0');
  assert.match(await click('#word', { count: 2 }), /^~ selected "Saffron"$/);
  assert.match(await click('#card'), /^~ .*Card.* moved: now under "Done"/);
});

test('what a row shows under the pointer is no news of a click, and a submenu is', async () => {
  const row = (name) => `<div class=row><input type=checkbox id=${name}> ${name} <button>Archive</button></div>`;
  await t.open(`<style>.row:not(:hover) button, li:not(:hover) ul { display: none } li ul { position: absolute }</style>
    ${row('Ann')}${row('Bob')}<ul><li><button id=more>More</button><ul><li><a href=/a>Prices</a><li><a href=/b>Help</a></ul></ul>`);
  for (const name of ['Ann', 'Bob']) {
    const reply = await click(`#${name}`);
    assert.match(reply, /^~ \[e checkbox [^\n]*checked\][^\n]*$/);
    assert.doesNotMatch(reply, /Archive/);
  }
  assert.match(await click('#more'), /Prices/);
});

test('a search of the page tells a message that came since the last reading, once', async () => {
  await t.open('<main id=m></main><p>Green tea');
  await t.evaluate(`m.innerHTML = '<p role=alert>Changes were lost</p>'; 0`);
  assert.match(await t.ok('snapshot', { search: 'tea' }), /Changes were lost/);
  assert.doesNotMatch(await t.ok('snapshot', { search: 'tea' }), /Changes were lost/);
});
