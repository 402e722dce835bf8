// A run's output folder. All of the inner model's file access goes through it.
import { existsSync } from 'node:fs';
import { rmdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join, parse, relative, resolve, sep } from 'node:path';
import { Failure, messageOf } from '../../../assets/src/shared/failure.ts';
import { randomName } from '../base/random-name.ts';
import { expandHome } from '../base/settings.ts';
import { followLinks, refuseUnc } from '../files/disk.ts';
import type { Files, SaveOptions } from '../files/files.ts';
import { makeFolder, type Output, type SavedFile } from '../files/output.ts';
import { isWithin } from '../files/paths.ts';

/** Whether the prompt holds this file's path as a whole: absolute, from `~`, or from the caller's folder. */
function isNamed(prompt: string, path: string): boolean {
  const near = relative(process.cwd(), path);
  // A bare word such as "notes" is not taken for a file.
  const spellings = [
    path,
    join('~', relative(homedir(), path)),
    `.${sep}${near}`,
    ...(/[./\\]/.test(near) ? [near] : []),
  ];
  return spellings.some((spelling) => {
    const pattern = spelling.replace(/[^\p{L}\p{N}]/gu, (mark) =>
      mark === sep ? '[\\\\/]' : `\\u{${mark.codePointAt(0)?.toString(16)}}`,
    );
    return new RegExp(`(?<![\\w./\\\\~@-])${pattern}(?![\\w/\\\\~@-]|\\.\\w)`, 'u').test(prompt);
  });
}

export class OutputFolder implements Files {
  private readonly written = new Map<string, SavedFile>();

  private constructor(
    readonly path: string,
    private readonly isOwn: boolean,
    private readonly prompt: string,
    private readonly outer: Files,
  ) {}

  /** Throws a `Failure` when the caller could not write there. */
  static async open(outer: Files, given: string | undefined, prompt: string): Promise<OutputFolder> {
    if (given?.trim() === '') throw new Failure('outputDir is empty. Name a folder, or leave it out.');
    const probe = `${sep}${randomName()}`;
    const output = await outer.reserve((given ?? outer.temporaryPath('agent')) + probe, {}).catch((error) => {
      throw new Failure(`outputDir: ${messageOf(error).replaceAll(probe, '')}`);
    });
    await output.discard();
    const path = dirname(output.path);
    await makeFolder(path, given === undefined ? 0o700 : 0o777);
    return new OutputFolder(path, given === undefined, prompt, outer);
  }

  /** What this run wrote, oldest first. */
  get saved(): SavedFile[] {
    return [...this.written.values()];
  }

  // Fields and not methods, because a call's context spreads its `Files`.
  readonly reserve = async (given: string, { overwrite, onSaved }: SaveOptions): Promise<Output> => {
    const path = resolve(this.path, expandHome(given));
    const replaces = this.checkAccess(path) === 'inside' || this.written.has(path) || overwrite;
    const output = await this.outer.reserve(path, { overwrite: replaces, onSaved });
    return {
      ...output,
      commit: async (type) => {
        const file = await output.commit(type);
        this.written.set(file.path, file);
        return file;
      },
    };
  };

  readonly readForUpload: Files['readForUpload'] = async (given) => this.outer.readForUpload(this.toRead(given));

  readonly listForUpload: Files['listForUpload'] = async (given) => this.outer.listForUpload(this.toRead(given));

  /** Refuses every file: URL, even inside the folder, because a local page can link to any other file. */
  readonly checkUrl: Files['checkUrl'] = async (url) => {
    const destination = await this.outer.checkUrl(url);
    if (destination.fileChecked) throw new Failure('Refused: this task opens no local files. Use browser_read_file.');
    return destination;
  };

  /** Replaces an earlier run's file of that name, but never one of this run. */
  readonly temporaryPath = (wanted: string): string => {
    const { name, ext } = parse(basename(wanted));
    let path = join(this.path, name + ext);
    for (let number = 2; this.written.has(path); number++) path = join(this.path, `${name}-${number}${ext}`);
    return path;
  };

  async save(path: string, content: string | Uint8Array, type: string, overwrite?: boolean): Promise<SavedFile> {
    const output = await this.reserve(path, { overwrite });
    await output.write(content);
    return output.commit(type);
  }

  /** Removes a folder that was made by default, if it is empty. */
  async close(): Promise<void> {
    if (this.isOwn) await rmdir(this.path).catch(() => {});
  }

  private toRead(given: string): string {
    const here = resolve(this.path, expandHome(given));
    const callers = resolve(expandHome(given));
    const meansCallers =
      callers !== here && !this.written.has(here) && isNamed(this.prompt, callers) && existsSync(callers);
    const path = meansCallers ? callers : here;
    this.checkAccess(path);
    return path;
  }

  private checkAccess(path: string): 'inside' | 'named' {
    // A path from the task is not touched before the guard has seen it.
    if (!isWithin(this.path, path) && isNamed(this.prompt, path)) return 'named';
    const real = followLinks(this.path);
    refuseUnc(path, [this.path, real]);
    if (isWithin(real, followLinks(path))) return 'inside';
    throw new Failure(
      `Refused: ${path} is outside the output folder, and the task does not name it. Use a plain name.`,
    );
  }
}
