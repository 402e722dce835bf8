// `browser_screenshot`: chooses the area and the scale, and cuts the picture into tiles that fit a reply.

import type { Label } from '../../page/actions/capture/geometry.ts';
import type { Capture, Params } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import type { Box } from '../../shared/geometry.ts';
import { steady } from '../actions/aim.ts';
import {
  type Captured,
  capture,
  inTopViewport,
  labelsOf,
  type ScreenView,
  screenView,
} from '../actions/capture/area.ts';
import { type FoundPane, findPanes, unroll } from '../actions/capture/pane.ts';
import { draw, encode, MAX_SIDE } from '../format/picture.ts';
import { Frame } from '../frames/frame.ts';
import { locateToRead } from '../frames/locate.ts';
import { onTab } from '../frames/on-tab.ts';
import type { TabContext } from '../frames/tab-context.ts';
import type { Handler } from '../tabs/handler.ts';
import { ownShot, rememberShot } from '../tabs/screenshots.ts';

const MAX_TILES = 5;
/** Below this, text is no longer worth looking at. */
const MIN_SCALE = 0.5;
const MAX_SAVED_SIDE = 30_000;
/** Characters of base64, for an inline picture whose caller sets no limit. Models' services take this much. */
const DEFAULT_ROOM = 4 * 1024 * 1024;
/** A page that is longer than this many windows scrolls as a whole, whatever panes it has. */
const MAX_SHELL_HEIGHT = 1.5;

/** What to capture, in the top document's viewport, and the panes in it that hide some of their content. */
async function subjectOf(
  top: Frame,
  { target, fullPage }: Params<'screenshot'>,
): Promise<{ view: ScreenView; wanted: Box; panes: FoundPane[] }> {
  if (!target) {
    const view = await screenView(top);
    const page = { x: -view.x, y: -view.y, width: view.pageWidth, height: Math.max(view.pageHeight, view.height) };
    return { view, wanted: fullPage ? page : view.screen, panes: fullPage ? await findPanes(top) : [] };
  }
  const { frame, id } = await locateToRead(top.context, target);
  const { box, label } = await frame.call('reveal', id);
  if (box.width < 1 || box.height < 1)
    throw new Failure(`${label} is hidden or has no size, so there is nothing to capture.`);
  const wanted = await inTopViewport(frame, box);
  return { view: await screenView(top), wanted, panes: fullPage ? await findPanes(frame, id) : [] };
}

const holds = (outer: Box, inner: Box): boolean =>
  inner.y >= outer.y - 1 && inner.y + inner.height <= outer.y + outer.height + 1;

/** How many picture pixels a CSS pixel gets, and how much of the area's height fits. */
function plan(
  { width, height }: Box,
  { pixelRatio, pageScale }: ScreenView,
  inline: boolean,
  tiled: boolean,
): { scale: number; height: number } {
  const maxHeight = inline ? MAX_SIDE * (tiled ? MAX_TILES : 1) : MAX_SAVED_SIDE;
  const widest = Math.min(
    inline && tiled ? 1 : pixelRatio * pageScale,
    (inline ? MAX_SIDE : MAX_SAVED_SIDE / 4) / width,
  );
  const scale = Math.min(widest, Math.max(maxHeight / height, MIN_SCALE));
  return { scale, height: Math.min(height, maxHeight / scale) };
}

/** An inline picture is cut into tiles. `marks` are in the same pixels as `area`. */
function tilesOf(
  { bitmap, source }: Captured,
  area: Box,
  scale: number,
  marks: Label[],
  inline: boolean,
): OffscreenCanvas[] {
  const zoom = (area.width * scale) / source.width;
  const totalHeight = Math.round(area.height * scale);
  const tileHeight = inline ? MAX_SIDE : totalHeight;
  return Array.from({ length: Math.max(1, Math.ceil(totalHeight / tileHeight)) }, (_, tile) => {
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
}

/** Lowers an inline picture's quality, and then its scale, until it fits its room. */
async function fit(
  drawAt: (scale: number) => OffscreenCanvas[],
  planned: number,
  { format, inline, room = DEFAULT_ROOM, keepsSize }: Params<'screenshot'>,
): Promise<Pick<Capture, 'mimeType' | 'parts'> & { scale: number }> {
  for (let scale = planned; ; ) {
    const { length, ...encoded } = await encode(drawAt(scale), `image/${format}`, inline ? room : Infinity);
    if (!inline || length <= room || keepsSize || encoded.parts[0]?.width === 1) return { ...encoded, scale };
    // A smaller picture has more detail in each pixel, so its bytes fall more slowly than its area.
    scale *= 0.9 * Math.sqrt(room / length);
  }
}

async function picture(context: TabContext, params: Params<'screenshot'>): Promise<Capture> {
  const { fullPage = false, labels: hasLabels = false, inline } = params;
  const top = new Frame(context);
  await steady(top);
  const { view, wanted, panes } = await subjectOf(top, params);
  const isShell = !!params.target || wanted.height <= MAX_SHELL_HEIGHT * view.height;
  const pane = isShell ? panes.find(({ box, room }) => room > 0 && holds(wanted, box)) : undefined;
  const whole = { ...wanted, height: wanted.height + (pane?.room ?? 0) };
  const { session } = context.call.caller;
  const model = params.keepsSize ? ownShot(session, context.tab.id) : undefined;
  const isSmall = inline || !!model?.inline;
  const { scale, height } = plan(whole, view, isSmall, whole.height > Math.max(view.height, MAX_SIDE));
  const area = { ...wanted, height: Math.min(wanted.height, height) };
  const { marks, extra, hasGrown, ...captured } = pane
    ? await unroll(pane, { top, view, area, scale, extra: height - area.height, hasLabels })
    : {
        marks: hasLabels ? await labelsOf(top, fullPage) : [],
        ...(await capture(context, view, area, scale)),
        extra: 0,
        hasGrown: false,
      };
  const shown = { ...area, height: area.height + extra };
  const drawAt = (at: number): OffscreenCanvas[] => tilesOf(captured, shown, at, marks, inline);
  const first = scale * (model?.shrink ?? 1);
  const { mimeType, parts, ...fitted } = await fit(drawAt, first, params).finally(() => captured.bitmap.close());
  const onPage = (box: Box): Box => ({ ...box, x: view.x + box.x, y: view.y + box.y });
  rememberShot(session, context.tab.id, {
    key: top.key,
    scale: fitted.scale,
    shrink: fitted.scale / scale,
    inline: isSmall,
    origin: { x: view.x + area.x, y: view.y + area.y },
    scroll: { x: view.x, y: view.y },
    width: Math.round(shown.width * fitted.scale),
    height: Math.round(shown.height * fitted.scale),
    pane: pane && { path: pane.frame.path, id: pane.id, box: onPage(pane.box), extra },
  });

  const notes =
    parts.length > 1 ? [`in ${parts.length} tiles from the top down; for a click, y counts on through them`] : [];
  if (!inline && model?.inline) notes.push('it has the scale of the last screenshot, for the pixels of later steps');
  else if (fitted.scale < scale)
    notes.push(
      `shrunk to ${Math.round((100 * fitted.scale) / scale)}% to fit in the reply; a target or saveTo shows more detail`,
    );
  if (shown.height < whole.height - 1) {
    const more = pane ? 'browser_read gives the text' : 'format=pdf takes all';
    const isFull = shown.height >= height - 1;
    notes.push(
      `only the top ${Math.round(shown.height)} of ${Math.round(whole.height)} px ${isFull ? 'fit' : 'could be taken'}; ${inline && isFull ? 'saveTo takes more' : more}`,
    );
  } else if (hasGrown) notes.push('more came as the page was scrolled, and is not in the picture');
  const others = panes.filter((other) => other !== pane && other.room > 0).map(({ label }) => label);
  if (others.length > 0)
    notes.push(`only a part of ${others.join(', ')} shows; with such a target, fullPage takes all that it scrolls`);
  const wide = panes.filter(({ isWide }) => isWide).map(({ label }) => label);
  if (wide.length > 0)
    notes.push(`more lies to the side in ${wide.join(', ')}; browser_scroll with left or right shows it`);
  return { tab: await context.info(), mimeType, parts, notes };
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
