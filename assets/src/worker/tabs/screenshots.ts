// How each session's last screenshot of a tab lies on the page, for clicks by pixel. It survives the worker's restart.

import { setNewest } from '../../shared/bounded.ts';
import { Failure } from '../../shared/failure.ts';
import type { Point } from '../../shared/geometry.ts';
import type { Unrolled } from '../../shared/unrolled.ts';
import { SessionMap } from '../platform/store.ts';

const MAX_SHOTS = 200;

export interface Shot {
  /** The key of the document that it shows. */
  key?: string;
  /** Image pixels to a CSS pixel. */
  scale: number;
  /** The part of its planned scale that it kept, to fit in a reply. */
  shrink?: number;
  /** It was planned within the limits of a reply, and not of a file. */
  inline?: boolean;
  /** The page's point at the image's top left, and how the page was scrolled. */
  origin: Point;
  scroll: Point;
  width: number;
  height: number;
  /** The pane that it shows whole. `path` is the ids of the iframes on the way, and with no `id` it is the last one's document. */
  pane?: Unrolled & { path: number[]; id?: number };
}

/** By tab id and session, oldest first. */
const shots = new SessionMap<string, Shot>('shots');

export function rememberShot(session: string, tabId: number, shot: Shot): void {
  setNewest(shots, `${tabId} ${session}`, shot, MAX_SHOTS);
}

export const ownShot = (session: string, tabId: number): Shot | undefined => shots.get(`${tabId} ${session}`);

/** A session with no screenshot may mean another's or the viewport, which is safe only where the two agree. */
export function shotFor(session: string, tabId: number): Shot | undefined {
  const own = ownShot(session, tabId);
  const [, other] = [...shots].findLast(([key]) => key.startsWith(`${tabId} `)) ?? [];
  if (own || !other) return own;
  if (other.scale === 1 && other.origin.x === other.scroll.x && other.origin.y === other.scroll.y) return other;
  throw new Failure('Another session took the last screenshot of this tab; take your own, and use its pixels.');
}
