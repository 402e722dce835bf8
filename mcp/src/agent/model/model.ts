// Calls the user's model. Its endpoint is the only host, besides the browser, that this program contacts.
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '../../../../assets/src/shared/failure.ts';
import { shorten, squeeze } from '../../../../assets/src/shared/text.ts';
import { estimateTokens } from '../../../../assets/src/shared/tokens.ts';
import { type Settings, VERSION } from '../../base/settings.ts';
import { fieldsOf, parseIfJson } from '../../base/values.ts';
import { redact } from '../../toolkit/redact.ts';
import { anthropicApi } from './anthropic.ts';
import type { Conversation, ModelApi, ModelReply } from './api.ts';
import { type HttpResponse, post, proxyFor } from './http.ts';
import { errorFieldsIn, type ModelError, networkError, responseError } from './model-error.ts';
import { openAiApi } from './openai.ts';

const MAX_TRIES = 6;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 120_000;
const MAX_MESSAGE_LENGTH = 600;

const HOW_TO_SET = `Add these to this server's environment ("env" in an MCP entry):
  TMWD_LLM_BASE_URL  such as https://api.openai.com/v1, https://api.anthropic.com or http://localhost:11434/v1
  TMWD_LLM_MODEL     a model that can call tools
  TMWD_LLM_API_KEY   unless the endpoint needs none
  TMWD_LLM_API       openai (chat completions, the default) or anthropic
The pages that the agent reads are sent to that endpoint.`;

const NO_IMAGES = /image|\bvision|multi-?modal/i;
const TOO_LONG = /context[ _](length|size|window)|prompt is too long|maximum number of tokens/i;

/** The model refused the conversation's images or its length, so a smaller one may work. */
export class ConversationRejected extends Failure {
  constructor(
    readonly because: 'images' | 'length',
    message: string,
  ) {
    super(message);
  }
}

const hasImages = ({ firstMessage, turns }: Conversation): boolean =>
  [firstMessage, ...turns.flatMap(({ results }) => results)].some(({ images }) => images.length > 0);

export class Model {
  private readonly api: ModelApi;
  private readonly url: URL;
  private readonly proxy?: URL;
  private hasAnswered = false;

  /** Throws a `Failure` that gives the settings to add. */
  constructor(private readonly settings: Settings) {
    const { api, apiKey, baseUrl, model } = settings.llm;
    if (!model || !baseUrl)
      throw new Failure(`browser_agent has no ${model ? 'address for its model' : 'model set'}. ${HOW_TO_SET}`);
    this.api = api === 'anthropic' ? anthropicApi() : openAiApi();
    try {
      this.url = new URL(baseUrl);
    } catch {
      throw new Failure(`TMWD_LLM_BASE_URL is not an address. ${HOW_TO_SET}`);
    }
    if (this.url.username || this.url.password || !/^[ -~]*$/.test(apiKey ?? ''))
      throw new Failure('TMWD_LLM_BASE_URL may hold no user or password, and TMWD_LLM_API_KEY only ASCII.');
    this.proxy = proxyFor(this.url, settings.llm);
    this.url.pathname = this.api.path(this.url.pathname.replace(/\/+$/, ''));
  }

  /** Retries temporary errors. Throws a `Failure` with the provider's message. */
  async ask(conversation: Conversation, signal: AbortSignal, progress: (message: string) => void): Promise<ModelReply> {
    for (let tries = 1; ; tries++) {
      const outcome = await this.request(conversation, signal);
      signal.throwIfAborted();
      if ('calls' in outcome) return outcome;
      const { summary, providerMessage, status, retryable } = outcome;
      // llama.cpp gives a 500 for these, which would otherwise be retried.
      if (!retryable || status === 500) {
        const { message } = this.failure(outcome);
        if (hasImages(conversation) && NO_IMAGES.test(providerMessage))
          throw new ConversationRejected('images', message);
        if (conversation.turns.length > 0 && TOO_LONG.test(providerMessage))
          throw new ConversationRejected('length', message);
      }
      if (!retryable && this.api.adapt?.(providerMessage, conversation)) continue;
      if (!retryable) throw this.failure(outcome);
      if (tries >= MAX_TRIES)
        throw this.failure({ ...outcome, advice: `Gave up after ${tries} tries. ${outcome.advice ?? ''}`.trim() });
      const waitMs = outcome.waitMs ?? FIRST_WAIT_MS * 2 ** (tries - 1) * (1 - Math.random() / 4);
      const wait = `${Math.ceil(waitMs / 1000)} s`;
      if (waitMs > LONGEST_WAIT_MS) throw this.failure({ ...outcome, advice: `It asks for a wait of ${wait}.` });
      progress(`the model's endpoint ${summary}; trying again in ${wait}`);
      await sleep(waitMs, undefined, { signal });
    }
  }

  private async request(conversation: Conversation, signal: AbortSignal): Promise<ModelReply | ModelError> {
    const { api } = this;
    const { model, apiKey, extraBody } = this.settings.llm;
    const request = { model, ...api.defaults, ...extraBody, ...api.write(conversation), stream: undefined };
    const sent = JSON.stringify(request);
    const headers = { 'content-type': 'application/json', 'user-agent': `tmwd/${VERSION}`, ...api.headers(apiKey) };
    let response: HttpResponse;
    try {
      response = await post(this.url, { headers, body: sent, proxy: this.proxy, signal });
      this.hasAnswered = true;
    } catch (error) {
      return networkError(error, this.hasAnswered, this.proxy);
    }
    const { status, text } = response;
    const parsed = parseIfJson(text);
    const body = parsed === text ? undefined : parsed;
    const reply = status < 300 && !errorFieldsIn(body) ? api.read(fieldsOf(body)) : undefined;
    if (!reply) return responseError(response, body);
    if (reply.usage.input > 0) return reply;
    // Some servers report no usage, and the token budget must still apply.
    const input = estimateTokens(sent.replace(/[\w+/]{1000,}/g, ''));
    return { ...reply, usage: { input, cached: 0, output: estimateTokens(JSON.stringify(reply.message)) } };
  }

  private failure({ summary, providerMessage, advice }: ModelError): Failure {
    // Masked before it is cut, or half a key could be left.
    const providerText = shorten(squeeze(redact(providerMessage, this.settings)), MAX_MESSAGE_LENGTH);
    const lines = [
      `The model's endpoint (${this.url.host}) ${summary}${providerText ? `: ${providerText}` : '.'}`,
      advice,
    ];
    return new Failure(lines.filter(Boolean).join('\n'));
  }
}
