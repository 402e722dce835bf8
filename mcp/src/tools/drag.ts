import type { Point } from '../../../assets/src/shared/geometry.ts';
import { receiptReply } from '../reply/receipt.ts';
import { namesOnePlace, pixel, tabId, target } from '../toolkit/common-arguments.ts';
import { defineTool, UsageError } from '../toolkit/define.ts';

const MAX_POINTS = 500;

function pointOf([x, y, ...rest]: number[], index: number): Point {
  if (x === undefined || y === undefined || rest.length > 0) throw new UsageError(`path[${index}] must be [x, y].`);
  return { x, y };
}

export const drag = defineTool({
  name: 'drag',
  description: 'Drag a target or x,y to another, or along a path. Offsets are px from the centre of to, else of from.',
  help: "A row that is dropped on another, with no offset, takes its place. With x and y and no to, offsets are the screenshot's pixels too.",
  effect: 'act',
  showsChanges: true,
  args: {
    from: target,
    to: target,
    offsetX: { type: 'number' },
    offsetY: { type: 'number' },
    ...pixel,
    path: {
      type: 'array',
      items: { type: 'array', items: { type: 'number', min: 0 } },
      help: `Up to ${MAX_POINTS} points of the last screenshot, as [[x, y], …]. Without from, or x and y, the first is the start.`,
    },
    tabId,
  },
  positionals: ['from', 'to'],
  async run({ path: pairs, ...args }, { ask }) {
    const path = pairs?.map(pointOf);
    if (path && path.length > MAX_POINTS) throw new UsageError(`path has over ${MAX_POINTS} points. Give fewer.`);
    const hasStart = [args.from, args.x, args.y].some((value) => value !== undefined);
    const params = { ...args, ...(!hasStart && path?.shift()), path };
    if (!namesOnePlace(params.from, params)) throw new UsageError('Give one start: from, both x and y, or a path.');
    const hasGoal = !!(args.to || args.offsetX || args.offsetY);
    if (!path && !hasGoal) throw new UsageError('Give to, or offsetX and offsetY, or path.');
    if (path && hasGoal) throw new UsageError('A path ends at its last point. Leave out to, offsetX and offsetY.');
    if (path?.length === 0) throw new UsageError('path needs a point to go to, after the start.');
    return receiptReply(await ask('drag', params));
  },
});
