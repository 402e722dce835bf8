// What a page knows of its own speed. Times are in ms, and addresses are masked by the worker.

/** Where a long run of script was entered, as the Long Animation Frames API tells it. */
export interface SlowScript {
  ms: number;
  /** Since the page began to load. */
  at: number;
  /** Such as `BUTTON#save.onclick` or `TimerHandler:setTimeout`. */
  invoker: string;
  functionName: string;
  url: string;
  /** The index of the function in its script, or -1. */
  offset: number;
}

export interface Vitals {
  firstByte?: number;
  load?: number;
  lcp?: { ms: number; element?: string };
  /** The element is the one that moved in the largest shift. */
  cls: { score: number; element?: string };
  inp?: { ms: number; type: string; element?: string };
  /** The page was hidden while it loaded, and Chrome times no paint then. */
  wasHidden: boolean;
  longTasks: { count: number; ms: number };
  slowScripts: SlowScript[];
  requests: { url: string; ms: number }[];
}

export interface Shift {
  startTime: number;
  value: number;
}

const SHIFT_GAP = 1000;
const SHIFT_WINDOW = 5000;

/** Cumulative Layout Shift: the largest sum of shifts that are under 1 s apart and within 5 s. */
export function worstShifts<One extends Shift>(shifts: One[]): One[] {
  const bursts: One[][] = [];
  for (const shift of shifts) {
    const burst = bursts.at(-1) ?? [];
    const [first = -Infinity, last = -Infinity] = [burst[0]?.startTime, burst.at(-1)?.startTime];
    if (shift.startTime - last < SHIFT_GAP && shift.startTime - first < SHIFT_WINDOW) burst.push(shift);
    else bursts.push([shift]);
  }
  return bursts.sort((a, b) => scoreOf(b) - scoreOf(a))[0] ?? [];
}

export const scoreOf = (shifts: Shift[]): number => shifts.reduce((sum, { value }) => sum + value, 0);

/** The limits of "good" and of "needs improvement" in the Core Web Vitals. */
const LIMITS = { LCP: [2500, 4000], CLS: [0.1, 0.25], INP: [200, 500] } as const;

export function ratingOf(vital: keyof typeof LIMITS, value: number): string {
  const [good, fair] = LIMITS[vital];
  return value <= good ? 'good' : value <= fair ? 'needs improvement' : 'poor';
}

export interface PerformanceReport extends Omit<Vitals, 'slowScripts'> {
  /** `place` is in the source if a map leads there. */
  slowScripts: { ms: number; invoker: string; place: string }[];
}
