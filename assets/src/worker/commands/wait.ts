import type { LoadState, Params } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { quote, shorten } from '../../shared/text.ts';
import { urlOf } from '../browser/info.ts';
import { getTab } from '../browser/resolve.ts';
import { waitEnd } from '../job.ts';
import { parseRef } from '../state/refs.ts';
import { Action } from '../task/action.ts';
import { evaluate } from '../task/evaluate.ts';
import { Frame } from '../task/frame.ts';
import { acrossFrames } from '../task/frames.ts';
import { findAll, locate } from '../task/locate.ts';
import { onTab } from '../task/on-tab.ts';
import { receiptOf } from '../task/receipt.ts';
import { ignorePageGone, type Task } from '../task/task.ts';
import type { Handler } from './handler.ts';

const POLL_MS = 80;
const IDLE_MS = 500;

interface Condition {
  /** What is waited for, to finish "timed out waiting for …". */
  wanted: string;
  /** The line to reply with, once it holds. */
  check(task: Task): Promise<string | undefined>;
}

async function lineWith(task: Task, text: string): Promise<string | undefined> {
  const found = await acrossFrames(new Frame(task), (frame) => frame.call('findText', text));
  return found.find(({ line }) => line)?.line;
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

async function shownTarget(task: Task, target: string): Promise<string | undefined> {
  const matches = parseRef(target) === undefined ? (await findAll(task, target)).matches : [await locate(task, target)];
  for (const { frame, id } of matches) {
    if (await frame.call('isShown', id)) return `${(await frame.call('identify', id)).label} is there`;
  }
  return undefined;
}

async function hasLoaded(task: Task, state: LoadState): Promise<boolean> {
  if (task.tab.pendingNavigation !== undefined) return false;
  const ready = await new Frame(task).call('readyState');
  if (state !== 'networkidle') return state === 'load' ? ready === 'complete' : ready !== 'loading';
  return (
    ready === 'complete' && task.tab.network.since(0).every(({ ended = Infinity }) => Date.now() - ended >= IDLE_MS)
  );
}

function conditionOf({ text, textGone, target, url, load, fn }: Params<'wait'>): Condition {
  const when = (wanted: string, line: string, holds: (task: Task) => Promise<unknown>): Condition => ({
    wanted,
    check: async (task) => ((await holds(task)) ? line : undefined),
  });
  if (text !== undefined)
    return when(`the text ${quote(text)}`, `the page shows ${quote(text)}`, (task) => lineWith(task, text));
  if (textGone !== undefined)
    return when(
      `${quote(textGone)} to go`,
      `${quote(textGone)} is gone`,
      async (task) => !(await lineWith(task, textGone)),
    );
  if (target !== undefined) return { wanted: target, check: (task) => shownTarget(task, target) };
  if (url !== undefined) {
    const holds = async ({ tab }: Task): Promise<boolean> => {
      const now = await getTab(tab.id);
      return !!now && matchesGlob(urlOf(now), url);
    };
    return when(`the address ${url}`, `the address matches ${url}`, holds);
  }
  if (fn === undefined)
    return when(`the state ${load}`, `the page reached ${load}`, (task) => hasLoaded(task, load ?? 'load'));
  const condition = when(`${shorten(fn, 80)} to be true`, 'the condition is true', (task) =>
    evaluate(new Frame(task), fn, { truthOnly: true }).catch((error) => {
      // What is waited for often does not exist yet.
      if (!/^(Type|Reference)Error/.test(error.message)) throw error;
      condition.wanted = `${shorten(fn, 80)} to be true (it throws ${error.message})`;
    }),
  );
  return condition;
}

export const wait: Handler<'wait'> = (params, job) =>
  onTab(job, params, { access: params.fn === undefined ? 'read' : 'code' }, async (task) => {
    const condition = conditionOf(params);
    const start = Date.now();
    const end = waitEnd(job, Infinity);
    const action = new Action(task);
    action.resume();
    task.tab.acting = false;
    action.patienceMs = 0;
    for (; ; await task.pause(POLL_MS)) {
      const checkStart = Date.now();
      const line = await condition.check(task).catch(ignorePageGone);
      if (line) {
        action.confirm(line);
        return end - Date.now() > 300 ? receiptOf(action) : { tab: await task.info(), did: line, events: [] };
      }
      if (Date.now() + 2 * (Date.now() - checkStart) + POLL_MS < end) continue;
      const { tab, url } = await task.info();
      throw new Failure(
        `Timed out after ${((job.deadline - start) / 1000).toFixed(1)} s waiting for ${condition.wanted}; ${tab} is at ${url}. Take a snapshot to see why, or pass a larger timeout.`,
      );
    }
  });
