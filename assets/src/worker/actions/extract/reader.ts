// One list in a tab, read again and again while its page changes or is replaced.
import type { Choice, Refusal } from '../../../page/extract/choose.ts';
import type { Plan, Reading, Row } from '../../../page/extract/list.ts';
import type { PagingState } from '../../../page/extract/next.ts';
import type { Fields } from '../../../page/extract/row.ts';
import type { Params } from '../../../protocol.ts';
import { Failure } from '../../../shared/failure.ts';
import { parseTarget } from '../../../shared/locator.ts';
import { Frame } from '../../frames/frame.ts';
import { findAll, locateToRead } from '../../frames/locate.ts';
import { ignorePageGone, PageGone, type TabContext } from '../../frames/tab-context.ts';
import { acrossFrames, allFrames } from '../../frames/traversal.ts';

const NO_LIST: Omit<Reading, 'names'> = { unchanged: 0, rows: [], busy: true, partial: false, footer: '' };

export class Reader {
  /** As of the last reading. */
  rows: Row[] = [];
  state = NO_LIST;
  private isFrameGone = false;

  constructor(
    public frame: Frame,
    private readonly plan: Plan,
  ) {}

  private async readIn(frame: Frame, scrolling: boolean): Promise<Row[]> {
    const reading = await frame.call('readRows', this.plan, scrolling);
    this.plan.names = reading.names;
    this.state = reading;
    this.rows = [...this.rows.slice(0, reading.unchanged), ...reading.rows];
    return this.rows;
  }

  /** Gives no rows while the list is not there. After a navigation it looks for the list in the new documents. */
  async read(scrolling = false): Promise<Row[]> {
    try {
      if (!this.isFrameGone) return await this.readIn(this.frame, scrolling);
      const top = new Frame(this.frame.context);
      for (const frame of this.frame.within ? (await allFrames(top)).slice(1) : [top]) {
        if ((await this.readIn(frame, scrolling)).length === 0) continue;
        Object.assign(this, { frame, isFrameGone: false });
        break;
      }
    } catch (error) {
      if (!(error instanceof PageGone)) throw error;
      Object.assign(this, { isFrameGone: true, rows: [], state: NO_LIST });
    }
    return this.rows;
  }

  pagingState(): Promise<PagingState | undefined> {
    return this.frame.call('pagingState', this.plan.source).catch(ignorePageGone);
  }
}

type Found = Choice & { frame: Frame };

async function bestIn(top: Frame, fields?: Fields): Promise<Found | undefined> {
  const { values: choices } = await acrossFrames(top, async (frame) => ({
    choice: await frame.call('chooseList', undefined, fields),
    // The viewer's thumbnails are no rows of the document.
    frames: frame.isPdf ? [] : await frame.call('frameIds'),
  }));
  if (top.isPdf)
    throw new Failure(
      'This is a PDF, which has no rows to extract; browser_read gives a line for each row of a table.',
    );
  const [best] = choices
    .flatMap(({ choice, frame }) => (choice && 'plan' in choice ? { ...choice, frame } : []))
    .sort((a, b) => b.score - a.score);
  // A field may name a column that only one of the frames has.
  return best ?? foundIn(top, choices.find(({ choice }) => choice)?.choice);
}

function foundIn(frame: Frame, choice: Choice | Refusal | null | undefined): Found | undefined {
  if (choice && 'refusal' in choice) throw new Failure(choice.refusal);
  return choice ? { ...choice, frame } : undefined;
}

/** A CSS selector with several matches gives the rows. Any other target holds the list. */
async function chooseAt(context: TabContext, target: string, fields?: Fields): Promise<Found | undefined> {
  const locator = parseTarget(target);
  const css = locator.within ? undefined : locator.css;
  const asRows = async (frame: Frame): Promise<Found | undefined> =>
    css ? foundIn(frame, await frame.call('chooseList', css, fields)) : undefined;
  const [first, second] = css ? (await findAll(context, target)).matches : [];
  const rows = first && second && (await asRows(first.frame));
  if (rows) return rows;
  const { frame, id } = await locateToRead(context, target);
  if ((await frame.call('identify', id)).isFrame) return bestIn(await frame.child(id), fields);
  return foundIn(frame, await frame.call('chooseList', id, fields)) ?? asRows(frame);
}

/** `others` are the tables that were passed over. */
export async function openList(context: TabContext, { target, fields }: Params<'extract'>) {
  const found = target ? await chooseAt(context, target, fields) : await bestIn(new Frame(context), fields);
  if (found) return { reader: new Reader(found.frame, found.plan), others: found.others };
  throw new Failure(
    `${target ?? 'The page'} shows no ${fields ? 'rows with those fields' : 'table and no repeated items'}. If it is still loading, use browser_wait; else give a selector for the rows as target, or use browser_read.`,
  );
}
