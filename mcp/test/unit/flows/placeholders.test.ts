import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { matchesRequest } from '../../../../assets/src/shared/glob.ts';
import { formatTarget, parseTarget } from '../../../../assets/src/shared/locator.ts';
import { squeeze } from '../../../../assets/src/shared/text.ts';
import { fillPlaceholders } from '../../../src/flows/placeholders.ts';
import { checkProgram, parametersOf, programOf, stepsOfScript } from '../../../src/flows/program.ts';
import { TOOLS } from '../../../src/tools/index.ts';
import { seededRandom } from '../../support/basics.ts';

const program = (script: string, isFlow = false) => programOf(stepsOfScript(script, TOOLS, isFlow));

function filled(line: string, value: string) {
  const { tool, args } = program(line).steps[0].call;
  return fillPlaceholders(tool, args, () => value, String).args;
}

describe('a value stays text', () => {
  for (const [line, value, expected] of [
    ['fill e1 {{v}}', '--submit', { target: 'e1', value: '--submit' }],
    ['fill e1 {{v}}', 'a"\nclick e2', { target: 'e1', value: 'a"\nclick e2' }],
    ['fill e1 "{{ v }} and {{{{v}}"', '$0 {{v}} $&', { target: 'e1', value: '$0 {{v}} $& and {{v}}' }],
    ['fill e1 "[{{v}}]"', 'tag', { target: 'e1', value: '[tag]' }],
    [`fill e1 '["{{v}}"]'`, 'a","b', { target: 'e1', value: '["a\\",\\"b"]' }],
    [
      `fill --fields '[{"target":"text={{v}}","value":"{{v}}"}]'`,
      '"',
      { fields: [{ target: 'text "\\""', value: '"' }] },
    ],
    [`click 'button "Edit" in "{{v}}"'`, 'A" in "B', { target: 'button "Edit" in "A\\" in \\"B"' }],
    [`click "checkbox in '{{v}}'"`, "O'Neil", { target: 'checkbox in "O\'Neil"' }],
    [
      'navigate https://a.test/u/{{v}}?q={{v}}',
      'a/b?c&d#',
      { url: 'https://a.test/u/a%2Fb%3Fc%26d%23?q=a%2Fb%3Fc%26d%23' },
    ],
    ['navigate https://a.test/?q={{v}}', '', { url: 'https://a.test/?q=' }],
    ['navigate {{v}}', ' https://a.test/?a=1&b ', { url: 'https://a.test/?a=1&b' }],
    ['expect request "POST /u/{{v}}"', 'a b', { request: 'POST /u/a%20b' }],
    [`fetch /a --body '{"a": "x {{v}}", "b": {{v}}}'`, '0"7', { url: '/a', body: '{"a": "x 0\\"7", "b": "0\\"7"}' }],
    [`fetch /a --body '{"b": {{v}} }'`, '12.5', { url: '/a', body: '{"b": 12.5 }' }],
    ['fetch /a --body a={{v}}&b=1', 'x&admin=1', { url: '/a', body: 'a=x%26admin%3D1&b=1' }],
    ['screenshot out/{{v}}.png', '../2027/01:a', { saveTo: 'out/_._2027_01_a.png' }],
    ['screenshot {{v}}.png', 'NUL', { saveTo: '_NUL.png' }],
    ['upload e1 {{v}}', '../cv.pdf', { target: 'e1', paths: '../cv.pdf' }],
  ] as const)
    test(`${line} with ${JSON.stringify(value)}`, () => assert.deepEqual(filled(line, value), expected));

  for (const [line, value, error] of [
    ['click {{v}}', 'a', /CSS selector/],
    ['click "#row-{{v}}"', '1', /CSS selector/],
    [`extract --fields '{"a":"td.{{v}}"}'`, 'a', /CSS selector/],
    ['eval "go({{v}})"', '1', /in code/],
    ['wait fn {{v}}', '1', /in code/],
    [`cdp Page.navigate '{"url":"{{v}}"}'`, 'a', /in code/],
    ['navigate javascript:go({{v}})', '1', /in code/],
    ['navigate {{v}}', 'Java\tScript:go()', /not the address of a page/],
    ['navigate {{v}}', 'reload', /not the address of a page/],
    ['navigate https://a.test/u/{{v}}/delete', '..', /cannot be a part/],
    ['navigate https://a.test/u/{{v}}/delete', '', /is empty/],
    [`click 'button "Delete" in "{{v}}"'`, ' ', /is empty/],
    ['upload e1 photos/{{v}}', '../id.pdf', /leaves the folder/],
    ['upload e1 photos/{{v}}', '', /is empty/],
    [`fill --fields '[{"target":"e1","value":{{v}}}]'`, '"a"},{"target":"#b","value":"c"', /without quotes/],
    ['tabs {{v}}', 'close', /decides what a command does/],
    ['fill e1 a --submit={{v}}', 'true', /decides what a command does/],
  ] as const)
    test(`${line} refuses ${JSON.stringify(value)}`, () => assert.throws(() => filled(line, value), error));

  test('any text in a target is read back as that text', () => {
    const random = seededRandom(7);
    const parts = ['"', "'", ' in ', ' in "', '\\', ']', '[', 'e1', 'text=', '\n', 'the row ', 'a', '王'];
    const text = () =>
      `${Array.from({ length: 1 + random() * 6 }, () => parts[Math.floor(random() * parts.length)]).join('')}`;
    for (let round = 0; round < 5000; round++) {
      const [name, row] = [squeeze(text()), squeeze(text())];
      if (!name || !row) continue;
      for (const locator of [
        { name },
        { role: 'link', name },
        { name, within: [row] },
        { css: 'td a', within: [row, name] },
      ])
        assert.deepEqual(parseTarget(formatTarget(locator)), locator);
    }
  });
});

describe('a script is checked before it runs', () => {
  test('its parameters are the placeholders that no earlier line names', () => {
    const script =
      'fill e1 {{Name}}\nid = get text e2\ntype = get title\nfill e3 "{{ID}} {{name}} {{e-mail}} {{type}}"\ntype = ';
    assert.deepEqual(parametersOf(program(script)), [
      { name: 'Name', place: 'Line 1' },
      { name: 'e-mail', place: 'Line 4' },
    ]);
  });

  for (const [script, error] of [
    ['click e1\n\n# note\nfill e1 {{nmae}}', /^Line 4: nothing gives \{\{nmae\}\}.*Did you mean .*name/],
    ['fill e1 {{id}}\nid = get title', /^Line 2: the name id is taken/],
    ['click e1\nclik e2', /^Line 2: Unknown command/],
    ['click e1\nclick e2 --count many', /^Line 2: count must be a number/],
    ['click e1\neval {{name}}', /^Line 2: \{\{name\}\} cannot stand in code/],
    ['expect text Saved', /^Line 1: expect needs a step before it/],
    ['click e1\nexpect Saved', /^Line 2: expect needs a second word/],
    ['a.b = get title', /^Line 1: a value's name/],
    ['flow run other', /^Line 1: A flow cannot hold a flow/],
  ] as const)
    test(script, () => assert.throws(() => checkProgram(program(script, true), ['name']), { message: error }));
});

test('a request is matched by its method and the end of its path', () => {
  const request = { method: 'POST', url: 'https://a.test/api/users/?action=add&n=7' };
  const matching = [
    'POST /users',
    'post /api/users/',
    '/users',
    'users',
    'POST',
    'POST /api/*',
    '/users?action=add',
    'POST https://a.test/api/users',
  ];
  const others = ['GET /users', 'POST /api', 'POST /', 'sers', 'POST /users/7', '/users?action=delete', 'POST /v2/*'];
  assert.deepEqual(
    [...matching, ...others].filter((pattern) => matchesRequest(request, pattern)),
    matching,
  );
  assert.ok(matchesRequest({ method: 'POST', url: 'https://a.test/' }, 'POST /'));
});
