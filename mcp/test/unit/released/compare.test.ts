import assert from 'node:assert/strict';
import { test } from 'node:test';
import { schemaBreaks, shapeOf, valueBreaks } from '../../released/compare.ts';

test('a schema may take more, and never less', () => {
  const count = { type: 'integer', minimum: 1, maximum: 3 };
  const keys = { type: 'array', items: { type: 'string', enum: ['Alt', 'Shift'] } };
  const old = { type: 'object', properties: { count, keys }, required: ['count'] };
  const withProperties = (properties: object) => ({ ...old, properties: { count, keys, ...properties } });
  for (const [now, expected] of [
    [old, undefined],
    [withProperties({ extra: { type: 'string' } }), undefined],
    [withProperties({ count: { type: 'number', maximum: 9 } }), undefined],
    [withProperties({ keys: { ...keys, items: { enum: ['Alt', 'Shift', 'Meta'] } } }), undefined],
    [{ ...old, required: [] }, undefined],
    [undefined, 'tool is gone'],
    [withProperties({ keys: undefined }), 'tool.keys is gone'],
    [withProperties({ count: { type: 'string' } }), 'tool.count now has the type string'],
    [withProperties({ count: { ...count, minimum: 2 } }), 'tool.count now has the minimum 2'],
    [withProperties({ keys: { ...keys, maxItems: 1 } }), 'tool.keys now has the maxItems 1'],
    [withProperties({ keys: { ...keys, items: { enum: ['Alt'] } } }), 'tool.keys[] now takes only Alt'],
    [{ ...old, required: ['count', 'keys'] }, 'tool now requires keys'],
    [{ ...old, additionalProperties: false }, 'tool now refuses other keys'],
  ])
    assert.deepEqual(schemaBreaks(old, now, 'tool'), expected ? [expected] : []);
});

test('a value may gain keys and items, and lose none', () => {
  const tabs = shapeOf([{ tab: 't1', current: true }, { tab: 't2' }]);
  for (const [old, now, breaks, ordered] of [
    [{ a: 1 }, { a: 1, b: 2 }, 0],
    [{ a: 1 }, { a: 2 }, 1],
    [{ a: 1, b: null }, {}, 2],
    [{ a: null }, { a: {} }, 1],
    [{ a: {} }, { a: null }, 1],
    [[1, 2], [3, 2, 1], 0],
    [[1, 2], [2, 1], 2, true],
    [[1], [1, 2], 1, true],
    [tabs, [{ tab: 't7', current: false, muted: true }], 0],
    [tabs, [{ tab: 't7' }], 1],
    [tabs, [{ tab: 7, current: true }], 2],
    [tabs, { tabs: [] }, 1],
  ])
    assert.equal(valueBreaks(old, now, { ordered }).length, breaks, JSON.stringify([old, now]));
});
