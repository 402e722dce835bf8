// Reads a list page by page: its next control may load a document, replace the rows, or add to them.

import type { Row } from '../../../page/extract/list.ts';
import { Failure } from '../../../shared/failure.ts';
import { type Locator, parseTarget } from '../../../shared/locator.ts';
import { Frame } from '../../frames/frame.ts';
import { findAll, type Located, locate } from '../../frames/locate.ts';
import { PageGone, type TabContext } from '../../frames/tab-context.ts';
import { allFrames } from '../../frames/traversal.ts';
import { clock } from '../../platform/platform.ts';
import { Action } from '../action.ts';
import { click } from '../input/mouse.ts';
import { scrollThrough } from './by-scrolling.ts';
import type { Harvest } from './harvest.ts';
import { textOf } from './overlap.ts';
import type { Reader } from './reader.ts';

/** How long a page that shows no sign of work gets to change its rows, and to turn its next control on again. */
const ROWS_MS = 2500;
const CONTROL_MS = 600;
/** Rows that have changed are not held up for longer by a request that stays open. */
const REQUESTS_MS = 2000;

class Pager {
  clicks = 0;
  private control?: Locator;

  constructor(
    private readonly context: TabContext,
    private readonly target: string,
  ) {}

  /** A pager above the list and one below it are the same control twice. */
  private async byTarget(): Promise<Located | undefined> {
    if (parseTarget(this.target).ref !== undefined) return locate(this.context, this.target);
    const { matches } = await findAll(this.context, this.target);
    const faces = await Promise.all(matches.map(async ({ frame, id }) => (await frame.call('locatorOfNext', id)).name));
    return new Set(faces).size > 1 ? locate(this.context, this.target) : matches[0];
  }

  /** Words are not searched for twice: on the last page, "Next" might match a row. */
  async find(): Promise<Located | undefined> {
    if (!this.control) {
      const found = await this.byTarget();
      if (found && !parseTarget(this.target).css) this.control = await found.frame.call('locatorOfNext', found.id);
      return found;
    }
    for (const frame of await allFrames(new Frame(this.context))) {
      const id = await frame.call('findNext', this.control, this.clicks);
      if (id !== null) return { frame, id };
    }
    return undefined;
  }
}

const textsOf = (rows: Row[]): string => rows.map(textOf).join('\n');

/** Waits for other rows than `before`, and for them to stand still. */
async function awaitRows(reader: Reader, harvest: Harvest, before: string, since: number): Promise<boolean> {
  let last = before;
  let changedAt = 0;
  const hasSettled = async (): Promise<boolean> => {
    const now = textsOf(await reader.read());
    const isStill = now === last;
    if (!isStill) changedAt = clock.now();
    last = now;
    return (
      isStill && now !== before && now !== '' && (!harvest.isLoading(since) || clock.now() > changedAt + REQUESTS_MS)
    );
  };
  await harvest.keepTrying(hasSettled, () => reader.state.busy || harvest.isLoading(since), ROWS_MS);
  return last !== before && last !== '';
}

/** Passes on a page's rows, without those of the `previous` page if it has only added to them. Returns them all. */
async function takePage(reader: Reader, harvest: Harvest, previous: Row[]): Promise<Row[]> {
  const page: Row[] = [];
  let passed: number | undefined;
  const take = (rows: Row[]): void => {
    for (const row of rows) page.push(row);
    if (page.length <= previous.length) return;
    // A few of the old rows may have ticked.
    const isKept = (row: Row, at: number): boolean => textOf(row) === textOf(page[at] as Row);
    passed ??= 2 * previous.filter(isKept).length > previous.length ? previous.length : 0;
    harvest.add(page.slice(passed));
    passed = page.length;
  };
  if (reader.state.partial) await scrollThrough(reader, harvest, take, false);
  else take(reader.rows);
  if (passed === undefined) harvest.add(page);
  return page;
}

/** Returns how the list ended. Throws when it cannot tell that it did. */
export async function clickThrough(reader: Reader, harvest: Harvest, target: string): Promise<string> {
  const { context } = harvest;
  const pager = new Pager(context, target);
  const action = new Action(context);
  const pages = new Set<string>();
  let since = clock.now();
  let previous: Row[] = [];
  await pager.find();
  try {
    for (; ; harvest.pages++) {
      pages.add(textsOf(reader.rows));
      previous = await takePage(reader, harvest, previous);
      harvest.checkRoom();

      let next: Located | undefined;
      let state = 'gone';
      const isReady = async (): Promise<boolean> => {
        try {
          next = await pager.find();
          state = next ? await next.frame.call('stateOfNext', next.id) : 'gone';
        } catch (error) {
          // The page may redirect once more after it has shown its rows.
          if (!(error instanceof PageGone)) throw error;
          state = 'moving';
        }
        return state === 'ready';
      };
      if (!(await harvest.keepTrying(isReady, () => harvest.isLoading(since), CONTROL_MS)) || !next) {
        if (state === 'moving') throw new PageGone();
        if (pager.clicks === 0 && !next) throw new Failure(`nothing matches next (${target}); is this the only page?`);
        return state === 'gone' ? 'the last page has no next control' : 'the next control is disabled';
      }
      const before = await reader.read();
      since = clock.now();
      await click(action, next, {}, (label) => label).catch((error) => {
        if (!(error instanceof PageGone) || !action.sending) throw error;
      });
      action.confirm();
      pager.clicks++;

      if (!(await awaitRows(reader, harvest, textsOf(before), since))) {
        harvest.checkRequests(since);
        throw new Failure(
          `a click on next brought ${reader.rows.length > 0 ? 'no other rows' : 'a page without the list'}; that may be the end`,
        );
      }
      if (pages.has(textsOf(reader.rows))) return 'next led back to a page that was already read';
    }
  } finally {
    action.end();
  }
}
