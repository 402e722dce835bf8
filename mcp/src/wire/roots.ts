// The client's project folder. Only MCP with a handshake lets a server ask for it.
import { fileURLToPath } from 'node:url';
import { fieldsOf } from '../base/values.ts';
import type { Request } from './json-rpc.ts';

function pathsOfRoot(root: unknown): string[] {
  try {
    return [fileURLToPath(String(fieldsOf(root).uri))];
  } catch {
    return [];
  }
}

export class Roots {
  /** The client declared the `roots` capability. */
  isOffered = false;
  private answer?: Promise<unknown>;

  async first({ askClient }: Request): Promise<string | undefined> {
    if (!this.isOffered) return undefined;
    this.answer ??= askClient('roots/list');
    const { roots } = fieldsOf(await this.answer);
    return Array.isArray(roots) ? roots.flatMap(pathsOfRoot)[0] : undefined;
  }

  forget(): void {
    this.answer = undefined;
  }
}
