import type { Stopped } from '../../../assets/src/envelope.ts';
import type { CallResult } from '../../../assets/src/protocol.ts';
import { Failure } from '../../../assets/src/shared/failure.ts';
import { type Settings, VERSION } from '../base/settings.ts';
import { joinHub } from '../hub/discovery.ts';
import { ensureToken } from '../hub/pairing.ts';
import { stopScripts } from '../playwright/script-socket.ts';
import { defineCommand } from './command.ts';

const STOP_MS = 15_000;

const endsOnStop = ({ hub }: Stopped): boolean => hub.kind === 'serve' || hub.kind === 'cli-keeper';

/** Resolves once everything has ended. Gives undefined when no hub was running. */
async function stopHub(settings: Settings): Promise<Stopped | undefined> {
  const hub = await joinHub(settings, ensureToken(settings));
  if (!hub) return;
  const { channel } = hub;
  let stopped: Stopped | undefined;
  const timer = setTimeout(() => {
    stopped = undefined;
    channel.close();
  }, STOP_MS);
  await new Promise((resolve) => {
    channel.onClose = resolve;
    channel.onMessage = (header, body) => {
      if (header.type !== 'result') return;
      const outcome = JSON.parse(body.toString()) as CallResult<Stopped>;
      stopped = outcome.ok ? outcome.result : undefined;
      if (!stopped || !endsOnStop(stopped)) channel.close();
    };
    channel.send({ type: 'join', pid: process.pid, version: VERSION, kind: 'cli', backend: 'real', sessions: [] });
    channel.send({ type: 'stop', id: 1 });
  });
  clearTimeout(timer);
  if (!stopped)
    throw new Failure(`The hub on port ${settings.port} did not confirm that it stopped. Run \`tmwd status\`.`);
  return stopped;
}

function describe(stopped: Stopped): string {
  const browser = stopped.managedBrowser ? 'Closed the managed browser. ' : '';
  if (endsOnStop(stopped)) return `${browser}Stopped the hub.`;
  return `${browser}The hub belongs to a running client (pid ${stopped.hub.pid}), and ends with it.`;
}

export const stop = defineCommand({
  name: 'stop',
  summary: 'Ends the background hub, script processes and any managed browser.',
  help: "It leaves the user's browser, its tabs and MCP servers alone.",
  args: {},
  positionals: [],
  async run(_, { settings }) {
    const scripts = await stopScripts(settings);
    const stopped = await stopHub(settings);
    const text = stopped ? describe(stopped) : `No hub is running on port ${settings.port}.`;
    return { ok: true, text: scripts > 0 ? `Ended the state of \`script\`. ${text}` : text, value: stopped ?? null };
  },
});
