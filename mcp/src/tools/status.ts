import type { BrowserInfo } from '../../../assets/src/envelope.ts';
import type { SessionInfo } from '../../../assets/src/protocol.ts';
import { VERSION } from '../base/settings.ts';
import { defineTool, type ToolContext } from '../toolkit/define.ts';

/** One browser that hangs must not hide the others. */
const SESSIONS_MS = 3000;

interface BrowserStatus extends Pick<BrowserInfo, 'name' | 'product' | 'version' | 'managed'> {
  /** This session's calls go here. */
  chosen: boolean;
  sessions: SessionInfo[];
  error?: string;
}

async function inspect(
  browser: BrowserInfo,
  chosen: boolean,
  { link, caller, signal }: ToolContext,
): Promise<BrowserStatus> {
  const { id, name, product, version, managed } = browser;
  const outcome = await link.call(
    { command: 'sessions', params: {}, caller, timeoutMs: SESSIONS_MS },
    { signal, browserId: id },
  );
  const rest = outcome.ok ? { sessions: outcome.result as SessionInfo[] } : { sessions: [], error: outcome.error };
  return { name, product, version, managed, chosen, ...rest };
}

function sessionLine({ session, label, current, tabs }: SessionInfo, own: string): string {
  const who = [session, label && JSON.stringify(label), session === own && '(this one)'].filter(Boolean).join(' ');
  const work = [current && `current tab ${current}`, tabs.length > 0 && `tabs ${tabs.join(' ')}`].filter(Boolean);
  return `  session ${who}: ${work.join(', ') || 'no tabs'}`;
}

function browserLines({ name, product, version, chosen, sessions, error }: BrowserStatus, own: string): string[] {
  return [
    `Browser ${JSON.stringify(name)} connected${chosen ? ', in use' : ''}: ${product}, extension ${version}`,
    ...(error ? [`  ${error}`] : sessions.map((session) => sessionLine(session, own))),
  ];
}

export const status = defineTool({
  name: 'status',
  description: 'Connected browsers, sessions and versions, or how to connect one.',
  help: 'It launches nothing and touches no tab.',
  effect: 'read',
  args: {},
  async run(_, context) {
    const { link, caller, settings } = context;
    const { hub, browsers: connected, chosen, problem } = await link.status(caller.session);
    const browsers = await Promise.all(connected.map((browser) => inspect(browser, browser.id === chosen, context)));
    const unanswered = problem?.text ?? (chosen ? undefined : 'The next call starts the managed browser.');
    const holder = hub.pid === process.pid ? 'this process' : `pid ${hub.pid}, version ${hub.version}`;
    const lines = [
      ...(unanswered && !browsers.some(({ error }) => error === unanswered) ? [unanswered] : []),
      ...browsers.flatMap((browser) => browserLines(browser, caller.session)),
      `tmwd ${VERSION}, backend ${settings.backend}, session ${caller.session}, hub on port ${settings.port} (${holder})`,
    ];
    const { backend, port } = settings;
    const value = { version: VERSION, backend, port, session: caller.session, hub, browsers, problem: problem?.text };
    return { ok: true, text: lines.join('\n'), value };
  },
});
