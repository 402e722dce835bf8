// What the tests of the gate share.
import assert from 'node:assert/strict';
import { beforeEach } from 'node:test';
import { withoutPorts } from '../../support/ports.ts';
import { store } from './user.ts';

export const FORM = `<title>Vault</title><body style="background:#f00"><p>Balance 4711 <input aria-label=Amount>
  <button onclick="this.textContent='Paid'">Pay</button><script>console.log('vault log'); fetch('/vault-api')</script>`;

export const raw = (method: string, params: object = {}) => ({ method, params });

/** Starts each test on a blank tab, with no rule and no pause. */
export function useGate(t) {
  beforeEach(async () => {
    await t.ready();
    await store(t, { rules: {}, pause: {} });
    await t.ok('tabs', { action: 'open', url: 'about:blank' });
  });

  return {
    /** The call fails with this error, and shows nothing of the page or the file. */
    async refused(pattern: RegExp, tool: string, args: object = {}) {
      const text = await t.fails(tool, args);
      assert.match(text, pattern);
      assert.doesNotMatch(withoutPorts(text), /4711|Vault|dummy-secret/);
    },
    rawValue: async (method: string, params?: object) => JSON.parse(await t.ok('cdp', raw(method, params))),
  };
}
