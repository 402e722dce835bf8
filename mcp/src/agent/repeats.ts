import { createHash } from 'node:crypto';
import { unpack } from '../base/values.ts';
import type { CallResult } from './model/dialect.ts';

/** Counts steps that did and saw the same. Anything new starts the count again, so "back" after each item is no loop. */
export class Repeats {
  private readonly seen = new Set<string>();
  private readonly sinceNews = new Map<string, number>();

  /** How many times this step has come with nothing new in between. */
  count(results: CallResult[]): number {
    // A page that is loaded again differs only in its refs and handles.
    const parts = results.map(({ call, text, images }) => [
      call.name,
      unpack(call.args),
      images.length > 0 ? images : text.replace(/\b[et]\d+\b/g, ''),
    ]);
    const mark = createHash('sha256').update(JSON.stringify(parts)).digest('base64');
    if (!this.seen.has(mark)) this.sinceNews.clear();
    this.seen.add(mark);
    const times = (this.sinceNews.get(mark) ?? 0) + 1;
    this.sinceNews.set(mark, times);
    return times;
  }
}
