// Chrome lets no extension debug a tab that shows another extension's frame, such as a password manager's menu.

import { TAB_TIMES } from '../../shared/timing.ts';
import { browser } from '../platform/platform.ts';

/** Runs in the page. */
function blankForeignFrames(ownId: string, refocusMs: number): string[] {
  const blanked: string[] = [];
  const roots: ParentNode[] = [document];
  for (const root of roots) {
    for (const element of root.querySelectorAll('*')) {
      const shadow = element instanceof HTMLElement && chrome.dom.openOrClosedShadowRoot(element);
      if (shadow) roots.push(shadow);
      if (!(element instanceof HTMLIFrameElement) || element.hasAttribute('srcdoc')) continue;
      const id = /^chrome-extension:\/\/([^/]+)/.exec(element.src)?.[1];
      if (!id || id === ownId) continue;
      element.srcdoc = '';
      // A load that has begun may still win. Putting the element in again ends its frame, and that load with it.
      element.parentNode?.insertBefore(element, element.nextSibling);
      element.style.setProperty('display', 'none', 'important');
      blanked.push(id);
    }
  }
  if (blanked.length === 0) return blanked;
  // Attaching fires `focus` on the field again, at which a password manager would bring its frame back.
  const focused = document.activeElement;
  const swallow = (event: Event): unknown => event.target === focused && event.stopImmediatePropagation();
  const signal = AbortSignal.timeout(refocusMs);
  for (const type of ['focus', 'focusin']) addEventListener(type, swallow, { capture: true, signal });
  return blanked;
}

/** Returns the ids of the extensions whose frames it emptied. */
export async function clearForeignFrames(tabId: number): Promise<string[]> {
  const results = await browser.scripting.executeScript({
    target: { tabId, allFrames: true },
    injectImmediately: true,
    func: blankForeignFrames,
    args: [browser.runtime.id, TAB_TIMES.refocus],
  });
  return results.flatMap(({ result }) => result ?? []);
}
