// The connected browsers, and the rule for which of them gets a call.
import {
  type BrowserInfo,
  type BrowserMark,
  type Problem,
  REDIAL_MS,
  type Wish,
} from '../../../assets/src/envelope.ts';
import * as advice from './advice.ts';
import type { Channel } from './channel.ts';
import type { Verdict } from './handshake.ts';

/** A new hub has heard from every running browser after this long, so it does not just take the first. */
const GATHER_MS = REDIAL_MS + 300;
/** How long a new hub waits for any browser at all. */
const FIRST_CONTACT_MS = 2000;
/** How long a browser that was here is waited for. It covers a stopped worker being woken by its alarm. */
const RECONNECT_MS = 6000;
/** A refused extension keeps dialling, so a refusal older than this is over. */
const REFUSAL_MEMORY_MS = 5000;

export interface Browser {
  info: BrowserInfo;
  channel: Channel;
  since: number;
}

/** A `problem` with `until` may pass by itself before then. One with `moveTo` is told once, and the session moves. */
export type Choice =
  | { kind: 'go'; browser: Browser; warning?: string }
  | { kind: 'launch' }
  | { kind: 'problem'; problem: Problem; until?: number; moveTo?: Browser };

export const markOf = ({ info: { id, name, managed } }: Browser): BrowserMark => ({ id, name, managed });

export class Browsers {
  readonly connected = new Set<Browser>();
  private readonly lostAt = new Map<string, number>();
  private readonly startedAt = Date.now();
  private refusal?: { verdict: Verdict; at: number };

  constructor(private readonly port: number) {}

  add(info: BrowserInfo, channel: Channel): Browser {
    // A restarted worker can be back before its old socket is seen to close. A copied profile differs in `run`.
    for (const old of this.connected) if (old.info.id === info.id && old.info.run === info.run) old.channel.close();
    const browser = { info, channel, since: Date.now() };
    this.connected.add(browser);
    this.lostAt.delete(info.id);
    return browser;
  }

  remove(browser: Browser): void {
    this.connected.delete(browser);
    if (!browser.info.managed) this.lostAt.set(browser.info.id, Date.now());
  }

  noteRefusal(verdict: Verdict): void {
    this.refusal = { verdict, at: Date.now() };
  }

  /** The caller reads the clock, so that it compares `until` with the same moment that the choice was made for. */
  choose(wish: Wish, protocol: number, now: number): Choice {
    const choice = this.find(wish, now);
    if (choice.kind !== 'go' || choice.browser.info.protocol === protocol) return choice;
    return { kind: 'problem', problem: advice.versionSkew(choice.browser.info, protocol) };
  }

  private find({ only, backend, profile, last }: Wish, now: number): Choice {
    if (only !== undefined) return this.named(only, ({ id }) => id === only);
    if (backend === 'managed') return this.managed();
    if (profile !== undefined) return this.named(profile, ({ name }) => name.toLowerCase() === profile.toLowerCase());

    const real = this.where(({ managed }) => !managed);
    if (real.length > 0) return this.amongReal(real, last, now);
    const until = last?.managed ? 0 : this.patience(last);
    if (backend === 'auto' && now >= until) return this.managed(advice.AUTO_WARNING);
    return { kind: 'problem', problem: this.refused() ?? advice.noBrowser(this.port), until };
  }

  private amongReal(real: Browser[], last: BrowserMark | undefined, now: number): Choice {
    const same = real.filter(({ info }) => info.id === last?.id);
    const [browser, another] = same.length > 0 ? same : real;
    if (!browser || another) {
      const until = last && same.length === 0 ? this.patience(last) : 0;
      return { kind: 'problem', problem: advice.severalBrowsers(real.map(markOf)), until };
    }
    if (same.length > 0) return { kind: 'go', browser };
    if (!last) {
      const until = this.startedAt + GATHER_MS;
      return now >= until ? { kind: 'go', browser } : { kind: 'problem', problem: advice.stillGathering, until };
    }
    // A browser that came after the old one left is its successor. One that ran beside it is somebody else's.
    if (last.managed || browser.since >= (this.lostAt.get(last.id) ?? Number.POSITIVE_INFINITY))
      return { kind: 'problem', problem: advice.browserChanged(last, markOf(browser)), moveTo: browser };
    return { kind: 'problem', problem: advice.noSuchBrowser(last.name, [markOf(browser)]), until: this.patience(last) };
  }

  private named(name: string, test: (info: BrowserInfo) => boolean): Choice {
    const [browser, another] = this.where(test);
    if (another) return { kind: 'problem', problem: advice.sameName(name) };
    if (browser) return { kind: 'go', browser };
    const others = [...this.connected].map(markOf);
    const problem = others.length > 0 ? advice.noSuchBrowser(name, others) : advice.noBrowser(this.port);
    return { kind: 'problem', problem: this.refused() ?? problem, until: this.patience() };
  }

  private managed(warning?: string): Choice {
    const [browser] = this.where(({ managed }) => managed);
    return browser ? { kind: 'go', browser, warning } : { kind: 'launch' };
  }

  private where(test: (info: BrowserInfo) => boolean): Browser[] {
    return [...this.connected].filter(({ info }) => test(info));
  }

  /** Until when a missing browser may still turn up. */
  private patience(last?: BrowserMark): number {
    if (last) return (this.lostAt.get(last.id) ?? this.startedAt) + RECONNECT_MS;
    return Math.max(this.startedAt + FIRST_CONTACT_MS, ...[...this.lostAt.values()].map((at) => at + RECONNECT_MS));
  }

  private refused(): Problem | undefined {
    const { refusal } = this;
    return refusal && Date.now() - refusal.at < REFUSAL_MEMORY_MS
      ? advice.extensionRefused(refusal.verdict)
      : undefined;
  }
}
