// Chrome stops the worker at will, so whatever must outlast it is kept in the extension's storage.

import { once } from './async.ts';
import { carriedOver } from './carry-over.ts';
import { Listeners } from './listeners.ts';
import { browser, clock } from './platform.ts';

const stores: { load(): Promise<void> }[] = [];

/** Resolves when every store has been read. Nothing may touch one before. */
export const storesLoaded = once(() => Promise.all(stores.map((store) => store.load())));

/** A map that survives the worker's restart, and in the area `local` the browser's too. Call `save` after changing one of its values in place. */
export class SessionMap<Key, Value> extends Map<Key, Value> {
  /** Told soon after each change. */
  readonly onChange = new Listeners();
  private saving = false;

  constructor(
    private readonly name: string,
    private readonly area: 'session' | 'local' = 'session',
    private readonly saveDelayMs = 0,
  ) {
    super();
    stores.push(this);
  }

  async load(): Promise<void> {
    await carriedOver();
    const { [this.name]: entries = [] } = await browser.storage[this.area].get(this.name);
    for (const [key, value] of entries as [Key, Value][]) super.set(key, value);
  }

  override set(key: Key, value: Value): this {
    this.save();
    return super.set(key, value);
  }

  override delete(key: Key): boolean {
    if (this.has(key)) this.save();
    return super.delete(key);
  }

  save(): void {
    if (this.saving) return;
    this.saving = true;
    clock.setTimeout(() => {
      this.saving = false;
      void browser.storage[this.area].set({ [this.name]: [...this] });
      this.onChange.emit();
    }, this.saveDelayMs);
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
    stores.push(this);
  }

  async load(): Promise<void> {
    const { [this.name]: last = 0 } = await browser.storage.local.get(this.name);
    this.last = this.savedValue = last as number;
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
