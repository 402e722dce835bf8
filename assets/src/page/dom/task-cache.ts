// Keeps answers until the running task ends. No script of the page runs before then, so they stay true.

export class TaskCache<Key, Value> {
  private readonly values = new Map<Key, Value>();

  constructor(private readonly compute: (key: Key) => Value) {}

  get(key: Key): Value {
    let value = this.values.get(key);
    if (value !== undefined) return value;
    value = this.compute(key);
    if (this.values.size === 0) queueMicrotask(() => this.values.clear());
    this.values.set(key, value);
    return value;
  }
}
