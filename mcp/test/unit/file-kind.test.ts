import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileKind } from '../../../assets/src/worker/format/file-kind.ts';

test('a response is told by its type, its disposition and its name', () => {
  for (const [path, type, disposition, kind] of [
    ['/a', 'text/html; charset=gbk', undefined, 'page'],
    ['/a', 'application/json', 'inline; filename=a.json', 'page'],
    ['/a', undefined, undefined, 'page'],
    ['/a', 'Application/PDF', 'attachment', 'pdf'],
    ['/a', 'text/html', 'attachment; filename=a.html', 'text'],
    ['/a', 'image/svg+xml', 'attachment', 'text'],
    ['/a', 'text/csv', undefined, 'text'],
    ['/a', 'application/problem+json', undefined, 'text'],
    ['/a.csv', 'application/octet-stream', undefined, 'text'],
    ['/a.csv', 'application/octet-stream', 'attachment', 'text'],
    ['/a', 'application/octet-stream', 'attachment; filename="a.CSV"', 'text'],
    ['/a', 'application/octet-stream', 'attachment; filename="a.csv.zip"', 'unknown'],
    ['/a', 'application/x-pdf', undefined, 'unknown'],
    ['/a', undefined, 'attachment', 'unknown'],
    ['/a.pdf', 'application/zip', undefined, 'other'],
    ['/a', 'image/png', undefined, 'other'],
  ])
    assert.equal(fileKind(`https://a.test${path}`, type, disposition), kind, `${path} ${type} ${disposition}`);
});
