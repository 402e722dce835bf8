// The flows that are kept in `TMWD_HOME/flows`, one script a file.

import { link, mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Failure } from '../../../assets/src/shared/failure.ts';
import { randomName } from '../base/random-name.ts';
import { FLOWS_FOLDER, type Settings } from '../base/settings.ts';
import { describeFileError, errorCode } from '../base/system-error.ts';
import { preview } from '../base/values.ts';
import { UsageError } from '../toolkit/define.ts';
import { didYouMean } from '../toolkit/suggest.ts';

const ENDING = '.tmwd';
const NAME =
  /^(?!-|(con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9_\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}-]{1,60}$/u;
const MAX_BYTES = 1024 * 1024;

export interface Flow {
  name: string;
  path: string;
  script: string;
  /** Its first comment. */
  description: string;
}

const folderOf = ({ home }: Settings): string => join(home, FLOWS_FOLDER);

export function checkName(given: string | undefined): string {
  if (!given) throw new UsageError('name is missing. browser_flow lists the flows.');
  const name = given.normalize();
  if (NAME.test(name)) return name;
  throw new UsageError(
    `${preview(given)} cannot name a flow. Use up to 60 of a-z, 0-9, - and _, or Chinese, Japanese or Korean characters.`,
  );
}

const pathOf = (settings: Settings, name: string): string => join(folderOf(settings), checkName(name) + ENDING);

const isMissing = (error: unknown): boolean => errorCode(error) === 'ENOENT';

export const nameTaken = (name: string): Failure =>
  new Failure(`There is a flow ${name} already. Choose another name, or pass replace.`);

/** Without their endings. Some may be no valid names. */
export async function flowNames(settings: Settings): Promise<string[]> {
  const files = await readdir(folderOf(settings)).catch((error) => {
    if (isMissing(error)) return [];
    throw new Failure(`Cannot read ${folderOf(settings)}: ${describeFileError(error)}.`);
  });
  return files
    .flatMap((file) => (file.endsWith(ENDING) && !file.startsWith('.') ? file.slice(0, -ENDING.length) : []))
    .sort();
}

async function noSuchFlow(settings: Settings, name: string): Promise<Failure> {
  return new Failure(
    `There is no flow ${name}.${didYouMean(name, await flowNames(settings))} browser_flow lists them.`,
  );
}

export async function readFlow(settings: Settings, name: string): Promise<Flow> {
  const path = pathOf(settings, name);
  let script: string;
  try {
    if ((await stat(path)).size > MAX_BYTES) throw new Failure(`${path} is over the limit of 1 MB for a flow.`);
    script = new TextDecoder('utf-8', { fatal: true }).decode(await readFile(path));
  } catch (error) {
    if (error instanceof Failure) throw error;
    if (isMissing(error)) throw await noSuchFlow(settings, name);
    if (error instanceof TypeError) throw new Failure(`${path} is not UTF-8. Save it again with that encoding.`);
    throw new Failure(`Cannot read ${path}: ${describeFileError(error)}.`);
  }
  return { name, path, script, description: /^\s*#+(.*)/.exec(script)?.[1]?.trim() ?? '' };
}

/** The file appears whole or not at all. Returns its path. */
export async function writeFlow(settings: Settings, name: string, script: string, replace = false): Promise<string> {
  const path = pathOf(settings, name);
  if (Buffer.byteLength(script) > MAX_BYTES) throw new Failure('The script is over the limit of 1 MB for a flow.');
  const draft = join(folderOf(settings), `.${randomName()}`);
  try {
    await mkdir(folderOf(settings), { recursive: true, mode: 0o700 });
    await writeFile(draft, script, { mode: 0o600 });
    await (replace ? rename : link)(draft, path);
    return path;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall === 'link' && errorCode(error) === 'EEXIST') throw nameTaken(name);
    throw new Failure(`Cannot write ${path}: ${describeFileError(error)}.`);
  } finally {
    await rm(draft, { force: true }).catch(() => {});
  }
}

export async function deleteFlow(settings: Settings, name: string): Promise<void> {
  const path = pathOf(settings, name);
  await rm(path).catch(async (error) => {
    throw isMissing(error)
      ? await noSuchFlow(settings, name)
      : new Failure(`Cannot delete ${path}: ${describeFileError(error)}.`);
  });
}
