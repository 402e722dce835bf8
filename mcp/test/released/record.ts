// Writes the fixtures of a release by running it: npx tsx mcp/test/released/record.ts FOLDER_OF_ITS_CLONE
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { visit } from '../browser/control/user.ts';
import { installCopy } from '../fakes/peers.ts';
import { freePort, launchChromium, runCli, scratch, startSite, until } from '../support/index.ts';
import { FIXTURES } from './fixtures.ts';
import { managedProfile, readRoutes, readTools, valuesIn } from './interface.ts';
import { runProgram } from './program.ts';

const clone = resolve(process.argv[2]);
const source = (path: string) => import(pathToFileURL(join(clone, path)).href);
const { version } = JSON.parse(readFileSync(join(clone, 'package.json'), 'utf8'));
const { EXTENSION_ORIGIN } = await source('assets/src/envelope.ts');
const { command } = installCopy(join('node_modules', 'tmwd-browser-mcp'), clone);

/** Writes one line for each entry at `depth`. */
function save(name: string, value: object, depth = 1): void {
  const print = (part, level: number): string => {
    if (level === depth || typeof part !== 'object' || Array.isArray(part)) return JSON.stringify(part);
    const indent = '  '.repeat(level);
    const lines = Object.entries(part).map(
      ([key, one]) => `${indent}  ${JSON.stringify(key)}: ${print(one, level + 1)}`,
    );
    return `{\n${lines.join(',\n')}\n${indent}}`;
  };
  mkdirSync(join(FIXTURES, version), { recursive: true });
  writeFileSync(join(FIXTURES, version, `${name}.json`), `${print(value, 0)}\n`);
}

/** How each command reads its positionals and its flags. A line is split at its spaces. */
async function readCommandLines() {
  const { TOOL_COMMANDS, OWN_COMMANDS } = await source('mcp/src/cli/commands.ts');
  const { GLOBAL_FLAGS } = await source('mcp/src/cli/global-flags.ts');
  const { readInvocation } = await source('mcp/src/cli/invocation.ts');
  const { flagOf } = await source('mcp/src/command/parse.ts');
  const sample = (name: string, { type, enum: choices, items, properties = {} }) => {
    if (choices) return choices.at(-1);
    if (type === 'array') return [sample(name, items)];
    if (type === 'object')
      return Object.fromEntries(Object.entries(properties).map(([key, one]) => [key, sample(key, one)]));
    return { string: `some-${name}`, boolean: true }[type] ?? 2;
  };
  const word = (name: string, args): string => {
    const value = sample(name, args[name]);
    return typeof value === 'string' ? value : JSON.stringify(value);
  };
  const flagsOf = (args, names = Object.keys(args)): string[] =>
    names.flatMap((name) => (args[name].type === 'boolean' ? [flagOf(name)] : [flagOf(name), word(name, args)]));
  const lines = [
    ...[...TOOL_COMMANDS, ...OWN_COMMANDS].flatMap(({ name, args, positionals }) => {
      const required = Object.keys(args).filter((one) => args[one].required && !positionals.includes(one));
      return [
        [name, ...positionals.map((slot) => word(slot, args)), ...flagsOf(args, required)].join(' '),
        [name, ...flagsOf(args)].join(' '),
      ];
    }),
    flagsOf(
      GLOBAL_FLAGS,
      Object.keys(GLOBAL_FLAGS).filter((name) => name !== 'stdin'),
    ).join(' '),
    '-h',
    '-v',
    'help click',
    'run status',
    'browser_click e1',
    '--tab docs --timeout 5 --json snapshot --selector main --maxTokens=9',
    'open example.com --as docs',
    'fill e1 -5 --no-submit',
    'fill e1 --submit=false -- --text',
    'upload e1 a.txt b.txt',
    'click e1 --modifiers Alt --modifiers Shift',
  ];
  const results = {};
  for (const line of lines) {
    const { command, args, flags } = await readInvocation(line.split(' '));
    results[line] = { command: command?.name, args, flags };
  }
  return results;
}

async function readAllSettings() {
  const { readSettings } = await source('mcp/src/base/settings.ts');
  const given = `TMWD_PORT=4242 TMWD_TOKEN=a-token TMWD_HOME=~/elsewhere TMWD_BACKEND=managed TMWD_BACKEND=auto
    TMWD_BROWSER=~/bin/chrome TMWD_PROFILE=work TMWD_SESSION=mine TMWD_AGENT_NAME=Scout TMWD_WINDOW=own TMWD_TOOLS=core
    TMWD_ALLOW_PATHS=~/.one:~/.two TMWD_FILES_DIR=~/files TMWD_LLM_BASE_URL=https://model.test/v1 TMWD_LLM_MODEL=large
    TMWD_LLM_API_KEY=a-key TMWD_LLM_API=anthropic TMWD_LLM_EXTRA_BODY={"temperature":0.5}
    port=4242 token=a-token backend=auto profile=work session=mine tools=core`.split(/\s+/);
  const defaults = valuesIn(readSettings({}, {}));
  const cases = given.map((pair) => {
    const one = Object.fromEntries([pair.split('=')]);
    const [flags, env] = pair.startsWith('TMWD_') ? [{}, one] : [one, {}];
    const values = valuesIn(readSettings(flags, env)).filter((value) => !defaults.includes(value));
    return [pair, { flags, env, values }];
  });
  return { defaults: { flags: {}, env: {}, values: defaults }, ...Object.fromEntries(cases) };
}

const { sets, schemas } = await readTools(command);
save('tool-sets', sets);
save('tool-schemas', JSON.parse(JSON.stringify(schemas, (key, value) => (key === 'description' ? undefined : value))));
save('routes', await readRoutes(EXTENSION_ORIGIN, command));
save('command-lines', await readCommandLines());
save('settings', await readAllSettings());

// From here on, a user installs the package and works with it.
const env = { TMWD_HOME: scratch(), TMWD_PORT: String(await freePort()) };
async function tmwd(...words: string[]) {
  const { ok, text, value } = JSON.parse((await runCli([...words, '--json'], { command, env })).stdout);
  if (!ok) throw new Error(`${words.join(' ')}: ${text}`);
  return value;
}
const connected = () => until(() => tmwd('tabs').catch(() => false), 40_000);
const site = await startSite();
const { extension } = await tmwd('setup', '--token', 'recorded-token-0123456789');
const profile = await managedProfile(env, command);
const kept = [join(env.TMWD_HOME, 'token'), join(extension, 'config.json'), join(extension, 'manifest.json')];
const files = Object.fromEntries(kept.map((path) => [relative(env.TMWD_HOME, path), readFileSync(path, 'utf8')]));

const first = await launchChromium(undefined, { extension, devtools: true });
await connected();
save('program', await runProgram(site, env, command));
await tmwd('open', site.page('<title>Old</title>'), '--session', 'yesterday');
await until(async () => /yesterday/.test(JSON.stringify(await first.devtools.inWorker('chrome.storage.local.get()'))));
await first.close();

const browser = await launchChromium(undefined, { extension, folder: first.folder, devtools: true });
const { devtools } = browser;
await connected();
await devtools.enableDeveloperMode();
const titled = (title: string): string => site.page(`<title>${title}</title><button>Press</button>`, 'shop.test');
for (const name of ['closed', 'login', 'docs']) await tmwd('open', titled(name), '--as', name, '--session', 'worker');
await tmwd('close', 'closed', '--session', 'worker');
await tmwd('allow', 'popups', '--session', 'worker');
await tmwd('handoff', 'Sign in', '--tab', 'login', '--timeout', '1500', '--session', 'worker');
await tmwd('open', titled('resting'), '--session', 'resting');
const cdpPath = new URL(await tmwd('cdp-url', '--session', 'worker')).pathname;
save('home', { files, extension: relative(env.TMWD_HOME, extension), profile, cdpPath }, 2);

await devtools.send('Target.createTarget', { url: `${EXTENSION_ORIGIN}/popup.html` });
const popup = await visit({ browser }, '/popup.html');
await popup.says(/Connected/);
const choose = (id: string, value: string): string =>
  `{ const list = document.getElementById('${id}'); list.value = '${value}'; list.dispatchEvent(new Event('change')); }`;
const addRule = (pattern: string, level: string): string =>
  `${choose('new-level', level)}; pattern.value = '${pattern}'; add.click()`;
const storage = async (): Promise<string> => JSON.stringify(await devtools.inWorker('chrome.storage.local.get()'));
for (const action of [
  addRule('bank.test', 'block'),
  addRule('shop.test', 'allow'),
  addRule('admin.shop.test', 'read'),
  addRule('shop.test:8080', 'block'),
  choose('default', 'read'),
  `document.getElementById('pause-resting').click()`,
  `document.getElementById('pause-all').click()`,
  'badge.click()',
  'cursor.click()',
  `port.value = ${env.TMWD_PORT}; token.value = '${files.token.trim()}'; document.getElementById('name').value = '工作'; save.click()`,
  choose('language', 'zh'),
]) {
  const before = await storage();
  await popup.evaluate(action);
  await until(async () => (await storage()) !== before);
}
await popup.close();

// An update arrives, and the release reloads itself into it. This one only keeps still, so that the storage can be read.
const tabs = await devtools.inWorker(`chrome.tabs.query({ url: 'http://shop.test/*' })`);
writeFileSync(join(extension, 'worker.js'), `fetch('${site.url('/updated')}')`);
await new Promise((resolve) => site.route('/updated', (_, response) => resolve(response.end())));
const local = JSON.parse(await storage());
save('storage', { tabs: tabs.map(({ id, title, groupId }) => ({ id, title, groupId })), local }, 2);

await browser.close();
await tmwd('stop');
site.close();
