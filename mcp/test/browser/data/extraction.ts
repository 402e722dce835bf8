import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { useBrowser } from '../../support/index.ts';

export const range = (length, from = 0) => Array.from({ length }, (_, at) => from + at);
export const column = (rows, name) => rows.map((row) => row[name]);

/** A browser, and an `extract` that also gives the rows that it saved. */
export function useExtraction() {
  const t = useBrowser();
  const file = (name) => readFileSync(join(t.folder, name), 'utf8');
  async function extract(args = {}) {
    rmSync(join(t.folder, 'rows.json'), { force: true });
    const text = await t.ok('extract', { saveTo: 'rows.json', ...args });
    return { text, rows: JSON.parse(file('rows.json')) };
  }
  return { t, file, extract };
}
