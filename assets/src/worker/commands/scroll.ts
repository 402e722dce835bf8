import { act, PATIENCE_MS } from '../actions/action.ts';
import { aimAt } from '../actions/aim.ts';
import { mouseEvent, moveTo } from '../actions/input/mouse.ts';
import { Frame } from '../frames/frame.ts';
import { locate } from '../frames/locate.ts';
import { onTab } from '../frames/on-tab.ts';
import { viewportLines } from '../frames/snapshot.ts';
import type { Handler } from '../tabs/handler.ts';

export const scroll: Handler<'scroll'> = ({ direction, pages = 1, ...params }, call) =>
  onTab(call, params, { access: 'read' }, async (context) => {
    let hasMoved = false;
    const receipt = await act(context, async (action) => {
      let { frame, id } = params.target
        ? await locate(context, params.target)
        : { frame: new Frame(context), id: undefined };
      await action.begin(frame);
      action.patienceMs = 0;
      if (id !== undefined && !direction && !(await frame.call('isScrollable', id))) {
        const { label } = await aimAt({ frame, id }, { mayBeDisabled: true, mayBeCovered: true });
        return action.confirm(`scrolled to ${label}`);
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
      if (percent === 100 || percent === null) action.patienceMs = PATIENCE_MS;
      hasMoved = moved;
      if (moved) return action.confirm(`scrolled ${label} to ${percent}%`);
      if (percent !== null && !scrolled.drawsOwnScrollbar)
        return action.confirm(`${label} is already at ${percent}%, and goes no further ${way}`);

      // Maps, canvases and editors scroll themselves when the wheel turns.
      const spot = await aimAt({ frame, id: wheelAt }, { mayBeDisabled: true, mayBeCovered: true });
      const sideways = way === 'left' || way === 'right';
      await moveTo(spot);
      await mouseEvent(spot, { type: 'mouseWheel', deltaX: sideways ? distance : 0, deltaY: sideways ? 0 : distance });
      action.confirm(`${label} has no scrollbar that way, so the wheel was turned ${way} over it`);
    });
    // The text was all in the page before, so what scrolling changes is which part of it is in view.
    if (receipt.events.length === 0 && !receipt.view && hasMoved && !params.target) {
      receipt.events = (await viewportLines(context)).map((line) => ({ type: 'change', line }));
    }
    return receipt;
  });
