export class Listeners<Value = void> {
  private readonly listeners = new Set<(value: Value) => unknown>();

  /** Returns the function that removes the listener. */
  add(listener: (value: Value) => unknown): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  emit(value: Value): void {
    // One listener may add or remove another.
    for (const listener of [...this.listeners]) if (this.listeners.has(listener)) listener(value);
  }
}
