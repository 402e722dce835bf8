import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Line } from '../../../../assets/src/shared/model.ts';
import { fit } from '../../../../assets/src/worker/format/budget.ts';
import { foldLists } from '../../../../assets/src/worker/format/lists.ts';
import '../../fakes/dom.ts';

const list = (length: number, role: string, more: (at: number) => Partial<Line> = () => ({})): Line[] =>
  Array.from({ length }, (_, at) => ({
    nodes: ['An order of green tea for the office ', { ref: `e${at}`, role, name: 'Open' }],
    region: { ref: 'e99', role: 'group' },
    startsRecord: true,
    ...more(at),
  }));

function shown(lines: Line[]): number[] {
  const folded = foldLists(lines, { over: 300, to: 10 });
  return [...lines.keys()].filter((at) => !folded.has(at));
}

test('a long list keeps its first records, the focused one, and what it was scrolled to', () => {
  assert.deepEqual(shown(list(40, 'button')), [0, 1, 2, 3]);
  assert.deepEqual(shown(list(40, 'button', (at) => (at === 30 ? { focused: true } : {}))), [0, 1, 2, 3, 30]);
  const scrolled = list(40, 'button', (at) => (at >= 20 && at < 26 ? { inViewport: true } : {}));
  assert.deepEqual(shown(scrolled), [0, 20, 21, 22, 23, 24, 25]);
});

test('short lists, forms, lists of links and dialogs are not folded', () => {
  const lists = [
    list(12, 'button'),
    list(40, 'textbox'),
    list(40, 'link'),
    list(40, 'button', () => ({ inDialog: true })),
  ];
  for (const lines of lists) assert.equal(shown(lines).length, lines.length);
});

test('a fold counts the records that it hides, and those of them that stand out', () => {
  const lines = list(40, 'button', (at) => (at % 10 === 0 ? { look: ['unread'] } : {}));
  const { text, rest } = fit(lines, 4000, foldLists(lines, { over: 300, to: 10 }));
  assert.match(text, /\n… 36 more items \(3 unread\): browser_snapshot target=e99$/);
  assert.equal(rest.split('\n').length, 36);
});

test('a fold keeps a record that a class marks as selected, and counts the checked ones that it hides', () => {
  const ticked: Partial<Line> = { nodes: [{ ref: 'e7', role: 'checkbox', name: 'Tea', states: ['checked'] }] };
  const lines = list(40, 'button', (at) => (at === 39 ? { look: ['selected'] } : at === 20 ? ticked : {}));
  assert.deepEqual(shown(lines), [0, 1, 2, 3, 39]);
  assert.match(fit(lines, 4000, foldLists(lines, { over: 300, to: 10 })).text, /35 more items \(1 checked\)/);
});
