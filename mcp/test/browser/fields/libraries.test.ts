// Real widget libraries, judged by their own state.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { refOf, useBrowser } from '../../support/index.ts';
import { bundled, pageOf } from './bundle.ts';
import { type Form, IN_ORDER, openForm, useSession } from './form.ts';

const app = (file: string) => bundled(new URL(`apps/${file}`, import.meta.url));
const [react, antd, editors, grid] = [app('react.jsx'), app('antd.jsx'), app('editors.js'), app('grid.js')];
const browser = useBrowser();

// These pages keep a core busy, so running them together would only make each one late.
describe('libraries', IN_ORDER, () => {
  describe('React and MUI', IN_ORDER, () => {
    let form: Form;
    const t = useSession(browser, async () => {
      form = await openForm(t, pageOf(browser.site, react));
    });
    const state = (key: string) => t.evaluate(`({ value: state.${key} })`).then(({ value }) => value);

    test('controlled inputs reach the state, and enable Save', async () => {
      const reply = await t.ok('fill', {
        fields: form.fields({ Name: 'Ada', Day: '2027-03-09', Size: 'M', Agree: true }),
      });
      assert.match(reply, /~ .*button "Save"\]/);
      assert.deepEqual(await t.evaluate('[state.name, state.day, state.size, state.agreed]'), [
        'Ada',
        '2027-03-09',
        'M',
        true,
      ]);
    });

    test('a value that the state cuts or ignores is an error', async () => {
      assert.match(await form.refuses('Order', 'PO-2026-0042'), /holds "PO-2026-"/);
      assert.match(await form.refuses('Frozen', 'Water'), /holds "Ice"/);
    });

    test('a hover shows the tooltip', async () => {
      assert.match(await t.ok('hover', { target: form.ref('Delete') }), /\+ .*Removes it for good/);
      await t.ok('hover', { target: form.ref('Name') });
    });

    test('Select', async () => {
      assert.match(await form.fill('Age', 'Twenty'), /^chose "Twenty" in \[[^\]]+\]$/m);
      assert.match(await form.refuses('Age', 'Thirty'), /"Thirty" .* is disabled/);
      assert.match(await form.refuses('Age', 'Twelve'), /no option "Twelve"; nearest: "Twenty"/);
      assert.equal(await state('age'), 20);
    });

    test('Autocomplete', async () => {
      await form.fill('Film', 'Aliens');
      await form.fill('Film', 'Alien');
      assert.match(await form.refuses('Film', 'Brasil'), /nearest: "Brazil"/);
      assert.equal(await state('film'), 'Alien');
      await form.fill('Film', '');
      assert.equal(await state('film'), null);
    });

    test('Autocomplete with several values, and with free text', async () => {
      await form.fill('Favourites', '["Brazil","Alien"]');
      assert.deepEqual(await state('films'), ['Brazil', 'Alien']);
      assert.match(await form.fill('Tag', 'Ali'), /as text[\s\S]*option "Aliens"/);
      assert.equal(await state('tag'), 'Ali');
      await t.ok('press', { key: 'Escape' });
    });

    test('Slider and Switch', async () => {
      await t.ok('fill', { fields: form.fields({ Volume: 75, Dark: true }) });
      assert.deepEqual([await state('volume'), await state('dark')], [75, true]);
    });
  });

  describe('Ant Design', IN_ORDER, () => {
    let form: Form;
    const t = useSession(browser, async () => {
      form = await openForm(t, pageOf(browser.site, antd));
    });
    const stored = (name: string, then = '') =>
      t.evaluate(`({ value: form.getFieldValue('${name}')${then} })`).then(({ value }) => value);

    test('Dropdown opens on a hover', async () => {
      const menu = await t.ok('hover', { target: form.ref('Actions') });
      await t.ok('click', { target: refOf(menu, 'Archive') });
      assert.equal(await stored('action'), 'Archive');
    });

    for (const name of ['Plain', 'Searchable', 'Keyed']) {
      test(`item 350 of a virtual list: ${name}`, async () => {
        assert.match(await form.fill(name, 'Item 350'), /^chose "Item 350" in \[[^\]]+\]$/m);
        assert.equal(await stored(name), 'v350');
      });
    }

    test('a label that is the start of the chosen one, and a missing one', async () => {
      await form.fill('Searchable', 'Item 35');
      assert.match(await form.refuses('Searchable', 'Item 3500'), /nearest: .*"Item 350"/);
      assert.equal(await stored('Searchable'), 'v35');
    });

    test('several choices replace those that were there', async () => {
      await form.fill('Colours', '["Green","Blue"]');
      assert.deepEqual(await stored('Colours'), ['green', 'blue']);
      await form.fill('Colours', 'Blue');
      assert.deepEqual(await stored('Colours'), ['blue']);
      await form.fill('Folded', '["Green","Dark green"]');
      assert.deepEqual(await stored('Folded'), ['green', 'dark green']);
      await form.fill('Colours', '[]');
      assert.deepEqual(await stored('Colours'), []);
    });

    test('DatePicker, with the pointer where its calendar opens', async () => {
      await t.ok('hover', { target: 'textbox "End date"' });
      await t.ok('fill', { fields: form.fields({ Due: '2027-03-09', Shipped: '2027-04-05' }) });
      assert.equal(await stored('Shipped', '?.format("YYYY-MM-DD")'), '2027-04-05');
      assert.match(await form.refuses('Due', 'next week'), /holds "2027-03-09"/);
      assert.equal(await stored('Due', '?.format("YYYY-MM-DD")'), '2027-03-09');
    });

    test('RangePicker', async () => {
      await t.ok('fill', { fields: form.fields({ Stay: '2027-03-09', 'End date': '2027-03-19' }) });
      assert.deepEqual(await stored('Stay', '?.map((day) => day.date())'), [9, 19]);
    });

    test('InputNumber clamps, and that is an error', async () => {
      await form.fill('Quantity', 12);
      assert.equal(await stored('Quantity'), 12);
      assert.match(await form.refuses('Quantity', 150), /holds "99"/);
    });

    test('Switch, Radio and Slider', async () => {
      await t.ok('fill', { fields: form.fields({ Urgent: true, Free: 'Pro', Level: 47 }) });
      assert.deepEqual([await stored('Urgent'), await stored('Plan'), await stored('Level')], [true, 'Pro', 47]);
    });
  });

  describe('editors', IN_ORDER, () => {
    let form: Form;
    const t = useSession(browser, async () => {
      form = await openForm(t, pageOf(browser.site, editors));
    });
    const PROSE = 'First paragraph, 你好.\nSecond <b>one</b> & more.\nThird 👩‍👩‍👧';
    const CODE = 'function f(a) {\n  if (a[0]) {\n    return "(";\n  }\n\n}';
    const LONG = Array.from({ length: 300 }, (_, at) => `line(${at});`).join('\n');

    for (const name of ['Quill', 'Lexical', 'ProseMirror', 'CodeMirror', 'Monaco']) {
      test(name, async () => {
        for (const text of [/Code|Monaco/.test(name) ? CODE : PROSE, LONG, '']) {
          assert.match(await form.fill(name, text), /^filled \[[^\]]+\]$/m);
          assert.deepEqual(await t.evaluate(`[models.${name}()]`), [text]);
        }
        await t.ok('type', { target: form.ref(name), text: '1 2\n3' });
        assert.deepEqual(await t.evaluate(`[models.${name}()]`), ['1 2\n3']);
      });
    }

    test('a read-only editor refuses', async () => {
      assert.match(await form.refuses('Locked', 'new'), /read-only|holds "old/);
      assert.deepEqual(await t.evaluate('[models.Locked()]'), ['old(\n  text)']);
    });
  });

  describe('ag-grid', IN_ORDER, () => {
    let form: Form;
    const t = useSession(browser, async () => {
      form = await openForm(t, pageOf(browser.site, grid));
    });

    test('text, number and select cells', async () => {
      await form.fill('Green tea', 'Oolong');
      assert.match(await form.fill('$7.00', 12.5), /shows it as "\$12.50"/);
      await form.fill('Held', 'Closed');
      assert.deepEqual(await t.evaluate('[rows[0].item, rows[1].price, rows[1].state]'), ['Oolong', 12.5, 'Closed']);
    });

    test('a read-only cell, and a value that the column refuses', async () => {
      assert.match(await t.fails('fill', { target: 'gridcell "A-1"', value: 'B' }), /read-only/);
      assert.match(await t.fails('fill', { target: 'gridcell "$4.00"', value: 9000 }), /not what was asked/);
      assert.equal(await t.evaluate('rows[0].id'), 'A-1');
    });
  });
});
