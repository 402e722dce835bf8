// What the model sees of its run. It only grows, so that each request starts with the one before; when it has grown too
// large it starts afresh from a digest. No turn is ever edited or replayed without its past, which signatures forbid.
import { shorten, squeeze } from '../../../assets/src/shared/text.ts';
import { estimateTokens } from '../../../assets/src/shared/tokens.ts';
import { bounded, lastThatFit } from '../reply/data.ts';
import type { Image } from '../reply/reply.ts';
import type { Listing } from '../toolkit/catalog.ts';
import type { CallResult, Content, Conversation, ModelReply, Turn } from './model/dialect.ts';
import { asData, NOTICES, SYSTEM } from './prompt.ts';

const FULL_TOKENS = 30_000;
const STEP_TOKENS = 16_000;
/** Enough to learn how a call went, when the calls before it took the step's room. */
const LEAST_RESULT_TOKENS = 150;
const NOTES_TOKENS = 8000;
const LOG_TOKENS = 2500;

/** A heavy picture counts for more than it costs, which keeps a request's bytes down too. */
const tokensOfImage = ({ base64 }: Image): number => Math.max(1600, base64.length / 500);

const tokensOf = ({ text, images }: Content): number =>
  images.reduce((sum, image) => sum + tokensOfImage(image), estimateTokens(text));

const wordCall = ({ call }: CallResult): string =>
  shorten(`${call.name} ${typeof call.args === 'string' ? call.args : JSON.stringify(call.args)}`, 160);

function latest(entries: string[], maxTokens: number): string[] {
  const kept = lastThatFit(entries, maxTokens);
  return kept.length === entries.length ? kept : ['(earlier ones are dropped)', ...kept];
}

export class History {
  private opening: Content;
  private turns: Turn[] = [];
  /** Of the opening's digest and the turns. The task is the caller's to size. */
  private tokens = 0;
  private warned = false;
  private blind = false;
  private notes: string[] = [];
  private log: string[] = [];
  private lastResults: CallResult[] = [];

  constructor(
    private readonly task: string,
    private readonly tools: Listing[],
  ) {
    this.opening = { text: task, images: [] };
  }

  get conversation(): Conversation {
    return { system: SYSTEM, tools: this.tools, opening: this.opening, turns: this.turns };
  }

  add(step: number, reply: ModelReply, whole: CallResult[]): void {
    if (reply.text) this.notes.push(`step ${step}: ${bounded(reply.text, 'too long a note', NOTES_TOKENS / 2)}`);
    for (const result of whole) {
      const outcome = shorten(squeeze(result.text.slice(0, 400)), 120);
      this.log.push(`step ${step}: ${wordCall(result)} -> ${result.ok ? '' : 'failed: '}${outcome}`);
    }
    const results = this.fit(whole);
    this.lastResults = results;
    this.turns.push({ reply, results });
    this.tokens += results.reduce(
      (sum, result) => sum + tokensOf(result),
      estimateTokens(JSON.stringify(reply.message)),
    );
    if (this.warned) this.startAfresh();
    this.warned = this.tokens > FULL_TOKENS;
    if (this.warned) this.tell(NOTICES.dropping);
  }

  /** Outside the fence of the last result: some providers take no user message after a tool's. */
  tell(notice: string): void {
    const last = this.turns.at(-1)?.results.at(-1) ?? this.opening;
    if (!last.text.endsWith(notice)) last.text += `\n\n${notice}`;
  }

  /** Takes the pictures out, and lets no more in. */
  dropImages(): void {
    this.blind = true;
    this.lastResults = this.lastResults.map((result) => ({ ...result, images: [] }));
    this.startAfresh();
    this.tell(NOTICES.blind);
  }

  startAfresh(): void {
    this.notes = latest(this.notes, NOTES_TOKENS);
    this.log = latest(this.log, LOG_TOKENS);
    // The notes quote pages, so they must not come back with the user's authority.
    const digest = [
      'You are part of the way through. Go on from here.',
      `Your notes so far:\n${asData(this.notes.join('\n') || 'none')}`,
      `Your calls so far:\n${asData(this.log.join('\n'))}`,
      'The results of your last step:',
      ...this.lastResults.map(({ text }) => text),
    ].join('\n\n');
    const images = this.lastResults.flatMap((result) => result.images);
    this.opening = { text: `${this.task}\n\n${digest}`, images };
    this.turns = [];
    this.tokens = tokensOf({ text: digest, images });
    this.warned = false;
  }

  private fit(results: CallResult[]): CallResult[] {
    let room = STEP_TOKENS;
    return results.map((result) => {
      const how = 'ask for less in one step, or use saveTo';
      const text = asData(bounded(result.text, how, Math.max(room, LEAST_RESULT_TOKENS)));
      room -= estimateTokens(text);
      const images = result.images.filter((image) => {
        const fits = !this.blind && tokensOfImage(image) <= room;
        if (fits) room -= tokensOfImage(image);
        return fits;
      });
      const unseen = this.blind ? NOTICES.blind : 'This step had no room to show every picture.';
      return { ...result, text: images.length < result.images.length ? `${text}\n${unseen}` : text, images };
    });
  }
}
