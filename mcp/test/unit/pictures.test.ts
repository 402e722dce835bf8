import assert from 'node:assert/strict';
import { test } from 'node:test';
import { boundsOfShape } from '../../../assets/src/page/dom/pictures.ts';
import { nextOffset, offsetShowing, overlapOf, rolledUp } from '../../../assets/src/shared/unrolled.ts';

test('an area’s bounds follow its shape', () => {
  for (const [shape, coords, bounds] of [
    ['', '10,20,50,80', { x: 10, y: 20, width: 40, height: 60 }],
    ['RECT', '50, 80 10;20', { x: 10, y: 20, width: 40, height: 60 }],
    ['circ', '30,40,5', { x: 25, y: 35, width: 10, height: 10 }],
    ['polygon', '5,0,10,8,0,8', { x: 0, y: 0, width: 10, height: 8 }],
    ['default', '1,2,3,4', undefined],
    ['rect', 'none', undefined],
  ])
    assert.deepEqual(boundsOfShape(shape, coords), bounds, `${shape} ${coords}`);
});

const pane = { box: { x: 100, y: 50, width: 600, height: 400 }, extra: 1000 };

test('the strips of a pane leave no gap, also where it snaps', () => {
  assert.deepEqual(
    [0, 240, 900].map((offset) => nextOffset(pane, offset)),
    [240, 480, 1000],
  );
  assert.deepEqual(
    [240, 350, 400, 500].map((offset) => overlapOf(pane, 0, offset)),
    [100, 50, 0, 0],
  );
});

test('a point of the picture is found on the page', () => {
  for (const [point, offset, onPage] of [
    [{ x: 300, y: 20 }, undefined, { x: 300, y: 20 }],
    [{ x: 20, y: 300 }, undefined, { x: 20, y: 300 }],
    [{ x: 300, y: 60 }, 0, { x: 300, y: 60 }],
    [{ x: 300, y: 850 }, 600, { x: 300, y: 250 }],
    [{ x: 300, y: 1440 }, 1000, { x: 300, y: 440 }],
    [{ x: 300, y: 1460 }, undefined, { x: 300, y: 460 }],
    [{ x: 20, y: 900 }, undefined, undefined],
  ]) {
    assert.equal(offsetShowing(pane, point), offset);
    assert.deepEqual(rolledUp(pane, point, offset ?? 0), onPage);
  }
  assert.equal(rolledUp(pane, { x: 300, y: 850 }, 0), undefined);
});
