import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { atOnce, inSlices, restartIfRemoved } from '../../../../assets/src/page/dom/slices.ts';
import { markdown } from '../../../../assets/src/page/format/markdown.ts';
import { Control } from '../../../../assets/src/page/model/items.ts';
import { declaredRole, inferredRole, structureOf } from '../../../../assets/src/page/model/roles.ts';
import { controlNode } from '../../../../assets/src/page/model/states.ts';
import { editorValue, plainText, textOf } from '../../../../assets/src/page/model/text.ts';
import { readTree } from '../../../../assets/src/page/model/visible-tree.ts';
import { h } from '../../fakes/dom.ts';
import { numbered } from '../../fakes/page-model.ts';

const treeOf = (element) => atOnce(readTree(element, {})).tree;
const COLLAPSED = { style: { overflow: 'hidden', overflowY: 'hidden' }, box: { height: 0 } };
const OFF_PAGE = { style: { position: 'absolute' }, box: { left: -900 } };

describe('whether text is seen', () => {
  for (const [name, seen, inner, outer = {}] of [
    ['plain', true, {}],
    ['not rendered', false, { style: { display: 'none' } }],
    ['invisible', false, { style: { visibility: 'hidden' } }],
    ['visible again in an invisible parent', true, {}, { style: { visibility: 'hidden' } }],
    ['in a transparent parent', false, {}, { style: { opacity: '0' } }],
    ['fading in', true, { style: { opacity: '0' }, animations: [{ playState: 'running' }] }],
    ['tiny', false, { style: { fontSize: '1px' } }],
    ['painted by its background', true, { style: { color: 'rgba(0, 0, 0, 0)', backgroundClip: 'text' } }],
    ['in a transparent colour', false, { style: { color: 'rgba(0, 0, 0, 0)' } }],
    ['indented off the page', false, { style: { textIndent: '-9999px' } }],
    ['scaled to nothing', false, { box: { width: 0, height: 0 } }],
    ['clipped for screen readers', false, { style: { position: 'absolute', clip: 'rect(0px, 0px, 0px, 0px)' } }],
    ['in a collapsed parent', false, {}, COLLAPSED],
    ['fixed in a collapsed parent', true, { style: { position: 'fixed' } }, COLLAPSED],
    ['fixed outside the window', false, { style: { position: 'fixed' }, box: { top: 900 } }],
    ['placed off the page', false, OFF_PAGE],
    ['scrolled off the page', true, OFF_PAGE, { style: { overflow: 'auto', overflowY: 'auto' }, scrollLeft: 900 }],
  ])
    test(name, () => {
      const root = h('div', h('div', outer, h('p', inner, 'Text')));
      assert.equal(textOf(root, { inScroller: false }), seen ? 'Text' : '');
    });

  test('a label keeps what is only for screen readers', () => {
    assert.equal(textOf(h('label', h('p', OFF_PAGE, 'Search')), { keepsHidden: true, inScroller: false }), 'Search');
  });
});

describe('roles', () => {
  const role = (name, more) => ({ attributes: { role: name, ...more } });
  for (const [name, element, expected] of [
    ['a link', h('a', { attributes: { href: '/' } }), 'link'],
    ['an anchor with no address', h('a'), undefined],
    ['a submit input', h('input', { type: 'submit' }), 'button'],
    ['a date input', h('input', { type: 'date' }), 'date'],
    ['an email input', h('input', { type: 'email' }), 'textbox'],
    ['a multiple select', h('select', { attributes: { multiple: '' } }), 'listbox'],
    ['ARIA over the tag', h('button', role('tab')), 'tab'],
    ['a grid cell', h('div', role('gridcell')), undefined],
    ['a grid cell that takes the focus', h('div', role('gridcell', { tabindex: '-1' })), 'gridcell'],
  ])
    test(name, () => assert.equal(declaredRole(element), expected));

  for (const [cursor, attributes, expected] of [
    ['pointer', {}, 'clickable'],
    ['col-resize', {}, 'draggable'],
    ['', { tabindex: '0' }, 'clickable'],
    ['', { tabindex: '-1' }, undefined],
    ['pointer', { draggable: 'true' }, 'draggable'],
  ])
    test(`cursor "${cursor}" with ${JSON.stringify(attributes)}`, () =>
      assert.equal(inferredRole(h('div', { attributes }), cursor), expected));

  for (const [tag, ariaRole, expected] of [
    ['div', null, undefined],
    ['th', null, 'cell'],
    ['div', 'treegrid', 'table'],
    ['li', 'row', 'row'],
    ['li', 'menuitem', 'listitem'],
  ])
    test(`the structure of ${tag} with role ${ariaRole}`, () => assert.equal(structureOf(tag, ariaRole), expected));
});

describe('states', () => {
  for (const [role, attributes, expected, more] of [
    ['button', {}, undefined],
    ['button', { 'aria-disabled': 'true', 'aria-pressed': 'true' }, ['pressed', 'disabled']],
    ['button', { 'aria-expanded': 'false' }, ['collapsed']],
    ['combobox', { 'aria-expanded': 'false' }, undefined],
    ['checkbox', { 'aria-checked': 'mixed' }, ['mixed']],
    ['link', { 'aria-current': 'page' }, ['current']],
    ['link', { 'aria-current': 'false' }, undefined],
    ['option', {}, ['checked'], { ticked: true }],
    ['option', { 'aria-selected': 'true' }, ['selected'], { ticked: true }],
  ])
    test(`${role} ${JSON.stringify({ ...attributes, ...more })}`, () => {
      const control = Object.assign(new Control(h('div', { attributes }), role), more);
      assert.deepEqual(controlNode(control).states, expected);
    });
});

describe('text and Markdown', () => {
  const row = (...cells) =>
    h(
      'tr',
      cells.map((cell) => h('td', cell)),
    );
  for (const [element, text, asMarkdown] of [
    [h('p', ' a  ', h('b', 'b '), 'c'), 'a b c', 'a **b** c'],
    [h('div', h('h2', 'Tea'), h('p', 'a', h('br'), '2*3')), 'Tea\na\n2*3', '## Tea\n\na\n2\\*3'],
    [h('ul', h('li', 'a', h('ul', h('li', 'b')))), 'a\nb', '- a\n  - b'],
    [h('p', h('a', { attributes: { href: '/a b' } }, 'go')), 'go', '[go](https://shop.test/a%20b)'],
    [h('pre', { style: { whiteSpaceCollapse: 'preserve' } }, 'a\n  b'), 'a\n  b', '```\na\n  b\n```'],
    [h('table', row('A', 'B'), row('1', 'x|y')), 'A\tB\n1\tx|y', '| A | B |\n| --- | --- |\n| 1 | x\\|y |'],
    [h('p', '4111 1111 1111 1111', h('script', 'code')), '•••• 1111', '•••• 1111'],
  ])
    test(JSON.stringify(text), () => {
      assert.deepEqual([plainText(treeOf(element)), markdown([treeOf(element)], () => '')], [text, asMarkdown]);
    });

  test('an editor’s value keeps its spaces and its empty lines', () => {
    assert.equal(editorValue(h('div', h('p', ' a\u00a0 b'), h('p', h('br')), h('p', 'c'))), ' a  b\n\nc');
  });
});

test('a walk that reaches its limit says so, and stops between rows', (t) => {
  let now = 0;
  t.mock.method(performance, 'now', () => (now += 250));
  const rows = numbered(500, () =>
    h(
      'p',
      numbered(6, () => h('b', 'x')),
    ),
  );
  const { tree, complete } = atOnce(readTree(h('div', rows), {}));
  assert.equal(complete, false);
  assert.ok(tree.children.length < rows.length);
  assert.equal(plainText(tree.children.at(-1)), 'xxxxxx');
});

describe('work in slices', () => {
  /** Work that goes on until another task has run, which only a pause allows. */
  function untilPaused(duringPause, afterwards) {
    let hasPaused = false;
    setImmediate(() => {
      hasPaused = true;
      duringPause();
    });
    let runs = 0;
    return inSlices(function* () {
      runs++;
      while (!hasPaused) yield;
      afterwards();
      return runs;
    });
  }

  for (const [name, isConnected, runs] of [
    ['lets other tasks run', true, 1],
    ['starts again if an element was removed during a pause', false, 2],
  ])
    test(name, async () => {
      const element = h('p');
      const check = () => restartIfRemoved(element);
      assert.equal(await untilPaused(() => Object.assign(element, { isConnected }), check), runs);
    });
});
