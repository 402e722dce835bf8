// What a tab's logs say besides their entries: each page load, and each time in which nothing was recorded.
import type { LogMark } from '../../../shared/logs.ts';
import { maskUrl } from '../../../shared/secrets.ts';
import { shorten } from '../../../shared/text.ts';
import { clock } from '../../platform/platform.ts';
import { BLOCKED_URL, isBlocked } from '../../settings/rules.ts';

const MAX_MARKS = 100;

export type LogKind = 'console' | 'network';

let lastSerial = 0;

/** Numbers everything that is logged, so that a reader can ask for what is new. */
export const nextSerial = (): number => ++lastSerial;

/** Chrome keeps the console of the page that is open, and replays it to the next debugger. */
const MISSING: Record<LogKind, string> = {
  console: 'only what the page that is open now logged was kept',
  network: 'requests and messages of that time are missing',
};

type Mark = { at: number; serial: number } & ({ url: string } | { gapFrom: number | undefined });

function word(mark: Mark, kind: LogKind): string {
  if ('url' in mark) return `page load ${isBlocked(mark.url) ? BLOCKED_URL : shorten(maskUrl(mark.url), 120)}`;
  const seconds = Math.max(1, Math.round((mark.at - (mark.gapFrom ?? 0)) / 1000));
  return `not recording ${mark.gapFrom === undefined ? 'before this' : `for ${seconds} s`}: ${MISSING[kind]}`;
}

export class LogMarks {
  private marks: Mark[] = [];
  private stoppedAt?: number;

  private add(mark: Mark): void {
    this.marks = [...this.marks.slice(1 - MAX_MARKS), mark];
  }

  /** `at` is when its document was asked for. */
  onPageLoad(url: string, at: number): void {
    if (url !== 'about:blank') this.add({ url, at, serial: nextSerial() });
  }

  /** A blank tab has no past to miss. */
  onRecording(isBlank: boolean): void {
    if (!isBlank || this.stoppedAt !== undefined)
      this.add({ gapFrom: this.stoppedAt, at: clock.now(), serial: nextSerial() });
  }

  onStopped(): void {
    this.stoppedAt = clock.now();
  }

  /** For entries that were thrown away. */
  restart(): void {
    this.marks = [];
    this.stoppedAt = undefined;
    this.onRecording(false);
  }

  read(kind: LogKind, after: number): LogMark[] {
    return this.marks.filter(({ serial }) => serial > after).map((mark) => ({ mark: word(mark, kind), at: mark.at }));
  }
}
