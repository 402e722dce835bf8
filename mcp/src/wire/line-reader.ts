// Turns a byte stream into JSON values, one a line. A bad line does not affect the lines after it.
import { nestsDeeper } from '../../../assets/src/envelope.ts';
import { IdScanner } from './id-scanner.ts';

const MAX_LINE_BYTES = 16 * 1024 * 1024;
export const MAX_DEPTH = 100;

/** `ids` are those of the requests on a refused line, as far as they could be read. */
export type Line = { value: unknown } | { problem: string; ids: unknown[]; isBatch: boolean };

const NEWLINE = 10;
const utf8 = new TextDecoder('utf-8', { fatal: true });

const refused = (problem: string, { ids, isBatch }: IdScanner): Line => ({ problem, ids, isBatch });

function scan(parts: Buffer[]): IdScanner {
  const scanner = new IdScanner();
  for (const part of parts) scanner.push(part);
  return scanner;
}

function parse(bytes: Buffer): Line[] {
  try {
    const text = utf8.decode(bytes);
    if (text.trim() === '') return [];
    if (!nestsDeeper(text, MAX_DEPTH)) return [{ value: JSON.parse(text) }];
    return [refused(`The message nests deeper than ${MAX_DEPTH} levels.`, scan([bytes]))];
  } catch (error) {
    // The parser's own message quotes the input, which may hold a secret.
    const wanted = error instanceof SyntaxError ? 'JSON' : 'UTF-8';
    return [refused(`The line is not valid ${wanted}. Send one JSON-RPC message a line.`, scan([bytes]))];
  }
}

export class LineReader {
  private parts: Buffer[] = [];
  private size = 0;
  /** Reads an oversized line in place of `parts`, until the line is refused. */
  private scanner?: IdScanner;

  constructor(private readonly maxBytes: number = MAX_LINE_BYTES) {}

  /** The lines that this chunk completes. An oversized line is not kept, and is refused as soon as its id is known. */
  push(chunk: Buffer): Line[] {
    const lines: Line[] = [];
    for (let start = 0; start < chunk.length; ) {
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline < 0 ? chunk.length : newline;
      this.add(chunk.subarray(start, end));
      if (this.scanner?.isDone) lines.push(this.refuseOversized(this.scanner));
      if (newline >= 0) lines.push(...this.end());
      start = end + 1;
    }
    return lines;
  }

  /** Ends the current line, as the end of input does. */
  end(): Line[] {
    this.size = 0;
    return this.scanner ? [this.refuseOversized(this.scanner)] : parse(Buffer.concat(this.parts.splice(0)));
  }

  private add(part: Buffer): void {
    const fitted = this.size <= this.maxBytes;
    this.size += part.length;
    if (this.size <= this.maxBytes) this.parts.push(part);
    else if (fitted) this.scanner = scan([...this.parts.splice(0), part]);
    else this.scanner?.push(part);
  }

  private refuseOversized(scanner: IdScanner): Line {
    this.scanner = undefined;
    return refused(`The message is larger than ${this.maxBytes} bytes.`, scanner);
  }
}
