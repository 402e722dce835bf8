import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { markOf } from '../../../../assets/src/page/model/refs.ts';
import { assess, compare } from '../../../../assets/src/page/observe/changes.ts';
import { diff } from '../../../../assets/src/shared/diff.ts';
import { changeEvents } from '../../../../assets/src/worker/format/changes.ts';
import { button, control, line, link, numbered, page, record } from '../../fakes/page-model.ts';

const PARTLY = 'the page is too large to read to its end, so only its first part was compared';
const owned = (text, owner = 'p') => line(text, { owner });
const field = (value, ...states) => control(1, 'textbox', 'Email', { value, states });
const rows = (length) => numbered(length, (at) => `Row ${at}`);
const cut = (lines) => page(lines, false);

function told(before, after, { messages = [], maxTokens = 1500, echoes } = {}) {
  const [was, is] = [before, after].map((given) => (Array.isArray(given) ? page(given) : given));
  return changeEvents([compare(was, is, messages)], maxTokens, echoes).map(({ line, text }) => line ?? text);
}

describe('the changes between two readings', () => {
  for (const [name, before, after, expected] of [
    ['nothing', ['a', button(1, 'Go')], ['a', button(1, 'Go')], []],
    ['a new line', ['a'], ['a', line('b', { bullet: true })], ['+ b']],
    ['one more of equal lines', ['a', 'a'], ['a', 'a', 'a'], ['+ a']],
    ['a gone line has no ref', [button(1, 'Go')], [], ['- [button "Go"]']],
    ['other words in the same block', [owned('1 item')], [owned('2 items')], ['~ 2 items']],
    ['other words in another block', [owned('a')], [owned('b', 'div')], ['+ b', '- a']],
    ['a state', [button(1, 'Go')], [button(1, 'Go', 'disabled')], ['~ [e1 button "Go" disabled]']],
    [
      'one of several controls',
      [[link(1, 'A'), button(2, 'B')]],
      [[link(1, 'A'), button(2, 'B', 'pressed')]],
      ['~ [e2 button "B" pressed]'],
    ],
    [
      'a short record is told whole',
      [record('1', link(1, 'A'), link(2, 'B'))],
      [record('2', link(1, 'A'), link(2, 'B'))],
      ['~ | 2 | [e1 "A"] | [e2 "B"] |'],
    ],
    ['a line that was only broken in two', [[link(1, 'A'), link(2, 'B')]], [link(1, 'A'), link(2, 'B')], []],
    ['the order', ['a', 'b'], ['b', 'a'], ['~ the order of 2 lines changed; they now start:', '~ b', '~ a']],
    ['many gone lines', rows(9), [], ['- Row 0', '- Row 1', '- and 7 more lines']],
  ])
    test(name, () => assert.deepEqual(told(before, after), expected));

  test('a clock’s numbers are no change, and its words are', () => {
    const changes = (text) => diff(page([owned('3 s left')]), page([owned(text)]), () => true).length;
    assert.deepEqual([changes('2 s left'), changes('Expired')], [0, 1]);
  });
});

describe('what was not read is not told', () => {
  for (const [name, before, after, expected] of [
    ['the second reading stops early', rows(50), cut(rows(20)), []],
    ['the first reading stops early', cut(rows(20)), rows(50), []],
    ['both stop, at different lines', cut(rows(30)), cut(rows(20)), []],
    ['the last line is itself cut', ['a', 'one two'], cut(['a', 'one']), []],
    ['a line comes in the part that was read', cut(rows(20)), cut(['Saved', ...rows(30)]), ['+ Saved']],
    ['a line goes from the part that was read', rows(50), cut(rows(20).toSpliced(3, 1)), ['- Row 3']],
    ['a line comes before equal lines', cut(numbered(9, () => 'x')), cut(['Saved', 'x', 'x']), ['+ Saved']],
    ['a huge page gives way to a small one', cut(['a', 'b', 'c']), ['d'], ['- a', '- b']],
    ['a small page gives way to a huge one', ['d'], cut(['a', 'b', 'c']), ['+ a', '+ b']],
    [
      'rows move into the unread part',
      rows(50),
      cut(['Row 49', 'Row 48']),
      ['~ the order of 2 lines changed; they now start:', '~ Row 49', '~ Row 48'],
    ],
  ])
    test(name, () => assert.deepEqual(told(before, after), [...expected, PARTLY]));

  test('a message is not said to have gone', () => {
    assert.deepEqual(told(cut(['a']), cut(['a']), { messages: ['Saved'] }), ['+ "Saved"', PARTLY]);
  });
});

describe('messages that were shown meanwhile', () => {
  for (const [messages, expected] of [
    [['Copied'], ['+ "Copied" (came and went)']],
    [['Orders'], []],
    [['Saving…', '12:30', '42'], []],
    [['Job 3 is starting', 'Job 3 is done'], ['+ "Job 3 is done" (came and went)']],
  ])
    test(messages.join(', '), () => assert.deepEqual(told(['Orders'], ['Orders'], { messages }), expected));
});

describe('what an action wrote is not told again', () => {
  const label = '[e1 textbox "Email"]';
  for (const [name, after, echo, expected] of [
    ['its value', [field('a')], { label }, []],
    ['unless it is invalid', [field('a', 'invalid')], { label }, ['~ [e1 textbox "Email" value="a" invalid]']],
    ['another field’s value is', [field('a')], { label: '[e12 textbox ""]' }, ['~ [e1 textbox "Email" value="a"]']],
    ['lines of code and their numbers', [field(), '1', 'go();', 'Error'], { label, code: '  go();' }, ['+ Error']],
  ])
    test(name, () => assert.deepEqual(told([field()], after, { echoes: [echo] }), expected));
});

test('a message is kept when not all changes fit, and the rest are counted', () => {
  const lines = told([], [...rows(500), line('Failed', { live: 'alert' })], { maxTokens: 60 });
  assert.ok(lines.includes('+ alert "Failed"'));
  assert.equal(lines.at(-1), `… ${501 - (lines.length - 1)} more changed lines: browser_snapshot shows them`);
});

describe('whether changes are an outcome', () => {
  const written = { ...field('a'), ref: markOf(7) };
  for (const [name, before, after, expected] of [
    ['no change', ['a'], ['a'], 'none'],
    ['the written field', [{ ...written, value: '' }], [written], 'none'],
    ['a button turned off', [button(1, 'Go')], [button(1, 'Go', 'disabled')], 'disabled'],
    ['a button that says so', [button(1, 'Save')], [button(2, 'Saving…', 'disabled')], 'busy'],
    ['a busy button', [button(1, 'Go')], [button(1, 'Go', 'busy')], 'busy'],
    ['a status', [], [line('Loading orders', { live: 'status' })], 'busy'],
    ['a status that went', ['Loading…'], [], 'outcome'],
    ['a heading about loading', [], [line('Loading a file', { headingLevel: 1 })], 'outcome'],
    ['text that reads like a state', [], ['[x disabled]'], 'outcome'],
  ])
    test(name, () => assert.equal(assess(compare(page(before), page(after), []), [7]), expected));
});
