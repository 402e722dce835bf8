// The CDP commands that read or write files. The extension cannot resolve a path, so the file guard is applied here.
import { stat } from 'node:fs/promises';
import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { CdpCommand } from '../../../../assets/src/protocol.ts';
import { Failure } from '../../../../assets/src/shared/failure.ts';
import { isRecord } from '../../base/values.ts';
import type { Files } from '../../files/files.ts';
import { mediaTypeOf } from '../../files/media-types.ts';
import { copyInto } from '../../files/output.ts';

async function checkUpload(path: unknown, files: Files): Promise<void> {
  if (typeof path !== 'string' || !isAbsolute(path))
    throw new Failure(`${JSON.stringify(path)} is not an absolute path.`);
  await files.checkUrl(pathToFileURL(path).href);
  // Uploading a folder would include its hidden files.
  if (!(await stat(path).catch(() => undefined))?.isFile())
    throw new Failure(`${path} is missing, a folder or a device. Give the path of a file.`);
}

/** Throws a `Failure` if the command would give a page anything but ordinary files. */
export async function checkUploads({ method, params = {} }: CdpCommand, files: Files): Promise<void> {
  const holder = method === 'Input.dispatchDragEvent' && isRecord(params.data) ? params.data : params;
  for (const path of [holder.files ?? []].flat()) await checkUpload(path, files);
}

/** The browser saves a download in the user's download folder. The client expects it in a folder of its own. */
export async function copyDownload(from: string, to: string, files: Files): Promise<void> {
  const output = await files.reserve(to, { overwrite: true });
  await copyInto(output, from, mediaTypeOf(from));
}
