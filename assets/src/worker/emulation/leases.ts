// Keeps a tab's emulation and mocks in force in all of its debugger sessions, and the debugger attached.
// Lost on a restart, and made again from the tab's setup.

import type { TabEvent } from '../../protocol.ts';
import { formatSetting, formatSettings, settingsOf } from '../../shared/emulation.ts';
import { formatMock } from '../../shared/mocks.ts';
import { EMULATION_TIMES } from '../../shared/timing.ts';
import type { Override } from '../cdp/overrides.ts';
import type { CdpEvent } from '../cdp/send.ts';
import type { CdpSession } from '../cdp/session.ts';
import { ignore } from '../platform/async.ts';
import type { Release } from '../platform/lease.ts';
import { clock, type Timer } from '../platform/platform.ts';
import { type Asker, standingOf } from '../policy/grants.ts';
import type { Tab } from '../tabs/tab.ts';
import { commandsOf, mockCommands, type SessionKind } from './commands.ts';
import { MockInterceptor } from './mock-interceptor.ts';
import { chromePatternOf } from './mock-matching.ts';
import { PositionScripts } from './position.ts';
import { listed, noteForNextReply, type Setup, setups, takeSetupNotes } from './state.ts';

const MAX_NAMED_MOCKS = 5;

/** By tab id. */
export const setupLeases = new Map<number, SetupLeases>();

export const mayEmulate = (owner: Asker, address: string): boolean =>
  /^(allow|review)$/.test(standingOf(owner, address));

export class SetupLeases {
  readonly startedAt = clock.now();
  private readonly interceptor: MockInterceptor;
  private readonly positions: PositionScripts;
  private readonly releases: Release[];
  private hasPosition: boolean;
  private wasReady: boolean;
  private retry?: Timer;
  /** Why the debugger was away, until a note says so. */
  lapse?: string;

  constructor(
    readonly tab: Tab,
    readonly setup: Setup,
  ) {
    this.interceptor = new MockInterceptor(tab, setup);
    this.positions = new PositionScripts(tab.id);
    this.hasPosition = !!setup.emulation?.values.geolocation;
    this.wasReady = tab.attachment.isReady;
    this.releases = [tab.leases.keepAttached(), tab.subscribe((event) => this.onEvent(event))];
    setupLeases.set(tab.id, this);
  }

  private get isEmpty(): boolean {
    return !this.setup.emulation && this.setup.mocks.length === 0;
  }

  private kindOf({ id }: CdpSession): SessionKind {
    const { frames } = this.tab;
    if (!id) return 'page';
    const owner = this.setup.emulation?.owner;
    const { type, url = '' } = frames.targets.get(id)?.targetInfo ?? {};
    const addresses = type === 'iframe' ? frames.addressesOf(frames.rootOf(id)?.id) : [url];
    if (owner && !addresses.every((address) => mayEmulate(owner, address))) return 'limited';
    return type === 'iframe' ? 'frame' : 'worker';
  }

  private setOverrides({ overrides }: CdpSession, wanted: Override[]): Promise<unknown>[] {
    const held = overrides.of(this);
    const isHeld = ({ key, params }: Override): boolean =>
      held.some((one) => one.key === key && JSON.stringify(one.params) === JSON.stringify(params));
    const ended = held.filter(({ key }) => !wanted.some((one) => one.key === key));
    const { isReady } = this.tab.attachment;
    return [
      ...ended.map(({ key }) => overrides.release(this, key).catch(ignore)),
      ...wanted
        .filter((override) => !isHeld(override))
        .map((override) => (isReady ? overrides.set(this, override) : overrides.add(this, override).catch(ignore))),
    ];
  }

  private async setPatterns({ interception }: CdpSession): Promise<unknown> {
    const urlPatterns = new Set(this.setup.mocks.map(chromePatternOf));
    const options = { patterns: [...urlPatterns].map((urlPattern) => ({ urlPattern })) };
    if (urlPatterns.size === 0) return interception.disable(this.interceptor).catch(ignore);
    if (JSON.stringify(interception.optionsOf(this.interceptor)) === JSON.stringify(options)) return undefined;
    return interception.lease(this.interceptor, options).catch(ignore);
  }

  private applyTo(session: CdpSession): Promise<unknown> {
    const { emulation: { values = {} } = {}, mocks } = this.setup;
    const { attachment, frames } = this.tab;
    const kind = this.kindOf(session);
    const emulated = settingsOf(values).flatMap((name) => commandsOf(values, name, kind));
    const sent = this.setOverrides(session, [...emulated, ...(mocks.length > 0 ? mockCommands() : [])]);
    // A worker's requests are paused in the session of its frame.
    const hasDocuments = frames.hasDocuments(session.id);
    if (hasDocuments) sent.push(this.setPatterns(session));
    if (hasDocuments && attachment.isReady)
      sent.push(this.positions.set(session, kind === 'limited' ? undefined : values.geolocation));
    return Promise.all(sent);
  }

  /** Puts the setup in force as it is now, and ends the leases if it is empty. Fails if the page refuses a part. */
  async apply(): Promise<void> {
    const { tab, setup } = this;
    this.interceptor.finishEnded();
    this.wasReady ||= tab.attachment.isReady;
    const hadPosition = this.hasPosition;
    this.hasPosition = !!setup.emulation?.values.geolocation;
    const applied = [...tab.attachment.sessions.values()].map((session) =>
      session.id ? this.applyTo(session).catch(ignore) : this.applyTo(session),
    );
    if (hadPosition && !this.hasPosition) applied.push(this.positions.takeBack());
    if (this.isEmpty) this.end();
    else setups.set(tab.id, setup);
    await Promise.all(applied);
  }

  private end(): void {
    clock.clearTimeout(this.retry);
    for (const release of this.releases.splice(0)) release();
    if (setupLeases.get(this.tab.id) !== this) return;
    setups.delete(this.tab.id);
    setupLeases.delete(this.tab.id);
  }

  /** Attaches the debugger again, unless the setup ends first, as it does when the user has sent the debugger away. */
  reattach(): void {
    const attempt = async (): Promise<void> => {
      this.tellLapse();
      await this.tab.attachment.ensure();
      await this.apply();
    };
    const giveUp = (): void => this.endWhere(() => true, 'the debugger could not stay on the tab');
    clock.clearTimeout(this.retry);
    this.retry = clock.setTimeout(() => attempt().catch(giveUp), EMULATION_TIMES.reattach);
  }

  tellLapse(): void {
    if (this.lapse)
      noteForNextReply(this.tab.id, `${this.lapse}, so this tab's emulation and mocks were off for a moment`);
    this.lapse = undefined;
  }

  private onEvent(event?: CdpEvent): void {
    const { attachment } = this.tab;
    const { wasReady } = this;
    this.wasReady = attachment.isReady;
    if (wasReady && !attachment.isReady) {
      this.positions.forget();
      this.lapse = 'the debugger lost the tab';
      this.reattach();
    }
    const isRestored = event?.method === 'Page.frameNavigated' && event.params.type === 'BackForwardCacheRestore';
    if (isRestored)
      for (const session of attachment.sessions.values()) this.positions.set(session, undefined).catch(ignore);
    // A new frame or worker is paused until this task ends.
    if (event?.method === 'Target.attachedToTarget')
      this.applyTo(attachment.session(event.params.sessionId)).catch(ignore);
    else if (event?.method === 'Page.frameNavigated' || (!wasReady && attachment.isReady)) this.apply().catch(ignore);
  }

  /** Ends the parts that `isMeant` picks. With a `cause`, the next reply says so. */
  endWhere(isMeant: (owner: Asker, part: 'emulation' | 'mock') => boolean, cause?: string): void {
    const { setup, tab } = this;
    const { emulation } = setup;
    const mocks = setup.mocks.filter(({ owner }) => isMeant(owner, 'mock'));
    const values = emulation && isMeant(emulation.owner, 'emulation') ? emulation.values : undefined;
    if (!values && mocks.length === 0) return;
    if (values) setup.emulation = undefined;
    setup.mocks = setup.mocks.filter((mock) => !mocks.includes(mock));
    if (cause && values) noteForNextReply(tab.id, `the emulation (${formatSettings(values)}) has ended, as ${cause}`);
    if (cause && mocks.length > 0)
      noteForNextReply(
        tab.id,
        `the mocks (${nameMocks(mocks)}) have ended, as ${cause}; requests reach the server again`,
      );
    this.apply().catch(ignore);
  }

  /** The settings in words, each with whether a later override has taken its place. */
  nameSettings(): string {
    const { values = {} } = this.setup.emulation ?? {};
    const { overrides } = this.tab.attachment.session();
    const words = settingsOf(values).map((name) => {
      const isInForce = commandsOf(values, name, 'page').every((override) => overrides.isInForce(override));
      return `${formatSetting(values, name)}${isInForce ? '' : ' (overridden over CDP)'}`;
    });
    return words.join(', ');
  }
}

function nameMocks(mocks: Setup['mocks']): string {
  const more = mocks.length > MAX_NAMED_MOCKS ? ` and ${mocks.length - MAX_NAMED_MOCKS} more` : '';
  return mocks.slice(-MAX_NAMED_MOCKS).map(listed).map(formatMock).join(', ') + more;
}

/** The line for the head of a tab's snapshots. */
export function describeSetup(tabId: number): string | undefined {
  const leases = setupLeases.get(tabId);
  if (!leases) return undefined;
  const { emulation, mocks } = leases.setup;
  const parts = [emulation && `emulating ${leases.nameSettings()}`, mocks.length > 0 && `mocking ${nameMocks(mocks)}`];
  return parts.filter(Boolean).join('; ');
}

/** For the start of a call in a tab. Gives what its reply has to say about the time since the last. */
export function setupNews(tabId: number): TabEvent[] {
  const leases = setupLeases.get(tabId);
  if (leases?.lapse) leases.apply().catch(ignore);
  leases?.tellLapse();
  return takeSetupNotes(tabId).map((text) => ({ type: 'note', text }));
}
