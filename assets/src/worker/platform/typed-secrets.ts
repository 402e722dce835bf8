// The values that were typed from secrets.json. Session storage is memory, so they outlast the worker and reach no disk.

import { setTypedSecrets } from '../../shared/typed-secrets.ts';
import { TYPED_SECRETS_KEY } from './carry-over.ts';
import { SessionMap } from './store.ts';

/** A one-time code is new each time, and must not push out another secret's values. */
const MAX_VALUES_EACH = 20;

class TypedSecrets extends SessionMap<string, string[]> {
  override async load(): Promise<void> {
    await super.load();
    this.apply();
  }

  /** Masks the value in every reply from now on. */
  remember(name: string, value: string): void {
    const others = (this.get(name) ?? []).filter((known) => known !== value);
    this.set(name, [...others, value].slice(-MAX_VALUES_EACH));
    this.apply();
  }

  private apply(): void {
    setTypedSecrets([...this.values()].flat());
  }
}

export const typedSecrets = new TypedSecrets(TYPED_SECRETS_KEY);
