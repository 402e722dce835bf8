import { messageOf } from '../../../assets/src/shared/failure.ts';
import { cleanAgentName, readSettings, type Settings, VERSION } from '../base/settings.ts';
import type { Values } from '../base/values.ts';
import { createFiles } from '../files/files.ts';
import { flowsAt } from '../flows/catalog.ts';
import { openLink } from '../hub/open-link.ts';
import { failed, type Reply } from '../reply/reply.ts';
import type { Environment } from '../toolkit/define.ts';
import { TOOLS } from '../tools/index.ts';
import type { Command } from './command.ts';
import { commandHelp, generalHelp } from './help.ts';
import { readInvocation } from './invocation.ts';
import { refuseConvertedPaths } from './mangled-input.ts';
import { runMcpServer } from './mcp-server.ts';
import { refreshStableCopy } from './setup/stable-copy.ts';
import { printReply, showProgress } from './terminal.ts';

const DONE = 0;
const FAILED = 1;
const USAGE_ERROR = 2;
const CLEANUP_MS = 3000;

function openEnvironment(settings: Settings): Environment {
  const controller = new AbortController();
  // A signal cancels the call, which removes unfinished files. Wrappers such as npx and timeout send it twice.
  const interrupt = (): void => {
    controller.abort();
    setTimeout(() => process.exit(FAILED), CLEANUP_MS);
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, interrupt);
  const label = settings.agentName ?? cleanAgentName(settings.session ?? 'tmwd');
  return {
    settings,
    link: openLink(settings, 'client'),
    caller: { session: settings.session ?? 'default', label, window: settings.window, named: true },
    files: createFiles(settings, process.cwd()),
    tools: TOOLS,
    flowsAt,
    signal: controller.signal,
    progress: showProgress,
  };
}

async function runCommand(
  command: Command,
  args: Values,
  settings: Settings,
  json: boolean,
): Promise<Reply | undefined> {
  let opened: Environment | undefined;
  const environment = (): Environment => (opened ??= openEnvironment(settings));
  try {
    const reply = await command.run(args as Parameters<Command['run']>[0], { settings, json, environment });
    if (!opened?.signal.aborted || reply?.ok === false) return reply;
    return {
      value: null,
      ...reply,
      ok: false,
      text: [reply?.text, 'Interrupted by a signal.'].filter(Boolean).join('\n'),
    };
  } catch (error) {
    return failed(messageOf(error));
  } finally {
    await opened?.link.close();
  }
}

/** Does what the command line says, and gives the exit code. */
export async function runCli(argv: string[]): Promise<number> {
  try {
    const { command, topic = command, args, flags } = await readInvocation(argv);
    refuseConvertedPaths(argv, args, process);
    const json = flags.json ?? false;
    let reply: Reply | undefined;
    if (flags.version) reply = { ok: true, text: VERSION, value: VERSION };
    else if (flags.help || (!command && process.stdin.isTTY)) {
      reply = { ok: true, text: topic ? commandHelp(topic) : generalHelp(), value: null };
    } else {
      const settings = readSettings(flags, process.env);
      refreshStableCopy(settings);
      if (command) reply = await runCommand(command, args, settings, json);
      else await runMcpServer(settings);
    }
    if (reply) printReply(reply, json);
    return reply?.isUsageError ? USAGE_ERROR : reply?.ok === false ? FAILED : DONE;
  } catch (error) {
    const json = argv.includes('--json');
    printReply(failed(json ? messageOf(error) : `${messageOf(error)}\nSee: tmwd help [COMMAND]`), json);
    return USAGE_ERROR;
  }
}
