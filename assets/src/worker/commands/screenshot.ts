import type { Label, Viewport } from '../../page/actions/geometry.ts';
import type { Capture, Params } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import type { Box } from '../../shared/geometry.ts';
import { ACTION_TIMES } from '../../shared/timing.ts';
import { steady } from '../actions/aim.ts';
import { decode, draw, encode, MAX_SIDE } from '../format/picture.ts';
import { Frame } from '../frames/frame.ts';
import { discoverListeners } from '../frames/listeners.ts';
import { locateToRead } from '../frames/locate.ts';
import { onTab } from '../frames/on-tab.ts';
import type { TabContext } from '../frames/tab-context.ts';
import { inChild } from '../frames/traversal.ts';
import type { Handler } from '../tabs/handler.ts';
import { rememberShot } from '../tabs/screenshots.ts';

const MAX_TILES = 5;
/** Below this, text is no longer worth looking at. */
const MIN_SCALE = 0.5;
const MAX_SAVED_SIDE = 30_000;

async function labelsOf(frame: Frame, wholePage: boolean): Promise<Label[]> {
  await discoverListeners(frame);
  const own = await frame.call('labels', wholePage);
  const inner = own.map(async ({ frame: id }) => {
    const labels = id === undefined ? undefined : await inChild(frame, id, (child) => labelsOf(child, false));
    return id !== undefined && labels ? (frame.call('boxesThrough', id, labels) as Promise<Label[]>) : [];
  });
  return [...own.filter((label) => label.frame === undefined), ...(await Promise.all(inner)).flat()];
}

/** An element's box in the top document's viewport. */
async function boxOfTarget(context: TabContext, target: string): Promise<Box> {
  const { frame, id } = await locateToRead(context, target);
  let { box, label } = await frame.call('reveal', id);
  if (box.width < 1 || box.height < 1)
    throw new Failure(`${label} is hidden or has no size, so there is nothing to capture.`);
  for (let { within } = frame; within; { within } = within.parent) {
    await within.parent.call('painted');
    [box = box] = await within.parent.call('boxesThrough', within.id, [box]);
  }
  return box;
}

/** Captures an area that is given in the viewport's CSS pixels, and says where it lies in the bitmap. */
async function capture(
  context: TabContext,
  view: Viewport,
  area: Box,
  scale: number,
): Promise<{ bitmap: ImageBitmap; source: Box }> {
  const options = { format: 'png', optimizeForSpeed: true } as const;
  const inView =
    area.x >= 0 && area.y >= 0 && area.x + area.width <= view.width + 1 && area.y + area.height <= view.height + 1;
  if (inView) {
    // A clip would make Chrome resize the page for a moment, so the cropping is done here.
    const bitmap = await decode((await context.send('Page.captureScreenshot', options)).data);
    const ratio = bitmap.width / view.width;
    return {
      bitmap,
      source: { x: area.x * ratio, y: area.y * ratio, width: area.width * ratio, height: area.height * ratio },
    };
  }
  // A clip is in device-independent pixels, which differ from CSS pixels by the browser's zoom.
  const { zoom = 1 } = (await context.send('Page.getLayoutMetrics')).cssVisualViewport;
  const clip = {
    x: (area.x + view.x) * zoom,
    y: (area.y + view.y) * zoom,
    width: area.width * zoom,
    height: area.height * zoom,
    scale: scale / view.pixelRatio,
  };
  const { data } = await context.send(
    'Page.captureScreenshot',
    { ...options, clip, captureBeyondViewport: true },
    { limitMs: ACTION_TIMES.capture },
  );
  const bitmap = await decode(data);
  return { bitmap, source: { x: 0, y: 0, width: bitmap.width, height: bitmap.height } };
}

/** How many picture pixels a CSS pixel gets, and how much of the area's height fits. */
function plan(
  { width, height }: Box,
  { pixelRatio }: Viewport,
  inline: boolean,
  tiled: boolean,
): { scale: number; height: number } {
  const maxHeight = inline ? MAX_SIDE * (tiled ? MAX_TILES : 1) : MAX_SAVED_SIDE;
  const widest = Math.min(inline && tiled ? 1 : pixelRatio, (inline ? MAX_SIDE : MAX_SAVED_SIDE / 4) / width);
  const scale = Math.min(widest, Math.max(maxHeight / height, MIN_SCALE));
  return { scale, height: Math.min(height, maxHeight / scale) };
}

async function picture(
  context: TabContext,
  { target, fullPage = false, labels, format, inline }: Params<'screenshot'>,
): Promise<Capture> {
  const top = new Frame(context);
  await steady(top);
  const box = target ? await boxOfTarget(context, target) : undefined;
  const view = await top.call('viewport');
  const page = { x: -view.x, y: -view.y, width: view.pageWidth, height: Math.max(view.pageHeight, view.height) };
  const wanted = box ?? (fullPage ? page : { ...view, x: 0, y: 0 });
  const { scale, height } = plan(wanted, view, inline, wanted.height > Math.max(view.height, MAX_SIDE));
  const area = { ...wanted, height };
  const marks = labels ? await labelsOf(top, fullPage) : [];
  const { bitmap, source } = await capture(context, view, area, scale);

  const zoom = (area.width * scale) / source.width;
  const totalHeight = Math.round(area.height * scale);
  const tileHeight = inline ? MAX_SIDE : totalHeight;
  const canvases = Array.from({ length: Math.max(1, Math.ceil(totalHeight / tileHeight)) }, (_, tile) => {
    const offset = tile * tileHeight;
    const placed = marks.map((mark) => ({
      ...mark,
      x: (mark.x - area.x) * scale,
      y: (mark.y - area.y) * scale - offset,
      width: mark.width * scale,
      height: mark.height * scale,
    }));
    return draw(
      bitmap,
      { ...source, y: source.y + offset / zoom, height: Math.min(tileHeight, totalHeight - offset) / zoom },
      zoom,
      placed,
    );
  });
  bitmap.close();
  const origin = { x: view.x + area.x, y: view.y + area.y };
  rememberShot(context.call.caller.session, context.tab.id, {
    key: top.key,
    scale,
    origin,
    scroll: { x: view.x, y: view.y },
    width: Math.round(area.width * scale),
    height: totalHeight,
  });

  const notes =
    canvases.length > 1 ? [`in ${canvases.length} tiles from the top down; for a click, y counts on through them`] : [];
  if (height < wanted.height) {
    notes.push(
      `only the top ${Math.round(height)} of ${Math.round(wanted.height)} px fit; ${inline ? 'saveTo takes more' : 'format=pdf takes all'}`,
    );
  }
  return { tab: await context.info(), ...(await encode(canvases, `image/${format}`, inline)), notes };
}

export const screenshot: Handler<'screenshot'> = (params, call) =>
  onTab(call, params, { access: 'read' }, async (context) => {
    if (params.format !== 'pdf') return picture(context, params);
    const { data } = await context.send('Page.printToPDF', { printBackground: true }, { limitMs: Infinity });
    return {
      tab: await context.info(),
      mimeType: 'application/pdf',
      parts: [{ base64: data, width: 0, height: 0 }],
      notes: [],
    };
  });
