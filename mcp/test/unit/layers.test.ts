import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { test } from 'node:test';

const root = new URL('../../../', import.meta.url);

/** A folder imports only from those after it. */
const SERVER =
  'main.ts cli playwright tools agent flows command data wire toolkit reply backend hub files websocket base'
    .split(' ')
    .map((name) => `mcp/src/${name}`);
const COMMON = ['shared', 'protocol.ts', 'protocol', 'envelope.ts'].map((name) => `assets/src/${name}`);
const [WORKER, PAGE, UI] = ['worker', 'page', 'ui'].map((name) => `assets/src/${name}`);

/** Inside the worker and the page, likewise. Folders that share a place do not import from each other. */
const INNER_ORDER = {
  [WORKER]:
    'main.ts connection commands|relay|presence activity recording actions frames emulation format policy tabs cdp settings platform',
  [PAGE]: 'main.ts api.ts|record inspect actions|extract observe locate format model dom',
};

const layerOf = (path) => path.split('/').slice(0, 3).join('/');

const folderOf = (path) => path.split('/')[3];
const placeOf = (path) =>
  INNER_ORDER[layerOf(path)].split(' ').findIndex((place) => place.split('|').includes(folderOf(path)));

function isAllowed({ from, to, typesOnly }) {
  const [source, target] = [layerOf(from), layerOf(to)];
  if (source === target && source in INNER_ORDER) return folderOf(from) === folderOf(to) || placeOf(to) > placeOf(from);
  if (source === target || COMMON.includes(target)) return true;
  if (SERVER.includes(source)) return target === 'package.json' || SERVER.indexOf(target) > SERVER.indexOf(source);
  return typesOnly && (source === WORKER ? target === PAGE : [PAGE, UI].includes(source) && target === WORKER);
}

function importsIn(from, text) {
  const found = text.matchAll(/^(?:import|export) (type )?(?:[^;']*? from )?'(\.[^']*)'|\bimport\('(\.[^']*)'\)/gm);
  return [...found].map(([, type, path, loaded]) => ({
    from,
    to: posix.join(posix.dirname(from), path ?? loaded),
    typesOnly: type !== undefined,
  }));
}

function sourcesIn(folder) {
  return readdirSync(new URL(folder, root), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? sourcesIn(path) : path.endsWith('.ts') ? [path] : [];
  });
}

test('imports run one way, in the server and in the extension', () => {
  const sources = [...sourcesIn('mcp/src'), ...sourcesIn('assets/src')];
  const layers = [...SERVER, ...COMMON, WORKER, PAGE, UI];
  assert.deepEqual([...new Set(sources.map(layerOf))].sort(), layers.sort(), 'every folder has a place in the order');
  const unplaced = sources.filter((path) => layerOf(path) in INNER_ORDER && placeOf(path) < 0);
  assert.deepEqual(unplaced, [], 'so has every folder of the worker and the page');
  const imports = sources.flatMap((path) => importsIn(path, readFileSync(new URL(path, root), 'utf8')));
  const against = imports.filter((one) => !isAllowed(one)).map(({ from, to }) => `${from} imports ${to}`);
  assert.deepEqual(against, []);
});

test('an import against the order is seen, however it is written', () => {
  for (const [from, text, allowed] of [
    ['mcp/src/tools/a.ts', "import { b } from '../hub/b.ts';", true],
    ['mcp/src/hub/a.ts', "import type {\n  B,\n} from '../tools/b.ts';", false],
    ['mcp/src/hub/a.ts', "export { b } from '../cli/b.ts';", false],
    ['mcp/src/hub/a.ts', "const b = await import('../../cli/b.ts');", false],
    ['mcp/src/cli/a.ts', "import type { B } from '../../../assets/src/worker/b.ts';", false],
    ['assets/src/shared/a.ts', "import type { B } from '../page/b.ts';", false],
    ['assets/src/worker/a.ts', "import type { B } from '../page/b.ts';", true],
    ['assets/src/worker/a.ts', "import { b, type B } from '../page/b.ts';", false],
    ['assets/src/page/a.ts', "import { b } from '../worker/b.ts';", false],
    ['assets/src/worker/policy/a.ts', "import { b } from '../tabs/b.ts';", true],
    ['assets/src/worker/tabs/a.ts', "import type { B } from '../policy/b.ts';", false],
    ['assets/src/worker/commands/a.ts', "import { b } from '../relay/b.ts';", false],
    ['assets/src/worker/actions/fill/a.ts', "import { b } from '../b.ts';", true],
    ['assets/src/page/model/a.ts', "import { b } from '../format/b.ts';", false],
    ['assets/src/ui/a.ts', "import '../worker/b.ts';", false],
  ]) {
    assert.deepEqual(importsIn(from, text).map(isAllowed), [allowed], `${from}: ${text}`);
  }
});

test('importing a module of the worker or the page needs no browser', async () => {
  const modules = [WORKER, PAGE].flatMap((folder) => sourcesIn(folder).filter((path) => path !== `${folder}/main.ts`));
  const failures = [];
  for (const path of modules)
    await import(new URL(path, root).href).catch((error) => failures.push(`${path}: ${error.message}`));
  assert.deepEqual(failures, []);
});
