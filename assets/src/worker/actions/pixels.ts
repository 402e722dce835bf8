// From the pixels of the session's last screenshot to what is there in the page.

import { Failure } from '../../shared/failure.ts';
import { isInBox, type Point } from '../../shared/geometry.ts';
import { offsetShowing, rolledUp } from '../../shared/unrolled.ts';
import { Frame } from '../frames/frame.ts';
import { PageGone, type TabContext } from '../frames/tab-context.ts';
import { type Shot, shotFor } from '../tabs/screenshots.ts';
import type { Action } from './action.ts';
import { steady, type Target, toTopDocument } from './aim.ts';

const lastShot = ({ call, tab }: TabContext): Shot | undefined => shotFor(call.caller.session, tab.id);

/** With `mayScroll`, a pane that the screenshot shows whole is scrolled to the pixel. */
async function placeOnPage(top: Frame, shot: Shot, pixel: Point, mayScroll: boolean): Promise<Point> {
  if (pixel.x < 0 || pixel.y < 0 || pixel.x >= shot.width || pixel.y >= shot.height) {
    throw new Failure(`${pixel.x},${pixel.y} is outside the last screenshot, which is ${shot.width}x${shot.height}.`);
  }
  const point = { x: shot.origin.x + pixel.x / shot.scale, y: shot.origin.y + pixel.y / shot.scale };
  const { pane } = shot;
  if (!pane) return point;
  let frame = top;
  for (const id of pane.path) frame = await frame.child(id);
  const { offset } = await frame.call('placePane', pane.id, mayScroll ? offsetShowing(pane, point) : undefined);
  const placed = rolledUp(pane, point, offset);
  if (!placed)
    throw new Failure(
      `${pixel.x},${pixel.y} does not show now; take a screenshot without fullPage, and use its pixels.`,
    );
  return placed;
}

function whenGone(error: unknown): never {
  throw error instanceof PageGone
    ? new Failure('The last screenshot shows a page that is gone; take a new one.')
    : error;
}

/** From a pixel to the viewport, scrolling the page back to where it was for the screenshot. */
async function inViewport(top: Frame, pixel: Point): Promise<Point> {
  const shot = lastShot(top.context);
  if (!shot) return pixel;
  // The page itself is asked, since it may have been replaced while no debugger was there to see it.
  top.key = shot.key;
  const onPage = await placeOnPage(top, shot, pixel, true).catch(whenGone);
  let view = await top.call('scrollPageTo', shot.scroll).catch(whenGone);
  if (!isInBox(onPage, view))
    view = await top.call('scrollPageTo', { x: onPage.x - view.width / 2, y: onPage.y - view.height / 2 });
  return { x: onPage.x - view.x, y: onPage.y - view.y };
}

/** The same for the later points of a drag, which must be in view as the page is now. */
export async function pixelsInView(context: TabContext, pixels: Point[]): Promise<Point[]> {
  const shot = lastShot(context);
  const top = new Frame(context);
  top.key = shot?.key;
  const view = await top.call('viewport').catch(whenGone);
  const placed = pixels.map(async (pixel) => {
    const onPage = shot ? await placeOnPage(top, shot, pixel, false) : { x: view.x + pixel.x, y: view.y + pixel.y };
    if (!isInBox(onPage, view))
      throw new Failure(
        `${pixel.x},${pixel.y} is out of view from the drag's start; take a screenshot that shows both.`,
      );
    return { x: onPage.x - view.x, y: onPage.y - view.y };
  });
  return Promise.all(placed);
}

export async function aimAtPixel(context: TabContext, pixel: Point, mayBeDisabled = false): Promise<Target> {
  let frame = new Frame(context);
  await steady(frame);
  for (let point = await inViewport(frame, pixel); ; ) {
    const found = await frame.call('pointAt', point);
    if (!found) throw new Failure(`${pixel.x},${pixel.y} is outside the page; take a screenshot and use its pixels.`);
    if (found.disabled && !mayBeDisabled)
      throw new Failure(`${found.label} at ${pixel.x},${pixel.y} is disabled; do what enables it first`);
    if (!found.inner) {
      const spot = await toTopDocument(frame, { ...found, point }, {});
      if ('notYet' in spot) throw new Failure(spot.notYet);
      return {
        ...found,
        ...spot,
        point,
        label: `${found.label} at ${pixel.x},${pixel.y}`,
        hovered: false,
        opensTab: false,
      };
    }
    frame = await frame.child(found.id);
    point = found.inner;
  }
}

/** Also applies the site rules to the frame that is there. */
export async function aimAtPixelAndBegin(action: Action, pixel: Point, mayBeDisabled = false): Promise<Target> {
  await action.begin(new Frame(action.context));
  const target = await aimAtPixel(action.context, pixel, mayBeDisabled);
  await action.begin(target.frame);
  return target;
}
