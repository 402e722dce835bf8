// Keeps two runs from working on one result. Each makes a file of its own, and goes on only if it sees no other.
import { readdir, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '../../../../assets/src/shared/failure.ts';
import { ROW_TIMES } from '../../../../assets/src/shared/timing.ts';
import { isAlive } from '../../base/process.ts';
import { randomName } from '../../base/random-name.ts';
import { describeFileError } from '../../base/system-error.ts';

const TRIES = 4;

/** A process in a container can have the id of one that was killed, so its own locks go by this list. */
const held = new Set<string>();

/** Removes the locks of processes that have ended, and gives a live one. */
async function findRival(prefix: string, own: string): Promise<string | undefined> {
  const [folder, start] = [dirname(prefix), basename(prefix)];
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    const pid = name.startsWith(start) && path !== own && Number(/^\d+(?=-\w+$)/.exec(name.slice(start.length))?.[0]);
    if (!pid) continue;
    if (pid === process.pid ? held.has(path) : isAlive(pid)) return path;
    await rm(path, { force: true });
  }
  return undefined;
}

/** Gives the function that releases it. */
export async function lock(journal: string, result: string): Promise<() => Promise<void>> {
  const prefix = `${journal}.lock-`;
  const own = `${prefix}${process.pid}-${randomName()}`;
  const release = async (): Promise<void> => {
    await rm(own, { force: true }).catch(() => {});
    held.delete(own);
  };
  for (let tries = 1; ; tries++) {
    held.add(own);
    const rival = await writeFile(own, '', { flag: 'wx' })
      .then(() => findRival(prefix, own))
      .catch(async (error) => {
        await release();
        throw new Failure(`Cannot write beside ${result}: ${describeFileError(error)}. Use another path.`);
      });
    if (!rival) return release;
    await release();
    if (tries === TRIES)
      throw new Failure(
        `Another run is at work on ${result}, so nothing was run. Wait for it, or stop it. If there is none, delete ${rival}.`,
      );
    await sleep(Math.random() * ROW_TIMES.lockRetry);
  }
}
