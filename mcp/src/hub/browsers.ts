// The connected browsers, and the rule for which of them gets a call.
import {
  type BrowserInfo,
  type BrowserMark,
  type Problem,
  REDIAL_MS,
  type Routing,
} from '../../../assets/src/envelope.ts';
import type { Channel } from './channel.ts';
import type { AuthResult } from './handshake.ts';
import * as problems from './problems.ts';

/** Every running browser connects to a new hub within this time, so the hub does not choose one before then. */
const ALL_CONNECTED_MS = REDIAL_MS + 300;
/** How long a new hub waits for any browser at all. */
const FIRST_CONTACT_MS = 2000;
/** How long a browser that was here is waited for. It covers a stopped worker being woken by its alarm. */
const RECONNECT_MS = 6000;
/** A refused extension keeps reconnecting, so an older refusal no longer applies. */
const REFUSAL_MEMORY_MS = 5000;

export interface Browser {
  info: BrowserInfo;
  channel: Channel;
  fromStore: boolean;
  since: number;
}

/** A problem with `until` may resolve itself by then. One with `moveTo` fails one call, and moves the session there. */
export type Choice =
  | { kind: 'go'; browser: Browser; warning?: string }
  | { kind: 'launch' }
  | { kind: 'problem'; problem: Problem; until?: number; moveTo?: Browser };

export const markOf = ({ info: { id, name, managed } }: Browser): BrowserMark => ({ id, name, managed });

export class Browsers {
  readonly connected = new Set<Browser>();
  private readonly lostAt = new Map<string, number>();
  private readonly startedAt = Date.now();
  private refusal?: { auth: AuthResult; at: number };

  constructor(
    private readonly port: number,
    private readonly extensionFolder: string,
  ) {}

  add(info: BrowserInfo, channel: Channel, fromStore: boolean): Browser {
    // A restarted worker can be back before its old socket is seen to close. A copied profile differs in `run`.
    for (const old of this.connected) if (old.info.id === info.id && old.info.run === info.run) old.channel.close();
    const browser = { info, channel, fromStore, since: Date.now() };
    this.connected.add(browser);
    this.lostAt.delete(info.id);
    return browser;
  }

  remove(browser: Browser): void {
    this.connected.delete(browser);
    if (!browser.info.managed) this.lostAt.set(browser.info.id, Date.now());
  }

  noteRefusal(auth: AuthResult): void {
    this.refusal = { auth, at: Date.now() };
  }

  /** The caller reads the clock, so that it compares `until` with the same moment that the choice was made for. */
  choose(routing: Routing, protocol: number, now: number): Choice {
    const choice = this.find(routing, now);
    if (choice.kind !== 'go' || choice.browser.info.protocol === protocol) return choice;
    const { info, fromStore } = choice.browser;
    return { kind: 'problem', problem: problems.versionSkew(info, protocol, fromStore) };
  }

  private find({ only, backend, profile, last }: Routing, now: number): Choice {
    if (only !== undefined) return this.named(only, ({ id }) => id === only);
    if (backend === 'managed') return this.managed();
    if (profile !== undefined) return this.named(profile, ({ name }) => name.toLowerCase() === profile.toLowerCase());

    const real = this.where(({ managed }) => !managed);
    if (real.length > 0) return this.amongReal(real, last, now);
    const until = last?.managed ? 0 : this.waitDeadline(last);
    if (backend === 'auto' && now >= until) return this.managed(problems.AUTO_WARNING);
    return { kind: 'problem', problem: this.refused() ?? problems.noBrowser(this.port, this.extensionFolder), until };
  }

  private amongReal(real: Browser[], last: BrowserMark | undefined, now: number): Choice {
    const same = real.filter(({ info }) => info.id === last?.id);
    const [browser, another] = same.length > 0 ? same : real;
    if (!browser || another) {
      const until = last && same.length === 0 ? this.waitDeadline(last) : 0;
      return { kind: 'problem', problem: problems.severalBrowsers(real.map(markOf)), until };
    }
    if (same.length > 0) return { kind: 'go', browser };
    if (!last) {
      const until = this.startedAt + ALL_CONNECTED_MS;
      return now >= until ? { kind: 'go', browser } : { kind: 'problem', problem: problems.stillConnecting, until };
    }
    // A browser that connected after the old one left replaces it. One that ran at the same time is another profile.
    if (last.managed || browser.since >= (this.lostAt.get(last.id) ?? Number.POSITIVE_INFINITY))
      return { kind: 'problem', problem: problems.browserChanged(last, markOf(browser)), moveTo: browser };
    return {
      kind: 'problem',
      problem: problems.noSuchBrowser(last.name, [markOf(browser)]),
      until: this.waitDeadline(last),
    };
  }

  private named(name: string, test: (info: BrowserInfo) => boolean): Choice {
    const [browser, another] = this.where(test);
    if (another) return { kind: 'problem', problem: problems.sameName(name) };
    if (browser) return { kind: 'go', browser };
    const others = [...this.connected].map(markOf);
    const problem =
      others.length > 0 ? problems.noSuchBrowser(name, others) : problems.noBrowser(this.port, this.extensionFolder);
    return { kind: 'problem', problem: this.refused() ?? problem, until: this.waitDeadline() };
  }

  private managed(warning?: string): Choice {
    const [browser] = this.where(({ managed }) => managed);
    return browser ? { kind: 'go', browser, warning } : { kind: 'launch' };
  }

  private where(test: (info: BrowserInfo) => boolean): Browser[] {
    return [...this.connected].filter(({ info }) => test(info));
  }

  /** Until when a missing browser is waited for. */
  private waitDeadline(last?: BrowserMark): number {
    if (last) return (this.lostAt.get(last.id) ?? this.startedAt) + RECONNECT_MS;
    return Math.max(this.startedAt + FIRST_CONTACT_MS, ...[...this.lostAt.values()].map((at) => at + RECONNECT_MS));
  }

  private refused(): Problem | undefined {
    const { refusal } = this;
    return refusal && Date.now() - refusal.at < REFUSAL_MEMORY_MS ? problems.extensionRefused(refusal.auth) : undefined;
  }
}
