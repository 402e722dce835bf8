// Builds the committed files. With --check it writes nothing, and fails if any of them is stale.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BuildOptions, build } from 'esbuild';
import { toolReference } from './tool-reference.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));
const NOTICE = '// Built by `npm run bundle`. Edit the TypeScript sources, not this file.';

async function bundle(entry: string, outfile: string, options: BuildOptions): Promise<[string, string]> {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    bundle: true,
    charset: 'utf8',
    banner: { js: NOTICE },
    ...options,
    write: false,
  });
  return [join(root, outfile), outputFiles.map(({ text }) => text).join('')];
}

const forExtension = (entry: string, name: string): Promise<[string, string]> =>
  bundle(`assets/src/${entry}`, `assets/tmwd_cdp_bridge/${name}.js`, { format: 'iife', target: 'chrome125' });

const files = await Promise.all([
  bundle('mcp/src/main.ts', 'mcp/tmwd-bridge-mcp.mjs', {
    platform: 'node',
    format: 'esm',
    target: 'node18',
    banner: { js: `#!/usr/bin/env node\n${NOTICE}` },
  }),
  forExtension('worker/main.ts', 'worker'),
  forExtension('page/main.ts', 'page'),
  forExtension('ui/first-run/main.ts', 'first-run'),
  forExtension('ui/overlay/main.ts', 'overlay'),
  forExtension('ui/popup/main.ts', 'popup'),
  forExtension('ui/activity/main.ts', 'activity'),
]);
files.push([join(root, 'docs/tools.md'), toolReference()]);

for (const [path, text] of files) {
  if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
  if (process.argv.includes('--check')) {
    console.error(`${relative(root, path)} is stale: run npm run bundle`);
    process.exitCode = 1;
  } else writeFileSync(path, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
}
