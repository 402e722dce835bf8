// Chrome's extension API and the clock. `main.ts` hands in the real ones, and a test its own.

export type Timer = ReturnType<typeof setTimeout>;

export interface Clock {
  now(): number;
  setTimeout(run: () => unknown, ms?: number): Timer;
  clearTimeout(timer: Timer | undefined): void;
  setInterval(run: () => unknown, ms: number): Timer;
  clearInterval(timer: Timer | undefined): void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  setTimeout: (run, ms) => setTimeout(run, ms),
  clearTimeout: (timer) => clearTimeout(timer),
  setInterval: (run, ms) => setInterval(run, ms),
  clearInterval: (timer) => clearInterval(timer),
};

export let browser: typeof chrome;
export let clock: Clock;

export function installPlatform(platform: { browser: typeof chrome; clock: Clock }): void {
  ({ browser, clock } = platform);
}
