// Packs the bundle for Claude Desktop and the zip for the Chrome and Edge stores into dist/, or into a given folder.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { plugins } from '../../.claude-plugin/marketplace.json';
import { engines, version } from '../../package.json';
import { fflate, mcpbCommand } from './archives.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));
const [plugin] = plugins as [(typeof plugins)[number]];
const SERVER = 'mcp/tmwd-bridge-mcp.mjs';
const EXTENSION = 'assets/tmwd_cdp_bridge';

/** By path in the archive. */
type Files = Record<string, Buffer>;

const json = (value: unknown): Buffer => Buffer.from(`${JSON.stringify(value, null, 2)}\n`);

/** Only what Git tracks, so that config.json, or a copy of it under any name, stays out. */
function trackedFiles(folder: string, ...paths: string[]): Files {
  const cwd = join(root, folder);
  const listed = execFileSync('git', ['ls-files', '-z', '--', ...paths], { cwd, encoding: 'utf8' });
  const names = listed.split('\0').filter((name) => name && !name.includes('config.json'));
  if (names.length === 0) throw new Error(`Git tracks nothing in ${cwd}. Pack from a clone.`);
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(cwd, name))]));
}

const bundleManifest = {
  manifest_version: '0.3',
  name: plugin.name,
  version,
  description: plugin.description,
  long_description:
    'It needs its browser extension. Ask Claude to list your tabs: the first reply names the folder to load in Chrome or Edge.',
  author: plugin.author,
  license: plugin.license,
  icon: `${EXTENSION}/icons/128.png`,
  server: { type: 'node', entry_point: SERVER, mcp_config: { command: 'node', args: [`\${__dirname}/${SERVER}`] } },
  tools_generated: true,
  compatibility: { platforms: ['darwin', 'win32', 'linux'], runtimes: { node: engines.node } },
};

/** The official packer validates the manifest first, and fails if it is wrong. */
function packBundle(output: string): void {
  const files = {
    ...trackedFiles('.', SERVER, EXTENSION, 'LICENSE', 'docs/privacy.md'),
    'manifest.json': json(bundleManifest),
  };
  const stage = mkdtempSync(join(tmpdir(), 'tmwd-bundle-'));
  try {
    for (const [name, bytes] of Object.entries(files)) {
      mkdirSync(dirname(join(stage, name)), { recursive: true });
      writeFileSync(join(stage, name), bytes);
    }
    execFileSync(process.execPath, [mcpbCommand(), 'pack', stage, output], { encoding: 'utf8' });
  } finally {
    rmSync(stage, { recursive: true });
  }
}

/** A store gives the extension its id, and refuses a manifest with a `key`. */
async function packExtension(output: string): Promise<void> {
  const files = { ...trackedFiles(EXTENSION, '.'), ...trackedFiles('.', 'LICENSE') };
  const { key: _, ...manifest } = JSON.parse(String(files['manifest.json']));
  writeFileSync(output, (await fflate()).zipSync({ ...files, 'manifest.json': json(manifest) }, { level: 9 }));
}

const folder = resolve(process.argv[2] ?? join(root, 'dist'));
const bundle = join(folder, `${plugin.name}-${version}.mcpb`);
const extension = join(folder, `${plugin.name}-extension-${version}.zip`);
mkdirSync(folder, { recursive: true });
packBundle(bundle);
await packExtension(extension);
console.log(`${bundle}\n${extension}`);
