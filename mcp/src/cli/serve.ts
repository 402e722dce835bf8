import { HubClient } from '../hub/hub-client.ts';
import { pairDefaultInstall } from '../hub/pairing.ts';
import { defineCommand } from './command.ts';

export const serve = defineCommand({
  name: 'serve',
  summary: 'Holds the port in the foreground, until `stop` or Ctrl+C.',
  help: 'Other commands start this in the background when they need it.',
  args: {},
  positionals: [],
  async run(_, { settings }) {
    let end = (): void => {};
    const ended = new Promise<void>((resolve) => {
      end = resolve;
    });
    const hub = new HubClient(settings, 'serve', { onMessage: ({ type }) => type === 'dismiss' && end() });
    const address = `127.0.0.1:${settings.port}`;
    try {
      if (!(await hub.ownsPort())) return { ok: true, text: `A hub is already running on ${address}.`, value: null };
      for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, end);
      console.error([`The hub is listening on ${address}.`, pairDefaultInstall(settings)].filter(Boolean).join('\n'));
      await ended;
      return { ok: true, text: 'The hub has stopped.', value: null };
    } finally {
      await hub.close();
    }
  },
});
