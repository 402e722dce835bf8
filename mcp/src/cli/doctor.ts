import type { HubStatus, Problem } from '../../../assets/src/envelope.ts';
import { messageOf } from '../../../assets/src/shared/failure.ts';
import { type Settings, VERSION } from '../base/settings.ts';
import { ConnectionError } from '../hub/connection-error.ts';
import type { BrowserLink } from '../hub/link.ts';
import { openLink } from '../hub/open-link.ts';
import { tokenSource } from '../hub/pairing.ts';
import { checkSecretsFile } from '../toolkit/secrets/list.ts';
import { defineCommand } from './command.ts';

const LINKS = ['node', 'port', 'token', 'extension', 'version', 'browser'] as const;
const MIN_NODE = 18;
const ROUND_TRIP_MS = 45_000;
const SESSION = 'doctor';

interface Check {
  link: (typeof LINKS)[number] | 'secrets';
  state: 'ok' | 'failed' | 'skipped';
  detail: string;
}

type Pass = (link: Check['link'], detail: string) => void;

function throwIfBroken(problem: Problem | undefined): void {
  if (problem) throw new ConnectionError(problem.link, problem.text);
}

function versions({ hub, browsers, chosen }: HubStatus): string {
  const extension = browsers.find(({ id }) => id === chosen)?.version;
  if (hub.version === VERSION && extension === VERSION) return `${VERSION} everywhere`;
  return `this server ${VERSION}, the hub ${hub.version}, the extension ${extension}: different, but they work together`;
}

/** Reports each check that passes, and throws at the first that fails. */
async function runChecks(settings: Settings, link: BrowserLink, pass: Pass): Promise<void> {
  const before = await link.status(SESSION);
  const holder = before.hub.pid === process.pid ? 'is free' : `is held by a tmwd hub (pid ${before.hub.pid})`;
  pass('port', `127.0.0.1:${settings.port} ${holder}`);
  pass('token', `from ${tokenSource(settings)}`);
  if (before.browsers.length > 0) pass('extension', 'connected');
  throwIfBroken(before.problem);

  const caller = { session: SESSION, label: '', window: settings.window, named: false };
  const started = Date.now();
  // This command begins no session, so the popup does not list it as an agent.
  const outcome = await link.call(
    { command: 'sessions', params: { triesDebugger: true }, caller, timeoutMs: ROUND_TRIP_MS },
    { signal: new AbortController().signal },
  );
  const tookMs = Date.now() - started;
  const after = await link.status(SESSION);
  const browser = after.browsers.find(({ id }) => id === after.chosen);
  if (browser) {
    pass('extension', `connected from ${JSON.stringify(browser.name)}, ${browser.product}`);
    pass('version', versions(after));
  }
  if (!outcome.ok) throw new ConnectionError('browser', outcome.error);
  pass('browser', `it answered in ${tookMs} ms`);
}

/** No check at all without a file. */
const checkSecrets = (settings: Settings): Promise<Check[]> =>
  checkSecretsFile(settings).then(
    (detail) => (detail ? [{ link: 'secrets', state: 'ok', detail }] : []),
    (error) => [{ link: 'secrets', state: 'failed', detail: messageOf(error) }],
  );

export const doctor = defineCommand({
  name: 'doctor',
  summary: 'Makes a round trip to the browser, and names the broken link with its fix.',
  args: {},
  positionals: [],
  async run(_, { settings }) {
    const found = new Map<Check['link'], Check>();
    const pass: Pass = (link, detail) => found.set(link, { link, state: 'ok', detail });
    const node = `${process.version} at ${process.execPath}`;
    if (Number.parseInt(process.versions.node, 10) >= MIN_NODE) pass('node', node);
    else found.set('node', { link: 'node', state: 'failed', detail: `${node}. Install Node ${MIN_NODE} or later.` });

    // It binds the port itself, because a background hub would keep the settings that the user is trying to correct.
    const link = openLink(settings, 'host');
    try {
      await runChecks(settings, link, pass);
    } catch (error) {
      if (!(error instanceof ConnectionError)) throw error;
      found.set(error.link, { link: error.link, state: 'failed', detail: error.message });
    } finally {
      await link.close();
    }

    const checks = LINKS.map((name): Check => found.get(name) ?? { link: name, state: 'skipped', detail: '' });
    checks.push(...(await checkSecrets(settings)));
    const lines = checks.map(({ link: name, state, detail }) =>
      `${(state === 'failed' ? 'FAILED' : state).padEnd(8)}${name.padEnd(11)}${detail.replaceAll('\n', `\n${' '.repeat(19)}`)}`.trimEnd(),
    );
    return { ok: checks.every(({ state }) => state === 'ok'), text: lines.join('\n'), value: checks };
  },
});
