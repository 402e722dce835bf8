import assert from 'node:assert/strict';
import { test } from 'node:test';
import { type Evidence, evidenceOfTurn } from '../../../assets/src/worker/actions/extract/page-turn.ts';

const START = { url: 'https://a.test/list', position: '', redrawn: true };
const OTHER = `${START.url}?page=2`;

const cases: [what: string, position: string, after: Partial<typeof START> & { requested?: true }, Evidence?][] = [
  ['nothing happens', '', {}],
  ['a link to # is followed', '', { url: `${START.url}#` }],
  ['the pager moves', 'Page 1', { position: 'Page 2' }, 'pager'],
  ['the pager stays, whatever else happens', '3', { position: '3', url: OTHER, redrawn: true, requested: true }],
  ['a document at another address', '', { url: OTHER, redrawn: true }, 'address'],
  ['a pager that only the second page shows', '', { position: '2', url: OTHER, redrawn: true }, 'address'],
  ['only the address changes', '', { url: OTHER }, 'activity'],
  ['the rows are redrawn', '', { redrawn: true }, 'activity'],
  ['a request ends', '', { requested: true }, 'activity'],
];

for (const [what, position, { requested = false, ...after }, evidence] of cases)
  test(`${what}: ${evidence ?? 'no new page'}`, () =>
    assert.equal(evidenceOfTurn({ ...START, position }, { ...START, redrawn: false, ...after }, requested), evidence));
