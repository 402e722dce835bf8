// The processes that are connected to the hub, and the rules for ending keepers and `serve`.
import type { ProcessInfo, ProcessKind } from '../../../assets/src/envelope.ts';
import type { Channel } from './channel.ts';

/** After a takeover a keeper may be back before the processes that use its browser. */
const REJOIN_MS = 3000;

export interface Process {
  info: ProcessInfo;
  channel: Channel;
  sessions: Set<string>;
  dismissed: boolean;
}

export const isKeeper = ({ info }: Process): boolean => info.kind === 'keeper' || info.kind === 'cli-keeper';

export class Processes {
  readonly connected = new Set<Process>();
  private readonly whenKeeperLeaves: (() => void)[] = [];

  add(info: ProcessInfo, channel: Channel): Process {
    const joined = { info, channel, sessions: new Set(info.sessions), dismissed: false };
    // Only one browser can use the managed profile, so a second keeper is dismissed before it launches one.
    if (isKeeper(joined) && this.keeper()) this.dismiss(joined);
    this.connected.add(joined);
    if (info.kind === 'keeper') setTimeout(() => this.dismissUnusedKeeper(), REJOIN_MS).unref();
    return joined;
  }

  remove(left: Process): void {
    this.connected.delete(left);
    if (!this.keeper()) for (const next of this.whenKeeperLeaves.splice(0)) next();
    if (!isKeeper(left) && left.info.backend !== 'real') this.dismissUnusedKeeper();
  }

  keeper(): Process | undefined {
    return [...this.connected].find(isKeeper);
  }

  sessions(): string[] {
    return [...new Set([...this.connected].flatMap(({ sessions }) => [...sessions]))].sort();
  }

  /** Ends the managed browser, then every `serve`. `confirm` is called before the hub's own process ends. */
  stopAll(hubKind: ProcessKind, confirm: () => void): void {
    const finish = (): void => {
      confirm();
      for (const one of this.connected) if (one.info.kind === 'serve') this.dismiss(one);
    };
    const keeper = this.keeper();
    if (keeper && hubKind !== 'cli-keeper') this.whenKeeperLeaves.push(finish);
    else finish();
    if (keeper) this.dismiss(keeper);
  }

  private dismiss(target: Process): void {
    target.dismissed = true;
    target.channel.send({ type: 'dismiss' });
  }

  private dismissUnusedKeeper(): void {
    const keeper = this.keeper();
    const wanted = [...this.connected].some((one) => !isKeeper(one) && one.info.backend !== 'real');
    if (keeper?.info.kind === 'keeper' && !wanted) this.dismiss(keeper);
  }
}
