// Finds the ids in a JSON-RPC message that cannot be parsed whole, so that its refusal reaches the caller.

/** An `"id": …` member that is longer than this is not read. */
const MAX_MEMBER_BYTES = 1024;
const MAX_IDS = 1000;
const [QUOTE, BACKSLASH, COMMA, OPEN_OBJECT, CLOSE_OBJECT, OPEN_ARRAY, CLOSE_ARRAY] = Buffer.from('"\\,{}[]');
/** White space, and the bytes of a byte order mark. */
const isBlank = (byte: number): boolean => byte <= 0x20 || byte >= 0x80;

/** Takes the message in pieces, and keeps only the top-level member that it is reading. */
export class IdScanner {
  readonly ids: unknown[] = [];
  /** No further byte can add an id. */
  isDone = false;
  isBatch = false;
  private depth = 0;
  private inString = false;
  private escaped = false;
  private member: number[] = [];

  push(bytes: Buffer): void {
    for (let at = 0; at < bytes.length && !this.isDone; at++) this.take(bytes[at] as number);
  }

  private take(byte: number): void {
    if (this.inString) {
      this.inString = this.escaped || byte !== QUOTE;
      this.escaped = !this.escaped && byte === BACKSLASH;
      this.keep(byte);
    } else if (isBlank(byte)) return;
    else if (byte === OPEN_OBJECT || byte === OPEN_ARRAY) {
      if (this.depth === 0) this.isBatch = byte === OPEN_ARRAY;
      this.depth++;
    } else if (this.depth === 0) this.isDone = true;
    else if (byte === COMMA) this.endMember();
    else if (byte === CLOSE_OBJECT || byte === CLOSE_ARRAY) {
      this.endMember();
      if (--this.depth === 0) this.isDone = true;
    } else {
      this.inString = byte === QUOTE;
      this.keep(byte);
    }
  }

  private get isAtTop(): boolean {
    return this.depth === (this.isBatch ? 2 : 1);
  }

  private keep(byte: number): void {
    if (this.isAtTop && this.member.length <= MAX_MEMBER_BYTES) this.member.push(byte);
  }

  private endMember(): void {
    if (!this.isAtTop) return;
    const member = Buffer.from(this.member.splice(0));
    if (member.length > MAX_MEMBER_BYTES || member.toString('latin1', 0, 5) !== '"id":') return;
    try {
      this.ids.push(JSON.parse(member.toString('utf8', 5)));
      this.isDone = !this.isBatch || this.ids.length === MAX_IDS;
    } catch {
      // An object, an array or broken JSON is no id.
    }
  }
}
