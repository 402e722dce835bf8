// File tools for the inner model only. The calling agent has file tools of its own.
import { existsSync } from 'node:fs';
import { Failure, messageOf } from '../../../assets/src/shared/failure.ts';
import { cutToTokens, DEFAULT_MAX_TOKENS } from '../../../assets/src/shared/tokens.ts';
import { mediaTypeOf, UNKNOWN_TYPE } from '../files/media-types.ts';
import { saveResult } from '../reply/saved.ts';
import { defineTool, type ToolContext } from '../toolkit/define.ts';

async function readText({ files }: ToolContext, path: string): Promise<string> {
  const text = Buffer.from((await files.readForUpload(path)).base64, 'base64').toString();
  if (text.includes('\0')) throw new Failure(`${path} is not a text file.`);
  return text;
}

function checkJson(text: string): void {
  try {
    JSON.parse(text);
  } catch (error) {
    throw new Failure(`Not saved, as the file would not be valid JSON: ${messageOf(error)}`);
  }
}

const saveFile = defineTool({
  name: 'save_file',
  description: 'Write text to a file in the output folder.',
  effect: 'act',
  args: {
    path: { type: 'string', required: true },
    content: { type: 'string', required: true },
    append: { type: 'boolean', description: 'Add to a file that you saved' },
    overwrite: { type: 'boolean', unlisted: true },
  },
  run: ({ path, content, append, overwrite }, context) =>
    saveResult(context, { saveTo: path, overwrite }, async (output) => {
      const text = (append && existsSync(output.path) ? await readText(context, output.path) : '') + content;
      const type = mediaTypeOf(path);
      if (type === 'application/json') checkJson(text);
      await output.write(text);
      return { type: type === UNKNOWN_TYPE ? 'text/plain' : type };
    }),
});

const readFile = defineTool({
  name: 'read_file',
  description: 'Read a text file that you saved or downloaded, or that the task names.',
  effect: 'read',
  args: { path: { type: 'string', required: true }, offset: { type: 'integer', min: 0 } },
  async run({ path, offset = 0 }, context) {
    const whole = await readText(context, path);
    const value = cutToTokens(whole.slice(offset), DEFAULT_MAX_TOKENS);
    const end = offset + value.length;
    const rest = end < whole.length ? `\n… ${whole.length - end} more characters: offset=${end}` : '';
    return { ok: true, text: (value || 'nothing there') + rest, value };
  },
});

export const FILE_TOOLS = [saveFile, readFile];
