// Serves the pages, and asks a plain Chromium what each of them shows.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { scratch } from '../test/support/basics.ts';
import { offlineChromium } from '../test/support/chromium.ts';
import { startSite } from '../test/support/site.ts';
import { tablePage } from './generate.ts';

export const BUTTON = 'Add to basket';
export const outcomeOf = (clicks: number): string => `Basket holds ${clicks} items`;

/** A saved page loads nothing and runs none of its own scripts. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'nonce-bench' 'unsafe-eval'";
const COUNTER = `<button id=add>${BUTTON}</button><p id=count></p><script nonce=bench>let clicks = 0;
  document.getElementById('add').onclick = () => { document.getElementById('count').textContent = 'Basket holds ' + ++clicks + ' items' }</script>`;
const TELL_TRUTH = `<script nonce=bench>onload = () => {
  const links = [...document.links].filter((link) => link.checkVisibility()).map((link) => link.innerText.trim()).filter(Boolean);
  document.documentElement.textContent = 'TRUTH:' + encodeURIComponent(JSON.stringify({ text: document.body.innerText, links })) }</script>`;

export interface Page {
  name: string;
  url: string;
  /** Its `innerText`, and the texts of its visible links. */
  text: string;
  links: string[];
}

export type Pages = Awaited<ReturnType<typeof servePages>>;

export function pagesIn(folder: string): Record<string, string> {
  const files = readdirSync(folder).filter((file) => /\.html(\.gz)?$/.test(file));
  if (files.length === 0) throw new Error(`${folder} has no .html or .html.gz file.`);
  const read = (file: string): string => {
    const bytes = readFileSync(join(folder, file));
    return (file.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString();
  };
  return Object.fromEntries(files.sort().map((file) => [file.replace(/\.html(\.gz)?$/, ''), read(file)]));
}

async function truthAt(url: string): Promise<Pick<Page, 'text' | 'links'>> {
  const flags = ['--headless=new', '--window-size=1280,860', `--user-data-dir=${scratch()}`, '--dump-dom', url];
  const { stdout } = await promisify(execFile)(offlineChromium(), flags, { maxBuffer: 2 ** 28, timeout: 60_000 });
  return JSON.parse(decodeURIComponent(/TRUTH:([^<]*)/.exec(stdout)?.[1] ?? ''));
}

/** `articleName` is the page to click in; by default the one with the most text. */
export async function servePages(sources: Record<string, string>, articleName?: string) {
  if (articleName !== undefined && !Object.hasOwn(sources, articleName))
    throw new Error(`No page is named ${articleName}. There are: ${Object.keys(sources).join(', ')}.`);
  const site = await startSite();
  const serve = (html: string): string =>
    site.page((_, response) => {
      response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': POLICY });
      response.end(`<!doctype html><title>Page</title>${html}`);
    });
  const whole: Page[] = [];
  for (const [name, html] of Object.entries(sources))
    whole.push({ name, url: serve(html), ...(await truthAt(serve(TELL_TRUTH + html))) });
  const longest = whole.reduce((most, page) => (page.text.length > most.text.length ? page : most));
  const clickedIn = articleName ?? longest.name;
  return {
    whole,
    clickedIn,
    small: serve(COUNTER),
    article: serve(COUNTER + sources[clickedIn]),
    table: (elements: number): string => serve(tablePage(elements)),
    close: site.close,
  };
}
