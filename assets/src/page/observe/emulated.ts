// How a page takes the conditions that are emulated for it.

import { root } from '../dom/overflow.ts';
import { painted } from '../dom/scheduling.ts';

export interface Conditions {
  layoutWidth: number;
  pageWidth: number;
  hasServiceWorker: boolean;
}

export async function conditions(): Promise<Conditions> {
  await painted();
  const { clientWidth, scrollWidth } = root();
  // A sandboxed document may not ask, and an insecure one has nothing to ask.
  const hasServiceWorker = origin !== 'null' && !!navigator.serviceWorker?.controller;
  return { layoutWidth: clientWidth, pageWidth: scrollWidth, hasServiceWorker };
}
