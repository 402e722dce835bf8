// Lets a new reading share the objects of the one before, and with them whatever was worked out from those.

const isPlain = (value: unknown): value is Record<string, unknown> => value?.constructor === Object;

/** Arrays and plain objects are compared by content, and anything else, such as an element, by identity. */
function isEqual(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other)) {
    for (let at = 0; at < one.length; at++) if (!isEqual(one[at], other[at])) return false;
    return one.length === other.length;
  }
  if (!isPlain(one) || !isPlain(other)) return false;
  for (const key in one) if (!isEqual(one[key], other[key])) return false;
  for (const key in other) if (!(key in one)) return false;
  return true;
}

/** `after`, with the items of `before` as far as both start alike and end alike. */
export function withUnchanged<Item>(before: Item[], after: Item[]): Item[] {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && isEqual(before[start], after[start])) start++;
  while (start + end < most && isEqual(before.at(-1 - end), after.at(-1 - end))) end++;
  return before.slice(0, start).concat(after.slice(start, after.length - end), before.slice(before.length - end));
}
