// Tells an agent of Chrome's own prompts in a tab.

import type { TabEvent } from '../../protocol.ts';
import { ARRIVAL_BINDING } from '../../shared/input.ts';
import { PROMPT_BINDING, type Prompt, WRAPPED_PROMPTS } from '../../shared/prompts.ts';
import type { CdpEvent } from '../cdp/send.ts';
import { SessionMap } from '../platform/store.ts';

/** By tab, an agent's or not: the prompt that stands in place of its page. Survives a restart. */
export const pagePrompts = new SessionMap<number, 'sign-in' | 'certificate'>('pagePrompts');

/** The prompt that Chrome shows when a tab's navigation ends with this error. */
export function promptOfError(error: string): 'sign-in' | 'certificate' | undefined {
  if (/^net::ERR_(CERT|SSL_PINNED_KEY)/.test(error)) return 'certificate';
  return error === 'net::ERR_INVALID_AUTH_CREDENTIALS' ? 'sign-in' : undefined;
}

export class Prompts {
  /** The contexts of the page's requests for a permission, of which it is not known yet whether Chrome asks. */
  private undecided: string[] = [];
  /** A navigation has failed, and the page with its prompt has yet to come. */
  private awaitsPage = false;
  /** The prompt that keeps input from the page. Chrome does not say when it closes. */
  modal?: Prompt['kind'];

  constructor(
    private readonly tabId: number,
    private readonly report: (event: TabEvent) => void,
    private readonly isTopRequest: (requestId: string) => boolean,
  ) {}

  get isDeciding(): boolean {
    return this.undecided.length > 0 || this.awaitsPage;
  }

  stopDeciding(): void {
    this.undecided = [];
    this.awaitsPage = false;
  }

  tell(kind: Prompt['kind'], state: Prompt['state']): void {
    this.report({ type: 'prompt', prompt: { kind, state } });
  }

  onModalOpened(kind: Prompt['kind']): void {
    this.modal = kind;
    this.tell(kind, 'open');
  }

  /** For input that did not arrive. */
  tellModal(): void {
    if (this.modal) this.tell(this.modal, 'open');
  }

  tellPagePrompt(): void {
    this.awaitsPage = false;
    const kind = pagePrompts.get(this.tabId);
    if (kind) this.tell(kind, 'open');
  }

  private onMessage(message: string, context: string): void {
    const [word, named] = message.split(' ', 2);
    const kind = WRAPPED_PROMPTS.find((known) => known === named);
    const at = this.undecided.indexOf(context);
    if (word === 'asked') this.undecided.push(context);
    else if (word === 'judged' && at >= 0) this.undecided.splice(at, 1);
    else if (kind && (word === 'open' || word === 'declined')) this.tell(kind, word);
  }

  onEvent({ method, params, sessionId }: CdpEvent): void {
    if (method === 'Network.loadingFailed' && promptOfError(params.errorText) && this.isTopRequest(params.requestId))
      this.awaitsPage = true;
    else if (method === 'Runtime.executionContextsCleared' && !sessionId) this.undecided = [];
    else if (method === 'Runtime.executionContextDestroyed')
      this.undecided = this.undecided.filter((context) => context !== `${sessionId} ${params.executionContextId}`);
    else if (method === 'Runtime.bindingCalled' && params.name === ARRIVAL_BINDING) this.modal = undefined;
    else if (method === 'Runtime.bindingCalled' && params.name === PROMPT_BINDING)
      this.onMessage(params.payload, `${sessionId} ${params.executionContextId}`);
  }
}
