import type { Cookie } from '../../../assets/src/protocol.ts';
import { escapeControls } from '../../../assets/src/shared/text.ts';
import { truncate } from '../reply/data.ts';
import { completeUrl } from '../toolkit/address.ts';
import { tabId } from '../toolkit/common-arguments.ts';
import { defineTool } from '../toolkit/define.ts';

function formatCookie({ name, value, domain, path, httpOnly, secure, expires }: Cookie): string {
  const flags = [httpOnly && 'HttpOnly', secure && 'Secure', expires && `until ${expires.slice(0, 10)}`];
  return [escapeControls(`${name}=${value}`), domain + path, ...flags].filter(Boolean).join(' ');
}

export const cookies = defineTool({
  name: 'cookies',
  description: 'Cookies of the tab or a URL. Values are masked without reveal.',
  effect: 'read',
  args: { url: { type: 'string' }, reveal: { type: 'boolean' }, tabId },
  positionals: ['url'],
  async run({ url, ...args }, { ask }) {
    const value = await ask('cookies', { ...args, url: url === undefined ? undefined : completeUrl(url) });
    return {
      ok: true,
      text: truncate(value.map(formatCookie).join('\n') || 'no cookies', 'give a narrower url'),
      value,
    };
  },
});
