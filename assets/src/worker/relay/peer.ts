// A CDP client, as the parts of the relay see it.

import type { CdpMessage, Download } from '../../protocol.ts';
import { Failure, messageOf } from '../../shared/failure.ts';
import type { Fields } from '../cdp/send.ts';
import type { CallContext } from '../tabs/call-context.ts';
import { ClientActivity, type Place } from './activity.ts';
import { askFirst } from './ask-first.ts';

/** What a client can address with a session id. */
export interface Addressee {
  readonly place?: Place;
  handle(method: string, params: Fields): Promise<unknown>;
  detach(): void;
}

const SERVER_ERROR = -32000;
const NO_SESSION = -32001;

export const newId = (): string => crypto.randomUUID().replaceAll('-', '').toUpperCase();

/** chrome.debugger gives a protocol error as JSON text. */
function errorOf(error: unknown): { code: number; message: string } {
  const message = messageOf(error);
  if (error instanceof Failure || !message.startsWith('{"code"')) return { code: SERVER_ERROR, message };
  return JSON.parse(message);
}

export class Peer {
  readonly sessions = new Map<string | undefined, Addressee>();
  /** Where the client wants its downloads, and whether under their ids. */
  downloads?: { folder: string; byGuid: boolean };
  isGone = false;
  readonly activity: ClientActivity;
  private readonly unanswered = new Set<{ id: number; sessionId?: string }>();

  constructor(private readonly connection: CallContext) {
    this.activity = new ClientActivity(connection);
  }

  /** A new one for each use, because the gate remembers a call's files for as long as the call lasts. */
  get call(): CallContext {
    return { ...this.connection };
  }

  post(message: CdpMessage, download?: Download): void {
    if (!this.isGone) this.connection.emit({ type: 'cdp', message, download });
  }

  tell(sessionId: string | undefined, method: string, params: object): void {
    this.post({ method, params, sessionId });
  }

  async answer(id: number, sessionId: string | undefined, method: string, params: Fields): Promise<void> {
    const session = this.sessions.get(sessionId);
    const command = { id, sessionId };
    if (!session)
      return this.post({ ...command, error: { code: NO_SESSION, message: 'Session with given id not found.' } });
    this.unanswered.add(command);
    const send = (): Promise<unknown> => askFirst(this.connection, method, () => session.handle(method, params));
    const outcome = await this.activity.around(method, params, session.place, send).then(
      (result = {}) => ({ result }),
      (error) => ({ error: errorOf(error) }),
    );
    if (this.unanswered.delete(command)) this.post({ ...command, ...outcome });
  }

  /** Gives the reason to the commands that are still running: those of one session, or all. */
  failRunning(reason: unknown, only?: string): void {
    for (const command of this.unanswered) {
      if (only !== undefined && command.sessionId !== only) continue;
      this.unanswered.delete(command);
      this.post({ ...command, error: errorOf(reason) });
    }
  }
}
