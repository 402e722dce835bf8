import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { formatLines } from '../../../../assets/src/shared/format.ts';
import { estimateTokens } from '../../../../assets/src/shared/tokens.ts';
import { fit } from '../../../../assets/src/worker/format/budget.ts';
import { interactive, matching } from '../../../../assets/src/worker/format/filter.ts';
import { button, control, line, link, numbered, page, record } from '../../fakes/page-model.ts';

const PROSE = 'A sentence that is long enough to be prose, and not the label of a control. ';

describe('search', () => {
  const { lines } = page([
    ['Read ', link(1, 'the guide'), ' first'],
    'Total',
    '42 EUR',
    record('Id', 'Item'),
    record('1', 'Tea'),
    record('2', 'Milk'),
    button(2, 'Pay', 'disabled'),
  ]);
  for (const [search, matches, expected] of [
    ['THE  GUIDE first', 1, 'Read [e1 "the guide"] first'],
    ['total', 1, 'Total\n42 EUR'],
    ['2 | milk', 1, '| Id | Item |\n| 2 | Milk |'],
    ['disabled', 1, '[e2 button "Pay" disabled]'],
    ['read|PAY', 2, 'Read [e1 "the guide"] first\n[e2 button "Pay" disabled]'],
    ['read |pay| nothing', 2, 'Read [e1 "the guide"] first\n[e2 button "Pay" disabled]'],
    ['|', 3, '| Id | Item |\n| 1 | Tea |\n| 2 | Milk |'],
    ['e1', 0, ''],
  ])
    test(search, () => {
      const found = matching(lines, search);
      assert.deepEqual([found.matches, formatLines(found.lines)], [matches, expected]);
    });
});

describe('interactive', () => {
  const invalid = control(1, 'textbox', 'Email', { states: ['invalid'] });
  for (const [name, given, expected] of [
    ['drops text', ['Hello', record('1', 'Tea')], ''],
    ['keeps headings and messages', [line('A', { headingLevel: 1 }), line('B', { live: 'alert' })], '# A\nalert "B"'],
    ['keeps a dialog’s text', [line('Sure?', { inDialog: true })], 'Sure?'],
    ['keeps a short label', [['Order 7 ', button(1, 'Pay')]], 'Order 7 [e1 button "Pay"]'],
    ['keeps only the links of prose', [[PROSE, link(1, 'a'), ' and ', link(2, 'b')]], '[e1 "a"] [e2 "b"]'],
    ['keeps a record whole', [record(PROSE.trim(), link(1, 'a'))], `| ${PROSE}| [e1 "a"] |`],
    ['keeps the line after an invalid field', [invalid, 'Required', 'More'], '[e1 textbox "Email" invalid]\nRequired'],
  ])
    test(name, () => assert.equal(formatLines(interactive(page(given).lines)), expected));
});

describe('a page that does not fit', () => {
  const paragraphs = numbered(400, (at) => line(`Paragraph ${at} of the story`));
  for (const [name, wanted] of [
    ['a message', line('Wanted', { live: 'alert' })],
    ['a dialog', line('Wanted', { inDialog: true })],
    ['the focus', line('Wanted', { focused: true })],
    ['a heading', line('Wanted', { headingLevel: 2 })],
    ['a button', line(button(1, 'Wanted'))],
  ])
    test(`keeps ${name} far from the viewport`, () => {
      assert.match(fit(paragraphs.toSpliced(300, 0, wanted), 200).text, /Wanted/);
    });

  test('reads on from the viewport', () => {
    const { text } = fit(paragraphs.with(200, line('In view', { inViewport: true })), 200);
    assert.match(text, /^…\nIn view\nParagraph 201 [^…]*\n…$/);
  });

  for (const [role, noun] of [
    ['table', 'rows'],
    ['list', 'items'],
  ])
    test(`folds a long ${role}, and keeps what follows it`, () => {
      const entries = numbered(300, (at) => line(`Entry ${at}`, { region: { ref: 'e9', role } }));
      const { text } = fit([...entries, line('Page 1 of 9')], 1000);
      assert.ok(text.endsWith(`Entry 24\n… 275 more ${noun}: browser_snapshot target=e9\nPage 1 of 9`), text);
    });

  for (const budget of [3, 50, 500])
    test(`stays within ${budget} tokens, and leaves every other line in order`, () => {
      const { text, rest } = fit(paragraphs, budget);
      assert.ok(estimateTokens(text) <= budget);
      assert.equal(text.replace(/…$/, '') + rest, formatLines(paragraphs));
    });
});
