// Chrome opens a page's popup in the background, where it takes none of the user's keys, only if Mod is down as the
// button is released. The page must not see that modifier, since it would take the click for another.

import { PAGE_TIMES } from '../../../shared/timing.ts';
import type { Frame } from '../../frames/frame.ts';
import { ignore } from '../../platform/async.ts';
import type { Release } from '../../platform/lease.ts';
import { isMac } from './keys.ts';

const KEY = 'tmwdModifier';

/** Runs in the page's own world, and is sent as text. Returns whether the modifier is hidden. */
function hideInPage(name: string, modifier: 'Control' | 'Meta', limitMs: number): boolean {
  const key = Symbol.for(name);
  const view = window as unknown as Record<symbol, (() => void) | undefined>;
  view[key]?.();
  const { prototype } = MouseEvent;
  const flag = modifier === 'Meta' ? 'metaKey' : 'ctrlKey';
  const native = Object.getOwnPropertyDescriptors(prototype);
  const hidden = {
    [flag]: {
      configurable: true,
      get(this: MouseEvent): boolean {
        return !this.isTrusted && !!native[flag].get?.call(this);
      },
    },
    getModifierState: {
      configurable: true,
      value(this: MouseEvent, asked: string): boolean {
        const isHidden = this.isTrusted && (asked === modifier || asked === 'Accel');
        return !isHidden && !!native.getModifierState.value?.call(this, asked);
      },
    },
  };
  // A page may read an event later.
  const hideInEvent = (event: Event): unknown => event.isTrusted && Object.defineProperties(event, hidden);
  const types = ['pointerup', 'mouseup', 'click'];
  // Unlike `setTimeout`, this takes none of the page's timer ids, which an action counts.
  const limit = AbortSignal.timeout(limitMs);
  const restore = (): void => {
    limit.onabort = null;
    delete view[key];
    for (const type of types) window.removeEventListener(type, hideInEvent, true);
    Object.defineProperties(prototype, { [flag]: native[flag], getModifierState: native.getModifierState });
  };
  Object.defineProperties(prototype, hidden);
  Object.defineProperty(view, key, { value: restore, configurable: true });
  limit.onabort = restore;
  for (const type of types) window.addEventListener(type, hideInEvent, true);
  return true;
}

/** Hides Mod in a frame's mouse events until the result is called. Gives nothing if the page does not let it. */
export async function hideModifier(frame: Frame): Promise<Release | undefined> {
  const { sessionId, contexts, context } = frame;
  // The debugger answers nothing while a navigation is pending.
  if (!contexts?.main || context.tab.pendingNavigation !== undefined) return undefined;
  const options = { contextId: contexts.main, silent: true };
  const args = JSON.stringify([KEY, isMac() ? 'Meta' : 'Control', PAGE_TIMES.armed]);
  const hiding = frame.send('Runtime.evaluate', { expression: `(${hideInPage})(...${args})`, ...options });
  const restore = (): void => {
    const expression = `window[Symbol.for('${KEY}')]?.()`;
    context.tab.attachment
      .session(sessionId)
      .send('Runtime.evaluate', { expression, ...options })
      .catch(ignore);
  };
  const answer = await hiding.catch(ignore);
  if (answer?.result.value === true) return restore;
  restore();
  return undefined;
}
