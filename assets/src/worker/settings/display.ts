// The popup's switches. Copied from storage at each start.

import { type Display, type Language, languageOf, parseDisplay } from '../../shared/display.ts';
import { browser } from '../platform/platform.ts';

let display = parseDisplay(undefined);

export const currentDisplay = (): Display => display;
export const currentLanguage = (): Language => languageOf(display, navigator.language);

/** Resolves when they have been read. */
export async function watchDisplay(onChange: () => void): Promise<void> {
  browser.storage.local.onChanged.addListener((changes) => {
    if (!changes.display) return;
    display = parseDisplay(changes.display.newValue);
    onChange();
  });
  display = parseDisplay((await browser.storage.local.get('display')).display);
}
