// A stand-in for chrome.debugger and the clock, for testing a `Tab` with no browser.
import { setImmediate } from 'node:timers/promises';
import type { CdpEvent } from '../../../assets/src/worker/cdp/send.ts';
import { type Clock, installPlatform } from '../../../assets/src/worker/platform/platform.ts';
import { Tab } from '../../../assets/src/worker/tabs/tab.ts';

export function fakeTab() {
  const timers = new Set<{ at: number; run(): unknown; every?: number }>();
  const state = {
    now: 1_000_000,
    isAttached: false,
    /** What reached the tab, as `method` or `sessionId method`, with its parameters. */
    sent: [] as [string, Record<string, unknown>][],
    mainFrame: { id: 'main', loaderId: 'first', url: 'https://shop.test/' },
  };
  const clock = {
    now: () => state.now,
    setTimeout(run: () => unknown, ms = 0) {
      const timer = { at: state.now + ms, run };
      timers.add(timer);
      return timer;
    },
    clearTimeout: (timer: { at: number; run(): unknown }) => timers.delete(timer),
    setInterval: (run: () => unknown, every: number) => Object.assign(clock.setTimeout(run, every), { every }),
    clearInterval: (timer: { at: number; run(): unknown }) => timers.delete(timer),
  };
  const browser = {
    runtime: { id: 'own', getManifest: () => ({ name: 'TMWD' }) },
    tabs: { get: async () => ({ width: 800 }) },
    storage: { session: { set: async () => {} } },
    scripting: { executeScript: async () => [] },
    debugger: {
      attach: async () => Object.assign(state, { isAttached: true }),
      detach: async () => Object.assign(state, { isAttached: false }),
      async sendCommand({ sessionId }: { sessionId?: string }, method: string, params: Record<string, unknown> = {}) {
        if (!state.isAttached) throw new Error('Debugger is not attached to the tab with id: 1.');
        if (params.invalid) throw new Error('Invalid parameters');
        state.sent.push([sessionId ? `${sessionId} ${method}` : method, params]);
        return method === 'Page.getFrameTree' ? { frameTree: { frame: state.mainFrame } } : {};
      },
    },
  };
  installPlatform({ browser: browser as unknown as typeof chrome, clock: clock as unknown as Clock });
  const tab = new Tab(1);

  return {
    tab,
    state,
    emit: (method: string, params: object, sessionId?: string): void =>
      tab.onEvent({ method, params, sessionId } as CdpEvent),
    /** Chrome ends the attachment, as it does for another extension's frame. */
    lose(): void {
      state.isAttached = false;
      tab.onDetached();
    },
    async advance(ms: number): Promise<void> {
      state.now += ms;
      for (const timer of [...timers]) {
        if (timer.at > state.now || !timers.delete(timer)) continue;
        if (timer.every) timers.add(Object.assign(timer, { at: state.now + timer.every }));
        timer.run();
      }
      await setImmediate();
    },
    /** The commands since the last look whose names match. */
    async take(pattern: RegExp) {
      await setImmediate();
      return state.sent.splice(0).filter(([name]) => pattern.test(name));
    },
  };
}
