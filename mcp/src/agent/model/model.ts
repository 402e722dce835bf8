// The user's model: the only place that this program sends anything to, besides the browser.
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '../../../../assets/src/shared/failure.ts';
import { shorten, squeeze } from '../../../../assets/src/shared/text.ts';
import { estimateTokens } from '../../../../assets/src/shared/tokens.ts';
import type { Settings } from '../../base/settings.ts';
import { fieldsOf, unpack } from '../../base/values.ts';
import { scrub } from '../../toolkit/scrub.ts';
import { anthropicDialect } from './anthropic.ts';
import type { Conversation, Dialect, ModelReply } from './dialect.ts';
import { openAiDialect } from './openai.ts';
import { errorIn, type Setback, setbackOfNetwork, setbackOfResponse } from './setback.ts';

const MAX_TRIES = 6;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 120_000;
const MAX_WORDS = 600;

const HOW_TO_SET = `Add these to this server's environment ("env" in an MCP entry):
  TMWD_LLM_BASE_URL  such as https://api.openai.com/v1, https://api.anthropic.com or http://localhost:11434/v1
  TMWD_LLM_MODEL     a model that can call tools
  TMWD_LLM_API_KEY   unless the endpoint needs none
  TMWD_LLM_API       openai (chat completions, the default) or anthropic
The pages that the agent reads are sent to that endpoint.`;

const NO_IMAGES = /image|\bvision|multi-?modal/i;
const TOO_LONG = /context[ _](length|size|window)|prompt is too long|maximum number of tokens/i;

/** The model cannot take the conversation as it stands, but could take less of it. */
export class Unfit extends Failure {
  constructor(
    readonly because: 'images' | 'length',
    message: string,
  ) {
    super(message);
  }
}

const hasImages = ({ opening, turns }: Conversation): boolean =>
  [opening, ...turns.flatMap(({ results }) => results)].some(({ images }) => images.length > 0);

export class Model {
  private readonly dialect: Dialect;
  private readonly url: URL;
  private hasAnswered = false;

  /** Throws a `Failure` that gives the settings to add. */
  constructor(private readonly settings: Settings) {
    const { api, baseUrl, model } = settings.llm;
    if (!model || !baseUrl)
      throw new Failure(`browser_agent has no ${model ? 'address for its model' : 'model set'}. ${HOW_TO_SET}`);
    this.dialect = api === 'anthropic' ? anthropicDialect() : openAiDialect();
    try {
      this.url = new URL(baseUrl);
    } catch {
      throw new Failure(`TMWD_LLM_BASE_URL is not an address. ${HOW_TO_SET}`);
    }
    this.url.pathname = this.dialect.path(this.url.pathname.replace(/\/+$/, ''));
  }

  /** Retries what may pass. Throws a `Failure` with the provider's words. */
  async ask(conversation: Conversation, signal: AbortSignal, progress: (message: string) => void): Promise<ModelReply> {
    for (let tries = 1; ; tries++) {
      const outcome = await this.post(conversation, signal);
      signal.throwIfAborted();
      if ('calls' in outcome) return outcome;
      const { what, words, status, passing } = outcome;
      // llama.cpp gives a 500 for these, which would otherwise be retried.
      if (!passing || status === 500) {
        const { message } = this.failure(outcome);
        if (hasImages(conversation) && NO_IMAGES.test(words)) throw new Unfit('images', message);
        if (conversation.turns.length > 0 && TOO_LONG.test(words)) throw new Unfit('length', message);
      }
      if (!passing && conversation.turns.length > 0 && this.dialect.adapt?.(words)) continue;
      if (!passing) throw this.failure(outcome);
      if (tries >= MAX_TRIES) throw this.failure({ ...outcome, advice: `Gave up after ${tries} tries.` });
      const waitMs = outcome.waitMs ?? FIRST_WAIT_MS * 2 ** (tries - 1) * (1 - Math.random() / 4);
      const wait = `${Math.ceil(waitMs / 1000)} s`;
      if (waitMs > LONGEST_WAIT_MS) throw this.failure({ ...outcome, advice: `It asks for a wait of ${wait}.` });
      progress(`the model's endpoint ${what}; trying again in ${wait}`);
      await sleep(waitMs, undefined, { signal });
    }
  }

  private async post(conversation: Conversation, signal: AbortSignal): Promise<ModelReply | Setback> {
    const { dialect } = this;
    const { model, apiKey, extraBody } = this.settings.llm;
    const request = { model, ...dialect.defaults, ...extraBody, ...dialect.write(conversation), stream: undefined };
    const sent = JSON.stringify(request);
    // Node's fetch leaves its listener on the signal, and a run's signal sees hundreds of requests.
    const controller = new AbortController();
    const cancel = (): void => controller.abort();
    signal.throwIfAborted();
    signal.addEventListener('abort', cancel);
    let response: Response;
    let text: string;
    try {
      response = await fetch(this.url, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...dialect.headers(apiKey) },
        body: sent,
        redirect: 'manual',
        signal: controller.signal,
      });
      this.hasAnswered = true;
      text = await response.text();
    } catch (error) {
      return setbackOfNetwork(error, this.hasAnswered);
    } finally {
      signal.removeEventListener('abort', cancel);
    }
    const parsed = unpack(text);
    const body = parsed === text ? undefined : parsed;
    const reply = response.ok && !errorIn(body) ? dialect.read(fieldsOf(body)) : undefined;
    if (!reply) return setbackOfResponse(response, text, body);
    if (reply.usage.input > 0) return reply;
    // The budget has to hold with a server that counts nothing.
    const input = estimateTokens(sent.replace(/[\w+/]{1000,}/g, ''));
    return { ...reply, usage: { input, cached: 0, output: estimateTokens(JSON.stringify(reply.message)) } };
  }

  private failure({ what, words, advice }: Setback): Failure {
    // Masked before it is cut, or half a key could be left.
    const said = shorten(squeeze(scrub(words, this.settings)), MAX_WORDS);
    const lines = [`The model's endpoint (${this.url.host}) ${what}${said ? `: ${said}` : '.'}`, advice];
    return new Failure(lines.filter(Boolean).join('\n'));
  }
}
