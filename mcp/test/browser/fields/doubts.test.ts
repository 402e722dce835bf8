// Writes that look right at first sight, while the page holds something else.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../../support/index.ts';
import { field, openForm, useSession } from './form.ts';

const t = useSession(useBrowser());

/** A select that marks no option. `onChoice` is the body of a function of `label` that may set `chosen` and call `show`. */
const select = (onChoice: string): string => `<button id=fruit role=combobox aria-label=Fruit aria-expanded=false
  aria-controls=list onclick="expand(list.hidden)">Pear</button><div id=list role=listbox hidden
  onclick="expand(false); choose(event.target.textContent)"><p role=option>Fig<p role=option>Pear</div><script>
  chosen = 'Pear';
  const expand = (open) => { list.hidden = !open; fruit.ariaExpanded = open; };
  const show = (text) => { fruit.textContent = text; };
  const choose = (label) => { ${onChoice} };</script>`;

test('a choice that a second click takes out is chosen in the end', async () => {
  const form = await openForm(t, select(`chosen = chosen === label ? '' : label; show(chosen || 'Pick one')`));
  assert.match(await form.fill('Fruit', 'Pear'), /^chose "Pear" in \[[^\]]*\]$/m);
  assert.equal(await t.evaluate('chosen'), 'Pear');
});

test('a select that goes back to its old choice after a note is an error', async () => {
  const form = await openForm(t, select(`show('Saving')`) + field('Note', 'oninput="show(chosen)"'));
  const reply = await t.fails('fill', { fields: form.fields({ Fruit: 'Fig', Note: 'ripe' }) });
  assert.match(reply, /was set, but the page then changed it: it holds "Pear"/);
});

test('an option is found again when its list is filtered just before the click', async () => {
  const form = await openForm(
    t,
    `${select('chosen = label; show(label)')}<script>list.addEventListener('mousemove', () => {
      list.firstChild.textContent = 'Fig jam';
      list.lastChild.textContent = 'Fig';
    }, { once: true })</script>`,
  );
  assert.match(await form.fill('Fruit', 'Fig'), /^chose "Fig" in /m);
  assert.equal(await t.evaluate('chosen'), 'Fig');
});

test('an option is clicked again when its list is drawn anew between press and release', async () => {
  const form = await openForm(
    t,
    `<input id=town role=combobox aria-label=Town aria-controls=list oninput="draw()"><div id=list role=listbox></div><script>
    const draw = () => { town.ariaExpanded = true; list.innerHTML = '<p role=option onclick="picked = town.value; list.innerHTML = \\'\\'; town.ariaExpanded = false">Bath' };
    list.onmousedown = (event) => event.preventDefault();
    list.addEventListener('mousedown', () => { draw(); list.prepend(Object.assign(document.createElement('p'), { role: 'option', textContent: 'Bath Spa' })) }, { once: true });
    picked = null</script>`,
  );
  assert.match(await form.fill('Town', 'Bath'), /^chose "Bath" in /m);
  assert.equal(await t.evaluate('picked'), 'Bath');
});

test('a list is not read while it is laid out unseen, before it fades in', async () => {
  const form = await openForm(
    t,
    `<button id=area role=combobox aria-label=Area aria-expanded=false aria-controls=list onclick="unfold()">None</button>
    <div id=list hidden style="opacity: 0"><ul role=menu><li role=menuitem onclick="towns.hidden = false">South
    <i class=arrow style="padding: 0 8px"></i></ul><ul id=towns role=menu hidden><li role=menuitem
    onclick="area.textContent = 'Faro'; list.hidden = true; area.ariaExpanded = false">Faro</ul></div><script>
    const unfold = () => { list.hidden = false; area.ariaExpanded = true; setTimeout(() => list.style.opacity = 1, 400) }</script>`,
  );
  assert.match(await form.fill('Area', 'South / Faro'), /^chose "South \/ Faro" in /m);
});

test('suggestions are awaited for longer if the page is busy meanwhile', async () => {
  const form = await openForm(
    t,
    `<input id=town role=combobox aria-label=Town aria-controls=list oninput="setTimeout(work, 200)"><div id=list role=listbox></div><script>
    const work = () => { for (const end = Date.now() + 900; Date.now() < end; ); setTimeout(draw, 150) };
    const draw = () => list.innerHTML = '<p role=option onclick="picked = town.value; this.remove()">Bath';
    picked = null</script>`,
  );
  assert.match(await form.fill('Town', 'Bath'), /^chose "Bath" in /m);
  assert.equal(await t.evaluate('picked'), 'Bath');
});

test('a virtual list that draws its rows late is scrolled no faster than that', async () => {
  const form = await openForm(
    t,
    `<div id=list role=listbox aria-label=Room style="height: 100px; overflow: auto" onscroll="setTimeout(draw, 120)"
    onclick="picked = event.target.textContent; draw()"><div id=rows style="height: 400px; box-sizing: border-box"></div></div><script>
    const row = (at) => '<div role=option style="height: 20px" aria-selected=' + (picked === 'Room ' + at) + '>Room ' + at + '</div>';
    const draw = () => {
      const first = Math.floor(list.scrollTop / 20);
      rows.style.paddingTop = first * 20 + 'px';
      rows.innerHTML = [0, 1, 2, 3, 4].map((at) => row(first + at)).join('');
    };
    picked = null;
    draw()</script>`,
  );
  await form.fill('Room', 'Room 19');
  assert.equal(await t.evaluate('picked'), 'Room 19');
});

/** A select that shows its list `opensMs` after a click, and only `results` soon after a key. */
const searched = (options: string, results: string, opensMs: number): string => `<input id=area role=combobox
  aria-label=Area aria-expanded=false aria-controls=list onclick="ariaExpanded = true; setTimeout(draw, ${opensMs}, '${options}')"
  oninput="setTimeout(draw, 300, '${results}')"><div id=list role=listbox
  onclick="picked = area.value = event.target.textContent; area.ariaExpanded = false; hidden = true"></div><script>
  const draw = (html) => list.innerHTML = html</script>`;

test('nothing is typed while a list that holds the option is still opening', async () => {
  const form = await openForm(t, searched('<p role=option>Faro', '', 200));
  await t.evaluate('area.oninput = () => window.typed = true');
  await form.fill('Area', 'Faro');
  assert.deepEqual(await t.evaluate('[picked, !!window.typed]'), ['Faro', false]);
});

test('a typed path is not followed through a list that its results are about to replace', async () => {
  const branch = '<p role=option aria-haspopup=true>South';
  const form = await openForm(t, searched('', '<p role=option>South / Faro', 0));
  await t.evaluate(`area.addEventListener('input', () => draw('${branch}'))`);
  await form.fill('Area', 'South / Faro');
  assert.equal(await t.evaluate('picked'), 'South / Faro');
});

test('a number whose dot may group thousands is not submitted', async () => {
  const form = await openForm(
    t,
    `<form lang=de onsubmit="sent.push(Menge.value); return false">${field('Menge') + field('Notiz')}<button>OK</button></form>
    <script>sent = []</script>`,
  );
  const fields = (amount: string) => form.fields({ Menge: amount, Notiz: 'eilig' });
  assert.match(await t.fails('fill', { fields: fields('8.655'), submit: true }), /"Menge".* may be read as another/);
  await t.ok('fill', { fields: fields('8,655'), submit: true });
  assert.deepEqual(await t.evaluate('sent'), ['8,655']);
});

test('words that stood beside a field before are no tag of what it dropped', async () => {
  await t.open(`<div><input id=amount aria-label=Amount onblur="value = ''"><span>10</span></div>`);
  assert.match(await t.fails('fill', { target: '#amount', value: '10' }), /holds "", not what was asked/);
});

test('an option whose label has a comma is not taken for the one that it starts with', async () => {
  await t.open(`<input id=city aria-label=City role=combobox aria-expanded=false aria-controls=list oninput="nextElementSibling.hidden = false; ariaExpanded = true">
    <ul id=list role=listbox hidden onclick="city.value = 'Portland, Maine'; list.hidden = true; city.ariaExpanded = false"><li role=option>Portland<li role=option>Portland, Maine</ul>`);
  assert.match(await t.fails('fill', { target: '#city', value: 'Portland' }), /but .* shows "Portland, Maine"/);
});
