import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

const root = new URL('../../../', import.meta.url);
const pages = ['', 'docs/'].flatMap((folder) =>
  readdirSync(new URL(folder, root)).flatMap((name) => (name.endsWith('.md') ? [folder + name] : [])),
);

const proseOf = (file: URL): string => readFileSync(file, 'utf8').replace(/^ *```[\s\S]*?^ *```/gm, '');

/** As GitHub makes them. */
const anchorsOf = (file: URL): string[] =>
  [...proseOf(file).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

const resolves = (link: URL): boolean =>
  existsSync(link) && (!link.hash || anchorsOf(link).includes(decodeURIComponent(link.hash.slice(1))));

test('relative links and anchors in the Markdown files resolve', () => {
  const links = pages.flatMap((page) =>
    [...proseOf(new URL(page, root)).matchAll(/(?:\]\(|src=")([^)"\s]+)/g)]
      .map(([, text]) => ({ where: `${page}: ${text}`, url: new URL(text, new URL(page, root)) }))
      .filter(({ url }) => url.protocol === 'file:'),
  );
  assert.ok(links.length > pages.length);
  assert.deepEqual(
    links.filter(({ url }) => !resolves(url)).map(({ where }) => where),
    [],
  );
});
