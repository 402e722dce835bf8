// Timers and animation frames of the page script.

let ownTimers = 0;

export function sleep(ms: number): Promise<void> {
  ownTimers++;
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** How many timers the page has set so far. All worlds of a document draw their timer ids from one counter. */
export const pageTimers = (): number => Number(setTimeout(() => {})) - ++ownTimers;

/** Chrome gives no animation frames to a cross-site frame that is out of view, hence the timer. */
export function nextFrame(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => resolve());
    void sleep(100).then(resolve);
  });
}

/** Resolves once what is pending now has been painted, and so can be hit. */
export async function painted(): Promise<void> {
  await nextFrame();
  await nextFrame();
}
