// Chrome saves a download where the user's settings say. This brings it into the run's folder.
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename } from 'node:path';
import type { CallResult, Receipt, TabEvent } from '../../../assets/src/protocol.ts';
import { describeFileError } from '../base/system-error.ts';
import { fieldsOf } from '../base/values.ts';
import { followLinks } from '../files/disk.ts';
import { mediaTypeOf } from '../files/media-types.ts';
import { copyInto } from '../files/output.ts';
import type { OutputFolder } from './output-folder.ts';

/** Without the " (1)" that Chrome adds when the user already has a file of that name. */
function nameOf(path: string): string {
  const plain = path.replace(/ \(\d+\)(?=(\.\w+)*$)/, '');
  return basename(existsSync(plain) ? plain : path);
}

export class Downloads {
  /** The paths of those still running, each with its tab where that is known. */
  readonly running = new Map<string, string | undefined>();
  readonly failed = new Set<string>();
  /** Warnings about downloads that did not reach the folder. */
  readonly warnings: string[] = [];

  /** `keepsOriginals` is for tabs that the user shares, where a download may be their own. */
  constructor(
    private readonly folder: OutputFolder,
    private readonly keepsOriginals: boolean,
  ) {}

  /** Moves the downloads that a result reports into the folder, and updates their paths in the result. */
  async collect(outcome: CallResult): Promise<void> {
    const result = fieldsOf(outcome.ok && outcome.result);
    const { events = [], tab } = fieldsOf(result.receipt ?? result) as Partial<Receipt>;
    for (const event of [...(outcome.earlier ?? []), ...events]) {
      if (event.type !== 'download') continue;
      if (event.state === 'running') this.running.set(event.path, tab?.tab);
      else this.running.delete(event.path);
      if (event.state === 'failed') {
        this.failed.add(event.path);
        this.warnings.push(`a download failed: ${event.detail} ${event.path}`.trimEnd());
      }
      if (event.state === 'complete') await this.moveToFolder(event);
    }
  }

  private async moveToFolder(event: Extract<TabEvent, { type: 'download' }>): Promise<void> {
    const original = event.path;
    try {
      const output = await this.folder.reserve(this.folder.temporaryPath(nameOf(original)), {});
      event.path = (await copyInto(output, original, mediaTypeOf(output.path))).path;
    } catch (error) {
      this.warnings.push(`the download ${original} stays where the browser put it: ${describeFileError(error)}`);
      return;
    }
    const isSameFile = followLinks(original) === followLinks(event.path);
    if (!this.keepsOriginals && !isSameFile) await rm(original).catch(() => {});
  }
}
