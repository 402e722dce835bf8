// What each release did and stored, as `record.ts` wrote it down. A release's folder never changes afterwards.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/index.ts';

export const FIXTURES = join(ROOT, 'mcp', 'test', 'released');

export const RELEASES = readdirSync(FIXTURES).filter((name) => /^\d+\.\d+\.\d+$/.test(name));

export const recorded = (release: string, name: string) =>
  JSON.parse(readFileSync(join(FIXTURES, release, `${name}.json`), 'utf8'));
