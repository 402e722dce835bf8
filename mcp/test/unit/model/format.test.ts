import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { formatLine, formatLines, formatPlain, withAllOptions } from '../../../../assets/src/shared/format.ts';
import { wordsOf } from '../../../../assets/src/shared/model.ts';
import { button, control, line, link, numbered, record } from '../../fakes/page-model.ts';

const select = control(1, 'combobox', 'Size', { options: { labels: numbered(14, String), count: 14 } });

describe('the wording of a line', () => {
  for (const [given, expected] of [
    [['Signed in. ', link(1, 'Sign out'), ', or stay'], 'Signed in. [e1 "Sign out"], or stay'],
    [[button(1, 'A'), button(2, 'B', 'pressed', 'disabled')], '[e1 button "A"] [e2 button "B" pressed disabled]'],
    [control(1, 'textbox', 'Note', { value: 'a "b"\nc' }), '[e1 textbox "Note" value="a \\"b\\"\\nc"]'],
    [control(1, 'button', 'Close', { text: 'Done' }), '[e1 button "Close" text="Done"]'],
    [control(1, 'slider', 'Level', { value: '3', range: [0, 9] }), '[e1 slider "Level" value="3" range=0..9]'],
    [control(1, 'scrollable', ''), '[e1 scrollable]'],
    [select, '[e1 combobox "Size" options="0|1|2|3|4|5|6|7|8|9|10|11"+2]'],
    [line('Orders', { headingLevel: 2 }), '## Orders'],
    [line('One', { bullet: true }), '- One'],
    [line('Card declined', { live: 'alert' }), 'alert "Card declined"'],
    [line(['Deleted ', button(1, 'Undo')], { live: 'status' }), 'Deleted [e1 button "Undo"]'],
    [record('7', [], link(1, 'Tea')), '| 7 | | [e1 "Tea"] |'],
    [{ ...record('b'), nodes: [control(1, 'clickable', 'a')] }, '[e1 clickable "a"] | b |'],
    ['[e1 button "Pay"]', '\\[e1 button "Pay"]'],
    ['beforeunload asks whether to leave', '\\beforeunload asks whether to leave'],
    ['+ alert "Paid"', '\\+ alert "Paid"'],
    [['C:\\', link(1, 'open')], 'C:\\ [e1 "open"]'],
    [button(1, 'a"] [e2 button "b'), '[e1 button "a\\"] \\u005be2 button \\"b"]'],
  ])
    test(expected, () => assert.equal(formatLine(line(given)), expected));
});

test('a line can be worded without its refs', () => {
  assert.equal(formatLine(line([button(1, 'Save'), link(2, 'Help')]), false), '[button "Save"] ["Help"]');
});

test('the options that a select leaves out follow its line', () => {
  assert.equal(formatLines(withAllOptions(line(select)).slice(1)), 'more options of e1: "12|13"');
  assert.equal(withAllOptions(line(button(1, 'Save'))).length, 1);
});

describe('the words of a line have no notation', () => {
  for (const [given, expected] of [
    [['See ', link(1, 'the "guide"'), '.'], 'See the "guide".'],
    [[button(1, 'Yes', 'disabled'), button(2, 'No')], 'Yes No'],
    [control(1, 'textbox', 'City', { value: 'Oslo' }), 'City Oslo'],
    [line('Saved', { live: 'status', bullet: true }), 'Saved'],
    [record('7', [], link(1, 'Tea')), '7 Tea'],
  ])
    test(expected, () => assert.equal(wordsOf(line(given)), expected));
});

test('a plain message has no marks, refs or buttons', () => {
  const email = control(3, 'textbox', 'Email', { value: 'a', states: ['invalid'] });
  for (const [given, expected] of [
    [line('Say "no" [e1]', { live: 'alert', bullet: true }), 'Say "no" [e1]'],
    [line(['Created. ', link(1, 'Edit user'), button(2, 'Dismiss')], { headingLevel: 2 }), 'Created. Edit user'],
    [record(email, 'Too short'), 'textbox "Email" value="a" invalid | Too short'],
  ])
    assert.equal(formatPlain(given), expected);
});
