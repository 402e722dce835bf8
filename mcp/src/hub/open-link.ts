import type { Settings } from '../settings.ts';
import type { Link, LinkMode } from './link.ts';

/** Returns at once and never throws: whatever is wrong with the port or the token is the error of each call. */
export function openLink(_settings: Settings, _mode: LinkMode): Link {
  return { call: async () => ({ ok: false, error: 'This build has no hub.' }), close: async () => {} };
}
