// The agent loop: asks the model and runs its tool calls, until it answers or a limit is reached.
import { Failure, messageOf } from '../../../assets/src/shared/failure.ts';
import { maskUrl } from '../../../assets/src/shared/secrets.ts';
import { count, shorten, squeeze } from '../../../assets/src/shared/text.ts';
import { fieldsOf, parseIfJson } from '../base/values.ts';
import { failed, type Reply } from '../reply/reply.ts';
import { findTool, listingOf } from '../toolkit/catalog.ts';
import type { Environment } from '../toolkit/define.ts';
import type { BrowserSession } from './browser-session.ts';
import { History } from './history.ts';
import { type ModelCall, type ModelReply, type ToolResult, textOf, type Usage } from './model/api.ts';
import { ConversationRejected, type Model } from './model/model.ts';
import { NOTICES, UNFINISHED_MARK } from './prompt.ts';
import { RepeatDetector } from './repeat-detector.ts';

const TOKENS_PER_STEP = 50_000;
const MAX_CALLS = 20;
const MAX_EMPTY_REPLIES = 3;
const REPEATS = { warn: 3, stop: 5 };
const STOP_REASONS = {
  length: "the model's reply hit its length limit. Raise that in TMWD_LLM_EXTRA_BODY.",
  refused: 'the model or its provider refused to go on.',
};

/** A run's progress. It is kept outside the loop, so that it can be reported after an error. */
export interface RunStats {
  steps: number;
  usage: Usage;
  /** The answer, or else the last thing that the model wrote. */
  answer: string;
}

/** A call as a line of progress. Typed text is left out, as it may be a password. */
function formatCall({ name, args }: ModelCall): string {
  const { action, url, target, saveTo, path } = fieldsOf(parseIfJson(args));
  const details = [action, maskUrl(textOf(url)), target, saveTo, path].map(textOf);
  return shorten(squeeze([name.replace(/^browser_/, ''), ...details].join(' ')), 100);
}

export class Loop {
  private readonly history: History;

  constructor(
    task: string,
    private readonly model: Model,
    private readonly browser: BrowserSession,
    private readonly stats: RunStats,
    private readonly watcher: Pick<Environment, 'signal' | 'progress'>,
  ) {
    this.history = new History(task, browser.tools.map(listingOf));
  }

  /** Gives the reason why the task is unfinished, if it is. */
  async run(maxSteps: number): Promise<string | undefined> {
    const { history, stats } = this;
    const budget = maxSteps * TOKENS_PER_STEP;
    const repeats = new RepeatDetector();
    let emptyReplies = 0;
    while (stats.steps < maxSteps) {
      if (stats.usage.input + stats.usage.output >= budget)
        return this.finishEarly(
          `it used up its budget of ${count(budget, 'tokens')}. A higher maxIterations raises it.`,
        );
      const reply = await this.ask();
      stats.steps++;
      if (reply.stopReason === 'refused') return STOP_REASONS.refused;
      if (reply.calls.length === 0) {
        if (reply.stopReason) return STOP_REASONS[reply.stopReason];
        if (reply.text) return UNFINISHED_MARK.test(reply.text) ? 'the model could not do all of it.' : undefined;
        if (++emptyReplies === MAX_EMPTY_REPLIES) return `the model gave ${emptyReplies} empty replies.`;
        history.addNotice(NOTICES.empty);
        continue;
      }
      emptyReplies = 0;
      this.watcher.progress(`step ${stats.steps} of ${maxSteps}: ${reply.calls.map(formatCall).join('; ')}`);
      const { results, wasPaused } = await this.runCalls(reply);
      history.add(stats.steps, reply, results);
      if (wasPaused) history.addNotice(NOTICES.resumed);
      const times = repeats.count(results);
      if (times >= REPEATS.stop) return this.finishEarly('the model kept repeating the same calls.');
      if (times >= REPEATS.warn) history.addNotice(NOTICES.repeating);
      if (stats.steps === maxSteps - 1) history.addNotice(NOTICES.lastStep);
    }
    return this.finishEarly(`it reached its limit of ${count(maxSteps, 'steps')}. A higher maxIterations allows more.`);
  }

  private async ask(): Promise<ModelReply> {
    const { history, stats, watcher } = this;
    if (await this.browser.untilReady()) history.addNotice(NOTICES.resumed);
    const send = (): Promise<ModelReply> => this.model.ask(history.conversation, watcher.signal, watcher.progress);
    const reply = await send().catch((error) => {
      if (!(error instanceof ConversationRejected)) throw error;
      if (error.because === 'images') history.dropImages();
      else history.compact();
      return send();
    });
    for (const kind of ['input', 'cached', 'output'] as const) stats.usage[kind] += reply.usage[kind];
    if (reply.text) stats.answer = reply.text.replace(UNFINISHED_MARK, '');
    return reply;
  }

  /** One more request, for what the model has so far. Its calls are not run. */
  private async finishEarly(reason: string): Promise<string> {
    this.history.addNotice(NOTICES.closing);
    try {
      await this.ask();
      return reason;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return `${reason}\n${error.message}`;
    }
  }

  private async runCalls({ calls, stopReason }: ModelReply): Promise<{ results: ToolResult[]; wasPaused: boolean }> {
    const results: ToolResult[] = [];
    let wasPaused = false;
    let actionFailed = false;
    for (const [index, call] of calls.entries()) {
      wasPaused = (await this.browser.untilReady()) || wasPaused;
      let reply: Reply;
      try {
        if (index >= MAX_CALLS) throw new Failure(`Not run: a step holds at most ${MAX_CALLS} calls.`);
        if (stopReason && index === calls.length - 1)
          throw new Failure('Not run: your reply was cut off. Send less at once.');
        const tool = findTool(this.browser.tools, call.name);
        // An action may rely on the one before it, as a submit does on a fill.
        if (actionFailed && tool.effect === 'act') throw new Failure('Not run: an action before it failed.');
        reply = await this.browser.run(tool, call.args);
        actionFailed ||= !reply.ok && tool.effect === 'act';
      } catch (error) {
        reply = failed(messageOf(error));
      }
      const text = reply.ok ? reply.text : `Error: ${reply.text}`;
      results.push({ call, ok: reply.ok, text, images: reply.images ?? [] });
    }
    return { results, wasPaused };
  }
}
