// A site with the rule Ask that sends in every way, an agent that acts there under "Show me each submission", and the
// count of what the server received.
import { before, beforeEach } from 'node:test';
import { openQuestions } from '../../browser/control/answers.ts';
import { setRules } from '../../browser/control/user.ts';
import { type BrowserOptions, until, useBrowser } from '../../support/index.ts';

/** Enough for a click to arrive and its write to be held, and no more, so that a call says that it is waiting. */
export const BRIEFLY = { timeout: 2500 };

const POST = `const post = (url, options) => fetch(url, { method: 'POST', body: 'amount=5', ...options });`;

export function useBank(options: BrowserOptions = {}) {
  const times = { UI_TIMES: { popupRefresh: 40 }, ...options.times };
  const t = useBrowser({ headed: true, devtools: true, env: { TMWD_SESSION: 'bank' }, ...options, times });
  const bank = {
    popup: undefined as unknown as Awaited<ReturnType<typeof openQuestions>>,
    /** Each write as `POST /pay amount=5`. */
    received: [] as string[],
    headers: [] as Record<string, unknown>[],
    /** Settles the requests that pages make to `/later`, so that a test says when a page's delay is over. */
    endDelay: async (): Promise<void> => {
      await until(() => delayed.length > 0);
      for (const end of delayed.splice(0)) end();
    },
    /** Opens the page, and has the user answer the agent's first action. `#go` runs `script`. */
    async open(script: string, html = '', host = 'bank.test'): Promise<string> {
      const url = t.site.page(
        `<title>Bank</title><input id=note aria-label=Note><button id=go>Go</button><p id=out role=status></p>${html}
        <script>${POST} const later = () => new Promise((end) => Object.assign(new Image(), { src: '/later?' + Math.random(), onerror: end }));
        go.onclick = async () => { ${script} };</script>`,
        host,
      );
      await setRules(t, {});
      await setRules(t, { 'bank.test': 'ask', localhost: 'ask' });
      await t.ok('tabs', { action: 'open', url });
      const fill = t.ok('fill', { target: '#note', value: 'rent' });
      await bank.popup.answer('review');
      await fill;
      return url;
    },
  };
  const delayed: (() => void)[] = [];

  before(async () => {
    await t.ready();
    bank.popup = await openQuestions(t);
    t.site.route('/later', (_, response) => void delayed.push(() => response.writeHead(404).end()));
    for (const path of ['/pay', '/other', '/moved', '/graphql']) {
      t.site.route(path, async (request, response) => {
        const { method, url, headers } = request;
        const body = Buffer.concat(await request.toArray()).toString();
        if (method !== 'GET' && method !== 'OPTIONS') {
          bank.received.push(`${method} ${url} ${body.length > 100 ? '(long)' : body}`.trim());
          bank.headers.push(headers);
        }
        const cors = {
          'access-control-allow-origin': headers.origin ?? '*',
          'access-control-allow-credentials': 'true',
          'access-control-allow-headers': 'content-type',
        };
        if (path === '/moved') response.writeHead(307, { location: '/other' }).end();
        else response.writeHead(201, { ...cors, 'content-type': 'text/html' }).end('<title>Paid</title>Receipt 7');
      });
    }
  });

  beforeEach(async () => {
    await t.ready();
    for (const list of [bank.received, bank.headers, delayed]) list.length = 0;
  });
  return { t, bank };
}
