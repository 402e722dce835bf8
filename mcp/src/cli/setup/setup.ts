import { existsSync, writeFileSync } from 'node:fs';
import { DEFAULT_PORT } from '../../../../assets/src/envelope.ts';
import { Failure } from '../../../../assets/src/shared/failure.ts';
import { EXTENSION_FOLDER } from '../../base/install.ts';
import { type Settings, tokenFile } from '../../base/settings.ts';
import { ensureToken, pairExtension } from '../../hub/pairing.ts';
import { type CommandContext, defineCommand } from '../command.ts';
import { shellLine } from '../shell-line.ts';
import { stop } from '../stop.ts';
import { CLIENT_IDS, type Client, clientSteps, clientsOn, type Entry, stableNodePath, thisMachine } from './clients.ts';
import { stableInstall } from './stable-copy.ts';
import { type WrittenEntry, writeEntry } from './write-entry.ts';

/** The settings of this run that a client must repeat. The token is kept in its file, so no entry holds it. */
function variablesOf({ home, isDefaultHome, port, backend, browser, profile, tools }: Settings): Entry['env'] {
  const variables = {
    ...(!isDefaultHome && { TMWD_HOME: home }),
    ...(port !== DEFAULT_PORT && { TMWD_PORT: String(port) }),
    ...(backend !== 'real' && { TMWD_BACKEND: backend }),
    ...(backend !== 'real' && browser !== undefined && { TMWD_BROWSER: browser }),
    ...(profile !== undefined && { TMWD_PROFILE: profile }),
    ...(tools !== 'all' && { TMWD_TOOLS: tools }),
  };
  return Object.keys(variables).length > 0 ? variables : undefined;
}

/** Gives the extension the token, and keeps a given token for later runs. Says whether that replaced another one. */
async function pair(extension: string, command: string, context: CommandContext): Promise<boolean> {
  const { settings } = context;
  const hadToken = existsSync(tokenFile(settings));
  const kept = ensureToken({ ...settings, token: undefined });
  const token = settings.token ?? kept;
  pairExtension(extension, { port: settings.port, token, command });
  if (token === kept) return false;
  // Once the old token is gone, nothing could stop a background hub that still has it.
  if (hadToken) await stop.run({}, { ...context, settings: { ...settings, token: kept } }).catch(() => {});
  writeFileSync(tokenFile(settings), `${token}\n`);
  return hadToken;
}

function formatWritten({ title }: Client, { file, backup, changed }: WrittenEntry): string {
  if (!changed) return `${title} has the entry already, in ${file}.`;
  return `Restart ${title}. Its entry is now in ${file}${backup ? `\n   The file as it was: ${backup}` : ''}`;
}

export const setup = defineCommand({
  name: 'setup',
  summary: 'Pair the extension, and print the steps for Chrome and each MCP client.',
  help: "Without --write it changes no client's files. A token given with --token is kept for later runs.",
  args: {
    write: {
      type: 'string',
      enum: CLIENT_IDS,
      help: "Adds the entry to that client's file, and keeps a backup of it in TMWD_HOME.",
    },
  },
  positionals: [],
  async run({ write }, context) {
    const { settings } = context;
    if (!existsSync(EXTENSION_FOLDER)) {
      throw new Failure(`The extension is not at ${EXTENSION_FOLDER}. Run setup from a whole clone or package.`);
    }
    const { server, extension } = stableInstall(settings);
    const replacedToken = await pair(extension, shellLine(['node', server]), context);
    const machine = thisMachine();
    const entry: Entry = {
      command: stableNodePath(process.execPath, machine),
      args: [server],
      env: variablesOf(settings),
    };
    const variables = Object.entries(entry.env ?? {}).map(([name, value]) => shellLine([`${name}=${value}`]));
    const client = write && clientsOn(machine)[write];
    const written = client && (await writeEntry(client, entry, settings.home));
    const steps = clientSteps(entry, machine).map(([heading, lines]) => [`   ${heading}`, ...lines].join('\n     '));
    const byHand = `Tell your agent about the server. An agent that uses the CLI or the skill needs none of these.
   Or add --write and one of these to this command: ${CLIENT_IDS.join(', ')}.

${steps.join('\n\n')}`;
    // PowerShell does not run a quoted path.
    const node = machine.platform === 'win32' ? 'node' : entry.command;
    const text = `1. Load the extension. Open chrome://extensions (or edge://extensions), turn on Developer mode, press
   "Load unpacked", and choose this folder (in the chooser, Ctrl+L or Cmd+Shift+G takes a pasted path):
     ${extension}
   It is paired already. For a browser elsewhere, paste the token in ${tokenFile(settings)} into the extension's popup.
${replacedToken ? '   The token has changed: restart any MCP client that still runs with the old one.\n' : ''}
2. ${client && written ? formatWritten(client, written) : byHand}

3. Check it${variables.length > 0 ? `, with ${variables.join(' ')} set` : ''}:
     ${shellLine([node, server, 'doctor'])}`;
    return { ok: true, text, value: { extension, entry, written } };
  },
});
