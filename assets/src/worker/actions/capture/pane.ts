// A picture of an application that scrolls inside. Its pane is scrolled through, and the strips are joined.

import type { Label } from '../../../page/actions/capture/geometry.ts';
import type { Pane, PanePlace } from '../../../page/actions/capture/panes.ts';
import { type Box, isInBox, middleOf } from '../../../shared/geometry.ts';
import { ACTION_TIMES } from '../../../shared/timing.ts';
import { nextOffset, overlapOf, type Unrolled } from '../../../shared/unrolled.ts';
import { Collage } from '../../format/collage.ts';
import type { Frame } from '../../frames/frame.ts';
import { inChild } from '../../frames/traversal.ts';
import { ignore } from '../../platform/async.ts';
import { timeLeft } from '../../tabs/call-context.ts';
import { type Captured, capture, inTopViewport, labelsOf, type ScreenView } from './area.ts';

/** With no `id`, the frame's document is the pane. Its box is in the top document's viewport. */
export interface FoundPane extends PanePlace, Pick<Pane, 'label' | 'share'> {
  frame: Frame;
  id?: number;
}

/** The panes that hide some of their content, in frames too, the largest first. With `only`, that element or what it frames. */
export async function findPanes(frame: Frame, only?: number): Promise<FoundPane[]> {
  const measure = async (inner: Frame, { label, share }: Pane, id?: number): Promise<FoundPane> => {
    const place = await inner.call('placePane', id);
    return { ...place, box: await inTopViewport(inner, place.box), frame: inner, id, label, share };
  };
  const inFrame = async (child: Frame, pane: Pane): Promise<FoundPane[]> => [
    await measure(child, pane),
    ...(await findPanes(child)).map((inner) => ({ ...inner, share: inner.share * pane.share })),
  ];
  const found = (await frame.call('panes', only)).map(async (pane) =>
    pane.isFrame
      ? ((await inChild(frame, pane.id, (child) => inFrame(child, pane))) ?? [])
      : measure(frame, pane, pane.id),
  );
  return (await Promise.all(found))
    .flat()
    .filter(({ room, isWide }) => room > 0 || isWide)
    .sort((a, b) => b.share - a.share);
}

interface UnrollOptions {
  top: Frame;
  view: ScreenView;
  /** What is captured each time. It holds the pane. */
  area: Box;
  scale: number;
  /** How much of the pane's hidden content fits in the picture. */
  extra: number;
  hasLabels: boolean;
}

/** Gives the picture, with the labels in the viewport's pixels. `extra` is less than was asked for if time ran out. */
export async function unroll(
  pane: FoundPane,
  { top, view, area, scale, extra, hasLabels }: UnrollOptions,
): Promise<Captured & { marks: Label[]; extra: number; hasGrown: boolean }> {
  const { frame, id, box } = pane;
  const unrolled: Unrolled = { box, extra };
  const collage = new Collage(area, extra, scale);
  let marks: Label[] = [];
  const outside: Label[] = [];
  const window = { ...view, x: 0, y: 0 };
  const shoot = async (part: Box, offset: number): Promise<Captured> => {
    const labels = hasLabels ? await labelsOf(top, box.y + box.height > view.height + 1) : [];
    const standsIn = (outer: Box) => (label: Label) => isInBox(middleOf(label), outer);
    if (offset === 0) outside.push(...labels.filter(standsIn(window)).filter((label) => !standsIn(box)(label)));
    // A strip is drawn over the end of the one before.
    const kept = marks.filter((mark) => middleOf(mark).y < part.y + offset);
    const own = labels.filter(standsIn(part)).filter(({ ref }) => !kept.some((mark) => mark.ref === ref));
    marks = [...kept, ...own.map((label) => ({ ...label, y: label.y + offset }))];
    return capture(top.context, view, area, scale);
  };

  let first: Captured | undefined;
  try {
    let { offset, room } = await frame.call('placePane', id, 0);
    first = await shoot(box, 0);
    collage.paste(first, area, 0);
    while (offset < extra - 1 && timeLeft(top.context.call) > ACTION_TIMES.finishPicture) {
      const before = offset;
      ({ offset, room } = await frame.call('placePane', id, nextOffset(unrolled, before)));
      offset = Math.max(offset, before);
      if (offset === before) break;
      const overlap = overlapOf(unrolled, before, offset);
      const part = { ...box, y: box.y + overlap, height: box.height - overlap };
      const strip = await shoot(part, offset);
      collage.paste(strip, part, offset);
      strip.bitmap.close();
    }
    const reached = offset < extra - 1 ? offset : extra;
    const moved = outside.map((label) => (label.y < box.y + box.height ? label : { ...label, y: label.y + reached }));
    return {
      ...collage.finish(first, box, reached),
      marks: [...moved, ...marks],
      extra: reached,
      hasGrown: room > pane.room + box.height / 2,
    };
  } finally {
    first?.bitmap.close();
    await frame.call('placePane', id, pane.offset).catch(ignore);
  }
}
