// What `tmwd` is with no command: the MCP server.

import type { Caller } from '../../../assets/src/protocol.ts';
import { randomName } from '../base/random-name.ts';
import { cleanAgentName, type Settings } from '../base/settings.ts';
import { createFiles } from '../files/files.ts';
import { isLaunchFolder } from '../files/paths.ts';
import { flowsAt } from '../flows/catalog.ts';
import type { BrowserLink } from '../hub/link.ts';
import { openLink } from '../hub/open-link.ts';
import { IMAGE_ROOM } from '../reply/reply.ts';
import { selectTools } from '../toolkit/catalog.ts';
import { stopRuns } from '../toolkit/long-run.ts';
import { runTool } from '../toolkit/run.ts';
import { TOOLS } from '../tools/index.ts';
import { mcpHandler } from '../wire/mcp.ts';
import { serveStdio } from '../wire/stdio.ts';

export async function runMcpServer(settings: Settings): Promise<void> {
  const cwd = process.cwd();
  const session = settings.session ?? `mcp-${randomName()}`;
  let link: BrowserLink | undefined;
  const prepare = (): BrowserLink => (link ??= openLink(settings, 'host'));

  await serveStdio(
    mcpHandler({
      listed: selectTools(TOOLS, settings.tools),
      prepare,
      async call({ tool, args, clientName, firstRoot, signal, progress }) {
        const folder = isLaunchFolder(cwd, process.platform) ? ((await firstRoot()) ?? settings.filesDir) : cwd;
        const files = createFiles(settings, folder);
        const label = settings.agentName ?? cleanAgentName(clientName);
        const caller: Caller = { session, label, window: settings.window, named: settings.session !== undefined };
        const environment = { settings, link: prepare(), caller, files, tools: TOOLS, flowsAt, signal, progress };
        return runTool(tool, args, { ...environment, resumable: true, imageRoom: IMAGE_ROOM });
      },
    }),
  );
  await stopRuns();
  await link?.close();
}
