import { readFile, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Destination, UploadFile, UploadFolder } from '../../../assets/src/protocol.ts';
import { Failure } from '../../../assets/src/shared/failure.ts';
import { randomName } from '../base/random-name.ts';
import { expandHome, type Settings } from '../base/settings.ts';
import { describeFileError } from '../base/system-error.ts';
import { filesIn } from './folder.ts';
import { PathGuard } from './guard.ts';
import { mediaTypeOf } from './media-types.ts';
import { type Output, type OutputPlan, openOutput } from './output.ts';

/** For all the files of one call together. */
export const MAX_UPLOAD_BYTES = 64 * 1024 * 1024;
const TEMPORARY_PREFIX = 'tmwd-';

export interface FolderListing {
  folder: UploadFolder;
  /** `path` is for `readForUpload`. */
  entries: { path: string; relativePath: string }[];
}

export type SaveOptions = Partial<Pick<OutputPlan, 'overwrite' | 'onSaved'>>;

/** All of a tool's file access. Every method throws a `Failure` for a path that is not allowed. */
export interface Files {
  /** Checks that the file can be written before any work is done, and makes missing folders. */
  reserve(path: string, options: SaveOptions): Promise<Output>;
  readForUpload(path: string): Promise<UploadFile>;
  /** Undefined if the path is no folder. */
  listForUpload(path: string): Promise<FolderListing | undefined>;
  /** Guards `file:` URLs, and passes every other address through. */
  checkUrl(url: string): Promise<Destination>;
  /** A fresh path under `TMWD_FILES_DIR` that ends like `name`. */
  temporaryPath(name: string): string;
}

function parseUrl(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

function pathOfFileUrl(url: URL): string {
  try {
    // Windows would send the user's credentials to any host that is named here.
    if (url.hostname === '') return resolve(fileURLToPath(url));
  } catch {
    // Refused below.
  }
  throw new Failure(`Refused: ${url.href} is not a plain path on this machine. Use file:///folder/name.`);
}

function tooLarge(path: string): Failure {
  return new Failure(`${path} takes the upload over its limit of ${MAX_UPLOAD_BYTES / 1024 / 1024} MB a call.`);
}

const unreadable = (path: string, error: unknown): Failure =>
  error instanceof Failure ? error : new Failure(`Cannot read ${path}: ${describeFileError(error)}.`);

/** Relative paths start at `folder`. */
export function createFiles(settings: Settings, folder: string): Files {
  const guard = new PathGuard(settings, folder);
  function locate(given: string): { path: string; real: string } {
    if (given.trim() === '' || given.includes('\0')) throw new Failure(`${JSON.stringify(given)} is not a path.`);
    const path = resolve(folder, expandHome(given));
    return { path, real: guard.check(path) };
  }

  return {
    async reserve(given, { overwrite = false, onSaved }) {
      const place = locate(given);
      if (/[\\/]$/.test(given)) throw new Failure(`${given} names a folder. Give the path of a file.`);
      // Other users of the machine can list the temp folder.
      const mode = place.path.startsWith(join(settings.filesDir, TEMPORARY_PREFIX)) ? 0o600 : 0o666;
      return openOutput({ ...place, overwrite, mode, onSaved });
    },

    async readForUpload(given) {
      const { path, real } = locate(given);
      try {
        const entry = await stat(real);
        if (!entry.isFile()) throw new Failure(`${path} is a folder or a device. Give the path of a file.`);
        if (entry.size > MAX_UPLOAD_BYTES) throw tooLarge(path);
        return { path: real, name: basename(path), type: mediaTypeOf(path), base64: await readFile(real, 'base64') };
      } catch (error) {
        throw unreadable(path, error);
      }
    },

    async listForUpload(given) {
      const place = locate(given);
      if (!(await stat(place.real).catch(() => undefined))?.isDirectory()) return undefined;
      const inside = await filesIn(place, guard).catch((error) => {
        throw unreadable(place.path, error);
      });
      const name = basename(place.path);
      const entries = inside.map((inner) => ({ path: join(place.path, inner), relativePath: `${name}/${inner}` }));
      return { folder: { path: place.real, name }, entries };
    },

    async checkUrl(url) {
      let parsed = parseUrl(url);
      const showsSource = parsed?.protocol === 'view-source:';
      if (parsed && showsSource) {
        parsed = parseUrl(parsed.href.slice(parsed.protocol.length));
        // Chrome completes any other text to a URL, which can be a file: one.
        if (!parsed || !/^(https?|file):$/.test(parsed.protocol)) {
          throw new Failure('view-source: needs a whole http:, https: or file: address after it.');
        }
      }
      if (parsed?.protocol !== 'file:') return { url };
      locate(pathOfFileUrl(parsed));
      return { url: `${showsSource ? 'view-source:' : ''}${parsed.href}`, fileChecked: true };
    },

    temporaryPath(name) {
      const plain = name.replace(/[^\p{L}\p{N}._-]+|\.$/gu, '_');
      return join(settings.filesDir, `${TEMPORARY_PREFIX}${randomName()}-${[...plain].slice(-50).join('')}`);
    },
  };
}

/** Applies the upload limit to the sum of one call's files. */
export function withUploadLimit(files: Files): Files {
  let bytes = 0;
  return {
    ...files,
    async readForUpload(path) {
      const file = await files.readForUpload(path);
      bytes += Buffer.byteLength(file.base64, 'base64');
      if (bytes > MAX_UPLOAD_BYTES) throw tooLarge(path);
      return file;
    },
  };
}
