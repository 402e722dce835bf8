import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { DoneStep } from '../../../assets/src/shared/done-step.ts';
import { isHandWritten, withoutCounts } from '../../../assets/src/shared/lasting-text.ts';
import { formatTarget } from '../../../assets/src/shared/locator.ts';
import { fillPlaceholders } from '../../src/flows/placeholders.ts';
import { type StepCall, stepsOfScript } from '../../src/flows/program.ts';
import { resolveReferences } from '../../src/flows/references.ts';
import { writeScript } from '../../src/flows/save/script.ts';
import { argumentsOf, checkArguments } from '../../src/toolkit/arguments.ts';
import { TOOLS } from '../../src/tools/index.ts';

type Params = Record<string, string>;

const write = (steps: DoneStep[], params?: Params) => writeScript(steps, { params, tools: TOOLS });
const linesOf = (steps: DoneStep[], params?: Params): string[] => write(steps, params).script.trimEnd().split('\n');
const fill = (target: string, value: string, more = {}): DoneStep => ({
  tool: 'fill',
  args: { target, value },
  ...more,
});
const click = (target: string, more: Partial<DoneStep> = {}): DoneStep => ({
  tool: 'click',
  args: { target },
  ...more,
});
const go = (url: string, more = {}): DoneStep => ({ tool: 'navigate', args: { url }, ...more });

/** The calls that running the script would make. */
function callsOf(script: string, params: Params): DoneStep[] {
  return stepsOfScript(script, TOOLS, true).map(({ call }) => {
    if (call instanceof Error) throw call;
    const { tool, args: given } = call as StepCall;
    const { args } = fillPlaceholders(
      tool,
      given,
      (name) => params[name] ?? assert.fail(name),
      (text) => resolveReferences(text, []),
    );
    return { tool: tool.name, args: checkArguments(argumentsOf(tool), args) };
  });
}

test('a script is read back as the same calls, whatever their values hold', () => {
  const pieces = [
    ...'"\'“”‘’\\#$-={}[] \n\t,:0é王😀',
    '$0',
    '$$',
    '--',
    '--submit',
    '{{',
    '}}',
    '{{name}}',
    'true',
    'Ada',
    ' in ',
    '\\\n',
    'text',
    'get',
    '["a"]',
  ];
  let seed = 1;
  const random = (below: number): number => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const text = (): string => Array.from({ length: 1 + random(5) }, () => pieces[random(pieces.length)]).join('');
  const target = (): string => formatTarget({ role: 'button', name: text(), within: random(2) ? [`x${text()}`] : [] });
  for (let round = 0; round < 400; round++) {
    const steps: DoneStep[] = [
      { tool: 'fill', args: { target: target(), value: random(9) ? text() : '', submit: true } },
      { tool: 'type', args: { text: text() } },
      { tool: 'type', args: { target: target(), text: text() } },
      { tool: 'press', args: { key: text(), target: '#save' } },
      { tool: 'click', args: { target: target(), count: 2, modifiers: ['Shift', 'Mod'] } },
      { tool: 'drag', args: { from: target(), offsetX: -40 } },
      { tool: 'upload', args: { paths: [text(), text()].slice(random(2)), ...(random(2) && { target: target() }) } },
      { tool: 'dialog', args: { accept: true, text: text() } },
      { tool: 'dialog', args: { accept: false } },
      { tool: 'wait', args: random(2) ? { text: text(), timeout: 500 } : { textGone: text() } },
      { tool: 'eval', args: { code: text(), saveTo: text(), overwrite: false } },
      { tool: 'extract', args: { fields: { price: text() }, saveTo: 'a.csv' } },
    ];
    const params: Params = round % 2 ? { name: 'Ada' } : {};
    const { script } = write(steps, params);
    assert.deepEqual(callsOf(script, params), steps, script);
  }
});

test('a parameter stands for its value as whole words, in values, targets and addresses', () => {
  const params = { name: 'Ada L', mail: 'ada@x.org', id: '7', user: 'ada' };
  for (const [step, line] of [
    [fill('#a', 'Ada L and Ada Lovelace'), `fill '#a' "{{name}} and Ada Lovelace"`],
    [fill('#a', 'ada@x.org'), `fill '#a' {{mail}}`],
    [fill('#a', '7 of 17, 7.50 on 2024-7-1'), `fill '#a' "{{id}} of 17, 7.50 on 2024-7-1"`],
    [fill('#ada', '王ada明'), `fill '#ada' 王{{user}}明`],
    [
      go('http://ada.test:7/u/7/7?ada=ada%40x.org&q=Ada+L'),
      'navigate http://ada.test:7/u/{{id}}/{{id}}?ada={{mail}}&q={{name}}',
    ],
    [click('link "Order #7"'), `click 'link "Order #{{id}}"'`],
    [
      click('button "Edit" in "Bo"', { alternatives: { target: ['button "Edit" in "ada@x.org"'] } }),
      `click 'button "Edit" in "{{mail}}"'`,
    ],
    [click('button "Edit" in "Bo"', { alternatives: { target: ['button "Edit"'] } }), `click 'button "Edit" in "Bo"'`],
    [click('button "Go"', { alternatives: { target: ['button "Go" in "Hello, ada"'] } }), `click 'button "Go"'`],
    [click('button "Go"', { alternatives: { target: ['button "Go" in "ada"'] } }), `click 'button "Go" in "{{user}}"'`],
    [{ tool: 'eval', args: { code: 'f(7)', saveTo: '7.txt' } }, 'eval f(7) --save-to {{id}}.txt'],
  ] as [DoneStep, string][])
    assert.deepEqual(linesOf([step], params), [line]);
});

test('a parameter that cannot be used is named', () => {
  const steps = [fill('#a', 'Adam'), click('#b', { said: ['Ada saved'] })];
  assert.match(write(steps, { name: 'Ada' }).problems.join(), /parameter name is in no step/);
  assert.match(write([click('[data-user="ada"]')], { user: 'ada' }).notes.join(), /will not change with it/);
  assert.throws(() => write(steps, { a: 'Adam', b: 'Adam' }), /a and b have the same value/);
  assert.throws(() => write(steps, { a: ' ' }), /a is empty/);
  assert.throws(() => write(steps, { 'a}}': 'Adam' }), /cannot name a parameter/);
});

test('a message and a write are expected, without what will differ', () => {
  for (const [effects, expected] of [
    [
      { said: ['New user created. \n'], writes: ['POST /admin/user-new.php'] },
      ['request "POST /admin/user-new.php"', 'text "New user created"'],
    ],
    [{ said: ['Order #1042 was placed for $5.00'] }, ['text "was placed for"']],
    [{ said: ['3 items moved to the bin'] }, ['text "moved to the bin"']],
    [{ said: ['An invitation was sent to Ada'] }, ['text "An invitation was sent to"']],
    [{ said: ['The task was assigned to Grace Hopper'] }, ['text "The task was assigned to"']],
    [{ said: ['User Ada created'] }, ['text "User {{name}} created"']],
    [{ said: ['用户Ada添加成功'] }, ['text 添加成功']],
    [{ said: ['Saving…', 'Draft saved. No mail goes out.'] }, ['text "Draft saved"']],
    [{ said: ['Error: it could not be saved'] }, []],
    [{ said: ['12 results'] }, []],
    [{ writes: ['POST /api/track', 'PUT /api/v2/users/ada/roles/81'] }, ['request "PUT /api/v2/users/*/roles/*"']],
    [{ writes: ['POST /new'], redirectedTo: '/users/81' }, ['request "POST /new"', 'url /users/*']],
  ] as [Partial<DoneStep>, string[]][])
    assert.deepEqual(
      linesOf([click('#b', effects)], { name: 'Ada' }).slice(1),
      expected.map((words) => `expect ${words}`),
    );
  assert.equal(linesOf([fill('#a', 'x', { said: ['Strong'], writes: ['POST /check'] })]).length, 1);
});

test('what a replay does not need is left out', () => {
  const hover = (target: string): DoneStep => ({ tool: 'hover', args: { target } });
  const refused = { said: ['That name is already taken'] };
  for (const [steps, lines] of [
    [
      [fill('a', '1'), fill('b', '2'), fill('a', '3')],
      ['fill b 2', 'fill a 3'],
    ],
    [
      [fill('a', '1'), click('add'), fill('a', '2'), click('add')],
      ['fill a 1', 'click add', 'fill a 2', 'click add'],
    ],
    [
      [fill('a', '1'), click('add', refused), fill('a', '2'), click('add')],
      ['fill a 2', 'click add'],
    ],
    [
      [
        { tool: 'fill', args: { target: 'a', value: '1', submit: true }, isRefused: true },
        fill('b', '2'),
        click('add'),
      ],
      ['fill a 1', 'fill b 2', 'click add'],
    ],
    [
      [hover('a'), hover('b'), click('c', { wasRevealed: true }), hover('d'), click('e')],
      ['hover b', 'click c', 'click e'],
    ],
  ] as [DoneStep[], string[]][])
    assert.deepEqual(linesOf(steps), lines);
});

test("an agent's own expectation is kept, and a page's question before leaving is not", () => {
  const steps: DoneStep[] = [
    go('a.test', { isRefused: true }),
    { tool: 'dialog', args: { accept: true } },
    click('b', { said: ['Saved'] }),
    { tool: 'expect', args: { request: 'PUT /users/7' } },
  ];
  assert.deepEqual(linesOf(steps, { id: '7' }), ['navigate a.test', 'click b', 'expect request "PUT /users/{{id}}"']);
});

test('a flow keeps to one tab and its popups, and a named value is used by its name', () => {
  const steps: DoneStep[] = [
    { tool: 'tabs', args: { action: 'open', url: 'a.test' }, tab: 't1' },
    { tool: 'read', args: { target: '#id', format: 'text' }, as: 'id', value: 'A-81', tab: 't1' },
    fill('a', 'A-81', { tab: 't2', isInPopup: true }),
    { tool: 'tabs', args: { action: 'close' }, tab: 't2', isInPopup: true },
    click('b', { tab: 't1' }),
  ];
  assert.deepEqual(linesOf(steps), [
    'navigate a.test',
    `id = get text '#id'`,
    'fill a {{id}} --tab :popup',
    'close :popup',
    'click b',
  ]);
  assert.match(
    write([...steps, click('c', { tab: 't9' })]).problems.join(),
    /^line 6 \(click\): it was done in another tab/,
  );
});

test('counts and made-up identifiers are known', () => {
  const names = ['Inbox (3)', '3 unread messages', 'Cart, 12 items', 'Order 1042', 'Page 2', '10 Downing Street'];
  assert.deepEqual(
    names.map((name) => withoutCounts(name)),
    ['Inbox', 'unread messages', 'Cart', undefined, undefined, undefined],
  );
  const written = ['user_login', 'billing[firstName]', 'save-btn'];
  assert.deepEqual([...written, ':r1:', 'input-81', 'a3f9c', 'bdVaJa', 'kxzqtw'].filter(isHandWritten), written);
});
