// A page that sends mail, and the count of what its server received.
import type { TestBrowser } from '../../support/browser.ts';

export const MAIL = `<title>Mail</title><label>To <input id=to></label><label>Password <input id=pw type=password></label>
  <button id=send onclick="fetch('/send', { method: 'POST', body: to.value }).then(() => (out.textContent = 'Sent'))">Send</button>
  <p id=out role=status></p>`;

/** Serves `/mail` and `/send` anew. Gives the list of the writes that arrive, each as its host and body. */
export function serveMail(t: TestBrowser): string[] {
  const received: string[] = [];
  t.site.route('/mail', MAIL);
  t.site.route('/send', async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    if (request.method === 'POST') received.push(`${request.headers.host?.replace(/:\d+$/, '')} ${body}`.trim());
    const cors = {
      'access-control-allow-origin': request.headers.origin ?? '*',
      'access-control-allow-credentials': 'true',
    };
    response.writeHead(200, cors).end('ok');
  });
  return received;
}
