import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Settings } from '../settings.ts';

const serverFile = fileURLToPath(import.meta.url);

/** The clone or package. A server file that was copied out alone has no folder of its own. */
export function installFolder(): string {
  const root = dirname(dirname(serverFile));
  return existsSync(join(root, 'assets', 'tmwd_cdp_bridge')) ? root : serverFile;
}

export const tokenFile = ({ home }: Settings): string => join(home, 'token');
