// Atomic writes: a file is written under a hidden name in its folder, and then renamed.
import { constants, createReadStream, existsSync, rmSync } from 'node:fs';
import { access, type FileHandle, link, mkdir, open, rename, rm, rmdir, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Failure } from '../../../assets/src/shared/failure.ts';
import { randomName } from '../base/random-name.ts';
import { describeFileError, errorCode } from '../base/system-error.ts';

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
  /** The path to show to the caller. */
  path: string;
  /** The path with symbolic links resolved. */
  real: string;
  overwrite: boolean;
  mode: number;
  /** Called once the file is in its place. It must not fail. */
  onSaved?(path: string): Promise<void>;
}

const alreadyThere = (path: string): Failure =>
  new Failure(`${path} already exists. Pass overwrite to replace it, or use another path.`);

const unfinished = new Set<string>();
process.on('exit', () => {
  for (const tempPath of unfinished) rmSync(tempPath, { force: true });
});

/** Gives the first folder that it made. On Windows even a recursive `mkdir` fails for the root of a drive. */
export async function makeFolder(path: string, mode?: number): Promise<string | undefined> {
  return existsSync(path) ? undefined : mkdir(path, { recursive: true, mode });
}

/** The mode of the file that is to be replaced, if there is one. */
async function inspectTarget({ path, real, overwrite }: OutputPlan): Promise<number | undefined> {
  const existing = await stat(real).catch((error) =>
    errorCode(error) === 'ENOENT' ? undefined : Promise.reject(error),
  );
  if (!existing) return undefined;
  if (!existing.isFile()) throw new Failure(`${path} is a folder or a device. Give the path of a file.`);
  if (!overwrite) throw alreadyThere(path);
  await access(real, constants.W_OK);
  return existing.mode & 0o777;
}

/** Unlike a rename, a hard link fails if another writer has made the file meanwhile. */
async function moveIfAbsent(tempPath: string, { path, real }: OutputPlan): Promise<void> {
  try {
    await link(tempPath, real).catch(async (error) => {
      if (errorCode(error) === 'EEXIST') throw error;
      // FAT and some network disks have no hard links, so the name is reserved with an exclusive create.
      await (await open(real, 'wx')).close();
      await rename(tempPath, real);
    });
  } catch (error) {
    throw errorCode(error) === 'EEXIST' ? alreadyThere(path) : error;
  }
  await rm(tempPath, { force: true });
}

export async function openOutput(plan: OutputPlan): Promise<Output> {
  const folder = dirname(plan.real);
  const tempPath = join(folder, `.tmwd-${randomName()}.part`);
  let handle: FileHandle | undefined;
  let firstNewFolder: string | undefined;
  let writing: Promise<void> = Promise.resolve();

  async function discard(): Promise<void> {
    try {
      await handle?.close();
      await rm(tempPath, { force: true });
      unfinished.delete(tempPath);
      for (let made = folder; firstNewFolder && made.length >= firstNewFolder.length; made = dirname(made))
        await rmdir(made);
    } catch {
      // A folder that is no longer empty stays.
    }
  }

  async function orDiscard<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      await discard();
      throw error instanceof Failure
        ? error
        : new Failure(`Cannot write ${plan.path}: ${describeFileError(error)}. Use another path.`);
    }
  }

  const file = await orDiscard(async () => {
    const mode = (await inspectTarget(plan)) ?? plan.mode;
    firstNewFolder = await makeFolder(folder);
    unfinished.add(tempPath);
    handle = await open(tempPath, 'wx', mode);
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
        await (plan.overwrite ? rename(tempPath, plan.real) : moveIfAbsent(tempPath, plan));
        unfinished.delete(tempPath);
        await plan.onSaved?.(plan.path);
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
