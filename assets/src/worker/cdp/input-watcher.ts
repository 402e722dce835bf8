// Runs in an isolated world of every document of an attached tab. It tells of each press and key, though not which key.
// It is sent as text, so it can use nothing from outside itself.

export const WATCHER_BINDING = 'tmwdInput';
/** Globals of that world. */
export const RESTORE_FOCUS = 'tmwdRestoreFocus';
export const EXPECT_KEYS = 'tmwdExpectKeys';
/** The release of this key goes just before an agent's key, to mark it. The page does not get it. */
export const MARKER_KEY = 'Unidentified';
export const MODIFIER_KEYS = /^(Shift|Control|Alt|AltGraph|Meta|Super|Hyper|Fn|CapsLock|NumLock|ScrollLock)$/;

export type InputReport =
  /** `at` is when the browser got it, and `stamp` is its `timeStamp`. */
  | { type: 'press' | 'key'; at: number; stamp: number; isMarked: boolean }
  /** `withheld`: an agent's key was cancelled. `in-use`: the page had input shortly before the watcher came. */
  | { type: 'release' | 'withheld' | 'in-use' };

export interface WatcherOptions {
  binding: string;
  restoreFocus: string;
  expectKeys: string;
  markerKey: string;
  /** The source of a pattern. */
  modifierKeys: string;
  /** For this long after the user has moved the focus, an agent's keys are cancelled. */
  withholdMs: number;
  /** A key that comes later than this after the user has entered a frame is their own. */
  overtakenMs: number;
}

export function watchInput(options: WatcherOptions): void {
  const world = globalThis as unknown as Record<string, ((payload: string) => void) | undefined>;
  const tell = (report: InputReport): void => world[options.binding]?.(JSON.stringify(report));
  if (navigator.userActivation.isActive) tell({ type: 'in-use' });
  if (Object.hasOwn(world, options.restoreFocus)) return;
  const modifierKeys = new RegExp(options.modifierKeys);
  let isNextKeyMarked = false;
  let isMarkedKeyDown = false;
  /** An agent's keys have been coming to this document. */
  let getsMarkers = false;
  let expectsKeysUntil = -Infinity;
  /** The user has pressed here while an agent typed in another frame, which may have got the next key's marker. */
  let mayMissMarker = false;
  let enteredAt = -Infinity;
  let hasWithheld = false;
  let focusMovedAt = -Infinity;
  let chosen: WeakRef<HTMLElement> | undefined;

  const tellInput = (type: 'press' | 'key', { timeStamp: stamp }: Event, isMarked: boolean): void =>
    tell({ type, at: Date.now() - (performance.now() - stamp), stamp, isMarked });
  const cancel = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const noteFocusMove = (): void => {
    focusMovedAt = performance.now();
    chosen = undefined;
  };
  /** A key that was on its way when the user moved the focus would land in their field. */
  const withhold = (event: Event): void => {
    if (!isMarkedKeyDown || event.timeStamp > focusMovedAt + options.withholdMs) return;
    cancel(event);
    if (!hasWithheld) tell({ type: 'withheld' });
    hasWithheld = true;
  };

  const handlers = {
    pointerdown(event: PointerEvent) {
      const isMarked = event.pointerType === 'mouse' && event.tangentialPressure !== 0;
      if (event.pointerType === 'mouse' && !isMarked) {
        noteFocusMove();
        enteredAt = performance.now();
        mayMissMarker = !getsMarkers && performance.now() < expectsKeysUntil;
      }
      if (event.pointerType) tellInput('press', event, isMarked);
    },
    pointerup: () => tell({ type: 'release' }),
    keydown(event: KeyboardEvent) {
      const isAgentsTab = event.key === 'Tab' && event.location !== 0;
      const isOvertaken = mayMissMarker && event.timeStamp < enteredAt + options.overtakenMs;
      isMarkedKeyDown = isNextKeyMarked || isAgentsTab || isOvertaken;
      isNextKeyMarked = mayMissMarker = hasWithheld = false;
      // Autofill sends key events that name no key.
      if ((event.keyCode || event.code) && !modifierKeys.test(event.key)) tellInput('key', event, isMarkedKeyDown);
      if (event.key === 'Tab' && !isMarkedKeyDown) noteFocusMove();
      withhold(event);
    },
    beforeinput: withhold,
    keyup(event: KeyboardEvent) {
      isMarkedKeyDown = false;
      if (event.key !== options.markerKey || event.code) return;
      isNextKeyMarked = getsMarkers = true;
      cancel(event);
    },
    focus(event: FocusEvent) {
      // The page's handlers of the press run first, and may be slow.
      if (event.target === window) enteredAt = performance.now();
    },
    blur(event: FocusEvent) {
      if (event.target === window) getsMarkers = false;
    },
    focusin(event: FocusEvent & { sourceCapabilities?: unknown }) {
      // A focus that a script gives has no source.
      if (event.sourceCapabilities) chosen ??= new WeakRef(event.composedPath()[0] as HTMLElement);
    },
  };
  const listener = (event: Event): unknown =>
    event.isTrusted && handlers[event.type as keyof typeof handlers](event as never);
  const listen = (): void => {
    for (const type of Object.keys(handlers)) addEventListener(type, listener, true);
  };
  listen();
  // `document.open`, with which editors fill their frames, removes every listener.
  new MutationObserver(listen).observe(document, { childList: true });

  world[options.expectKeys] = (ms) => {
    expectsKeysUntil = performance.now() + Number(ms);
    mayMissMarker &&= Number(ms) > 0;
  };
  world[options.restoreFocus] = () => {
    const field = chosen?.deref();
    if (performance.now() < focusMovedAt + options.withholdMs && field?.matches(':read-write'))
      field.focus({ preventScroll: true });
  };
}
