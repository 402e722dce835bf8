// What Ctrl, or Cmd on macOS, would change about a click. With it, Chrome opens new tabs in the background.
import { closest, isFrame, queryAll, shadowOf } from '../dom/tree.ts';

/** A link that opens a new tab, and does nothing that a modifier key would change. */
export function opensPlainTab(element: Element): boolean {
  const opensTab = element.matches('a[href^=http][target=_blank],a[href]:not([href*=":"],[href^="#"])[target=_blank]');
  return opensTab && !element.matches('[rel~=opener],[onclick],[download]');
}

/** A link that asks for an opener would lose it. */
function goesToNewTab(link: Element): boolean {
  const name = link.getAttribute('target') ?? document.querySelector('base[target]')?.getAttribute('target');
  return name === '_blank' && !link.matches('[rel~=opener],[download],[href^="javascript:" i]');
}

/** Whether Chrome itself does the same for a click on `hit` with the modifier as without. */
export function ignoresModifier(hit: Element | null | undefined): boolean {
  if (!hit || isFrame(hit) || closest(hit, 'label,select,embed,object')) return false;
  // Text in a slot is hit as its host, though the click goes to what is around the slot.
  if (shadowOf(hit) && queryAll('a,label,form', hit).length > 0) return false;
  // A handler may give an anchor its address, or a form another target.
  const link = closest(hit, 'a,area');
  if (link) return goesToNewTab(link);
  const button = closest(hit, 'button,input') as HTMLButtonElement | undefined;
  return !button?.form || !/submit|image/.test(button.type);
}
