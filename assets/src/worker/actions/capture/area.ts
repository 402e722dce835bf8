// Captures one area of a page, and lists the controls that show in it.
import type { Label, Viewport } from '../../../page/actions/capture/geometry.ts';
import type { Box } from '../../../shared/geometry.ts';
import { ACTION_TIMES } from '../../../shared/timing.ts';
import { decode } from '../../format/picture.ts';
import type { Frame } from '../../frames/frame.ts';
import { discoverListeners } from '../../frames/listeners.ts';
import type { TabContext } from '../../frames/tab-context.ts';
import { inChild } from '../../frames/traversal.ts';

/** `source` is where the area lies in the bitmap. */
export interface Captured {
  bitmap: ImageBitmap;
  source: Box;
}

export interface ScreenView extends Viewport {
  /** The part of the viewport that is on screen. On a phone, that of a page which overflows is wider. */
  screen: Box;
  /** How much a phone has shrunk or enlarged the page. */
  pageScale: number;
  /** The browser's own zoom. */
  zoom: number;
}

export async function screenView(top: Frame): Promise<ScreenView> {
  const [view, metrics] = await Promise.all([top.call('viewport'), top.context.send('Page.getLayoutMetrics')]);
  const {
    offsetX: x,
    offsetY: y,
    clientWidth: width,
    clientHeight: height,
    scale,
    zoom = 1,
  } = metrics.cssVisualViewport;
  // Both are without scrollbars, which a picture shows.
  const isWhole = metrics.cssLayoutViewport.clientWidth - width < 1;
  const screen = isWhole ? { x: 0, y: 0, width: view.width, height: view.height } : { x, y, width, height };
  return { ...view, screen, pageScale: scale, zoom };
}

/** Carries a box from a frame's viewport to the top document's. */
export async function inTopViewport(frame: Frame, box: Box): Promise<Box> {
  let carried = box;
  for (let { within } = frame; within; { within } = within.parent) {
    await within.parent.call('painted');
    [carried = box] = await within.parent.call('boxesThrough', within.id, [carried]);
  }
  return carried;
}

export async function labelsOf(frame: Frame, wholePage: boolean): Promise<Label[]> {
  await discoverListeners(frame);
  const own = await frame.call('labels', wholePage);
  const inner = own.map(async ({ frame: id }) => {
    const labels = id === undefined ? undefined : await inChild(frame, id, (child) => labelsOf(child, false));
    return id !== undefined && labels ? (frame.call('boxesThrough', id, labels) as Promise<Label[]>) : [];
  });
  return [...own.filter((label) => label.frame === undefined), ...(await Promise.all(inner)).flat()];
}

const OPTIONS = { format: 'png', optimizeForSpeed: true } as const;

/** Captures an area that is given in the viewport's CSS pixels. */
export async function capture(context: TabContext, view: ScreenView, area: Box, scale: number): Promise<Captured> {
  const { screen } = view;
  const [x, y] = [area.x - screen.x, area.y - screen.y];
  const inView = x >= 0 && y >= 0 && x + area.width <= screen.width + 1 && y + area.height <= screen.height + 1;
  if (inView) {
    // A clip would make Chrome resize the page for a moment, so the cropping is done here.
    const { data } = await context.send('Page.captureScreenshot', OPTIONS);
    const bitmap = await decode(data);
    const ratio = bitmap.width / screen.width;
    return {
      bitmap,
      source: { x: x * ratio, y: y * ratio, width: area.width * ratio, height: area.height * ratio },
    };
  }
  // A clip is in device-independent pixels, which differ from CSS pixels by the browser's zoom.
  const { zoom } = view;
  const clip = {
    x: (area.x + view.x) * zoom,
    y: (area.y + view.y) * zoom,
    width: area.width * zoom,
    height: area.height * zoom,
    scale: scale / view.pixelRatio,
  };
  const { data } = await context.send(
    'Page.captureScreenshot',
    { ...OPTIONS, clip, captureBeyondViewport: true },
    { limitMs: ACTION_TIMES.capture },
  );
  const bitmap = await decode(data);
  return { bitmap, source: { x: 0, y: 0, width: bitmap.width, height: bitmap.height } };
}
