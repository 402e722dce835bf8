// Keeps a reload or a step in history from sending a form again. Chrome does not say how a page in the history was
// fetched, so the request itself is held and looked at before it leaves. On a step in history from another site, a
// service worker that fetches the form with a cache mode of its own can get round this.

import type { Interceptor, PauseEvent } from '../cdp/interception.ts';
import type { CdpEvent } from '../cdp/send.ts';
import { ignore } from '../platform/async.ts';
import type { Release } from '../platform/lease.ts';
import { shownUrl } from '../tabs/info.ts';
import type { Tab } from '../tabs/tab.ts';

export interface GuardOptions {
  force: boolean;
  /** For a step in history. Chrome takes a form's answer from its cache, or else fails with nothing sent. */
  isFromCache?: boolean;
  /** A service worker would get the request before the guard does. */
  bypassesWorker?: boolean;
  /** A request that may go is cancelled too, so that it can be made again through the service worker. */
  isTrial?: boolean;
}

/** After `repeat`, the caller makes the same move unguarded. */
type Verdict = 'passed' | 'refused' | 'repeat';

const guards = new WeakMap<Tab, ResubmissionGuard>();

export const endResubmissionGuard = (tab: Tab): void => guards.get(tab)?.release();

/** The address of the form, if the tab shows an error page in place of its answer. */
export function unansweredForm({ navigation, network }: Tab): string | undefined {
  const request = network.latest(navigation.loaderId);
  return request && request.method !== 'GET' ? navigation.unreachable : undefined;
}

/**
 * Judges the top frame's next request for a document. It outlasts its call if that has yet to come, as when the page
 * asks before it is left.
 */
export class ResubmissionGuard implements Interceptor {
  verdict?: Verdict;
  /** Resolves when the page has answered. Chrome holds requests from the moment that it gets the command. */
  readonly applied: Promise<unknown>;
  private readonly releases: Release[];
  private readonly commits: number;
  private wasAsked = false;

  constructor(
    private readonly tab: Tab,
    readonly options: GuardOptions,
  ) {
    guards.set(tab, this);
    this.commits = tab.commits;
    const session = tab.attachment.session();
    const isUncached = session.overrides.has('Network.setCacheDisabled');
    const requestStage = options.isFromCache && !isUncached ? 'Response' : 'Request';
    this.releases = [tab.subscribe((event) => this.onEvent(event)), () => session.release(this)];
    if (options.bypassesWorker)
      this.releases.push(session.lease('Network.setBypassServiceWorker', { bypass: true }).release);
    this.applied = session.interception.enable(this, { patterns: [{ resourceType: 'Document', requestStage }] });
    this.applied.catch(ignore);
  }

  get isWaiting(): boolean {
    return this.releases.length > 0;
  }

  offer(event: PauseEvent): boolean {
    const { tab } = this;
    if (event.method !== 'Fetch.requestPaused' || this.verdict) return false;
    const { requestId, request, frameId, responseStatusCode, responseErrorReason } = event.params;
    // A tab that was stuck when the debugger came has not named its top frame.
    if (tab.mainFrameId && frameId !== tab.mainFrameId) return false;
    const { force, isTrial, isFromCache } = this.options;
    const isForm = request.method !== 'GET' && !responseStatusCode;
    // A service worker may send a form to the server although Chrome asked only for its cached answer.
    const mayRepeat = isTrial && !(isFromCache && request.method !== 'GET');
    if (isForm && !force) this.verdict = 'refused';
    else this.verdict = mayRepeat ? 'repeat' : 'passed';
    if (isForm && !(force && responseErrorReason))
      tab.report({ type: 'resubmission', url: shownUrl(request.url), isSent: force });
    const { interception } = tab.attachment.session();
    if (this.verdict !== 'passed') tab.navigation.onCancelled();
    const answered =
      this.verdict === 'passed'
        ? interception.handle(this, 'Fetch.continueRequest', { requestId })
        : interception.handle(this, 'Fetch.failRequest', { requestId, errorReason: 'Aborted' });
    answered.catch(ignore).then(() => this.release());
    return true;
  }

  private onEvent(event?: CdpEvent): void {
    const { tab } = this;
    const isCalledOff = event?.method === 'Page.javascriptDialogClosed' && !event.params.result && this.wasAsked;
    if (event?.method === 'Page.javascriptDialogOpening') this.wasAsked = event.params.type === 'beforeunload';
    const staysInDocument = event?.method === 'Page.navigatedWithinDocument' && this.options.isFromCache;
    // A form that the page sends by itself takes the move's place, and is not sent twice.
    const isReplaced =
      event?.method === 'Page.frameRequestedNavigation' &&
      event.params.frameId === tab.mainFrameId &&
      event.params.reason === 'formSubmissionPost';
    if (isCalledOff || staysInDocument || isReplaced || tab.commits !== this.commits || !tab.attachment.isActive)
      this.release();
  }

  release(): void {
    if (!this.isWaiting) return;
    for (const release of this.releases.splice(0)) release();
    this.tab.notify();
  }
}
