// Lists that show what is chosen by a tick alone, with no ARIA state.

const TICK = /(^|[_-])(check|checkmark|tick)$/i;
const MAX_COMPARED = 30;

const tickingLists = new WeakSet<Element>();

/** Whether an icon marks its item as chosen. It is mere decoration unless the list has been seen to hide its like. */
export function isTick(icon: Element): boolean {
  const token = [...icon.classList].find((name) => TICK.test(name));
  const list = token && icon.closest('[role=listbox],[role=menu]');
  if (!list) return false;
  const alike: Element[] = Array.prototype.slice.call(list.getElementsByClassName(token), 0, MAX_COMPARED);
  const isHidden = (other: Element): boolean =>
    !other.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  if (alike.some(isHidden)) tickingLists.add(list);
  return tickingLists.has(list);
}
