// Chrome stops the worker at will, so whatever must outlast it is kept in the extension's storage.

import { carriedOver } from './carry-over.ts';
import { browser, clock } from './platform.ts';

const loading: Promise<void>[] = [];

/** Resolves when every store has been read. Nothing may touch one before. */
export const storesLoaded = (): Promise<unknown> => Promise.all(loading);

/** A map that lasts until the browser closes, unless its area is `local`. Call `save` after changing one of its values in place. */
export class SessionMap<Key, Value> extends Map<Key, Value> {
  private saving = false;
  private readonly watchers = new Set<() => void>();

  constructor(
    private readonly name: string,
    private readonly area: 'session' | 'local' = 'session',
  ) {
    super();
    const read = async (): Promise<void> => {
      await carriedOver;
      const { [name]: entries = [] } = await browser.storage[area].get(name);
      for (const [key, value] of entries as [Key, Value][]) super.set(key, value);
    };
    loading.push(read());
  }

  override set(key: Key, value: Value): this {
    this.save();
    return super.set(key, value);
  }

  override delete(key: Key): boolean {
    this.save();
    return super.delete(key);
  }

  /** Calls `watcher` soon after each change. Returns the way to stop. */
  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  save(): void {
    if (this.saving) return;
    this.saving = true;
    clock.setTimeout(() => {
      this.saving = false;
      void browser.storage[this.area].set({ [this.name]: [...this] });
      for (const watcher of this.watchers) watcher();
    });
  }
}

/** Refs and handles wrap after this. */
export const MAX_NUMBER = 999_999;

/** Counts on across browser restarts, so that an old number never names something new. */
export class Counter {
  last = 0;
  private saved: Promise<void> = Promise.resolve();
  private savedValue = 0;

  constructor(private readonly name: string) {
    const read = async (): Promise<void> => {
      const { [name]: last = 0 } = await browser.storage.local.get(name);
      this.last = this.savedValue = last as number;
    };
    loading.push(read());
  }

  next(): number {
    return ++this.last;
  }

  /** Must have resolved before a number that was taken leaves the browser. */
  flush(): Promise<void> {
    if (this.savedValue !== this.last) this.saved = browser.storage.local.set({ [this.name]: this.last });
    this.savedValue = this.last;
    return this.saved;
  }
}

export const wrap = (serial: number): number => ((serial - 1) % MAX_NUMBER) + 1;
