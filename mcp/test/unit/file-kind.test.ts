import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileKind, startsAsPdf } from '../../../assets/src/worker/format/file-kind.ts';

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

test('a file is a PDF by its header, and not by holding or quoting one', () => {
  for (const [bytes, isPdf] of [
    ['%PDF-1.7', true],
    ['\xef\xbb\xbf%PDF-1.7', true],
    ['Warning: no date set\r\n %PDF-1.7', true],
    ['PK\x03\x04\0\0\nfirst.pdf%PDF-1.7', false],
    ['first.pdf\0\0\n%PDF-1.7', false],
    ['# Notes\nA PDF starts with %PDF-1.7', false],
  ])
    assert.equal(startsAsPdf(bytes), isPdf, bytes);
});
