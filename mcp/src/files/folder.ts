// Lists a folder that is to be uploaded whole.
import type { Dirent } from 'node:fs';
import { opendir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Failure } from '../../../assets/src/shared/failure.ts';
import type { PathGuard } from './guard.ts';
import { isWithin } from './paths.ts';

export const MAX_FOLDER_ENTRIES = 1000;
export const MAX_FOLDER_DEPTH = 20;

const NEXT_STEP = 'Nothing was uploaded; give a folder without it.';

/** The paths of the files in a folder, relative to it and with `/` between names. One refused entry refuses it all. */
export async function filesIn(folder: { path: string; real: string }, guard: PathGuard): Promise<string[]> {
  const files: string[] = [];
  let entries = 0;

  async function check(path: string, entry: Dirent): Promise<void> {
    if (++entries > MAX_FOLDER_ENTRIES)
      throw new Failure(`${folder.path} holds over ${MAX_FOLDER_ENTRIES} files and folders. Give a smaller one.`);
    let real: string;
    try {
      real = guard.check(path);
    } catch (error) {
      throw error instanceof Failure ? new Failure(`${error.message} ${NEXT_STEP}`) : error;
    }
    if (!isWithin(folder.real, real)) throw new Failure(`Refused: ${path} is a link out of the folder. ${NEXT_STEP}`);
    if (!entry.isDirectory() && !(await stat(real).catch(() => undefined))?.isFile())
      throw new Failure(`Refused: ${path} is a device, or a link that leads to no file. ${NEXT_STEP}`);
  }

  async function walk(names: string[]): Promise<void> {
    if (names.length > MAX_FOLDER_DEPTH)
      throw new Failure(`${folder.path} has folders over ${MAX_FOLDER_DEPTH} deep. Give a flatter one.`);
    for await (const entry of await opendir(join(folder.real, ...names))) {
      const inner = [...names, entry.name];
      await check(join(folder.path, ...inner), entry);
      if (entry.isDirectory()) await walk(inner);
      else files.push(inner.join('/'));
    }
  }

  await walk([]);
  if (files.length === 0) throw new Failure(`${folder.path} holds no files. Give a folder that has some.`);
  return files.sort();
}
