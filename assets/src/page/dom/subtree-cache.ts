// Keeps what was worked out from the markup in or around an element, until that markup changes.
import { changeCount, isUnchangedSince } from './mutations.ts';

export class SubtreeCache<Value> {
  private readonly entries = new WeakMap<Element, { at: number; scope: Node; value: Value }>();

  /** `scopeOf` gives the node that holds all that was read for a value. Without it, that is the element. */
  constructor(private readonly scopeOf?: (value: Value) => Node) {}

  /** `compute` may read neither style, nor a field's value, nor anything outside the scope. */
  get(element: Element, compute: (element: Element) => Value): Value {
    const at = changeCount();
    const entry = this.entries.get(element);
    if (entry && isUnchangedSince(entry.scope, entry.at)) return entry.value;
    const value = compute(element);
    const scope = this.scopeOf?.(value) ?? element;
    if (isUnchangedSince(scope, at)) this.entries.set(element, { at, scope, value });
    return value;
  }
}
