// `browser_click` and `browser_hover`.

import type { ClickOptions } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import type { Point } from '../../shared/geometry.ts';
import { parseTarget } from '../../shared/locator.ts';
import { FRAME_TIMES } from '../../shared/timing.ts';
import type { Action } from '../actions/action.ts';
import { aimAndBegin, NativeSelect, type Target } from '../actions/aim.ts';
import { beginWrite, finishWrite } from '../actions/fill/fill.ts';
import { checkArrival } from '../actions/input/arrival.ts';
import { click as clickOn, moveTo, pressAt } from '../actions/input/mouse.ts';
import { act } from '../actions/pipeline.ts';
import { aimAtPixel, aimAtPixelAndBegin } from '../actions/pixels.ts';
import { locate } from '../frames/locate.ts';
import { onTab } from '../frames/on-tab.ts';
import { timeLeft, waitEnd } from '../tabs/call-context.ts';
import type { Handler } from '../tabs/handler.ts';

const TIMES: Record<number, string> = { 2: 'double-', 3: 'triple-' };

function verbOf({ button = 'left', count = 1, holdMs }: ClickOptions): string {
  if (holdMs) return `held the ${button} button for ${holdMs} ms on`;
  return `${TIMES[count] ?? ''}${button === 'left' ? '' : `${button}-`}clicked`;
}

/** The words that a `text=` target names. */
function wordsOf(target: string): string | undefined {
  const { role, name } = parseTarget(target);
  return role ? undefined : name;
}

async function clickPixel(action: Action, pixel: Point, options: ClickOptions): Promise<void> {
  await moveTo(await aimAtPixelAndBegin(action, pixel));
  const target = await aimAtPixel(action.context, pixel);
  await action.begin(target.frame);
  await target.frame.call('arm', target.id, target.point);
  const line = `${verbOf(options)} ${target.label}`;
  await pressAt(action, target, options, line);
  action.record(line);
}

export const click: Handler<'click'> = ({ x = 0, y = 0, offsetX = 0, offsetY = 0, ...params }, call) =>
  onTab(call, params, { access: 'input' }, (context) =>
    act(context, async (action) => {
      if (params.holdMs && params.holdMs > timeLeft(call))
        throw new Failure('holdMs is longer than this call may take. Pass a larger timeout (ms).');
      if (params.target === undefined) return clickPixel(action, { x, y }, params);
      const end = waitEnd(call, FRAME_TIMES.target);
      const located = await locate(context, params.target, end);
      const offset = offsetX || offsetY ? { x: offsetX, y: offsetY } : undefined;
      await clickOn(action, located, { ...params, offset, words: wordsOf(params.target) }, verbOf(params), end).catch(
        async (error) => {
          if (!(error instanceof NativeSelect) || error.choice.value === undefined) throw error;
          const select = { ...located, id: error.choice.id };
          await finishWrite(await beginWrite(action, select, error.choice.value, false, end));
          // The agent asked for a click, so the reply shows the select's new value.
          action.echoes.length = 0;
        },
      );
    }),
  );

export const hover: Handler<'hover'> = ({ x = 0, y = 0, ...params }, call) =>
  onTab(call, params, { access: 'input' }, (context) =>
    act(context, async (action) => {
      const end = waitEnd(call, FRAME_TIMES.target);
      const aimAtTarget = async (given: string): Promise<Target> =>
        aimAndBegin(action, await locate(context, given, end), { mayBeDisabled: true, words: wordsOf(given) }, end);
      const target = await (params.target === undefined
        ? aimAtPixelAndBegin(action, { x, y }, true)
        : aimAtTarget(params.target));
      const line = `hovered over ${target.label}`;
      action.announce({ kind: 'hover', control: target.control });
      await target.frame.call('arm', target.id);
      await action.attempt({ kind: 'move', line }, async () => {
        await moveTo(target);
        await checkArrival(target.frame, 'move', `The pointer's move to ${target.label}`);
      });
      action.record(line, 'tooltip');
    }),
  );
