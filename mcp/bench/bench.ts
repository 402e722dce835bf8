// Measures this project and its peers in turn, on the same pages. See docs/benchmark.md.
import { execFileSync } from 'node:child_process';
import { cpus, totalmem } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '../../assets/src/shared/failure.ts';
import { offlineChromium } from '../test/support/chromium.ts';
import { DRIVERS, PEER_VERSIONS } from './drivers.ts';
import { generatedPages } from './generate.ts';
import { countTokens, type Figures, measure, sum } from './measure.ts';
import { type Pages, pagesIn, servePages } from './pages.ts';
import { markdownTable, OWN } from './report.ts';

const USAGE = `Usage: npm run bench -- [--pages FOLDER] [--article NAME] [--json] [DRIVER...]
Drivers: ${Object.keys(DRIVERS).join(', ')}`;

function conditions(pages: Pages, names: string[]): string {
  const browser = execFileSync(offlineChromium(), ['--version'], { encoding: 'utf8', stdio: 'pipe' });
  const peers = Object.entries(PEER_VERSIONS).flatMap(([name, version]) =>
    names.includes(name) ? `${name} ${version}` : [],
  );
  const tokens = sum(pages.whole.map(({ text }) => countTokens(text))).toLocaleString('en-US');
  const machine = `${cpus().length} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, ${process.platform}`;
  const programs = [`Node ${process.versions.node}`, /\D+[\d.]+/.exec(browser)?.[0], ...peers].join(', ');
  return `${pages.whole.length} pages whose own text is ${tokens} tokens; the long article is \`${pages.clickedIn}\`.\n${machine}; ${programs}.`;
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { pages: { type: 'string' }, article: { type: 'string' }, json: { type: 'boolean' } },
  });
  const unknown = positionals.find((name) => !Object.hasOwn(DRIVERS, name));
  if (unknown !== undefined) throw new Error(`No driver is named ${unknown}.`);
  const chosen = Object.entries(DRIVERS).filter(([name]) => positionals.length === 0 || positionals.includes(name));
  // npm runs a script in the project's root, wherever it was called from.
  const sources = values.pages ? pagesIn(resolve(process.env.INIT_CWD ?? '', values.pages)) : generatedPages();
  const pages = await servePages(sources, values.article);
  const results: Record<string, Figures> = {};
  for (const [name, prepare] of chosen) {
    console.error(`measuring ${name}`);
    try {
      results[name] = await measure(await prepare(), pages, name === OWN);
    } catch (error) {
      console.error(`${name} is left out: ${messageOf(error)}`);
      process.exitCode = 1;
    }
  }
  pages.close();
  const report = `${markdownTable(results)}\n\n${conditions(pages, Object.keys(results))}`;
  console.log(values.json ? JSON.stringify(results, null, 2) : report);
}

await main().catch((error) => {
  console.error(`${messageOf(error)}\n${USAGE}`);
  process.exit(2);
});
