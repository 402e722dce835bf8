// The emulation and interception that `browser_cdp` has set up in a tab.
import type { Attachment } from '../cdp/attachment.ts';
import { overrideOf } from '../cdp/overrides.ts';
import type { Fields } from '../cdp/send.ts';
import { SessionMap } from '../platform/store.ts';

/**
 * What an agent set with these comes back at the next attach. Its other raw commands end when the tab is idle:
 * the user may take the tab to another site meanwhile, which must not get the agent's headers.
 */
const EMULATION = /^Emulation\.(?!setScriptExecutionDisabled)/;

/** Requests that it intercepts stay paused. */
const HOLDER = { offer: (): boolean => true };

/** By tab: the methods of the raw overrides that are in force, to say which have ended. Survives a restart. */
export const rawOverrides = new SessionMap<number, string[]>('rawOverrides');

export class RawLeases {
  /** The agents' sessions that have taken any. Each may undo another's. */
  readonly users = new Set<string>();

  constructor(
    private readonly tabId: number,
    private readonly attachment: Attachment,
    private readonly note: (text: string) => void,
  ) {}

  /** Sends a command for the agent's session `user`. */
  async send(user: string, method: string, params: Fields, sessionId?: string): Promise<unknown> {
    if (overrideOf(method, params)) this.users.add(user);
    const result = await this.attachment.session(sessionId).sendAs(HOLDER, method, params);
    this.noteEnded();
    return result;
  }

  /** Records the overrides that are in force. With a `cause`, the next reply names those that have ended. */
  noteEnded(cause?: string): void {
    const leases = [...this.attachment.sessions.values()].flatMap((session) => session.leasesOf(HOLDER));
    const methods = [...new Set(leases.map(({ method }) => method))];
    const ended = rawOverrides.get(this.tabId)?.filter((method) => !methods.includes(method)) ?? [];
    if (cause && ended.length > 0) this.note(`what was set with ${ended.join(', ')} has ended, as ${cause}`);
    if (methods.length > 0) rawOverrides.set(this.tabId, methods);
    else rawOverrides.delete(this.tabId);
  }

  release(cause: string): void {
    this.users.clear();
    for (const session of this.attachment.sessions.values()) session.release(HOLDER);
    this.noteEnded(cause);
  }

  /** Ends all but the emulation. */
  endTransient(cause: string): void {
    for (const session of this.attachment.sessions.values()) session.release(HOLDER, EMULATION);
    this.noteEnded(cause);
  }
}
