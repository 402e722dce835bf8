export interface Pacing {
  /** Asked after each look that was not the last. */
  hasTime(): boolean;
  pause(): Promise<unknown>;
}

/** Repeats `look` until `isDone` accepts what it gives or time is up. Returns what it gave last. */
export async function pollWith<Value>(
  { hasTime, pause }: Pacing,
  look: () => Value | Promise<Value>,
  isDone: (value: Value) => unknown,
): Promise<Value> {
  for (;;) {
    const value = await look();
    if (isDone(value) || !hasTime()) return value;
    await pause();
  }
}
