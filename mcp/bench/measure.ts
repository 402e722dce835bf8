// One driver's figures.
import { execFileSync } from 'node:child_process';
import { imported } from '../scripts/packages.ts';
import { runCli } from '../test/support/client.ts';
import type { Driver } from './drivers.ts';
import { BUTTON, outcomeOf, type Page, type Pages } from './pages.ts';
import { openServer, type Server, type Timed } from './server.ts';

const STARTS = 5;
const SNAPSHOTS = 3;
const CLICKS = 7;
const COMMANDS = 11;
/** Drivers shorten long names, so a link is known by the start of its text. */
const LINK_LETTERS = 30;

export const { countTokens }: { countTokens(text: string): number } = await imported(
  'gpt-tokenizer',
  '4.1.2',
  '/encoding/o200k_base',
);

export type Figures = Awaited<ReturnType<typeof measure>>;

export const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);
const median = (numbers: number[]): number => [...numbers].sort((a, b) => a - b)[numbers.length >> 1] ?? Number.NaN;
const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{Script=Han}|[\p{L}\p{N}]{3,}/gu) ?? [];
const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
const percent = (kept: boolean[]): number => (100 * kept.filter(Boolean).length) / kept.length;

async function repeat<Value>(times: number, run: (turn: number) => Promise<Value>): Promise<Value[]> {
  const values: Value[] = [];
  for (let turn = 0; turn < times; turn++) values.push(await run(turn));
  return values;
}

class Session {
  constructor(
    private readonly server: Server,
    private readonly driver: Driver,
  ) {}

  private async call([tool, args]: Driver['snapshot']): Promise<Timed> {
    const reply = await this.server.call(tool, args);
    if (!reply.ok) throw new Error(`${tool} failed: ${reply.text}`);
    return reply;
  }

  async snapshot(url: string): Promise<{ text: string; ms: number }> {
    await this.call(this.driver.open(url));
    const runs = await repeat(SNAPSHOTS, () => this.call(this.driver.wholeSnapshot));
    return { text: runs[0]?.text ?? '', ms: median(runs.map(({ ms }) => ms)) };
  }

  /** A snapshot is added only where the click's own reply does not show the outcome. */
  async clickAndSee(url: string): Promise<{ ms: number; tokens: number }> {
    const { driver } = this;
    await this.call(driver.open(url));
    let view = await this.call(driver.snapshot);
    const runs = await repeat(CLICKS, async (turn) => {
      const button = driver.controls(view.text).find(({ text }) => text === BUTTON || text.includes(`"${BUTTON}"`));
      if (!button) throw new Error(`The snapshot gives "${BUTTON}" no ref.`);
      const outcome = outcomeOf(turn + 1);
      const calls = [await this.call(driver.click(button.ref))];
      if (!calls[0]?.text.includes(outcome)) {
        view = await this.call(driver.snapshot);
        calls.push(view);
      }
      const text = calls.map((call) => call.text).join('\n');
      if (!text.includes(outcome)) throw new Error(`No reply showed "${outcome}".`);
      return { ms: sum(calls.map(({ ms }) => ms)), tokens: countTokens(text) };
    });
    return { ms: median(runs.map(({ ms }) => ms)), tokens: median(runs.map(({ tokens }) => tokens)) };
  }

  async wholePages(pages: Page[]) {
    const read = await repeat(pages.length, async (at) => {
      const page = pages[at] as Page;
      const { text, ms } = await this.snapshot(page.url);
      const shown = text.toLowerCase();
      const names = this.driver
        .controls(text)
        .map((control) => lettersOf(control.text))
        .join(' ');
      const links = page.links.map((link) => lettersOf(link).slice(0, LINK_LETTERS)).filter(Boolean);
      return {
        ms,
        tokens: countTokens(text),
        words: [...new Set(wordsOf(page.text))].map((word) => shown.includes(word)),
        links: links.map((link) => names.includes(link)),
      };
    });
    return {
      pagesTokens: sum(read.map(({ tokens }) => tokens)),
      pagesMs: sum(read.map(({ ms }) => ms)),
      wordsKept: percent(read.flatMap(({ words }) => words)),
      linksKept: percent(read.flatMap(({ links }) => links)),
    };
  }
}

/** How much longer `tmwd tabs` takes than Node does to start and end. The two take turns. */
async function commandOverhead({ process: options }: Driver): Promise<number> {
  const time = async (args: string[], command?: string[]): Promise<number> => {
    const from = performance.now();
    const { code, stderr } = await runCli(args, { ...options, command });
    if (code !== 0) throw new Error(`${args.join(' ')} failed: ${stderr}`);
    return performance.now() - from;
  };
  const runs = await repeat(COMMANDS, async () => ({
    command: await time(['tabs']),
    bare: await time(['-e', '0'], [process.execPath]),
  }));
  return median(runs.map(({ command }) => command)) - median(runs.map(({ bare }) => bare));
}

export async function measure(driver: Driver, pages: Pages, withCommand: boolean) {
  const starts = await repeat(STARTS, async () => {
    const server = await openServer(driver.process);
    await server.close();
    return server.startupMs;
  });
  const server = await openServer(driver.process);
  const detach = await driver.attach?.(server);
  try {
    const session = new Session(server, driver);
    const whole = await session.wholePages(pages.whole);
    const small = await session.clickAndSee(pages.small);
    const article = await session.clickAndSee(pages.article);
    const smallTable = await session.snapshot(pages.table(2000));
    const largeTable = await session.snapshot(pages.table(20_000));
    return {
      ...whole,
      toolListTokens: countTokens(JSON.stringify(server.tools)),
      smallClickMs: small.ms,
      articleClickMs: article.ms,
      articleClickTokens: article.tokens,
      smallTableMs: smallTable.ms,
      largeTableMs: largeTable.ms,
      tableGrowth: largeTable.ms / smallTable.ms,
      startMs: median(starts),
      memoryMb: Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)], { encoding: 'utf8' })) / 1024,
      commandMs: withCommand ? await commandOverhead(driver) : undefined,
    };
  } finally {
    await detach?.();
    await server.close();
  }
}
