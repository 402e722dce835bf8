// The one rule for how long an action waits for its effects.
import { WAIT_TIMES } from './timing.ts';

/**
 * What the page shows that it did not before the action. A control that turned off (`disabled`) and a "Saving…" or a
 * spinner (`busy`) are only the start of a result.
 */
export type PageChange = 'none' | 'disabled' | 'busy' | 'result';

export interface PageSignals {
  change: PageChange;
  /** The DOM or an animation is still moving. */
  moving: boolean;
  /** A text has been growing piece by piece, as a streamed answer does. */
  growing: boolean;
  /** The page's scripts leave its thread no rest, as in a render that is cut into slices. */
  computing: boolean;
  /** The page has set a timer since the action began. */
  deferred: boolean;
}

/**
 * `pending` awaits a response, and `streaming` is getting data. A WebSocket or an event stream is `unanswered` until
 * something comes over it, and `messaged` after that has paused.
 */
export type NetworkSignal = 'pending' | 'streaming' | 'unanswered' | 'messaged';

/** What an action is expected to bring. `nothing` is for one whose effect has been read back already. */
export type Expectation = keyof typeof WAIT_TIMES.patience;

export interface Signals extends PageSignals {
  expects: Expectation;
  network: NetworkSignal[];
  /** A response came so lately that the page may not have shown it. */
  justAnswered: boolean;
  /** How long after the action the last response to its input came; 0 if none has. */
  answeredMs: number;
  /** How long the page has been moving without a rest. */
  movingMs: number;
}

/** What a reply says is still going on. */
export type Ongoing = 'network' | 'page';

/** `ms` is the longest wait before the next look. */
export type Verdict = { state: 'wait'; ms: number } | { state: 'done' } | { state: 'still-going'; ongoing: Ongoing[] };

interface Reason {
  applies(signals: Signals): boolean;
  /** How long after the action it is worth waiting for. */
  limitMs(signals: Signals, elapsedMs: number): number;
  /** Absent where running out of time only means that nothing came. */
  ongoing?: Ongoing;
  /** When to look again. Absent where a change to the DOM ends the wait. */
  recheckMs?: number;
}

const showsNothing = ({ change }: Signals): boolean => change === 'none' || change === 'disabled';
const has = (signal: NetworkSignal) => (signals: Signals) => signals.network.includes(signal);
const requestLimit = ({ change }: Signals): number =>
  change === 'result' ? WAIT_TIMES.requestAfterResult : WAIT_TIMES.request;

const { recheck } = WAIT_TIMES;

/** A new kind of wait is a signal above and a row here. */
const REASONS: Reason[] = [
  { applies: showsNothing, limitMs: ({ expects }) => WAIT_TIMES.patience[expects] },
  {
    applies: (signals) => showsNothing(signals) && signals.deferred && signals.expects !== 'nothing',
    limitMs: ({ answeredMs }) => Math.max(WAIT_TIMES.debounce, answeredMs + WAIT_TIMES.patience.effect),
  },
  { applies: ({ justAnswered }) => justAnswered, limitMs: () => WAIT_TIMES.request, recheckMs: 0 },
  {
    applies: ({ moving }) => moving,
    limitMs: ({ movingMs }, elapsedMs) => Math.min(elapsedMs - movingMs + WAIT_TIMES.movement, WAIT_TIMES.longest),
    ongoing: 'page',
    recheckMs: 0,
  },
  { applies: ({ change }) => change === 'busy', limitMs: () => WAIT_TIMES.busy, ongoing: 'page' },
  { applies: ({ computing }) => computing, limitMs: () => WAIT_TIMES.busy, ongoing: 'page', recheckMs: recheck },
  { applies: ({ growing }) => growing, limitMs: () => WAIT_TIMES.request, ongoing: 'page', recheckMs: recheck },
  { applies: has('pending'), limitMs: requestLimit, ongoing: 'network', recheckMs: recheck },
  { applies: has('streaming'), limitMs: () => WAIT_TIMES.request, ongoing: 'network', recheckMs: recheck },
  {
    applies: (signals) => has('unanswered')(signals) || (has('messaged')(signals) && showsNothing(signals)),
    // Many messages get no answer, so one is awaited only when there is no other sign.
    limitMs: (signals) => (showsNothing(signals) && signals.expects !== 'nothing' ? WAIT_TIMES.requestAfterResult : 0),
    ongoing: 'network',
    recheckMs: recheck,
  },
];

/** Waits for as long as any reason has time left, and then names those that still hold. */
export function decide(signals: Signals, elapsedMs: number): Verdict {
  const reasons = REASONS.filter(({ applies }) => applies(signals));
  const waits = reasons.flatMap(({ limitMs, recheckMs = Infinity }) => {
    const leftMs = limitMs(signals, elapsedMs) - elapsedMs;
    return leftMs > 0 ? [Math.min(leftMs, recheckMs)] : [];
  });
  if (waits.length > 0) return { state: 'wait', ms: Math.min(...waits) };
  const ongoing = [...new Set(reasons.flatMap(({ ongoing }) => ongoing ?? []))];
  return ongoing.length > 0 ? { state: 'still-going', ongoing } : { state: 'done' };
}
