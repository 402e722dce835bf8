// Decides for each write of one tab whether it goes, waits for the user or is stopped, and applies the user's answers.

import { dropOldest } from '../../../shared/bounded.ts';
import { headerOf, isSafeMethod } from '../../../shared/http.ts';
import type { Answer } from '../../../shared/questions.ts';
import { HOLD_TIMES } from '../../../shared/timing.ts';
import type { Interceptor, PauseEvent } from '../../cdp/interception.ts';
import { clock } from '../../platform/platform.ts';
import { SessionMap } from '../../platform/store.ts';
import { parseAddress } from '../../settings/rules.ts';
import type { Tab } from '../../tabs/tab.ts';
import { grantKey, isAskedAs } from '../grants.ts';
import { questions, raiseQuestion } from '../questions.ts';
import { describeWrite } from './fields.ts';
import { onNextInput } from './next-input.ts';
import { fail, ParkedWrite, type Pause, type Reply } from './parked.ts';
import type { HeldTab } from './state.ts';
import { addUnsent, nameOf, type Submission } from './submissions.ts';
import { addressOf, contentOf, isWrite } from './writes.ts';

const MAX_HELD = 50;
/** Further writes to the address wait without a question, so that a page that repeats itself cannot bury the user. */
const MAX_ASKED_PER_ADDRESS = 3;
const MAX_REMEMBERED = 50;

/** By `grantKey`: the addresses that the user has opened with "Send all". Survives a restart. */
export const openAddresses = new SessionMap<string, string[]>('openAddresses');

const domainOf = (address: string): string | undefined =>
  parseAddress(address)?.hostname.split('.').slice(-2).join('.');

export class WriteInterceptor implements Interceptor {
  /** The oldest first. */
  private readonly writes = new Set<ParkedWrite>();
  /** The contents that the user has stopped since the last input. A page that tries them again raises no question. */
  private readonly stopped = new Set<string>();
  /** The addresses to which the user has stopped a beacon. */
  private readonly stoppedBeacons = new Set<string>();
  /** The contents that the user chose to send, and that could not be revived. Each may go once. */
  private readonly approved = new Set<string>();
  /** The requests that were released and given up. One that turns up after all has been reported as not sent. */
  private readonly givenUp = new Set<string | undefined>();
  /** The network's ids of the latest requests that may be writes, and that have been offered. */
  private readonly offered = new Set<string | undefined>();
  private hasDroppedBeacon = false;

  constructor(
    private readonly tab: Tab,
    private readonly held: HeldTab,
  ) {}

  get tabIds(): number[] {
    return [this.tab.id, ...this.held.openers];
  }

  get isAsking(): boolean {
    return this.waiting().length > 0;
  }

  /** The page has just made a request that may be a write, and that has yet to be judged or held. */
  get expectsWrite(): boolean {
    const isParking = (id: string): boolean =>
      [...this.writes].some((one) => !one.isParked && one.pause.networkId === id);
    return this.tab.network
      .all()
      .filter(
        ({ method, status, started }) =>
          !isSafeMethod(method) && status === 'pending' && clock.now() - started < HOLD_TIMES.pause,
      )
      .some(({ requestId }) => !this.offered.has(requestId) || isParking(requestId));
  }

  offer({ method, params: pause, sessionId }: PauseEvent): boolean {
    if (method !== 'Fetch.requestPaused') return false;
    const { interception } = this.tab.attachment.session(sessionId);
    const reply: Reply = (answer, params) => interception.handle(this, answer, params);
    for (const write of this.writes) {
      if (write.sessionId !== sessionId || !write.take(pause)) continue;
      this.review();
      return true;
    }
    if (!isSafeMethod(pause.request.method)) this.offered.add(pause.networkId);
    dropOldest(this.offered, MAX_REMEMBERED);
    if (pause.responseStatusCode || pause.responseErrorReason || !isWrite(pause.request)) return false;
    const isGivenUp = this.givenUp.delete(pause.redirectedRequestId);
    if (!isGivenUp && this.mayPass(pause)) return false;
    if (isGivenUp || this.isUnwanted(pause)) fail(reply, pause);
    else this.writes.add(new ParkedWrite(pause, sessionId, reply, this.tabIds, (write) => this.onEnd(write)));
    return true;
  }

  private isOpenAddress(address: string): boolean {
    return openAddresses.get(grantKey(this.held))?.includes(address) ?? false;
  }

  private mayPass({ request }: Pause): boolean {
    const { isUsers, isAway, site } = this.held;
    const ends = [request.url, headerOf(request, 'origin') ?? ''];
    if (isUsers || (isAway && !ends.some((address) => isAskedAs(address, site)))) return true;
    return this.isOpenAddress(addressOf(request)) || this.approved.delete(contentOf(request));
  }

  private isUnwanted({ request, resourceType, frameId }: Pause): boolean {
    const { frames } = this.tab;
    const isForeign = !frames
      .addressesOf(frameId)
      .concat(frames.topAddresses())
      .some((address) => domainOf(address) === domainOf(request.url));
    if (resourceType === 'CSPViolationReport' || (resourceType === 'Ping' && isForeign)) {
      if (!this.hasDroppedBeacon)
        this.tab.note('beacons to other sites are dropped while the user sees each submission');
      this.hasDroppedBeacon = true;
    } else if (resourceType === 'Ping' && this.stoppedBeacons.has(addressOf(request))) {
      this.tab.note(`the beacon ${nameOf(request)} was not sent, as the user has stopped one like it`);
    } else if (this.writes.size >= MAX_HELD) addUnsent(nameOf(request), this.tabIds, 'crowded');
    else return this.stopped.has(contentOf(request));
    return true;
  }

  private onEnd(write: ParkedWrite): void {
    this.writes.delete(write);
    if (write.submission.cause === 'refused') {
      this.approved.add(write.content);
      this.givenUp.add(write.pause.requestId);
    }
    // Several may end together.
    queueMicrotask(() => this.review());
  }

  private waiting(): ParkedWrite[] {
    return [...this.writes].filter(({ isParked, submission }) => isParked && submission.state === 'held');
  }

  /** Sends the writes whose address is open, and asks about the others. */
  review(): void {
    const { tab, held } = this;
    const askedAbout = (address: string): number =>
      this.waiting().filter((one) => one.address === address && questions.has(one.id)).length;
    for (const write of this.waiting()) {
      const { id, address, pause } = write;
      if (this.isOpenAddress(address)) write.send();
      else if (!questions.has(id) && askedAbout(address) < MAX_ASKED_PER_ADDRESS) {
        const page = held.isAway ? held.address : tab.frames.rootOf(undefined)?.url;
        const host = parseAddress(page ?? '')?.host || held.site;
        const asker = { session: held.agent, label: held.label, tabId: tab.id, host };
        raiseQuestion({ ...asker, id, at: clock.now(), kind: 'write', write: describeWrite(pause.request) });
      }
    }
  }

  /** Does nothing for another tab's question. */
  onAnswer(id: string, answer: Answer | undefined): void {
    const write = this.waiting().find((one) => one.id === id);
    if (!write) return;
    const key = grantKey(this.held);
    if (answer === 'sendAll') openAddresses.set(key, [...(openAddresses.get(key) ?? []), write.address]);
    if (answer === 'send' || answer === 'sendAll') write.send();
    else this.stop(write);
  }

  /** Also stops those that wait behind it without a question. */
  private stop(write: ParkedWrite): void {
    if (write.pause.resourceType === 'Ping') this.stoppedBeacons.add(write.address);
    const hasStopped = (): boolean => this.stopped.size > 0;
    if (!hasStopped()) void onNextInput(this.tab.id, hasStopped, () => this.onInput());
    for (const alike of this.waiting().filter((one) => one.address === write.address && !questions.has(one.id))) {
      if (this.stopped.size < MAX_REMEMBERED) this.stopped.add(alike.content);
      alike.stop('stopped');
    }
  }

  /** What the page sends after new input is a new submission. */
  onInput(): void {
    this.stopped.clear();
  }

  stopAll(cause: Submission['cause'], isMeant: (write: ParkedWrite) => boolean = () => true): void {
    for (const write of [...this.writes].filter(isMeant)) write.stop(cause);
  }
}
