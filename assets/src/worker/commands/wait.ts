import type { LoadState, Params } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { matchesGlob } from '../../shared/glob.ts';
import { parseTarget } from '../../shared/locator.ts';
import { foldCase, quote, shorten } from '../../shared/text.ts';
import { FRAME_TIMES } from '../../shared/timing.ts';
import { observedEffects, startObserving } from '../actions/observe.ts';
import { receiptOf } from '../actions/receipt.ts';
import { evaluate } from '../frames/evaluate.ts';
import { Frame } from '../frames/frame.ts';
import { awaitAnswers } from '../frames/held-writes.ts';
import { findAll, locate } from '../frames/locate.ts';
import { onTab } from '../frames/on-tab.ts';
import { readPdf } from '../frames/pdf.ts';
import { ignorePageGone, type TabContext } from '../frames/tab-context.ts';
import { acrossFrames } from '../frames/traversal.ts';
import { clock } from '../platform/platform.ts';
import { hasHeldWrites } from '../policy/held/submissions.ts';
import { timeLeft } from '../tabs/call-context.ts';
import type { Handler } from '../tabs/handler.ts';
import { shownUrl, urlOf } from '../tabs/info.ts';
import { getTab } from '../tabs/resolve.ts';

interface Condition {
  /** What is waited for, to finish "timed out waiting for …". */
  wanted: string;
  /** The line to reply with, once it holds. */
  check(context: TabContext): Promise<string | undefined>;
}

async function findText(context: TabContext, text: string): Promise<{ isShown: boolean; isCertain: boolean }> {
  const { values, unread } = await acrossFrames(new Frame(context), async (frame) => {
    const own = await frame.call('findText', text);
    if (!frame.isPdf) return own;
    const pdf = await readPdf(frame, 0);
    return { found: foldCase(pdf.text).includes(foldCase(text)), complete: !pdf.problem, frames: [] };
  });
  return {
    isShown: values.some(({ found }) => found),
    isCertain: unread === 0 && values.every(({ complete }) => complete),
  };
}

async function shownTarget(context: TabContext, target: string): Promise<string | undefined> {
  const matches =
    parseTarget(target).ref === undefined ? (await findAll(context, target)).matches : [await locate(context, target)];
  for (const { frame, id } of matches) {
    if (await frame.call('isShown', id)) return `${(await frame.call('identify', id)).label} is there`;
  }
  return undefined;
}

async function hasLoaded(context: TabContext, state: LoadState): Promise<boolean> {
  if (context.tab.pendingNavigation !== undefined) return false;
  const ready = await new Frame(context).call('readyState');
  if (state === 'domcontentloaded') return ready !== 'loading';
  return ready === 'complete' && (state === 'load' || context.tab.network.isIdle());
}

function conditionOf({ text, textGone, target, url, load, fn }: Params<'wait'>): Condition {
  const when = (wanted: string, line: string, holds: (context: TabContext) => Promise<unknown>): Condition => ({
    wanted,
    check: async (context) => ((await holds(context)) ? line : undefined),
  });
  if (text !== undefined)
    return when(
      `the text ${quote(text)}`,
      `the page shows ${quote(text)}`,
      async (context) => (await findText(context, text)).isShown,
    );
  if (textGone !== undefined) {
    const wanted = `${quote(textGone)} to go`;
    const gone = when(wanted, `${quote(textGone)} is gone`, async (context) => {
      const { isShown, isCertain } = await findText(context, textGone);
      gone.wanted = isShown ? wanted : `${wanted} (a part of the page could not be read, so it may still be there)`;
      return !isShown && isCertain;
    });
    return gone;
  }
  if (target !== undefined) return { wanted: target, check: (context) => shownTarget(context, target) };
  if (url !== undefined) {
    const holds = async ({ tab }: TabContext): Promise<boolean> => {
      const now = await getTab(tab.id);
      return !!now && matchesGlob(urlOf(now), url);
    };
    return when(`the address ${url}`, `the address matches ${url}`, holds);
  }
  if (fn === undefined)
    return when(`the state ${load}`, `the page reached ${load}`, (context) => hasLoaded(context, load ?? 'load'));
  const condition = when(`${shorten(fn, 80)} to be true`, 'the condition is true', (context) =>
    evaluate(new Frame(context), fn, { truthOnly: true }).catch((error) => {
      // What is waited for often does not exist yet.
      if (!/^(Type|Reference)Error/.test(error.message)) throw error;
      condition.wanted = `${shorten(fn, 80)} to be true (it throws ${error.message})`;
    }),
  );
  return condition;
}

export const wait: Handler<'wait'> = (params, call) =>
  onTab(call, params, { access: params.fn === undefined ? 'read' : 'code' }, async (context) => {
    const condition = conditionOf(params);
    const start = clock.now();
    const action = startObserving(context);
    await awaitAnswers(context);
    if (hasHeldWrites(context.tab.id)) return receiptOf(action, { events: [] });
    const wordTimeout = (url: string): string =>
      `Timed out after ${((call.deadline - start) / 1000).toFixed(1)} s waiting for ${condition.wanted}; ${context.lastInfo.tab} is at ${url}. Take a snapshot to see why, or pass a larger timeout.`;
    call.wordTimeout = () => wordTimeout(shownUrl(context.tab.url) || context.lastInfo.url);

    let checkMs = 0;
    const check = async (): Promise<string | undefined> => {
      const checkStart = clock.now();
      const line = await condition.check(context).catch((error) => {
        // A check that the deadline cuts off has only failed to find the condition.
        if (timeLeft(call) > FRAME_TIMES.stopCode) return ignorePageGone(error);
        return undefined;
      });
      checkMs = clock.now() - checkStart;
      if (!line && call.notes) call.notes.hasWaited = true;
      return line;
    };
    const line = await context.poll(
      check,
      (met) => met || timeLeft(call) < 2 * checkMs + FRAME_TIMES.retry,
      Infinity,
      FRAME_TIMES.retry,
    );
    if (!line) throw new Failure(wordTimeout((await context.info()).url));
    call.wordTimeout = undefined;
    action.record(line);
    const effects = await observedEffects(action);
    if (params.load === 'networkidle')
      for (const { event } of context.tab.network.unfinished(context.tab.network.inputAt)) context.tab.report(event);
    return receiptOf(action, effects);
  });
