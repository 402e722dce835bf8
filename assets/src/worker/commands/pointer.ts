import { Failure } from '../../shared/failure.ts';
import type { Point } from '../../shared/geometry.ts';
import { type Action, act } from '../actions/action.ts';
import { aimAt, carryOut, steady, type Target } from '../actions/aim.ts';
import { fillField } from '../actions/fill/fill.ts';
import {
  type ClickOptions,
  click as clickOn,
  moveTo,
  noteDelivery,
  PRESS_EVENTS,
  pressAt,
} from '../actions/input/mouse.ts';
import { Frame } from '../frames/frame.ts';
import { locate, TARGET_MS } from '../frames/locate.ts';
import { onTab } from '../frames/on-tab.ts';
import { PageGone, type TabContext } from '../frames/tab-context.ts';
import { waitEnd } from '../tabs/call-context.ts';
import type { Handler } from '../tabs/handler.ts';

/** Tooltips and menus wait a moment before they open. */
const HOVER_PATIENCE_MS = 700;
const TIMES: Record<number, string> = { 2: 'double-', 3: 'triple-' };

function verbOf({ button = 'left', count = 1 }: ClickOptions): string {
  return `${TIMES[count] ?? ''}${button === 'left' ? '' : `${button}-`}clicked`;
}

/** From a pixel of the last screenshot to the viewport, scrolling the page back to where it then was. */
async function inViewport(top: Frame, pixel: Point): Promise<Point> {
  const { shot } = top.context.tab;
  if (!shot) return pixel;
  if (pixel.x >= shot.width || pixel.y >= shot.height) {
    throw new Failure(`${pixel.x},${pixel.y} is outside the last screenshot, which is ${shot.width}x${shot.height}.`);
  }
  const onPage = { x: shot.origin.x + pixel.x / shot.scale, y: shot.origin.y + pixel.y / shot.scale };
  // The page itself is asked, since it may have been replaced while no debugger was there to see it.
  top.key = shot.key;
  let view = await top.call('scrollPageTo', shot.scroll).catch((error) => {
    if (!(error instanceof PageGone)) throw error;
    throw new Failure('The last screenshot shows a page that is gone; take a new one.');
  });
  if (onPage.y < view.y || onPage.y >= view.y + view.height || onPage.x < view.x || onPage.x >= view.x + view.width) {
    view = await top.call('scrollPageTo', { x: onPage.x - view.width / 2, y: onPage.y - view.height / 2 });
  }
  return { x: onPage.x - view.x, y: onPage.y - view.y };
}

async function targetAt(context: TabContext, pixel: Point): Promise<Target> {
  let frame = new Frame(context);
  await steady(frame);
  for (let point = await inViewport(frame, pixel); ; ) {
    const found = await frame.call('pointAt', point);
    if (!found) throw new Failure(`${pixel.x},${pixel.y} is outside the page; take a screenshot and use its pixels.`);
    if (found.disabled)
      throw new Failure(`${found.label} at ${pixel.x},${pixel.y} is disabled; do what enables it first`);
    if (!found.inner) {
      const spot = await carryOut(frame, point, found.label, {});
      if ('notYet' in spot) throw new Failure(spot.notYet);
      return { ...spot, ...found, point, hovered: false, opensTab: false };
    }
    frame = await frame.child(found.id);
    point = found.inner;
  }
}

async function clickPixel(action: Action, pixel: Point, options: ClickOptions): Promise<void> {
  await action.begin(new Frame(action.context));
  await moveTo(await targetAt(action.context, pixel));
  const target = await targetAt(action.context, pixel);
  await action.begin(target.frame);
  const delivery = await pressAt(
    action,
    target,
    options,
    `${verbOf(options)} ${target.label} at ${pixel.x},${pixel.y}`,
  );
  if (delivery.missed || delivery.slipped)
    throw new Failure(`The page moved under ${pixel.x},${pixel.y}, so the click was cancelled; take a new screenshot.`);
  noteDelivery(
    action,
    delivery,
    PRESS_EVENTS,
    `The click at ${pixel.x},${pixel.y} did not arrive; take a new screenshot and try again.`,
  );
  action.confirm();
}

export const click: Handler<'click'> = ({ x = 0, y = 0, ...params }, call) =>
  onTab(call, params, { access: 'input' }, (context) =>
    act(context, async (action) => {
      if (params.target === undefined) return clickPixel(action, { x, y }, params);
      const end = waitEnd(call, TARGET_MS);
      const located = await locate(context, params.target, end);
      // A native select's list is a window of the system's, which takes no input from the debugger.
      const choice = await located.frame.call('nativeChoice', located.id);
      if (choice) {
        if (choice.value === undefined)
          throw new Failure(`${choice.label} is a native select; choose in it with browser_fill`);
        await fillField(action, { ...located, id: choice.id }, choice.value, false, end);
        // To a click, the select's new value is news.
        action.echoes.length = 0;
        return;
      }
      await clickOn(action, located, params, (label) => `${verbOf(params)} ${label}`, end);
      action.confirm();
    }),
  );

export const hover: Handler<'hover'> = (params, call) =>
  onTab(call, params, { access: 'input' }, (context) =>
    act(context, async (action) => {
      const end = waitEnd(call, TARGET_MS);
      const target = await aimAt(await locate(context, params.target, end), { mayBeDisabled: true }, end);
      await action.begin(target.frame);
      action.patienceMs = HOVER_PATIENCE_MS;
      await target.frame.call('arm');
      action.sending = `hovered over ${target.label}`;
      await moveTo(target);
      noteDelivery(
        action,
        await target.frame.call('disarm'),
        ['mousemove', 'pointermove'],
        `The pointer did not reach ${target.label}; try again.`,
      );
      action.confirm();
    }),
  );
