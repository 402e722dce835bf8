// Finds and clicks a list's Next control, on one page after another.
import { type Locator, parseTarget } from '../../../shared/locator.ts';
import { EXTRACT_TIMES } from '../../../shared/timing.ts';
import { Frame } from '../../frames/frame.ts';
import { findAll, type Located, locate } from '../../frames/locate.ts';
import { ignorePageGone, PageGone } from '../../frames/tab-context.ts';
import { allFrames } from '../../frames/traversal.ts';
import { clock } from '../../platform/platform.ts';
import type { Action } from '../action.ts';
import { click } from '../input/mouse.ts';
import { type Collector, LikelyEnd } from './collector.ts';

export class Pager {
  private clicks = 0;
  private clickedAt = clock.now();
  private locator?: Locator;

  constructor(
    private readonly action: Action,
    private readonly collector: Collector,
    private readonly target: string,
  ) {}

  /** Only a CSS selector is searched for again: on the last page, the word "Next" might match a row. */
  async find(): Promise<Located | undefined> {
    const { context } = this.collector;
    if (this.locator) {
      for (const frame of await allFrames(new Frame(context))) {
        const id = await frame.call('findNext', this.locator, this.clicks);
        if (id !== null) return { frame, id };
      }
      return undefined;
    }
    const { ref, css } = parseTarget(this.target);
    const matches =
      ref === undefined ? (await findAll(context, this.target)).matches : [await locate(context, this.target)];
    const locators = await Promise.all(matches.map(({ frame, id }) => frame.call('locatorOfNext', id)));
    // Matches with one label are the pagers above and below the list. For others, `locate` throws with a list of them.
    if (new Set(locators.map(({ name }) => name)).size > 1) return locate(context, this.target);
    if (!css) this.locator = locators[0];
    return matches[0];
  }

  /** The control once it can be clicked, or else how the list ended. */
  async waitForNext(): Promise<Located | string> {
    const { collector } = this;
    let state: string | undefined;
    const findReady = async (): Promise<Located | undefined> => {
      state = undefined;
      const next = await this.find();
      state = next ? await next.frame.call('stateOfNext', next.id) : 'unmatched';
      return state === 'ready' ? next : undefined;
    };
    const isBusy = (): boolean => collector.isLoading(this.clickedAt);
    // The page may redirect once more after it has shown its rows.
    const next = await collector.poll(() => findReady().catch(ignorePageGone), isBusy, EXTRACT_TIMES.nextControl);
    if (next) return next;
    if (!state) throw new PageGone();
    if (this.clicks === 0 && state === 'unmatched')
      throw new LikelyEnd(`nothing matches next (${this.target}); is this the only page?`);
    return state === 'disabled' ? 'the next control is disabled' : 'the last page has no next control';
  }

  /** Returns when the click began. */
  async click(next: Located): Promise<number> {
    const { action } = this;
    this.clickedAt = clock.now();
    await click(action, next, {}, 'clicked').catch((error) => {
      if (!(error instanceof PageGone) || !action.progress.inFlight?.hasArrived) throw error;
    });
    action.abandon();
    this.clicks++;
    return this.clickedAt;
  }
}
