import { aimAt } from '../actions/aim.ts';
import { checkArrival } from '../actions/input/arrival.ts';
import { mouseEvent, moveTo } from '../actions/input/mouse.ts';
import { act } from '../actions/pipeline.ts';
import { Frame } from '../frames/frame.ts';
import { locate } from '../frames/locate.ts';
import { onTab } from '../frames/on-tab.ts';
import { viewportLines } from '../frames/snapshot.ts';
import { Refusal, Unasked } from '../policy/gate.ts';
import type { Handler } from '../tabs/handler.ts';

/** Chrome takes one long sideways turn for a swipe, and goes back or forward in the history. */
const SIDEWAYS_TURN_PX = 50;
const MAX_TURNS = 40;

export const scroll: Handler<'scroll'> = ({ direction, pages = 1, ...params }, call) =>
  onTab(call, params, { access: 'read' }, async (context) => {
    let hasMoved = false;
    const receipt = await act(context, async (action) => {
      let { frame, id } = params.target
        ? await locate(context, params.target)
        : { frame: new Frame(context), id: undefined };
      await action.begin(frame);
      if (id !== undefined && !direction && !(await frame.call('isScrollable', id))) {
        const { label } = await aimAt({ frame, id }, { mayBeDisabled: true, mayBeCovered: true });
        return action.record(`scrolled to ${label}`, 'nothing');
      }
      const way = direction ?? 'down';
      let scrolled = await frame.call('scroll', id, way, pages);
      while (scrolled.frame !== undefined) {
        frame = await frame.child(scrolled.frame);
        await action.begin(frame);
        scrolled = await frame.call('scroll', undefined, way, pages);
      }
      const { label, moved, percent, distance, wheelAt } = scrolled;
      // The end of a list is where it loads more.
      const expects = percent === 100 || scrolled.isAtFarEnd ? 'effect' : 'nothing';
      hasMoved = moved;
      if (moved) return action.record(`scrolled ${label} to ${percent}%`, expects);
      if (percent !== null && !scrolled.drawsOwnScrollbar)
        return action.record(`${label} is already at ${percent}%, and goes no further ${way}`, expects);

      // Maps, canvases and editors scroll themselves when the wheel turns.
      await frame.admit('input').catch((error) => {
        if (!(error instanceof Unasked)) throw error;
        throw new Refusal(
          `${label} has no scrollbar that way. Turning the wheel over it is input, which this site takes once the user has allowed an action, such as browser_hover.`,
        );
      });
      const spot = await aimAt({ frame, id: wheelAt }, { mayBeDisabled: true, mayBeCovered: true });
      const sideways = way === 'left' || way === 'right';
      const turned = sideways ? way : distance < 0 ? 'up' : 'down';
      const line = `${label} has no scrollbar that way, so the wheel was turned ${turned} over it`;
      await moveTo(spot);
      await frame.call('arm');
      await action.attempt({ kind: 'wheel', line }, async () => {
        const turns = sideways ? Math.min(MAX_TURNS, Math.ceil(Math.abs(distance) / SIDEWAYS_TURN_PX)) : 1;
        const delta = sideways ? { deltaX: distance / turns, deltaY: 0 } : { deltaX: 0, deltaY: distance };
        for (let turn = 0; turn < turns; turn++) await mouseEvent(spot, { type: 'mouseWheel', ...delta });
        await checkArrival(frame, 'wheel', `The turn of the wheel over ${label}`);
      });
      action.record(line, expects);
    });
    // The text was all in the page before, so what scrolling changes is which part of it is in view.
    if (receipt.events.length === 0 && !receipt.view && hasMoved && !params.target) {
      receipt.events = (await viewportLines(context)).map((line) => ({ type: 'change', line }));
    }
    return receipt;
  });
