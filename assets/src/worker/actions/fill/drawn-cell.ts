// Selects a cell of a grid that is drawn on a canvas. Such a grid sends keys to its selection, wherever the focus is.

import type { DrawnCell } from '../../../page/actions/drawn-grid.ts';
import { Failure } from '../../../shared/failure.ts';
import { FIELD_TIMES } from '../../../shared/timing.ts';
import type { Located } from '../../frames/locate.ts';
import type { Action } from '../action.ts';
import { aimAt } from '../aim.ts';
import { press } from '../input/keyboard.ts';
import { moveTo } from '../input/mouse.ts';
import { takeFocus } from './write.ts';

const isSelected = (cell: DrawnCell | null): boolean => cell?.offset?.rows === 0 && cell.offset.columns === 0;

/** Returns false, and does nothing, for any other element. */
export async function selectDrawnCell(action: Action, { frame, id }: Located, label: string): Promise<boolean> {
  const { context } = action;
  const look = (): Promise<DrawnCell | null> => frame.call('drawnCell', id);
  const cell = await look();
  if (!cell) return false;
  if (!cell.isSelectable) {
    await takeFocus(action, frame, id, label);
    // A grid that marks only its selected cell may mark none until it has the focus.
    await context.pause(FIELD_TIMES.debounce);
    if (!(await look())?.isSelectable) return true;
  }
  // A grid may keep a selection only while the pointer is over it.
  await moveTo(await aimAt({ frame, id }, { forKeys: true }));
  await frame.call('painted');
  if (!(await frame.call('focusGridOf', id))) await takeFocus(action, frame, id, label);
  // The fallback content follows the drawing after a debounce.
  await context.pause(FIELD_TIMES.debounce);
  const start = await look();
  // An arrow key shrinks a range to one cell.
  if (start?.hasRange) await press(context, 'ArrowUp');
  else if (!start?.offset) await takeFocus(action, frame, id, label);
  const { rows = 0, columns = 0 } =
    (await context.poll(look, (now) => now?.offset, FIELD_TIMES.drawnGrid))?.offset ?? {};
  const keys = [
    ...Array<string>(Math.abs(rows)).fill(rows > 0 ? 'ArrowDown' : 'ArrowUp'),
    ...Array<string>(Math.abs(columns)).fill(columns > 0 ? 'ArrowRight' : 'ArrowLeft'),
  ];
  for (const key of keys) {
    await press(context, key);
    await frame.call('nextFrame');
  }
  if (isSelected(await context.poll(look, isSelected, FIELD_TIMES.drawnGrid))) return true;
  throw new Failure(`The grid did not select ${label}, so nothing was typed; click its pixels in a screenshot`);
}
