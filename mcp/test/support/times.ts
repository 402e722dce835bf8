// Shortens the extension's times in a test's own copy of it, so that no test has to wait one out.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as tables from '../../../assets/src/shared/timing.ts';

/** By table and key, as in timing.ts: `{ TAB_TIMES: { idleDetach: 500 } }`. */
export type Times = { [Table in keyof typeof tables]?: Record<string, number> };

export function overrideTimes(extension: string, times: Times): void {
  const scripts = readdirSync(extension).flatMap((name) => (name.endsWith('.js') ? [join(extension, name)] : []));
  for (const [table, entries] of Object.entries(times)) {
    const known: object = new Map(Object.entries(tables)).get(table) ?? {};
    const unknown = Object.keys(entries).find((key) => !Object.hasOwn(known, key));
    if (unknown) throw new Error(`timing.ts has no ${table}.${unknown}.`);
    const declaration = new RegExp(`^( {2}var ${table} = )(\\{.*\\}|\\{$[^]*?^ {2}\\});$`, 'm');
    const users = scripts.filter((path) => declaration.test(readFileSync(path, 'utf8')));
    if (users.length === 0) throw new Error(`No built script declares ${table}. Run npm run bundle.`);
    for (const path of users)
      writeFileSync(
        path,
        readFileSync(path, 'utf8').replace(declaration, `$1{ ...$2, ...${JSON.stringify(entries)} };`),
      );
  }
}
