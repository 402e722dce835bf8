import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';

/** HTML, or a handler. */
export type Route = string | RequestListener;
export type Site = Awaited<ReturnType<typeof startSite>>;

/** A site on loopback. In the test browser every `*.test` host leads to it, and each is a site of its own. */
export async function startSite(initial: Record<string, Route> = {}) {
  const routes = new Map<string, Route>(Object.entries({ '/favicon.ico': '', ...initial }));
  const server = createServer((request, response) => {
    const route = routes.get((request.url ?? '').replace(/\?.*/, ''));
    if (typeof route === 'function') return route(request, response);
    response.writeHead(route === undefined ? 404 : 200, { 'content-type': 'text/html; charset=utf-8' });
    response.end(
      route === undefined || /^\s*<!doctype/i.test(route) ? (route ?? 'Not found') : `<!doctype html>${route}`,
    );
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  const url = (path = '/', host = '127.0.0.1'): string => `http://${host}:${port}${path}`;

  /** Serves at a path, and gives the URL. */
  function route(path: string, content: Route, host?: string): string {
    routes.set(path, content);
    return url(path, host);
  }

  return {
    port,
    url,
    route,
    /** Serves at a fresh path, and gives the URL: `page('<p>Hi', 'other.test')`. */
    page: (content: Route, host?: string): string => route(`/page${routes.size}`, content, host),
    close(): void {
      server.close();
      server.closeAllConnections();
    },
  };
}
