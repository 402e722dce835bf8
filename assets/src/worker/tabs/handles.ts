// Short names for tabs: `t3`. They survive a restart.
import { Counter, SessionMap, wrap } from '../platform/store.ts';

export const handleCounter = new Counter('lastHandle');
const handles = new SessionMap<number, string>('handles');

export function handleOf(tabId: number): string {
  const known = handles.get(tabId);
  if (known) return known;
  const handle = `t${wrap(handleCounter.next())}`;
  handles.set(tabId, handle);
  return handle;
}

export function tabIdOf(handle: string): number | undefined {
  return [...handles].find(([, known]) => known === handle)?.[0];
}

export function dropHandle(tabId: number): void {
  handles.delete(tabId);
}

export function moveHandle(from: number, to: number): void {
  const handle = handles.get(from);
  if (handle) handles.set(to, handle).delete(from);
}
