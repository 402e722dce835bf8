// A file that appears whole or not at all: it is written beside its place under a hidden name, then moved there.
import { constants, createReadStream, rmSync } from 'node:fs';
import { access, type FileHandle, link, mkdir, open, rename, rm, rmdir, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Failure } from '../../../assets/src/shared/failure.ts';
import { randomName } from '../base/random-name.ts';
import { causeOf, errorCode } from '../base/system-error.ts';

export interface SavedFile {
  path: string;
  type: string;
  size: number;
}

export interface Output {
  /** Absolute. */
  path: string;
  write(chunk: string | Uint8Array): Promise<void>;
  commit(type: string): Promise<SavedFile>;
  /** Leaves nothing behind. It does nothing after a commit, and never fails. */
  discard(): Promise<void>;
}

export interface OutputPlan {
  /** As the caller knows it. */
  path: string;
  /** After links. */
  real: string;
  overwrite: boolean;
  mode: number;
}

const alreadyThere = (path: string): Failure =>
  new Failure(`${path} already exists. Pass overwrite to replace it, or use another path.`);

const unfinished = new Set<string>();
process.on('exit', () => {
  for (const draft of unfinished) rmSync(draft, { force: true });
});

/** The mode of the file that is to be replaced, if there is one. */
async function inspectPlace({ path, real, overwrite }: OutputPlan): Promise<number | undefined> {
  const existing = await stat(real).catch((error) =>
    errorCode(error) === 'ENOENT' ? undefined : Promise.reject(error),
  );
  if (!existing) return undefined;
  if (!existing.isFile()) throw new Failure(`${path} is a folder or a device. Give the path of a file.`);
  if (!overwrite) throw alreadyThere(path);
  await access(real, constants.W_OK);
  return existing.mode & 0o777;
}

/** Unlike a rename, a link fails when another writer got there first. */
async function placeIfFree(draft: string, { path, real }: OutputPlan): Promise<void> {
  try {
    await link(draft, real).catch(async (error) => {
      if (errorCode(error) === 'EEXIST') throw error;
      // FAT and some network disks have no links: there, claim the name first.
      await (await open(real, 'wx')).close();
      await rename(draft, real);
    });
  } catch (error) {
    throw errorCode(error) === 'EEXIST' ? alreadyThere(path) : error;
  }
  await rm(draft, { force: true });
}

export async function openOutput(plan: OutputPlan): Promise<Output> {
  const folder = dirname(plan.real);
  const draft = join(folder, `.tmwd-${randomName()}.part`);
  let handle: FileHandle | undefined;
  let firstMade: string | undefined;
  let writing: Promise<void> = Promise.resolve();

  async function discard(): Promise<void> {
    try {
      await handle?.close();
      await rm(draft, { force: true });
      unfinished.delete(draft);
      for (let made = folder; firstMade && made.length >= firstMade.length; made = dirname(made)) await rmdir(made);
    } catch {
      // A folder that holds a file by now stays.
    }
  }

  async function orDiscard<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      await discard();
      throw error instanceof Failure
        ? error
        : new Failure(`Cannot write ${plan.path}: ${causeOf(error)}. Use another path.`);
    }
  }

  const file = await orDiscard(async () => {
    const mode = (await inspectPlace(plan)) ?? plan.mode;
    firstMade = await mkdir(folder, { recursive: true });
    unfinished.add(draft);
    handle = await open(draft, 'wx', mode);
    return handle;
  });

  return {
    path: plan.path,
    discard,
    write(chunk) {
      writing = writing.then(() => orDiscard(() => file.appendFile(chunk)));
      // A caller that streams need not wait for each chunk: commit reports the failure too.
      writing.catch(() => {});
      return writing;
    },
    commit: (type) =>
      orDiscard(async () => {
        await writing;
        const { size } = await file.stat();
        await file.close();
        await (plan.overwrite ? rename(draft, plan.real) : placeIfFree(draft, plan));
        unfinished.delete(draft);
        return { path: plan.path, type, size };
      }),
  };
}

/** Fills `output` from a file that the browser saved. */
export async function copyInto(output: Output, from: string, type: string): Promise<SavedFile> {
  try {
    for await (const chunk of createReadStream(from)) await output.write(chunk);
    return await output.commit(type);
  } catch (error) {
    await output.discard();
    throw error;
  }
}
