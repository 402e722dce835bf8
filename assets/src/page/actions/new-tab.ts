// What Ctrl, or Cmd on macOS, would change about a click. With it, Chrome opens new tabs in the background.
import { closest, isFrame } from '../dom/tree.ts';

/** A link that opens a new tab, and does nothing that a modifier key would change. */
export function opensPlainTab(element: Element): boolean {
  const opensTab = element.matches('a[href^=http][target=_blank],a[href]:not([href*=":"],[href^="#"])[target=_blank]');
  return opensTab && !element.matches('[rel~=opener],[onclick],[download]');
}

/** `source` is a link or a form. One that asks for an opener would lose it. */
function goesToNewTab(source: Element, target: string | null): boolean {
  const name = target ?? document.querySelector('base[target]')?.getAttribute('target');
  return name === '_blank' && !source.matches('[rel~=opener],[download],[href^="javascript:" i],[method=dialog]');
}

/** Whether Chrome itself does the same for a click on `hit` with the modifier as without. */
export function ignoresModifier(hit: Element | null | undefined): boolean {
  if (!hit || isFrame(hit) || closest(hit, 'label,select,embed,object')) return false;
  const link = closest(hit, ':any-link');
  if (link) return goesToNewTab(link, link.getAttribute('target'));
  const button = closest(hit, 'button,input') as HTMLButtonElement | undefined;
  if (!button?.form || !/submit|image/.test(button.type)) return true;
  return goesToNewTab(button.form, button.getAttribute('formtarget') ?? button.form.getAttribute('target'));
}
