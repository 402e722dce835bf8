// Turns a byte stream into JSON values, one a line. A bad line costs only itself.
import { nestsDeeper } from '../../../assets/src/envelope.ts';

const MAX_LINE_BYTES = 16 * 1024 * 1024;
export const MAX_DEPTH = 100;

export type Line = { value: unknown } | { problem: string };

const NEWLINE = 10;
const utf8 = new TextDecoder('utf-8', { fatal: true });

function parse(bytes: Buffer): Line[] {
  try {
    const text = utf8.decode(bytes);
    if (text.trim() === '') return [];
    if (nestsDeeper(text, MAX_DEPTH)) return [{ problem: `The message nests deeper than ${MAX_DEPTH} levels.` }];
    return [{ value: JSON.parse(text) }];
  } catch (error) {
    // The parser's own message quotes the input, which may hold a secret.
    const wanted = error instanceof SyntaxError ? 'JSON' : 'UTF-8';
    return [{ problem: `The line is not valid ${wanted}. Send one JSON-RPC message a line.` }];
  }
}

export class LineReader {
  private parts: Buffer[] = [];
  private size = 0;

  constructor(private readonly maxBytes: number = MAX_LINE_BYTES) {}

  /** The lines that this chunk completes. An oversized line is reported at once, and its rest is dropped unread. */
  push(chunk: Buffer): Line[] {
    const lines: Line[] = [];
    for (let start = 0; start < chunk.length; ) {
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline < 0 ? chunk.length : newline;
      const fitted = this.size <= this.maxBytes;
      this.size += end - start;
      if (this.size <= this.maxBytes) this.parts.push(chunk.subarray(start, end));
      else if (fitted) {
        this.parts = [];
        lines.push({ problem: `The message is larger than ${this.maxBytes} bytes.` });
      }
      if (newline >= 0) lines.push(...this.end());
      start = end + 1;
    }
    return lines;
  }

  /** Ends the current line, as the end of input does. */
  end(): Line[] {
    const bytes = Buffer.concat(this.parts);
    this.parts = [];
    this.size = 0;
    return parse(bytes);
  }
}
