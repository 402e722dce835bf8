import { createHash } from 'node:crypto';
import { parseIfJson } from '../base/values.ts';
import type { ToolResult } from './model/api.ts';

/** Counts steps with the same calls and results. A new step resets the counts, so "back" after each item is no loop. */
export class RepeatDetector {
  private readonly seen = new Set<string>();
  private readonly countsSinceNewStep = new Map<string, number>();

  /** How many times this step has come with nothing new in between. */
  count(results: ToolResult[]): number {
    // A page that is loaded again differs only in its refs and handles.
    const parts = results.map(({ call, text, images }) => [
      call.name,
      parseIfJson(call.args),
      images.length > 0 ? images : text.replace(/\b[et]\d+\b/g, ''),
    ]);
    const mark = createHash('sha256').update(JSON.stringify(parts)).digest('base64');
    if (!this.seen.has(mark)) this.countsSinceNewStep.clear();
    this.seen.add(mark);
    const times = (this.countsSinceNewStep.get(mark) ?? 0) + 1;
    this.countsSinceNewStep.set(mark, times);
    return times;
  }
}
