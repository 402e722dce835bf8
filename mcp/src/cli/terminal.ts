// Standard input, output and error, as the CLI uses them.
import { Failure } from '../../../assets/src/shared/failure.ts';
import type { Reply } from '../reply/reply.ts';

const CLEAR_LINE = '\r\x1b[2K';

/** A page could otherwise move the cursor, or set the clipboard, of the terminal that shows its text. */
const stripControls = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, '');

/** Windows PowerShell writes UTF-16 with a byte order mark. */
function encodingOf(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  return bytes[0] === 0xfe && bytes[1] === 0xff ? 'utf-16be' : 'utf-8';
}

/** The text of standard input or a file, without the line break that a shell or an editor adds at the end. */
export function decodeInput(bytes: Buffer, source: string): string {
  try {
    const text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
    if (!text.includes('\0')) return text.replace(/\r?\n$/, '');
  } catch {
    // Refused below.
  }
  throw new Failure(`${source} is not UTF-8 text. Save it as UTF-8.`);
}

let showsProgress = false;

/** Shows one line that the next one replaces, and only on a terminal. */
export function showProgress(message: string): void {
  const { stderr } = process;
  if (!stderr.isTTY) return;
  showsProgress = true;
  const line = stripControls(message).replace(/\s+/g, ' ');
  // Without wrapping, a long line stays one line, which can be cleared.
  stderr.write(`${CLEAR_LINE}\x1b[?7l${line}\x1b[?7h`);
}

/** Prints a permanent line, on a terminal or not. */
export function logProgress(message: string): void {
  process.stderr.write(`${stripControls(message).replace(/\s+/g, ' ')}\n`);
}

export function printText(stream: NodeJS.WriteStream, text: string): void {
  stream.write(stream.isTTY ? stripControls(text) : text);
}

export function printReply({ ok, text, value }: Reply, json: boolean): void {
  const stream = ok || json ? process.stdout : process.stderr;
  const output = json ? JSON.stringify({ ok, text, value }) : text;
  if (showsProgress) process.stderr.write(CLEAR_LINE);
  printText(stream, `${output}\n`);
}

/** Exits without waiting for open sockets or timers, but not before a pipe has taken all the output. */
export async function exit(code: number): Promise<never> {
  const flushed = (stream: NodeJS.WriteStream): Promise<unknown> => new Promise((resolve) => stream.write('', resolve));
  await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
  process.exit(code);
}
