import { Failure } from '../../shared/failure.ts';
import type { Point } from '../../shared/geometry.ts';
import { FRAME_TIMES } from '../../shared/timing.ts';
import type { Action } from '../actions/action.ts';
import { aimAndBegin, NativeSelect, steady, type Target, toTopDocument } from '../actions/aim.ts';
import { fillField } from '../actions/fill/fill.ts';
import { checkArrival } from '../actions/input/arrival.ts';
import { type ClickOptions, click as clickOn, moveTo, pressAt } from '../actions/input/mouse.ts';
import { act } from '../actions/pipeline.ts';
import { Frame } from '../frames/frame.ts';
import { locate } from '../frames/locate.ts';
import { onTab } from '../frames/on-tab.ts';
import { PageGone, type TabContext } from '../frames/tab-context.ts';
import { waitEnd } from '../tabs/call-context.ts';
import type { Handler } from '../tabs/handler.ts';
import { shotFor } from '../tabs/screenshots.ts';

const TIMES: Record<number, string> = { 2: 'double-', 3: 'triple-' };

function verbOf({ button = 'left', count = 1 }: ClickOptions): string {
  return `${TIMES[count] ?? ''}${button === 'left' ? '' : `${button}-`}clicked`;
}

/** From a pixel of the last screenshot to the viewport, scrolling the page back to where it then was. */
async function inViewport(top: Frame, pixel: Point): Promise<Point> {
  const shot = shotFor(top.context.call.caller.session, top.context.tab.id);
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
      const spot = await toTopDocument(frame, { ...found, point }, {});
      if ('notYet' in spot) throw new Failure(spot.notYet);
      return { ...found, ...spot, point, hovered: false, opensTab: false };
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
  await target.frame.call('arm', target.id, target.point);
  const label = `${target.label} at ${pixel.x},${pixel.y}`;
  const line = `${verbOf(options)} ${label}`;
  await pressAt(action, { ...target, label }, options, line);
  action.record(line);
}

export const click: Handler<'click'> = ({ x = 0, y = 0, ...params }, call) =>
  onTab(call, params, { access: 'input' }, (context) =>
    act(context, async (action) => {
      if (params.target === undefined) return clickPixel(action, { x, y }, params);
      const end = waitEnd(call, FRAME_TIMES.target);
      const located = await locate(context, params.target, end);
      await clickOn(action, located, params, verbOf(params), end).catch(async (error) => {
        if (!(error instanceof NativeSelect) || error.choice.value === undefined) throw error;
        await fillField(action, { ...located, id: error.choice.id }, error.choice.value, false, end);
        // The agent asked for a click, so the reply shows the select's new value.
        action.echoes.length = 0;
      });
    }),
  );

export const hover: Handler<'hover'> = (params, call) =>
  onTab(call, params, { access: 'input' }, (context) =>
    act(context, async (action) => {
      const end = waitEnd(call, FRAME_TIMES.target);
      const target = await aimAndBegin(action, await locate(context, params.target, end), { mayBeDisabled: true }, end);
      const line = `hovered over ${target.label}`;
      await target.frame.call('arm', target.id);
      await action.attempt({ kind: 'move', line }, async () => {
        await moveTo(target);
        await checkArrival(target.frame, 'move', `The pointer's move to ${target.label}`);
      });
      action.record(line, 'tooltip');
    }),
  );
