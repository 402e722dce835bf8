// The conversation that is sent to the model. It is append-only, so that providers can cache it, and is replaced by a
// summary when it grows too large. Turns are never edited, because providers sign them and reject changed ones.
import { shorten, squeeze } from '../../../assets/src/shared/text.ts';
import { estimateTokens } from '../../../assets/src/shared/tokens.ts';
import { lastThatFit, truncate } from '../reply/data.ts';
import type { Image } from '../reply/reply.ts';
import type { Listing } from '../toolkit/catalog.ts';
import type { Content, Conversation, ModelReply, ToolResult, Turn } from './model/api.ts';
import { asData, NOTICES, SYSTEM } from './prompt.ts';

const FULL_TOKENS = 30_000;
const STEP_TOKENS = 16_000;
/** What a result keeps when earlier results have used up the step's budget. */
const LEAST_RESULT_TOKENS = 150;
const NOTES_TOKENS = 8000;
const LOG_TOKENS = 2500;

/** Large images are overcounted on purpose, which also limits the request's size in bytes. */
const tokensOfImage = ({ base64 }: Image): number => Math.max(1600, base64.length / 500);

const tokensOf = ({ text, images }: Content): number =>
  images.reduce((sum, image) => sum + tokensOfImage(image), estimateTokens(text));

const formatCall = ({ call }: ToolResult): string =>
  shorten(`${call.name} ${typeof call.args === 'string' ? call.args : JSON.stringify(call.args)}`, 160);

function latest(entries: string[], maxTokens: number): string[] {
  const kept = lastThatFit(entries, maxTokens);
  return kept.length === entries.length ? kept : ['(earlier ones are dropped)', ...kept];
}

export class History {
  private firstMessage: Content;
  private turns: Turn[] = [];
  /** The size of the summary and the turns. The task's own text is not counted. */
  private tokens = 0;
  private warned = false;
  private noImages = false;
  private notes: string[] = [];
  private log: string[] = [];
  private lastResults: ToolResult[] = [];

  constructor(
    private readonly task: string,
    private readonly tools: Listing[],
  ) {
    this.firstMessage = { text: task, images: [] };
  }

  get conversation(): Conversation {
    return { system: SYSTEM, tools: this.tools, firstMessage: this.firstMessage, turns: this.turns };
  }

  add(step: number, reply: ModelReply, whole: ToolResult[]): void {
    if (reply.text) this.notes.push(`step ${step}: ${truncate(reply.text, 'too long a note', NOTES_TOKENS / 2)}`);
    for (const result of whole) {
      const outcome = shorten(squeeze(result.text.slice(0, 400)), 120);
      this.log.push(`step ${step}: ${formatCall(result)} -> ${result.ok ? '' : 'failed: '}${outcome}`);
    }
    const results = this.fit(whole);
    this.lastResults = results;
    this.turns.push({ reply, results });
    this.tokens += results.reduce(
      (sum, result) => sum + tokensOf(result),
      estimateTokens(JSON.stringify(reply.message)),
    );
    if (this.warned) this.compact();
    this.warned = this.tokens > FULL_TOKENS;
    if (this.warned) this.addNotice(NOTICES.dropping);
  }

  /** Appends to the last result, after its `</data>`: some providers take no user message after a tool message. */
  addNotice(notice: string): void {
    const last = this.turns.at(-1)?.results.at(-1) ?? this.firstMessage;
    if (!last.text.endsWith(notice)) last.text += `\n\n${notice}`;
  }

  /** Removes all images, and leaves out later ones. */
  dropImages(): void {
    this.noImages = true;
    this.lastResults = this.lastResults.map((result) => ({ ...result, images: [] }));
    this.compact();
    this.addNotice(NOTICES.noImages);
  }

  compact(): void {
    this.notes = latest(this.notes, NOTES_TOKENS);
    this.log = latest(this.log, LOG_TOKENS);
    // The notes quote pages, so they are marked as data and not given as the user's words.
    const summary = [
      'You are part of the way through. Go on from here.',
      `Your notes so far:\n${asData(this.notes.join('\n') || 'none')}`,
      `Your calls so far:\n${asData(this.log.join('\n'))}`,
      'The results of your last step:',
      ...this.lastResults.map(({ text }) => text),
    ].join('\n\n');
    const images = this.lastResults.flatMap((result) => result.images);
    this.firstMessage = { text: `${this.task}\n\n${summary}`, images };
    this.turns = [];
    this.tokens = tokensOf({ text: summary, images });
    this.warned = false;
  }

  private fit(results: ToolResult[]): ToolResult[] {
    let room = STEP_TOKENS;
    return results.map((result) => {
      const how = 'ask for less in one step, or use saveTo';
      const text = asData(truncate(result.text, how, Math.max(room, LEAST_RESULT_TOKENS)));
      room -= estimateTokens(text);
      const images = result.images.filter((image) => {
        const fits = !this.noImages && tokensOfImage(image) <= room;
        if (fits) room -= tokensOfImage(image);
        return fits;
      });
      const imageNotice = this.noImages ? NOTICES.noImages : 'This step had no room to show every picture.';
      return { ...result, text: images.length < result.images.length ? `${text}\n${imageNotice}` : text, images };
    });
  }
}
