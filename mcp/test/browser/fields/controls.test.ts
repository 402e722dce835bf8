// Dates, toggles and selects in plain HTML.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { refOf, useBrowser } from '../../support/index.ts';
import { field, IN_ORDER, openForm, TOGETHER, useSession, valuesIn } from './form.ts';

const browser = useBrowser();

describe('controls', TOGETHER, () => {
  describe('dates, ranges and colours', IN_ORDER, () => {
    const t = useSession(browser);

    const VALUES = {
      date: '2027-03-09',
      time: '14:30',
      month: '2027-03',
      week: '2027-W10',
      'datetime-local': '2027-03-09T14:30',
      color: '#336699',
      range: '35',
    };

    for (const locale of ['en-US', 'de-DE']) {
      test(`take ISO values in ${locale}`, async () => {
        await t.open('<p>Blank');
        await t.ok('cdp', { method: 'Emulation.setLocaleOverride', params: { locale } });
        const inputs = Object.keys(VALUES).map((type) => field(type, `type=${type} lang=${locale}`));
        const form = await openForm(
          t,
          `<body onchange="changed.push(event.target.id)">${inputs.join('')}<script>changed = []</script>`,
        );
        await t.ok('fill', { fields: form.fields(VALUES) });
        assert.deepEqual(await valuesIn(t, ...Object.keys(VALUES)), Object.values(VALUES));
        assert.deepEqual(await t.evaluate('changed'), Object.keys(VALUES));
        await t.ok('cdp', { method: 'Emulation.setLocaleOverride', params: {} });
      });
    }

    test('refuse what they cannot hold, and stay as they were', async () => {
      const form = await openForm(
        t,
        field('Day', 'type=date value=2027-01-01 max=2027-12-31') +
          field('Level', 'type=range step=5 value=10') +
          field('Ink', 'type=color value=#112233'),
      );
      assert.match(await form.refuses('Day', '09.03.2027'), /takes a value like 2027-03-09/);
      assert.match(await form.refuses('Day', '2027-02-30'), /takes a value like/);
      assert.match(await form.refuses('Day', '2028-01-01'), /nothing after 2027-12-31/);
      assert.match(await form.refuses('Level', 150), /from 0 to 100 in steps of 5/);
      assert.match(await form.refuses('Ink', 'dark'), /#336699/);
      assert.deepEqual(await valuesIn(t, 'Day', 'Level', 'Ink'), ['2027-01-01', '10', '#112233']);
    });

    test('a text field gets a date in the order of its placeholder', async () => {
      const form = await openForm(t, field('Von', 'placeholder=TT.MM.JJJJ') + field('From', 'placeholder=mm/dd/yyyy'));
      assert.match(
        await t.ok('fill', { fields: form.fields({ Von: '2027-03-09', From: '2027-03-09' }) }),
        /as "09.03.2027"/,
      );
      assert.deepEqual(await valuesIn(t, 'Von', 'From'), ['09.03.2027', '03/09/2027']);
    });

    test('an ARIA slider moves by its keys', async () => {
      const form = await openForm(
        t,
        `<div id=heat role=slider tabindex=0 aria-label=Heat aria-valuemin=0 aria-valuemax=40 aria-valuenow=10
      onkeydown="ariaValueNow = +ariaValueNow + ({ ArrowUp: 2, ArrowDown: -2 }[event.key] ?? 0)">o</div>`,
      );
      await form.fill('Heat', 24);
      assert.match(await form.refuses('Heat', 50), /no higher than 40/);
      assert.equal(await t.evaluate('heat.ariaValueNow'), 24);
      assert.match(await form.refuses('Heat', 21), /stopped at 2[02], not 21/);
    });
  });

  describe('toggles', IN_ORDER, () => {
    const t = useSession(browser);

    test('checkboxes and switches', async () => {
      const form = await openForm(
        t,
        `${field('Plain', 'type=checkbox') + field('Hidden', 'type=checkbox hidden') + field('Some', 'type=checkbox') + field('Stuck', 'type=checkbox onclick="return false"')}
      <button id=wifi role=switch aria-checked=false onclick="ariaChecked = ariaChecked !== 'true'">Wi-Fi</button><script>Some.indeterminate = true</script>`,
      );
      await t.ok('fill', { fields: form.fields({ Plain: true, Hidden: 'on', Some: false, 'Wi-Fi': true }) });
      assert.match(await form.fill('Plain', true), /was checked already/);
      assert.match(await form.refuses('Plain', 'maybe'), /takes true or false/);
      assert.match(await form.refuses('Stuck', true), /did not become checked/);
      assert.deepEqual(
        await t.evaluate('[Plain.checked, Hidden.checked, Some.checked, Some.indeterminate, wifi.ariaChecked]'),
        [true, true, false, false, 'true'],
      );
    });

    test('radio buttons, by state, by label and by group', async () => {
      const form = await openForm(
        t,
        `<fieldset>${['Yes', 'No', 'Later'].map((name) => field(name, 'type=radio name=r')).join('')}</fieldset>`,
      );
      const chosen = () => t.evaluate(`document.querySelector(':checked').id`);
      await form.fill('Later', true);
      assert.equal(await chosen(), 'Later');
      await form.fill('Yes', 'No');
      assert.equal(await chosen(), 'No');
      await t.ok('fill', { target: 'fieldset', value: 'yes' });
      assert.match(await form.refuses('Yes', false), /choosing another/);
      assert.match(await form.refuses('Yes', 'Latter'), /nearest: "Later"/);
      assert.equal(await chosen(), 'Yes');
    });
  });

  describe('native selects', IN_ORDER, () => {
    const t = useSession(browser);

    const SELECTS = `<select id=Size aria-label=Size><option value="">Any<option value=s selected>Small<option value=l>Large<option disabled>Huge
      <optgroup label=US><option value=us>Other</optgroup><optgroup label=EU><option value=eu>Other</optgroup></select>
    <select id=Tags aria-label=Tags multiple><option selected>a<option>b, c<option>d</select>
    <select aria-label=Stuck onchange="selectedIndex = 0"><option>One<option>Two</select>`;

    test('by label or value, and by a click on an option', async () => {
      const form = await openForm(t, SELECTS);
      for (const [given, value] of [
        ['large', 'l'],
        ['Any', ''],
        ['s', 's'],
        ['', ''],
      ]) {
        await form.fill('Size', given);
        assert.deepEqual(await valuesIn(t, 'Size'), [value]);
      }
      await t.ok('click', { target: 'option[value=eu]' });
      assert.deepEqual(await valuesIn(t, 'Size'), ['eu']);
      assert.match(await t.ok('click', { target: 'option "Any"' }), /\n~ .*"Size" value="Any"/);
      assert.deepEqual(await valuesIn(t, 'Size'), ['']);
      await form.fill('Tags', '["b, c","d"]');
      assert.deepEqual(await t.evaluate('[...Tags.selectedOptions].map((option) => option.text)'), ['b, c', 'd']);
    });

    test('a missing, disabled, ambiguous or refused option is an error', async () => {
      const form = await openForm(t, SELECTS);
      assert.match(await form.refuses('Size', 'Larger'), /no option "Larger"; nearest: "Large"/);
      assert.match(await form.refuses('Size', 'Huge'), /is disabled/);
      assert.match(await form.refuses('Size', 'Other'), /several options.*"us", "eu"/);
      assert.match(await form.refuses('Stuck', 'Two'), /holds "One"/);
      assert.deepEqual(await valuesIn(t, 'Size'), ['s']);
    });

    test('options that an earlier field sends for are waited for', async () => {
      const form = await openForm(
        t,
        `<select aria-label=Country onchange="setTimeout(() => City.add(new Option('Oslo')), 200)"><option><option>Norway</select>
      <select id=City aria-label=City><option></select>`,
      );
      await t.ok('fill', { fields: form.fields({ Country: 'Norway', City: 'Oslo' }) });
      assert.deepEqual(await valuesIn(t, 'City'), ['Oslo']);
    });
  });

  describe('custom selects', IN_ORDER, () => {
    const t = useSession(browser);

    const menu = (commit: string): string => `<div style="position: relative; cursor: pointer; width: 200px">
    <div id=shown onclick="list.hidden = !list.hidden">Dark green</div>
    <div id=list hidden style="position: absolute; background: white">${['Green', 'Dark green', 'Blue'].map((name) => `<div onpointerdown="${commit}; list.hidden = true">${name}</div>`).join('')}</div></div>`;

    test('one without roles that commits on pointerdown', async () => {
      const form = await openForm(t, menu('shown.textContent = textContent'));
      await form.fill('Dark green', 'Green');
      assert.equal(await t.evaluate('shown.textContent'), 'Green');
      assert.match(await t.fails('fill', { target: '#shown', value: 'Blu' }), /nearest: "Blue"/);
      await t.ok('fill', { target: '#shown', value: 'Blue' });
      assert.equal(await t.evaluate('shown.textContent'), 'Blue');
    });

    test('one that ignores the click, or takes another option', async () => {
      assert.match(await (await openForm(t, menu(''))).refuses('Dark green', 'Green'), /shows "Dark green"/);
      assert.match(
        await (await openForm(t, menu(`shown.textContent = 'Blue'`))).refuses('Dark green', 'Green'),
        /shows "Blue"/,
      );
    });

    test('one that navigates when it is opened has not been filled', async () => {
      const form = await openForm(
        t,
        `<button aria-haspopup=listbox onclick="location = '${browser.site.page('Away')}'">Size</button>`,
      );
      assert.doesNotMatch(await form.refuses('Size', 'Large'), /filled|chose/);
    });

    test('a list box of several choices', async () => {
      await t.open(
        `<div role=listbox aria-multiselectable=true aria-label=Days>${['Mon', 'Tue', 'Wed']
          .map(
            (day, at) =>
              `<div role=option aria-selected=${at < 2} onclick="ariaSelected = ariaSelected !== 'true'">${day}</div>`,
          )
          .join('')}</div>`,
      );
      await t.ok('fill', { target: '[role=listbox]', value: '["Tue","Wed"]' });
      assert.deepEqual(
        await t.evaluate(`[...document.querySelectorAll('[aria-selected=true]')].map((day) => day.textContent)`),
        ['Tue', 'Wed'],
      );
    });

    test('an autocomplete that fetches 300 ms after a key', async () => {
      const cities = browser.site.page('<li role=option>Paris<li role=option>Parma');
      const html = `<input id=city role=combobox aria-label=City aria-controls=list><ul id=list role=listbox></ul><script>let timer;
      city.onkeyup = () => { clearTimeout(timer); timer = setTimeout(async () => { list.innerHTML = await (await fetch('${cities}')).text(); }, 300); };
      list.onclick = (e) => { picked = city.value = e.target.textContent; list.innerHTML = ''; };</script>`;
      await (await openForm(t, html)).fill('City', 'Parma');
      assert.equal(await t.evaluate('picked'), 'Parma');
      assert.match(await (await openForm(t, html)).fill('City', 'Par'), /as text[\s\S]*\[e\d+ option "Paris"\]/);
      const typed = await t.ok('type', { target: (await openForm(t, html)).ref('City'), text: 'Pa' });
      await t.ok('click', { target: refOf(typed, 'Paris') });
      assert.equal(await t.evaluate('picked'), 'Paris');
    });
  });
});
