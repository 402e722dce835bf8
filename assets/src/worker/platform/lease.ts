import { ignore } from './async.ts';
import { clock, type Timer } from './platform.ts';

/** Ends a lease. */
export type Release = () => void;

/** Keeps something running while anybody has a lease on it, and for `lingerMs` after the last one is released. */
export class SharedResource {
  private leases = 0;
  private stop?: Release;
  private timer?: Timer;

  /** `start` returns the function that stops it. */
  constructor(
    private readonly lingerMs: number,
    private readonly start: () => Release = () => ignore,
  ) {}

  get isActive(): boolean {
    return this.stop !== undefined;
  }

  get isLeased(): boolean {
    return this.leases > 0;
  }

  lease(): Release {
    this.leases++;
    clock.clearTimeout(this.timer);
    this.stop ??= this.start();
    return () => {
      if (--this.leases === 0) this.timer = clock.setTimeout(() => this.end(), this.lingerMs);
    };
  }

  /** Cuts the lingering short. */
  endIfIdle(): void {
    if (!this.isLeased) this.end();
  }

  private end(): void {
    const { stop } = this;
    this.stop = undefined;
    stop?.();
  }
}
