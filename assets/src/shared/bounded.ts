// Maps and sets that keep only their newest entries.

export function dropOldest<Key>(collection: Map<Key, unknown> | Set<Key>, max: number): void {
  for (const key of collection.keys()) {
    if (collection.size <= max) return;
    collection.delete(key);
  }
}

/** Makes the entry the newest, also if its key was there before. */
export function setNewest<Key, Value>(map: Map<Key, Value>, key: Key, value: Value, max: number): void {
  map.delete(key);
  dropOldest(map.set(key, value), max);
}
