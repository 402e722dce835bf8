// Serves the shop with Vite, from its sources or as a production build.
import { cpSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { freePort, imported, installedTogether } from '../../support/index.ts';

const modules = installedTogether({ react: '18.3.1', 'react-dom': '18.3.1', vite: '6.4.6' });
const vite = await import(pathToFileURL(join(modules, 'vite/dist/node/index.js')).href);
const { WebSocketServer } = await imported('ws', '8.18.3');

function addApi({ middlewares, httpServer }) {
  middlewares.use('/api/pay', (_, response) => response.writeHead(500).end('{"error":"card_declined"}'));
  middlewares.use('/api/stock', (_, response) => response.end('{"left":3}'));
  const sockets = new WebSocketServer({ noServer: true });
  httpServer.on('upgrade', (request, socket, head) => {
    if (request.url !== '/live') return;
    sockets.handleUpgrade(request, socket, head, (client) =>
      client.on('message', () => client.send('{"error":"unknown channel"}')),
    );
  });
}

export async function serveShop(mode: 'development' | 'production') {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'tmwd-shop-')));
  cpSync(new URL('shop', import.meta.url), root, { recursive: true });
  symlinkSync(modules, join(root, 'node_modules'), 'junction');
  // Vite picks React's build by this.
  process.env.NODE_ENV = mode;
  const listening = { host: '127.0.0.1', port: await freePort(), cors: false };
  const config = {
    root,
    configFile: false,
    logLevel: 'error',
    cacheDir: join(root, 'cache/node_modules/.vite'),
    esbuild: { jsx: 'automatic' },
    optimizeDeps: { include: ['react', 'react/jsx-dev-runtime', 'react-dom/client'] },
    build: { sourcemap: true },
    server: { ...listening, watch: null },
    preview: listening,
    plugins: [{ name: 'api', configureServer: addApi, configurePreviewServer: addApi }],
  };
  if (mode === 'production') await vite.build(config);
  const server = mode === 'production' ? await vite.preview(config) : await (await vite.createServer(config)).listen();
  return {
    url: `http://127.0.0.1:${server.httpServer.address().port}/`,
    async close() {
      await server.close();
      rmSync(root, { recursive: true, force: true });
    },
  };
}
