// Keeps what was worked out from the markup inside an element, until that markup changes.
import { changeCount, isUnchangedSince } from './mutations.ts';

export class SubtreeCache<Value> {
  private readonly entries = new WeakMap<Element, { at: number; value: Value }>();

  /** `compute` may read neither style, nor a field's value, nor anything outside the element. */
  get(element: Element, compute: (element: Element) => Value): Value {
    const at = changeCount();
    const entry = this.entries.get(element);
    if (entry && isUnchangedSince(element, entry.at)) return entry.value;
    const value = compute(element);
    if (isUnchangedSince(element, at)) this.entries.set(element, { at, value });
    return value;
  }
}
