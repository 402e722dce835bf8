// The secret part of the endpoint's address. It carries the settings of whoever asked for it, signed with the token,
// so that any process that holds the port can serve it and none has to remember it.
import { createHmac, timingSafeEqual } from 'node:crypto';
import { delimiter } from 'node:path';
import type { Caller } from '../../../../assets/src/protocol.ts';
import { readSettings, type Settings } from '../../base/settings.ts';
import { checkoutInHiddenFolder } from '../../files/guard.ts';
import { ensureToken } from '../pairing.ts';

export const CDP_PATH = '/cdp';

/** A secret for one purpose, from which the token cannot be worked out. */
export function deriveSecret(token: string, ...purpose: string[]): string {
  return createHmac('sha256', token).update(JSON.stringify(purpose)).digest('hex');
}

/** The order is part of the address. */
const TICKET_VARIABLES = [
  'TMWD_SESSION',
  'TMWD_AGENT_NAME',
  'TMWD_WINDOW',
  'TMWD_BACKEND',
  'TMWD_PROFILE',
  'TMWD_HOME',
  'TMWD_FILES_DIR',
  'TMWD_ALLOW_PATHS',
];

export interface Ticket {
  settings: Settings;
  caller: Caller;
  workFolder: string;
}

export function cdpUrl(settings: Settings, { session, label, window }: Caller, workFolder: string): string {
  const { backend, profile = '', home, filesDir, allowPaths } = settings;
  const values = [session, label, window, backend, profile, home, filesDir, allowPaths.join(delimiter)];
  // Added only where it changes what the file guard allows, so that the address is otherwise the same in every folder.
  const checkout = checkoutInHiddenFolder(workFolder);
  if (checkout) values.push(checkout);
  const claims = Buffer.from(values.join('\0')).toString('base64url');
  return `ws://127.0.0.1:${settings.port}${CDP_PATH}/${deriveSecret(ensureToken(settings), 'cdp', claims)}/${claims}`;
}

/** Gives undefined for a path that was not made with this token. */
export function readTicket(path: string, token: string): Ticket | undefined {
  const [, signature, claims] = /^\/[^/]+\/([0-9a-f]{64})\/([\w-]+)$/.exec(path) ?? [];
  if (!signature || !claims) return;
  if (!timingSafeEqual(Buffer.from(signature), Buffer.from(deriveSecret(token, 'cdp', claims)))) return;
  const values = Buffer.from(claims, 'base64url').toString().split('\0');
  const settings = readSettings({}, Object.fromEntries(TICKET_VARIABLES.map((name, at) => [name, values[at]])));
  const { session = '', agentName: label = '', window } = settings;
  const workFolder = values[TICKET_VARIABLES.length] ?? settings.filesDir;
  return { settings, caller: { session, label, window, named: true }, workFolder };
}
