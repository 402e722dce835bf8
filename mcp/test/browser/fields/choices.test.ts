// Paths, menus, lists and toggles that are made without a library.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { useBrowser } from '../../support/index.ts';
import { IN_ORDER, TOGETHER, useSession } from './form.ts';

const browser = useBrowser();

const LOG =
  '<style>[role=menu],.list{position:absolute;background:white;margin:0}</style><script>clicked = []</script>';
const each = (labels: string[], html: (label: string) => string): string => labels.map(html).join('');

function useFill() {
  const t = useSession(browser);
  return {
    t,
    fill: (target: string, value: unknown) => t.ok('fill', { target, value }),
    refuses: (target: string, value: unknown) => t.fails('fill', { target, value }),
  };
}

describe('choices', TOGETHER, () => {
  describe('paths', IN_ORDER, () => {
    const { t, fill, refuses } = useFill();

    test('through columns that are fetched, with a slash in a label', async () => {
      const bands = browser.site.page((request, response) =>
        response.end(request.url?.endsWith('Rock') ? 'AC/DC,Other' : 'Mingus,Other'),
      );
      await t.open(`${LOG}<input id=band readonly aria-haspopup=menu onclick="box.hidden = false">
        <div id=box class=list hidden><div style="display: flex"><ul>${each(['Rock', 'Jazz'], (genre) => `<li role=menuitem onclick="load('${genre}')">${genre} ›`)}</ul><ul id=second></ul></div></div>
        <script>async function load(genre) {
          const names = (await (await fetch('${bands}?' + genre)).text()).split(',');
          second.innerHTML = names.map((name) => '<li role=menuitem>' + name).join('');
          second.onclick = ({ target }) => { band.value = genre + ' > ' + target.textContent; box.hidden = true; };
        }</script>`);
      await fill('#band', 'Rock / AC/DC');
      assert.equal(await t.evaluate('band.value'), 'Rock > AC/DC');
      // The column of Rock, which has an Other too, stays until that of Jazz has come.
      await fill('#band', 'Jazz / Other');
      assert.equal(await t.evaluate('band.value'), 'Jazz > Other');
    });

    test('through links that open on a hover, and are not followed', async () => {
      await t.open(`${LOG}<style>li > ul { display: none } li:hover > ul { display: block } ul ul { left: 60px; top: 0 } li { position: relative; width: 60px; display: block }</style>
        <li><a id=sort href=/away aria-haspopup=menu>Sort</a><ul role=menu style="padding: 0"><li><a role=menuitem href=/away>Price</a><ul role=menu style="padding: 0">
        ${each(['Up', 'Down'], (way) => `<li role=menuitemradio aria-checked=false onclick="ariaChecked = true; clicked.push('${way}')">${way}`)}</ul></ul>`);
      assert.match(await fill('#sort', 'Price / Down'), /^chose "Price \/ Down"/);
      assert.deepEqual(await t.evaluate('clicked'), ['Down']);
    });

    test('through a tree, where a label that shows twice needs its path', async () => {
      const folder = (name: string): string =>
        `<li role=treeitem aria-expanded=false aria-selected=false><span>${name}</span><ul role=group><li role=treeitem aria-selected=false id=${name}>Notes</ul>`;
      await t.open(`<style>[aria-expanded=false] ul { display: none }</style><ul id=files role=tree>${each(['Work', 'Home'], folder)}</ul>
        <script>files.onclick = ({ target }) => {
          const item = target.closest('li');
          if (item.ariaExpanded) item.ariaExpanded = item.ariaExpanded === 'false';
          else for (const other of files.querySelectorAll('li')) other.ariaSelected = other === item;
        }</script>`);
      assert.match(await refuses('#files', 'Notes'), /give its path, such as "Work \/ …"/);
      await fill('#files', 'Work / Notes');
      await fill('#files', 'Home / Notes');
      assert.match(await refuses('#files', 'Notes'), /several options.*"Work \/ Notes", "Home \/ Notes"/);
      assert.deepEqual(await t.evaluate('[Work.ariaSelected, Home.ariaSelected]'), ['false', 'true']);
    });
  });

  describe('lists', IN_ORDER, () => {
    const { t, fill, refuses } = useFill();

    test('a picker that adds its choice to the tags beside it has chosen, unless no tag came', async () => {
      await t.open(`${LOG}<div id=tags><span>Faro</span></div><div><div id=add style=cursor:pointer onclick="places.hidden = false">Add a place</div>
        <div id=places class=list hidden>${each(['Porto', 'Braga'], (name) => `<div style=cursor:pointer>${name}</div>`)}</div></div>
        <script>places.onclick = ({ target }) => {
          places.hidden = true;
          if (target.textContent === 'Porto') tags.insertAdjacentHTML('beforeend', ' <span>Porto</span>');
        }</script>`);
      assert.match(await fill('#add', 'Porto'), /^chose "Porto" in .*, which added it to the list beside it/);
      assert.match(await refuses('#add', 'Braga'), /clicked the option "Braga", but .* shows "Add a place"/);
    });

    test('a list that closes on a timer or by a fade is not opened again before it has', async () => {
      for (const closing of [
        'towns.onblur = async () => (await 0, (isClosing = true), setTimeout(shut, 290))',
        'onkeydown = () => ((isClosing = true), (places.hidden = false), (places.animate({ opacity: 0.5 }, 500).onfinish = shut))',
      ]) {
        await t.open(`${LOG}<button id=towns role=combobox aria-expanded=false aria-controls=places>None</button>
          <div id=places class=list role=listbox aria-multiselectable=true hidden>${each(['Porto', 'Braga'], (name) => `<div role=option aria-selected=false>${name}</div>`)}</div>
          <script>let isClosing = false;
          const show = (open) => ((towns.ariaExpanded = open), (places.hidden = !open));
          const shut = () => (show(false), (isClosing = false));
          towns.onclick = () => (show(true), isClosing && clicked.push('too early'));
          towns.onkeydown = () => show(false);
          places.onmousedown = () => false;
          places.onclick = ({ target }) => {
            target.ariaSelected = true;
            clicked.push(target.textContent);
            towns.textContent = clicked.join(', ');
          };
          ${closing}</script>`);
        await fill('#towns', '["Porto","Braga"]');
        assert.deepEqual(await t.evaluate('clicked'), ['Porto', 'Braga'], closing);
      }
    });

    test('a refusal that names the option is no tag', async () => {
      await t.open(`${LOG}<p id=note></p><div><div id=add style=cursor:pointer onclick="places.hidden = false">Add a place</div>
        <div id=places class=list hidden>${each(['Porto', 'Braga'], (name) => `<div style=cursor:pointer>${name}</div>`)}</div></div>
        <script>places.onclick = ({ target }) => {
          places.hidden = true;
          note.innerHTML = '<b>' + target.textContent + '</b> is closed in May';
        }</script>`);
      assert.match(await refuses('#add', 'Braga'), /clicked the option "Braga", but .* shows "Add a place"/);
    });

    test('an option in a list that stays open beside its picker is no new tag', async () => {
      await t.open(`<div id=add style=cursor:pointer onclick="places.hidden = false">Add a place</div>
        <div id=places style=cursor:pointer hidden>${each(['Porto', 'Braga'], (name) => `<div onclick="">${name}</div>`)}</div>`);
      assert.match(await refuses('#add', 'Braga'), /clicked the option "Braga", but .* shows "Add a place"/);
    });

    test('only what was asked for is clicked in a menu of settings', async () => {
      const item = (role: string, checked: string) => (name: string) =>
        `<div role=${role} id=${name} aria-checked=${name === checked}>${name}</div>`;
      await t.open(`${LOG}<button id=view aria-haspopup=menu aria-expanded=false onclick="show(true)">View</button><div id=items role=menu hidden>
        <div role=group>${each(['Ruler', 'Grid', 'Guides'], item('menuitemcheckbox', 'Ruler'))}</div><div role=group>${item('menuitemcheckbox', 'Autosave')('Autosave')}</div>
        <div role=group>${each(['Light', 'Dark', 'Broken'], item('menuitemradio', 'Light'))}</div></div>
        <script>const show = (open) => { items.hidden = !open; view.ariaExpanded = open; };
        onkeydown = () => show(false);
        items.onclick = ({ target }) => {
          clicked.push(target.id);
          show(false);
          if (target.role === 'menuitemcheckbox') target.ariaChecked = target.ariaChecked !== 'true';
          else if (target !== Broken) for (const other of target.parentNode.children) other.ariaChecked = other === target;
        }</script>`);
      await fill('#view', 'Dark');
      assert.match(await fill('#view', 'Grid'), /also ticked: "Ruler"$/m);
      await fill('#view', '["Guides"]');
      assert.match(await refuses('#view', 'Broken'), /it is not ticked/);
      assert.deepEqual(await t.evaluate('clicked'), ['Dark', 'Grid', 'Guides', 'Ruler', 'Grid', 'Broken']);
    });

    test('a sidebar that is drawn anew offers no options, and no label gives a card away', async () => {
      await t.open(`${LOG}<aside id=side style="position: fixed; inset: 0 auto 0 0; width: 100px"></aside><div style="margin-left: 110px">
        <button id=card aria-haspopup=listbox onclick="side.innerHTML = '<p role=menuitem>Visas'; cards.hidden = false">Card</button>
        <div id=cards class=list hidden style="cursor: pointer" onclick="clicked.push(event.target.textContent)">${each(['Visa 4111 1111 1111 1111', 'Cash'], (name) => `<div class=row onclick="">${name}</div>`)}</div></div>`);
      assert.match(await refuses('#card', 'Visas'), /nearest: "Visa •••• 1111", "Cash"$/m);
      assert.match(await refuses('#card', 'Cash / Coins'), /has no option/);
      assert.deepEqual(await t.evaluate('clicked'), []);
    });

    test('a row of a grid is found by any of its cells', async () => {
      const row = (cells: string): string => `<tr><td>${cells.replace(' ', '<td>')}`;
      await t.open(`<input id=port role=combobox aria-haspopup=grid aria-controls=ports onclick="ports.hidden = false">
        <table id=ports role=grid hidden><thead><tr><th>Town<th>Code<tbody>${each(['Bergen BGO', 'London LHR', 'London LGW'], row)}</table>
        <script>ports.onclick = ({ target }) => { [port.value, code] = [...target.parentNode.cells].map((cell) => cell.textContent); ports.hidden = true; }</script>`);
      await fill('#port', 'Bergen');
      assert.equal(await t.evaluate('code'), 'BGO');
      await fill('#port', 'LGW');
      assert.match(await refuses('#port', 'London'), /give one of "London LHR", "London LGW"/);
      assert.equal(await t.evaluate('code'), 'LGW');
    });
  });

  describe('plain elements', IN_ORDER, () => {
    const { t, fill, refuses } = useFill();

    test('a hidden select is filled through what replaces it, and not through a neighbour', async () => {
      await t.open(`<select id=size hidden><option value=s>Small<option value=l>Large</select>
        <div><div id=face onclick="sizes.hidden = !sizes.hidden">Small</div><div id=sizes hidden>
        ${each(['Small', 'Large'], (name) => `<div onclick="size.selectedIndex = ${Number(name === 'Large')}; face.textContent = '${name}'; sizes.hidden = true">${name}</div>`)}</div></div>
        <p><select id=later hidden><option>Small</select><input id=other role=combobox>`);
      await fill('#size', 'l');
      assert.deepEqual(await t.evaluate('[size.value, face.textContent]'), ['l', 'Large']);
      await t.ok('click', { target: '#face' });
      await fill('#face', 'Small');
      assert.equal(await t.evaluate('size.value'), 's');
      assert.match(await refuses('#later', 'Small'), /hidden/);
    });

    test('a dropdown of native checkboxes', async () => {
      await t.open(`<button id=sizes aria-expanded=false onclick="ariaExpanded = list.hidden; list.hidden = !list.hidden">Sizes</button><div id=list hidden>
        ${each(['Small', 'Medium', 'Large'], (name) => `<label><input type=checkbox id=${name} ${name === 'Small' ? 'checked' : ''}> ${name}</label>`)}</div>`);
      await fill('#sizes', '["Medium","Large"]');
      assert.deepEqual(await t.evaluate('[Small.checked, Medium.checked, Large.checked]'), [false, true, true]);
    });

    test('a dropdown that shows another option in its own words has failed', async () => {
      await t.open(`<div id=face onclick="list.hidden = false">Order: Newest</div><div id=list hidden>
        ${each(['Newest', 'Oldest', 'Largest'], (name) => `<div onclick="face.textContent = 'Order: Oldest'; list.hidden = true">${name}</div>`)}</div>`);
      assert.match(await refuses('#face', 'Largest'), /shows "Order: Oldest"/);
    });

    test('toggles are read by their knob or their state word', async () => {
      await t.open(`<style>.a, .b { position: relative; width: 40px; height: 20px; background: grey; cursor: pointer }
        .a i, .b::after { content: ''; position: absolute; left: 0; width: 20px; height: 20px; background: white; transition: 1s }
        .a.x i { left: 20px } .b.x::after { transform: translateX(20px) } .checkbox { width: 16px; height: 16px; border: 1px solid }</style>
        <section id=row>Sounds <div id=sounds class=a onclick="classList.toggle('x')"><i></i></div></section>
        <section>Badges <div id=badges class="b x" onclick="classList.toggle('x')"></div></section>
        <section>Terms <div id=terms class=checkbox onclick="classList.toggle('is-checked')"></div></section>
        <section>Locked <div id=locked class=b></div></section>`);
      const states = async () => (await t.ok('snapshot', {})).match(/ (on|off|checked)(?=\])/g)?.join('');
      assert.equal(await states(), ' off on off');
      await t.ok('fill', {
        fields: [
          ['#row', 'true'],
          ['#badges', 'off'],
          ['#terms', 'yes'],
        ].map(([target, value]) => ({ target, value })),
      });
      assert.match(await fill('#sounds', true), /checked already/);
      assert.match(await refuses('#locked', true), /did not become checked/);
      assert.match(await refuses('#locked', 'loud'), /takes true or false/);
      assert.deepEqual(await t.evaluate('[sounds, badges, terms].map((toggle) => toggle.className)'), [
        'a x',
        'b',
        'checkbox is-checked',
      ]);
      assert.equal(await states(), ' on off checked off');
    });
  });
});

for (const [how, script] of [
  ['its end comes into view', 'new IntersectionObserver(([end]) => end.isIntersecting && load()).observe(end)'],
  [
    'scrolling has stopped at its end',
    `let timer; list.onscroll = () => {
      clearTimeout(timer);
      timer = setTimeout(() => list.scrollTop + 102 >= list.scrollHeight && load(), 100);
    }`,
  ],
]) {
  test(`an option is found in a list that loads more when ${how}`, async () => {
    await browser.open(`<div id=list role=listbox aria-label=Room style="height:100px;overflow:auto"
      onclick="event.target.ariaSelected = true"><div id=rows></div><div id=end style="height:1px"></div></div><script>
      const load = () => {
        for (let n = 20; n-- && rows.children.length < 80; )
          rows.insertAdjacentHTML('beforeend', '<div role=option style="height:20px">Room ' + rows.children.length + '</div>');
      };
      load(); ${script}</script>`);
    await browser.ok('fill', { target: '#list', value: 'Room 70' });
    assert.equal(await browser.evaluate('list.querySelector("[aria-selected=true]").textContent'), 'Room 70');
    assert.match(await browser.fails('fill', { target: '#list', value: 'Room 99' }), /has no option/);
  });
}
