// A response's body, pulled from the tab a piece at a time so that its size does not matter.
import type { Piece } from '../../../assets/src/protocol.ts';
import type { Output } from '../files/output.ts';
import type { ToolContext } from '../toolkit/define.ts';

const PROGRESS_BYTES = 5_000_000;

export class Body {
  private readonly buffered: Buffer[] = [];
  private more: Piece['more'];
  private bytes = 0;

  constructor(
    private readonly context: ToolContext,
    first: Piece,
  ) {
    this.take(first);
  }

  get isWhole(): boolean {
    return !this.more;
  }

  private take({ base64, more }: Piece): void {
    const chunk = Buffer.from(base64, 'base64');
    const before = Math.floor(this.bytes / PROGRESS_BYTES);
    this.buffered.push(chunk);
    this.bytes += chunk.length;
    this.more = more;
    if (Math.floor(this.bytes / PROGRESS_BYTES) > before) this.context.progress(`${Math.floor(this.bytes / 1e6)} MB`);
  }

  /** The start of the body: all of it, or a little over `limit` bytes. */
  async start(limit: number): Promise<Buffer> {
    while (this.more && this.bytes <= limit) this.take(await this.context.ask('fetchMore', this.more));
    return Buffer.concat(this.buffered);
  }

  async writeTo(output: Output): Promise<void> {
    for (;;) {
      for (const chunk of this.buffered.splice(0)) await output.write(chunk);
      if (!this.more) return;
      this.take(await this.context.ask('fetchMore', this.more));
    }
  }

  /** Ends a transfer that was not read to its end. If this fails, the page ends it when nobody asks for more. */
  async close(): Promise<void> {
    if (this.more) await this.context.ask('fetchMore', { ...this.more, stop: true }).catch(() => {});
  }
}

/** Gives undefined for bytes that are not text. */
export function decodeText(bytes: Buffer, contentType: string): string | undefined {
  const charset = /charset="?([\w-]+)/i.exec(contentType)?.[1];
  if (/^(image(?!\/svg)|audio|video|font)\/|\/(pdf|zip|gzip)\b/.test(contentType)) return undefined;
  try {
    // `stream` forgives a character that is cut in two at the end.
    const text = new TextDecoder(charset, { fatal: !charset }).decode(bytes, { stream: true });
    return text.includes('\0') || (text === '' && bytes.length > 0) ? undefined : text;
  } catch {
    return undefined;
  }
}
