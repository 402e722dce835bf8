// Lists that show what is chosen by a checkmark alone, with no ARIA state.

const CHECKMARK = /(^|[_-])(check|checkmark|tick)$/i;
const MAX_COMPARED = 30;

const listsWithCheckmarks = new WeakSet<Element>();

/** Whether an icon marks its item as chosen. It is only decoration unless the list hides it on some item. */
export function isCheckmark(icon: Element): boolean {
  const token = [...icon.classList].find((name) => CHECKMARK.test(name));
  const list = token && icon.closest('[role=listbox],[role=menu]');
  if (!list) return false;
  const alike: Element[] = Array.prototype.slice.call(list.getElementsByClassName(token), 0, MAX_COMPARED);
  const isHidden = (other: Element): boolean =>
    !other.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  if (alike.some(isHidden)) listsWithCheckmarks.add(list);
  return listsWithCheckmarks.has(list);
}
