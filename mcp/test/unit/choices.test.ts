// How the labels and paths of options are compared.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  alikeLabel,
  isTagOf,
  namesAnother,
  noSuchOption,
  splitsOf,
  standsFor,
} from '../../../assets/src/shared/choices.ts';

test('a value is split at each separator, the longest branch first', () => {
  assert.deepEqual(splitsOf('Rock / AC/DC'), [
    ['Rock / AC', 'DC'],
    ['Rock', 'AC/DC'],
  ]);
  assert.deepEqual(splitsOf('South > Faro'), [['South', 'Faro']]);
  for (const value of ['Faro', '>5', '/usr', 'a>b']) assert.deepEqual(splitsOf(value), [], value);
});

test('labels are alike whatever their separators and ornaments', () => {
  for (const [a, b, alike] of [
    ['South/Faro', 'south › faro', true],
    ['Spring ▾', 'Spring', true],
    ['✓ Spring', 'Spring', true],
    ['Visa 4111 1111 1111 1111', 'Visa •••• 1111', true],
    ['> 5', '5', false],
    ['›', '»', false],
    ['South Faro', 'South / Faro', false],
  ] as const)
    assert.equal(alikeLabel(a, b), alike, `${a} and ${b}`);
});

test('a path is shown whole or by its end', () => {
  const shown = ['South / Coast / Faro', 'Coast/Faro', 'Faro', 'South', 'North / Coast / Faro'];
  assert.deepEqual(
    shown.filter((text) => standsFor(text, ['South', 'Coast', 'Faro'])),
    shown.slice(0, 3),
  );
  assert.equal(standsFor('DC', ['AC/DC']), false);
});

test('a field that shows another option is told from one that has its own wording', () => {
  const names = ['Green', 'Dark green', 'Blue', 'Paris', 'France', 'North', 'South', 'Other', '2'];
  for (const [text, path, isAnother] of [
    ['Blue', ['Green'], true],
    ['Colour: Blue', ['Green'], true],
    ['Colour: Dark green', ['Green'], true],
    ['Green', ['Dark green'], true],
    ['North / Other', ['South', 'Other'], true],
    ['South', ['South', 'Other'], true],
    ['Colour: Green', ['Green'], false],
    ['Colour: Dark green', ['Dark green'], false],
    ['Paris, France', ['Paris'], false],
    ['South / Other', ['Other'], false],
    ['#00f', ['Blue'], false],
    ['2 selected', ['Blue'], false],
  ] as const)
    assert.equal(namesAnother(text, [...path], names), isAnother, `${text} for ${path}`);
});

test('a card number is masked among the nearest options, also in a label that is cut', () => {
  const { message } = noSuchOption('Card', 'Visa', [`${'Visa '.repeat(9)}4111 1111 1111 1111`]);
  assert.match(message, /•••• 1111"$/);
});

test('a tag is its label and at most words for buttons', () => {
  const isTag = (...texts: string[]): boolean => isTagOf('Porto', texts, ['Porto', 'Braga']);
  assert.ok(isTag('Porto') && isTag('Porto', 'close'));
  for (const other of ['Braga', 'is closed in May', 'failed', '已关闭']) assert.ok(!isTag('Porto', other), other);
  assert.ok(!isTag() && !isTag('close'));
});
