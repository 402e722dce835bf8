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
const tools = (length) => numbered(length, (at) => button(10 + at, `Tool ${at}`));
const cut = (lines) => page(lines, false);

function told(before, after, { messages = [], maxTokens = 1500, search, echoes } = {}) {
  const [was, is] = [before, after].map((given) => (Array.isArray(given) ? page(given) : given));
  return changeEvents([compare(was, is, messages)], { maxTokens, search }, echoes).map(
    ({ line, text }) => line ?? text,
  );
}

test('a long toolbar that lost a button and changed its order is told whole', () => {
  const [changed, ...others] = told([[button(1, 'Save'), ...tools(20)]], [tools(20).toReversed()]);
  assert.match(changed, /^~ \[e29 button "Tool 19"\].*"Tool 0"\]$/);
  assert.deepEqual(others, []);
});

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
      [[button(1, 'A'), button(2, 'B')]],
      [[button(1, 'A'), button(2, 'B', 'pressed')]],
      ['~ [e2 button "B" pressed]'],
    ],
    [
      'a short record is told whole',
      [record('1', link(1, 'A'), link(2, 'B'))],
      [record('2', link(1, 'A'), link(2, 'B'))],
      ['~ | 2 | [e1 "A"] | [e2 "B"] |'],
    ],
    ['a line that was only broken in two', [[link(1, 'A'), link(2, 'B')]], [link(1, 'A'), link(2, 'B')], []],
    [
      'a long toolbar that lost a button',
      [[button(1, 'Save'), ...tools(20), button(2, 'Publish')]],
      [[...tools(20), button(2, 'Publish', 'expanded')]],
      ['~ [e2 button "Publish" expanded]', '- [button "Save"]'],
    ],
    [
      'a long toolbar whose end went to other lines',
      [[...tools(20), button(1, 'Save'), button(2, 'Publish')]],
      [tools(20), button(1, 'Save'), button(2, 'Publish')],
      ['+ [e1 button "Save"]', '+ [e2 button "Publish"]'],
    ],
    [
      'a long record that lost a button is named',
      [[link(1, 'Order 2'), ...tools(20), button(2, 'Cancel'), button(3, 'Ship')]],
      [[link(1, 'Order 2'), ...tools(20), button(3, 'Ship', 'disabled')]],
      ['~ [e3 button "Ship" disabled] in "Order 2"', '- [button "Cancel"] in "Order 2"'],
    ],
    ['a move', ['a', 'b', 'c', 'd'], ['b', 'c', 'a', 'd'], ['~ a moved: now after "c", before "d"']],
    [
      'a new order',
      ['Title', ...rows(6)],
      ['Title', ...rows(6).toReversed()],
      ['~ the order of 5 lines changed; they now start:', ...[5, 4, 3, 2, 1].map((at) => `~ Row ${at}`)],
    ],
    ['equal lines do not move when one goes', ['a', 'x', 'b', 'y', 'c', 'x'], ['b', 'y', 'c', 'x'], ['- a', '- x']],
    [
      'new records are whole',
      ['Ann', 'May 1', 'Bob', 'May 2', 'Cy', 'End'],
      ['Di', 'May 2', 'Ed', 'May 1', 'Flo', 'End'],
      ['+ Di', '+ May 2', '+ Ed', '+ May 1', '+ Flo', '- Ann and 4 more lines'],
    ],
    [
      'a redrawn count',
      ['a', '1 item', 'b', '2 left'],
      ['a', '2 items', 'b', '1 left'],
      ['+ 2 items', '~ 1 left', '- 1 item'],
    ],
    [
      'a count in a control that is no longer the current one',
      ['a', control(1, 'link', 'Inbox 3', { look: ['active'] })],
      ['a', link(2, 'Inbox 2')],
      ['~ [e2 "Inbox 2"]'],
    ],
    [
      'a look',
      [line('Ann', { look: ['bold'] })],
      [line('Ann', { look: ['dimmed'] })],
      ['+ Ann (dimmed)', '- Ann (bold)'],
    ],
    [
      'a part of a record says which',
      [[link(1, 'Ann'), button(2, 'Star')]],
      [[link(1, 'Ann'), button(2, 'Star', 'pressed')]],
      ['~ [e2 button "Star" pressed] in "Ann"'],
    ],
    [
      'a short line that gains a control is told whole',
      [[link(1, 'Ann'), button(2, 'Star')]],
      [[link(1, 'Ann'), button(2, 'Star'), button(3, 'Undo')]],
      ['~ [e1 "Ann"] [e2 button "Star"] [e3 button "Undo"]'],
    ],
    [
      'a long one marks what it leaves out',
      [[link(1, 'Tags 1'), link(2, 'old '.repeat(80))]],
      [[link(1, 'Tags 2'), link(2, 'old '.repeat(80)), link(3, 'new')]],
      ['~ [e1 "Tags 2"] … [e3 "new"]'],
    ],
    ['many gone lines', rows(9), [], ['- Row 0 and 8 more lines']],
    ['a gone dialog', [control(1, 'dialog', 'Export'), ...rows(14)], [], ['- dialog "Export" and 14 more lines']],
  ])
    test(name, () => assert.deepEqual(told(before, after), expected));

  test('plain text is a message after an action, but after a followed link only a refusal is', () => {
    const changes = [compare(page([]), page(['Hello from Ann', 'Access denied']), [])];
    const marks = (wasFollowed) =>
      changeEvents(changes, { maxTokens: 0 }, [], wasFollowed).map(({ message }) => message && true);
    assert.deepEqual(marks(false), [true, true]);
    assert.deepEqual(marks(true), [undefined, true]);
  });

  test('a clock’s numbers are no change, and its words are', () => {
    const changes = (text) =>
      diff(page([owned('3 s left')]), page([owned(text)]), { isSelfUpdating: () => true }).length;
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
    ['rows move into the unread part', rows(50), cut(['Row 49', 'Row 48']), ['~ Row 48 moved: now after "Row 49"']],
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

  test('its label beside it, unlike other words', () => {
    const beside = (words, value) => [{ nodes: [`${words} `, field(value)], owner: 'p' }];
    assert.deepEqual(told(beside('Email'), beside('Email', 'a'), { echoes: [{ label }] }), []);
    assert.match(told(beside('9 left'), beside('8 left', 'a'), { echoes: [{ label }] }).join(), /8 left/);
    const status = (words) => [{ nodes: [words], owner: 'p' }];
    assert.deepEqual(told(status('Post'), status('Email'), { echoes: [{ label }] }), ['~ Email']);
  });
});

test('a message is kept when not all changes fit, and the rest are counted', () => {
  const lines = told([], [...rows(500), line('Failed', { live: 'alert' })], { maxTokens: 60 });
  assert.ok(lines.includes('+ alert "Failed"'));
  assert.equal(lines.at(-1), `… ${501 - (lines.length - 1)} more changed lines: browser_snapshot shows them`);
});

test('beside a toast of success, plain text is a message only if it qualifies that or holds a code', () => {
  const messagesIn = (lines) =>
    changeEvents([compare(page([]), page(lines), [])], { maxTokens: 0 }).flatMap((event) =>
      event.message ? event.line : [],
    );
  const toast = line('Sent', { isNotice: true });
  assert.deepEqual(messagesIn(['See you on Monday']), ['+ See you on Monday']);
  assert.deepEqual(messagesIn(['See you on Monday', toast]), ['+ Sent']);
  assert.equal(messagesIn(['See you on Monday', line('We use cookies', { isNotice: true })]).length, 2);
  for (const text of ['Please enter a phone number', '3 rows were skipped', 'Your order is 48213', 'Key: ab3f-9x2k'])
    assert.deepEqual(messagesIn([text, toast]), [`+ ${text}`, '+ Sent']);
  assert.deepEqual(messagesIn(['Ann wrote on 3 May 2026 at 10:42', toast]), ['+ Sent']);
  assert.deepEqual(messagesIn(['The copy could not be saved', toast]), ['+ The copy could not be saved', '+ Sent']);
});

test('a search keeps a row that now tells of a failure, and the refusal of each field', () => {
  const row = (state) => record(link(1, 'Ada'), state);
  assert.deepEqual(told([row('New')], [row('Failed')], { search: 'tea' }), ['~ | [e1 "Ada"] | Failed |']);
  const refusals = numbered(5, (at) => `Field ${at} is required`);
  assert.deepEqual(
    told([], refusals, { search: 'tea' }),
    refusals.map((text) => `+ ${text}`),
  );
});

test('a search keeps what holds it, what went with it, and every message', () => {
  const after = ['Tea', 'Milk', line('Failed', { live: 'alert' })];
  assert.deepEqual(told([...rows(5), 'Green tea'], after, { search: 'tea' }), [
    '+ Tea',
    '+ alert "Failed"',
    '- Row 0 and 5 more lines',
    'left out 1 change without "tea"',
  ]);
});

test('a long picker is folded, but for its chosen entry', () => {
  const region = { ref: 'e99', role: 'list' };
  const minutes = numbered(60, (at) =>
    line([control(at + 1, 'option', `${at}`, { states: at === 30 ? ['selected'] : [] })], { region }),
  );
  assert.deepEqual(told([], minutes), [
    '… 59 choices, "0" to "59": browser_snapshot target=e99',
    '+ [e31 option "30" selected]',
  ]);
  assert.equal(told([], minutes.slice(0, 31)).length, 31);
  assert.equal(told([], minutes, { maxTokens: 0 }).length, 60);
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
    ['a status that went', ['Loading…'], [], 'result'],
    ['a heading about loading', [], [line('Loading a file', { headingLevel: 1 })], 'result'],
    ['text that reads like a state', [], ['[x disabled]'], 'result'],
  ])
    test(name, () => assert.equal(assess(compare(page(before), page(after), []), [7]), expected));
});
