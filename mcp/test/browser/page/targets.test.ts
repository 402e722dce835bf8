import assert from 'node:assert/strict';
import { test } from 'node:test';
import { refOf, useBrowser } from '../../support/index.ts';

const t = useBrowser();
const edit = (id: string) => `<button id=${id}>Edit</button>`;
const idOf = (target: string) => t.ok('eval', { target, code: 'el.id' });
const refusal = (target: string) => t.fails('eval', { target, code: 'el.id', timeout: 2000 });

const PAGE = `<nav aria-label=Shortcuts><a href=#>Greta</a> ${edit('nav')}</nav>
  <table><tr><td>Greta Berg<td>Paid<td>${edit('greta')}<input type=checkbox id=tick>
    <tr><td>Item 10<td>Paid<td>${edit('ten')}<tr><td>Locked<td>Due<td>
    <tr><td><input value=Typed><td>Due<td>${edit('typed')}<tr><td>王小明<td>Due<td>${edit('wang')}</table>
  <div><div class=card><b>O'Neil</b><div>${edit('neil')}</div></div><div class=card><b>Ann</b><div>${edit('ann')}</div></div>
    <div class=card><b>Ann Lee</b><div>${edit('lee')}</div></div></div>
  <div><div class=plan><b>Free</b></div><div class=plan><b>Pro</b><button id=buy>Buy</button></div></div>
  <div><h2>Billing</h2><p>Visa</p>${edit('billing')}<h2>Shipping</h2><p>Porto</p>${edit('shipping')}<h2>Taxes</h2></div>
  <ul><li>Thread ${edit('thread')}<ul><li>Reply ${edit('reply')}<li>Foreign</ul></ul>
  <section><h2>Team</h2><ul><li>Kim ${edit('team')}</ul></section><section><h2>Guests</h2><ul><li>Kim ${edit('guest')}</ul></section>
  <div><h2>Devices</h2><button>Revoke all</button><div><div class=device><b>Phone</b></div><div class=device><b>Laptop</b></div></div></div>
  <p>Bob was removed</p><p id=words>Search in "Inbox"</p><button>Save draft</button>`;

test('a target is narrowed to the row, card or section that holds a text', async () => {
  await t.open(PAGE);
  for (const [target, id] of [
    ['button "Edit" in "Greta Berg"', 'greta'],
    ["button 'Edit' in 'berg'", 'greta'],
    ['button "Edit" in the row "Greta Berg Paid"', 'greta'],
    ['checkbox', 'tick'],
    ['checkbox in "Greta"', 'tick'],
    ['text=Edit in "Item 10"', 'ten'],
    ['td button in "Typed"', 'typed'],
    ['button in "小明"', 'wang'],
    ["button 'Edit' in 'O'Neil'", 'neil'],
    ['button "Edit" in "Ann"', 'ann'],
    ['button "Edit" in "Shortcuts"', 'nav'],
    ['button "Edit" in "Billing"', 'billing'],
    ['button "Edit" in "Porto"', 'shipping'],
    ['button "Edit" in "Thread"', 'thread'],
    ['button "Edit" in "Reply"', 'reply'],
    ['button "Edit" in "Kim" in "Guests"', 'guest'],
    ['button "Buy" in "Pro"', 'buy'],
    ['text=Search in "Inbox"', 'words'],
  ] as const)
    assert.equal(await idOf(target), id, target);
});

test("a narrowed target never takes another row's control, or one of several", async () => {
  const buy = refOf(await t.open(PAGE), 'Buy');
  for (const text of ['Locked', 'Item 1', 'Taxes', 'Foreign', 'Bob', 'Nobody'])
    assert.match(await refusal(`button "Edit" in "${text}"`), /^Nothing matches/, text);
  assert.match(await refusal('button "Revoke" in "Laptop"'), /^Nothing matches/);
  assert.match(await refusal('button "Buy" in "Free"'), /^Nothing matches/);
  assert.match(await refusal(`${buy} in "Free"`), /is not in "Free"/);
  assert.equal(await idOf(`${buy} in "Pro"`), 'buy');
  assert.match(await refusal('button "Edit" in "Paid"'), /matches 2 .*\n.*"Greta Berg Paid"\n.*"Item 10 Paid"$/);
  assert.match(await refusal('button "Edit" in "Kim"'), /matches 2 .*\n.*"Kim" under "Team"\n.*"Kim" under "Guests"$/);
});

test('a row that lacks the control does not borrow it, however the list is built', async () => {
  for (const html of [
    `<div class=odd><span>Alice</span>${edit('a')}</div><div class=even><span>Bob</span></div>`,
    `<p>Alice ${edit('a')}<p>Bob (owner)`,
    `<div><img alt=""><span>Alice</span>${edit('a')}</div><div><i>B</i><span>Bob</span></div>`,
    `<div style="display:grid;grid-template-columns:1fr 1fr"><span>Bob</span><i>Owner</i><span>Alice</span>${edit('a')}</div>`,
    `<table><tr><td>Bob Jr<td>${edit('a')}<tr><td>Bob<td>Locked</table>`,
  ]) {
    await t.open(`<div>${html}</div>`);
    assert.match(await refusal('button "Edit" in "Bob"'), /^Nothing matches/, html);
  }
});

test('a target is found among a thousand headings', async () => {
  const parts = Array.from({ length: 1000 }, (_, at) => `<h3>Part ${at}</h3><a id=p${at} href=/${at}>Edit</a>`);
  await t.open(`<div>${parts.join('')}</div>`);
  assert.equal(await idOf('link "Edit" in "Part 700"'), 'p700');
});

test('several matches say where each is, and a match on a part of a name says so', async () => {
  await t.open(`<aside aria-label=Settings><button>Post</button></aside><dialog open aria-label=Share><button>Post</button></dialog>
    <footer><button>Post</button></footer><p style="margin-top:9em"><button>Save draft</button>`);
  assert.match(await refusal('button "Post"'), /in the sidebar "Settings"\n.*in the dialog "Share"\n.*in the footer$/);
  assert.match(
    await t.ok('click', { target: 'button "Save"' }),
    /"Save" matched only a part of the name\nno visible change/,
  );
  assert.doesNotMatch(await t.ok('click', { target: 'button "save draft"' }), /only a part/);
});

test("a form's fields may have the names of an element's properties", async () => {
  await t.open(
    `<form aria-label=Users><input name=role><input name=id><button>Apply</button></form><footer><button>Apply</button></footer>`,
  );
  assert.match(await refusal('button "Apply"'), /matches 2 .*\n.*in the form "Users"\n/);
});

for (const [what, row, label] of [
  ['the words that show', 'Edit</a><p hidden>DELETE FROM</p><i style="opacity:0">UNSEEN</i> NAME', 'Edit NAME'],
  ['words in an element with no box', 'Edit</a><span style="display:contents">NAME</span> Paid', 'Edit NAME Paid'],
  ['hidden words if it has no others', 'Edit</a><span hidden>NAME</span><input value=NAME>', 'Edit NAME'],
]) {
  test(`an error names a row by ${what}`, async () => {
    await t.open(['Ann', 'Bob'].map((name) => `<li><a href=#${name}>${row.replaceAll('NAME', name)}</li>`).join(''));
    const labels = (await t.fails('click', { target: 'link "Edit"' })).match(/(?<=in the row ")[^"]*/g);
    assert.deepEqual(labels, [label.replace('NAME', 'Ann'), label.replace('NAME', 'Bob')]);
  });
}

test('a recycled row whose hidden text is all that differs is told by that text', async () => {
  const page = await t.open('<li>Order <b hidden id=key>first</b><button>Remove</button></li>');
  await t.evaluate('key.textContent = "second"');
  const refused = await t.fails('click', { target: refOf(page, 'Remove') });
  assert.match(refused, /row "Order first" has changed and is now .* row "Order second"/);
});
