// Whether a step of a batch caused a text, an address or a request. A checkpoint from before the step is the measure.

import type { ShownTexts } from '../../page/observe/conditions.ts';
import type { Params } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { answersTo, matchesGlob } from '../../shared/glob.ts';
import { withoutQuery } from '../../shared/http.ts';
import { foldCase, quote, withoutPictures } from '../../shared/text.ts';
import { EXPECT_TIMES, FRAME_TIMES, HOLD_TIMES, WAIT_TIMES } from '../../shared/timing.ts';
import { timesSaid } from '../../shared/tone.ts';
import { observedEffects, startObserving } from '../actions/observe.ts';
import { receiptOf } from '../actions/receipt.ts';
import { Frame } from '../frames/frame.ts';
import { awaitAnswers } from '../frames/held-writes.ts';
import { onTab } from '../frames/on-tab.ts';
import { glanceMs, readPdf } from '../frames/pdf.ts';
import { ignorePageGone, type TabContext } from '../frames/tab-context.ts';
import { acrossFrames } from '../frames/traversal.ts';
import { clock } from '../platform/platform.ts';
import { hasHeldWrites } from '../policy/held/submissions.ts';
import { timeLeft } from '../tabs/call-context.ts';
import type { Handler } from '../tabs/handler.ts';
import { handleOf } from '../tabs/handles.ts';
import { shownUrl, urlOf } from '../tabs/info.ts';
import { getTab } from '../tabs/resolve.ts';
import type { Tab } from '../tabs/tab.ts';

interface Checkpoint {
  id: string;
  at: number;
  url: string;
  commits: number;
  /** All that the page showed, folded. Absent if a dialog was in the way. */
  text?: string;
}

/** The latest of each tab. Lost on a restart. */
const checkpoints = new WeakMap<Tab, Checkpoint>();

/** `miss` says what is there instead. `isBusy` says that the page may still get there. */
type Finding = { met: string } | { miss: string; isBusy?: boolean };

async function readTexts(context: TabContext, since: number): Promise<Omit<ShownTexts, 'frames'>> {
  const { values } = await acrossFrames(new Frame(context), async (frame) => {
    const own = await frame.call('shownTexts', clock.now() - since);
    return frame.isPdf ? { ...own, text: foldCase((await readPdf(frame, glanceMs(frame))).text), frames: [] } : own;
  });
  const all = (part: 'text' | 'messages' | 'written'): string => values.map((value) => value[part]).join('\n');
  return {
    text: all('text'),
    messages: all('messages'),
    written: all('written'),
    isBusy: values.some(({ isBusy }) => isBusy),
  };
}

export const checkpoint: Handler<'checkpoint'> = (params, call) =>
  onTab(call, params, { access: 'read', skipsQueue: true }, async (context) => {
    const { tab, start } = context;
    const text = tab.dialog ? undefined : (await readTexts(context, clock.now())).text;
    const id = crypto.randomUUID();
    checkpoints.set(tab, { id, at: clock.now(), url: urlOf(start), commits: tab.commits, text });
    return { id, tab: handleOf(tab.id) };
  });

async function findText(context: TabContext, value: string, since: number, before?: Checkpoint): Promise<Finding> {
  const { tab } = context;
  const met = { met: `the page said ${quote(value)}` };
  const timesIn = (text = ''): number =>
    Math.max(timesSaid(foldCase(value), text), timesSaid(foldCase(value), withoutPictures(text)));
  // "It will be deleted. Go on?" says nothing of what came of the answer.
  const dialog = tab.dialog || tab.lastDialog?.kind === 'alert' ? tab.lastDialog : undefined;
  if (dialog && dialog.at >= since && timesIn(foldCase(dialog.message)) > 0) return met;
  if (tab.dialog) return { miss: 'a dialog is open that says something else' };
  const { text, messages, written, isBusy } = await readTexts(context, since);
  const wasWritten = timesIn(written) > 0;
  const wasUnread = before && before.text === undefined && !wasWritten && tab.commits === before.commits;
  const earlier = timesIn(wasUnread ? text : before?.text);
  // A message with the words of the last one is news if the page has written it again, or has been loaded again.
  const isRepeated = timesIn(messages) > 0 && (wasWritten || tab.commits !== before?.commits);
  if (timesIn(text) > earlier || (wasWritten && earlier === 0) || isRepeated) return met;
  return { miss: timesIn(text) > 0 ? 'it was there before' : 'the page does not show it', isBusy };
}

async function findUrl({ tab }: TabContext, value: string, before?: Checkpoint): Promise<Finding> {
  const now = await getTab(tab.id);
  const url = now?.url ?? '';
  if (!matchesGlob(url, value)) return { miss: `the tab is at ${shownUrl(url)}` };
  // A server answers a form that it refuses at the form's own address.
  const page = tab.topRequest;
  const isPosted = before && page?.method === 'POST' && page.started >= before.at;
  if (isPosted && matchesGlob(before.url, value) && withoutQuery(before.url) === withoutQuery(url))
    return { miss: 'the form came back at the address that it had before' };
  const hasMoved = url !== before?.url || tab.commits !== before.commits;
  return hasMoved ? { met: `the tab went to ${shownUrl(url)}` } : { miss: 'the tab was there before' };
}

function findRequest({ tab }: TabContext, value: string, since: number): Finding {
  const sent = tab.network.all().filter(({ started, background }) => started >= since && !background);
  const answers = answersTo(value, sent);
  if (answers.some(({ isMocked }) => isMocked)) return { miss: 'a mock answered it, so no server got it' };
  const refused = answers.find(({ failed, status }) => failed || Number(status) >= 400);
  if (refused) {
    const { status } = refused;
    return { miss: `it ended with ${status}${Number(status) < 400 ? ' and an error' : ''}` };
  }
  if (answers.some((one) => tab.network.isUnderWay(one)))
    return { miss: 'it has not been answered in full', isBusy: true };
  const { status } = answers.at(-1) ?? {};
  if (status === undefined) return { miss: 'no such request was sent' };
  return Number(status) < 400 ? { met: `${value} got ${status}` } : { miss: `it ended with ${status}` };
}

function checkpointOf({ tab }: TabContext, { checkpoint: id }: Params<'expect'>): Checkpoint | undefined {
  if (id === undefined) return undefined;
  const before = checkpoints.get(tab);
  if (before && before.id === id) return before;
  throw new Failure(
    'The extension has lost how the page was before the step, so its outcome is unknown. Look at the page.',
  );
}

export const expect: Handler<'expect'> = (params, call) =>
  onTab(call, params, { access: 'read' }, async (context) => {
    const { kind, value, waitsInFull } = params;
    const { tab } = context;
    const before = checkpointOf(context, params);
    const since = before?.at ?? tab.navigatedAt;
    const action = startObserving(context);
    const wanted = `Expected the step before to cause the ${kind === 'url' ? 'address' : kind} ${quote(value)}`;
    call.wordTimeout = () => `${wanted}, but the page did not tell in time, so the outcome is unknown.`;

    let busyAt = clock.now();
    let isAtWork = false;
    const look = async (): Promise<Finding> => {
      await awaitAnswers(context);
      const finding = await (kind === 'request'
        ? findRequest(context, value, since)
        : kind === 'url'
          ? findUrl(context, value, before)
          : findText(context, value, since, before).catch(ignorePageGone));
      const isBusy = !finding || ('miss' in finding && finding.isBusy);
      isAtWork = isBusy || tab.pendingNavigation !== undefined || tab.network.isLoading(since);
      if (isAtWork) busyAt = clock.now();
      return finding ?? { miss: 'the page is still loading' };
    };
    const isOver = (finding: Finding): boolean =>
      'met' in finding ||
      !!tab.dialog ||
      (hasHeldWrites(tab.id) && timeLeft(call) <= HOLD_TIMES.wrapUp) ||
      timeLeft(call) < WAIT_TIMES.patience.effect ||
      (!waitsInFull && clock.now() - busyAt > EXPECT_TIMES.rest);
    const finding = await context.poll(look, isOver, Infinity, FRAME_TIMES.retry);
    const isStillBusy = !tab.dialog && (waitsInFull ? isAtWork : clock.now() - busyAt < EXPECT_TIMES.rest);
    const effects = tab.dialog ? { events: [] } : await observedEffects(action);
    if ('met' in finding) return receiptOf(action, effects, { status: 'delivered', done: [finding.met] });

    const reason = `${wanted}, but ${finding.miss}.${isStillBusy ? ' The page is still at work, so the outcome is unknown.' : ''}`;
    return receiptOf(action, effects, { status: isStillBusy ? 'unknown' : 'not-delivered', done: [], reason });
  });
