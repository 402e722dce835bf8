// Chrome reports success for input that it dropped, so only the page's own events count as proof that it arrived.

/** The events that prove each kind of input. */
export const PROOF = {
  press: ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'],
  move: ['pointermove', 'mousemove'],
  release: ['pointerup', 'mouseup'],
  keys: ['keydown', 'beforeinput'],
  value: ['beforeinput', 'input', 'paste'],
  drop: ['drop'],
  wheel: ['wheel'],
};

export type InputKind = keyof typeof PROOF;

/**
 * The page script calls this debugger binding with an event's type, before the page's handlers run. It reaches the
 * worker even if a handler then opens a dialog, leaves the page or crashes it.
 */
export const ARRIVAL_BINDING = 'tmwdArrived';

/** The `tangentialPressure` of an agent's press. A real mouse has none. */
export const PRESS_MARK = 2 ** -20;

/** Opens the error of a call that the user's own click or key has stopped. */
export const TOOK_OVER = 'The user took over';
