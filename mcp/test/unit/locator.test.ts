import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import {
  isSameName,
  isSameRow,
  type Locator,
  type Markup,
  markupScore,
  nameTests,
  parseTarget,
  twinKey,
  withQuotes,
} from '../../../assets/src/shared/locator.ts';

describe('a target whose text lacks quotes', () => {
  for (const [target, expected] of [
    ['textbox Patient name', 'textbox "Patient name"'],
    ['button 保存', 'button "保存"'],
    ["button 'Edit' in Greta Berg", `button 'Edit' in "Greta Berg"`],
    ['button Edit in Greta', 'button "Edit" in "Greta"'],
    ['checkbox in INV-7', 'checkbox in "INV-7"'],
    ['button > span', undefined],
    ['form input', undefined],
    ['text=Sign in now', undefined],
    ['button "Sign in now"', undefined],
  ])
    test(target, () => assert.equal(withQuotes(target), expected));
});

describe('parsing a target', () => {
  const cases: [string, Locator][] = [
    ['e12', { ref: 12 }],
    [' @e12 ', { ref: 12 }],
    ['ref=e12', { ref: 12 }],
    ['[ref=e12]', { ref: 12 }],
    ['[e12 button "Save" disabled]', { ref: 12 }],
    ['e0', { ref: 0 }],
    ['e1234567', { css: 'e1234567' }],
    ['e12 span', { css: 'e12 span' }],
    ['button "Save"', { role: 'button', name: 'Save' }],
    ['[button "Save"]', { role: 'button', name: 'Save' }],
    ["link  'Sign \n in'", { role: 'link', name: 'Sign in' }],
    ['button "Say \\"hi\\""', { role: 'button', name: 'Say "hi"' }],
    ['cell "C:\\data"', { role: 'cell', name: 'C:\\data' }],
    ['textbox ""', { role: 'textbox', name: '' }],
    ['text=Save  all', { name: 'Save all' }],
    ['text="Save"', { name: 'Save' }],
    ["text='Save'", { name: 'Save' }],
    ['"保存"', { name: '保存' }],
    ['text=e12', { name: 'e12' }],
    ['text=button "Save"', { name: 'button "Save"' }],
    ['text=', { css: 'text=' }],
    ['button', { css: 'button' }],
    ['button "Save', { css: 'button "Save' }],
    ['form [name="q"]', { css: 'form [name="q"]' }],
    ['css=e12', { css: 'e12' }],
  ];
  for (const [target, locator] of cases)
    test(JSON.stringify(target), () => assert.deepEqual(parseTarget(target), locator));
});

describe('matching a name', () => {
  const cases: [name: string, text: string, rank: 'exact' | 'case' | 'part' | undefined][] = [
    ['Save', 'Save', 'exact'],
    ['Save all', ' Save\n all ', 'exact'],
    ['Save', 'Sa\u200bve', 'exact'],
    ['save', 'SAVE', 'case'],
    ['Save', 'Autosave', 'part'],
    ['A long na…', 'A long name', 'part'],
    ['Save all', 'Save', undefined],
  ];
  for (const [name, text, rank] of cases)
    test(`${name} in ${JSON.stringify(text)}: ${rank}`, () =>
      assert.equal(['exact', 'case', 'part'][nameTests(name).findIndex((matches) => matches(text))], rank));
});

describe('a control that is renamed', () => {
  const cases: [before: string, now: string, mayGrow: boolean, same: boolean][] = [
    ['Save', 'Save', false, true],
    ['Resend in 0:59', 'Resend in 0:58', false, true],
    ['Post (selected)', 'Post', false, true],
    ['Delete (all)', 'Delete', false, false],
    ['Follow', 'Following', false, false],
    ['Email', 'Email is required', true, true],
    ['Email is required', 'Email', true, true],
    ['Item', 'Item 2', true, false],
    ['Item 1', 'Item 12', true, false],
    ['Email', 'Phone', true, false],
  ];
  for (const [before, now, mayGrow, same] of cases)
    test(`${before} → ${now}: ${same}`, () => assert.equal(isSameName(before, now, mayGrow), same));
});

describe('twins', () => {
  const control = { role: 'button', name: 'Snooze 09:00', row: ['Alice', 'Paid'], frame: '/orders' };
  const cases: [Partial<typeof control>, boolean][] = [
    [{ name: 'Snooze 09:01' }, true],
    [{ name: 'Delete' }, false],
    [{ role: 'link' }, false],
    [{ row: ['Bob', 'Paid'] }, false],
    [{ row: [] }, false],
    [{ frame: '/users' }, false],
  ];
  for (const [change, same] of cases)
    test(`${JSON.stringify(change)}: ${same}`, () =>
      assert.equal(twinKey({ ...control, ...change }) === twinKey(control), same));
});

describe('a row that changes', () => {
  const cases: [what: string, before: string, now: string, sibling: string, same: boolean][] = [
    ['nothing, beside an equal row', 'Tea|1', 'Tea|1', 'Tea|1', true],
    ['a highlight splits its words', 'Green tea', 'Green|tea', 'Rice', true],
    ['an error appears', 'Alice|Paid', 'Alice|Too long|Paid', 'Bob|Paid', true],
    ['an error goes', 'Alice|Too long|Paid', 'Alice|Paid', 'Bob|Paid', true],
    ['a quantity and a total', 'Tea|1|$4.50', 'Tea|2|$9.00', 'Rice|1|$2.00', true],
    ['another person', 'Bob|Paid', 'Carol|Paid', 'Alice|Paid', false],
    ['another word', 'Alice|Paid', 'Alice|Due', 'Bob|Paid', false],
    ['a number in first place', '1|Tea', '2|Tea', '3|Rice', false],
    ['a number that alone tells it from a sibling', 'Invoice|17', 'Invoice|19', 'Invoice|18', false],
    ['an id with #', 'Order|#17', 'Order|#19', 'Rice', false],
    ['a long number', 'Order|10417', 'Order|10419', 'Rice', false],
    ['the text that told it from a sibling goes', 'Tea|Green', 'Tea', 'Tea|Black', false],
    ['text comes before its first', 'Alice', 'Bob|Alice', 'Zoe', false],
  ];
  for (const [what, before, now, sibling, same] of cases)
    test(`${what}: ${same}`, () =>
      assert.equal(
        isSameRow(before.split('|'), now.split('|'), () => [sibling.split('|')]),
        same,
      ));
});

test('markup is ranked by id, then classes, then place', () => {
  const wanted: Markup = { tag: 'ul', id: 'list', classes: ['a', 'b'], path: 'ul body html', index: 1 };
  const unlike: Markup = { tag: 'ul', id: '', classes: [], path: 'ul nav body html', index: 1 };
  const { id, classes, path } = wanted;
  const bestFirst = [{ id }, { classes, path }, { classes }, { path }, { path, index: 0 }, {}];
  const scores = bestFirst.map((shared) => markupScore(wanted, { ...unlike, ...shared }));
  for (const [at, score] of scores.slice(1).entries()) assert.ok(score < (scores[at] as number), scores.join());
  assert.equal(markupScore({ ...wanted, id: '', classes: [] }, unlike), 0);
});
