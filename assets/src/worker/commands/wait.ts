import type { LoadState, Params } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { parseTarget } from '../../shared/locator.ts';
import { quote, shorten } from '../../shared/text.ts';
import { Action } from '../actions/action.ts';
import { receiptOf } from '../actions/receipt.ts';
import { evaluate } from '../frames/evaluate.ts';
import { Frame } from '../frames/frame.ts';
import { findAll, locate } from '../frames/locate.ts';
import { onTab } from '../frames/on-tab.ts';
import { ignorePageGone, type TabContext } from '../frames/tab-context.ts';
import { acrossFrames } from '../frames/traversal.ts';
import { clock } from '../platform/platform.ts';
import { waitEnd } from '../tabs/call-context.ts';
import type { Handler } from '../tabs/handler.ts';
import { urlOf } from '../tabs/info.ts';
import { getTab } from '../tabs/resolve.ts';

const POLL_MS = 80;
const IDLE_MS = 500;

interface Condition {
  /** What is waited for, to finish "timed out waiting for …". */
  wanted: string;
  /** The line to reply with, once it holds. */
  check(context: TabContext): Promise<string | undefined>;
}

async function showsText(context: TabContext, text: string): Promise<boolean> {
  const frames = await acrossFrames(new Frame(context), (frame) => frame.call('findText', text));
  return frames.some(({ found }) => found);
}

/** `*` and `**` stand for any text. Without either, the address only has to hold the pattern. */
function matchesGlob(url: string, glob: string): boolean {
  const parts = glob.split(/\*+/);
  if (parts.length === 1) return url.includes(glob);
  const [first = '', last = ''] = [parts.shift(), parts.pop()];
  const isAnchored = /^\w+:/.test(first);
  if (isAnchored && !url.startsWith(first)) return false;
  let at = 0;
  for (const part of [first, ...parts]) {
    const found = url.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  const endsWell = (address: string): boolean => address.endsWith(last) && address.length - last.length >= at;
  return endsWell(url) || endsWell(url.replace(/[?#].*/, ''));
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
  if (state !== 'networkidle') return state === 'load' ? ready === 'complete' : ready !== 'loading';
  return (
    ready === 'complete' && context.tab.network.since(0).every(({ ended = Infinity }) => clock.now() - ended >= IDLE_MS)
  );
}

function conditionOf({ text, textGone, target, url, load, fn }: Params<'wait'>): Condition {
  const when = (wanted: string, line: string, holds: (context: TabContext) => Promise<unknown>): Condition => ({
    wanted,
    check: async (context) => ((await holds(context)) ? line : undefined),
  });
  if (text !== undefined)
    return when(`the text ${quote(text)}`, `the page shows ${quote(text)}`, (context) => showsText(context, text));
  if (textGone !== undefined)
    return when(
      `${quote(textGone)} to go`,
      `${quote(textGone)} is gone`,
      async (context) => !(await showsText(context, textGone)),
    );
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
    const end = waitEnd(call, Infinity);
    const action = new Action(context);
    action.resume();
    context.tab.acting = false;
    action.patienceMs = 0;
    for (; ; await context.pause(POLL_MS)) {
      const checkStart = clock.now();
      const line = await condition.check(context).catch(ignorePageGone);
      if (line) {
        action.confirm(line);
        return end - clock.now() > 300 ? receiptOf(action) : { tab: await context.info(), did: line, events: [] };
      }
      if (clock.now() + 2 * (clock.now() - checkStart) + POLL_MS < end) continue;
      const { tab, url } = await context.info();
      throw new Failure(
        `Timed out after ${((call.deadline - start) / 1000).toFixed(1)} s waiting for ${condition.wanted}; ${tab} is at ${url}. Take a snapshot to see why, or pass a larger timeout.`,
      );
    }
  });
