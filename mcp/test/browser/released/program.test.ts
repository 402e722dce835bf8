import assert from 'node:assert/strict';
import { test } from 'node:test';
import { valueBreaks } from '../../released/compare.ts';
import { RELEASES, recorded } from '../../released/fixtures.ts';
import { runProgram } from '../../released/program.ts';
import { useBrowser } from '../../support/index.ts';

const t = useBrowser();

test('a program gets the exit codes, JSON values, files and reply shapes that each release gave it', async () => {
  const now = await runProgram(t.site, t.env);
  const breaks = RELEASES.flatMap((release) =>
    Object.entries(recorded(release, 'program')).flatMap(([line, { exactly, atLeast }]) => {
      const path = `${release}: tmwd ${line}: `;
      return [
        ...valueBreaks(exactly, now[line]?.exactly, { path, ordered: true }),
        ...valueBreaks(atLeast, now[line]?.atLeast, { path }),
      ];
    }),
  );
  assert.deepEqual(breaks, []);
});
