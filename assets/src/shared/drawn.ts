// Whether a page is mostly canvas, which has no text to read.

const MOST = 0.4;

/** In square pixels: a document's window, and what canvases fill of it. */
export interface Drawn {
  canvas: number;
  window: number;
}

export const withFrames = (own: Drawn, frames: (Drawn | undefined)[]): Drawn => ({
  ...own,
  canvas: frames.reduce((sum, frame) => sum + (frame?.canvas ?? 0), own.canvas),
});

export const drawnCaveats = (drawn: Drawn | undefined): string[] =>
  drawn && drawn.canvas > MOST * drawn.window
    ? [
        'this page is mostly a canvas: browser_screenshot shows it; after a click or a drag in it, browser_clipboard copies or pastes',
      ]
    : [];
