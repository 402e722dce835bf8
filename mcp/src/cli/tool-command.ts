// A tool as a CLI command. Images go to standard output or to files.

import { readFile, rm } from 'node:fs/promises';
import type { Values } from '../base/values.ts';
import type { CommandForm } from '../command/forms.ts';
import { commandName } from '../command/forms.ts';
import { hintsAsCommands } from '../command/hints.ts';
import { syntaxOf } from '../command/parse.ts';
import type { Files } from '../files/files.ts';
import type { Reply } from '../reply/reply.ts';
import type { Tool } from '../toolkit/define.ts';
import { runTool } from '../toolkit/run.ts';
import type { Command, CommandContext } from './command.ts';

async function saveImages({ images = [], ...reply }: Reply, files: Files): Promise<Reply> {
  const lines = [reply.text];
  for (const { mimeType, base64 } of images) {
    const output = await files.reserve(files.temporaryPath(mimeType.replace('/', '.')), {});
    await output.write(Buffer.from(base64, 'base64'));
    lines.push(`image: ${(await output.commit(mimeType)).path}`);
  }
  return { ...reply, text: lines.join('\n') };
}

/** Goes through a file either way, because only a saved picture keeps its full size. */
async function screenshotWithoutFile(tool: Tool, args: Values, context: CommandContext): Promise<Reply | undefined> {
  const environment = context.environment();
  const saveTo = environment.files.temporaryPath(`screenshot.${args.format ?? 'png'}`);
  const reply = await runTool(tool, { ...args, saveTo }, { ...environment, isOffTrail: true });
  if (!reply.ok || context.json || process.stdout.isTTY) return reply;
  const bytes = await readFile(saveTo);
  await rm(saveTo);
  process.stdout.write(bytes);
  return undefined;
}

export function toolCommand(form: CommandForm): Command {
  const { tool, preset, summary } = form;
  return {
    ...syntaxOf(form),
    preset,
    summary,
    help: form.name === commandName(tool.name) ? tool.help : undefined,
    async run(args, context) {
      if (tool.name === 'screenshot' && args.saveTo === undefined) return screenshotWithoutFile(tool, args, context);
      const environment = { ...context.environment(), wordHints: hintsAsCommands };
      return saveImages(await runTool(tool, args, environment), environment.files);
    },
  };
}
