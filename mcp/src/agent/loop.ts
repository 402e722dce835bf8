// Asks the model, runs its calls, and goes round until it answers or meets a limit.
import { Failure, messageOf } from '../../../assets/src/shared/failure.ts';
import { maskUrl } from '../../../assets/src/shared/secrets.ts';
import { count, shorten, squeeze } from '../../../assets/src/shared/text.ts';
import { fieldsOf, unpack } from '../base/values.ts';
import { failed, type Reply } from '../reply/reply.ts';
import { findTool, listingOf } from '../toolkit/catalog.ts';
import type { Environment } from '../toolkit/define.ts';
import { History } from './history.ts';
import { type CallResult, type ModelCall, type ModelReply, textOf, type Usage } from './model/dialect.ts';
import { type Model, Unfit } from './model/model.ts';
import { NOTICES, UNFINISHED_MARK } from './prompt.ts';
import { Repeats } from './repeats.ts';
import type { Workplace } from './workplace.ts';

const TOKENS_PER_STEP = 50_000;
const MAX_CALLS = 20;
const MAX_EMPTY_REPLIES = 3;
const REPEATS = { warn: 3, stop: 5 };
const CUTS = {
  length: "the model's reply hit its length limit. Raise that in TMWD_LLM_EXTRA_BODY.",
  refused: 'the model or its provider refused to go on.',
};

/** How far a run has come. It outlives an error, so that what was found is not lost. */
export interface Tally {
  steps: number;
  usage: Usage;
  /** The answer, or else the last thing that the model wrote. */
  answer: string;
}

/** For the person who watches. What is typed stays out of it, as it may be a password. */
function wordCall({ name, args }: ModelCall): string {
  const { action, url, target, saveTo, path } = fieldsOf(unpack(args));
  const details = [action, maskUrl(textOf(url)), target, saveTo, path].map(textOf);
  return shorten(squeeze([name.replace(/^browser_/, ''), ...details].join(' ')), 100);
}

export class Loop {
  private readonly history: History;

  constructor(
    task: string,
    private readonly model: Model,
    private readonly workplace: Workplace,
    private readonly tally: Tally,
    private readonly watcher: Pick<Environment, 'signal' | 'progress'>,
  ) {
    this.history = new History(task, workplace.tools.map(listingOf));
  }

  /** Gives the reason why the task is unfinished, if it is. */
  async run(maxSteps: number): Promise<string | undefined> {
    const { history, tally } = this;
    const budget = maxSteps * TOKENS_PER_STEP;
    const repeats = new Repeats();
    let emptyReplies = 0;
    while (tally.steps < maxSteps) {
      if (tally.usage.input + tally.usage.output >= budget)
        return this.cutShort(`it used up its budget of ${count(budget, 'tokens')}. A higher maxIterations raises it.`);
      const reply = await this.ask();
      tally.steps++;
      if (reply.cut === 'refused') return CUTS.refused;
      if (reply.calls.length === 0) {
        if (reply.cut) return CUTS[reply.cut];
        if (reply.text) return UNFINISHED_MARK.test(reply.text) ? 'the model could not do all of it.' : undefined;
        if (++emptyReplies === MAX_EMPTY_REPLIES) return `the model gave ${emptyReplies} empty replies.`;
        history.tell(NOTICES.empty);
        continue;
      }
      emptyReplies = 0;
      this.watcher.progress(`step ${tally.steps} of ${maxSteps}: ${reply.calls.map(wordCall).join('; ')}`);
      const { results, wasHeld } = await this.runCalls(reply);
      history.add(tally.steps, reply, results);
      if (wasHeld) history.tell(NOTICES.resumed);
      const times = repeats.count(results);
      if (times >= REPEATS.stop) return this.cutShort('the model kept repeating the same calls.');
      if (times >= REPEATS.warn) history.tell(NOTICES.repeating);
      if (tally.steps === maxSteps - 1) history.tell(NOTICES.lastStep);
    }
    return this.cutShort(`it reached its limit of ${count(maxSteps, 'steps')}. A higher maxIterations allows more.`);
  }

  private async ask(): Promise<ModelReply> {
    const { history, tally, watcher } = this;
    if (await this.workplace.untilReady()) history.tell(NOTICES.resumed);
    const send = (): Promise<ModelReply> => this.model.ask(history.conversation, watcher.signal, watcher.progress);
    const reply = await send().catch((error) => {
      if (!(error instanceof Unfit)) throw error;
      if (error.because === 'images') history.dropImages();
      else history.startAfresh();
      return send();
    });
    for (const kind of ['input', 'cached', 'output'] as const) tally.usage[kind] += reply.usage[kind];
    if (reply.text) tally.answer = reply.text.replace(UNFINISHED_MARK, '');
    return reply;
  }

  /** One more request, for what the model has so far. Its calls are not run. */
  private async cutShort(reason: string): Promise<string> {
    this.history.tell(NOTICES.closing);
    try {
      await this.ask();
      return reason;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return `${reason}\n${error.message}`;
    }
  }

  private async runCalls({ calls, cut }: ModelReply): Promise<{ results: CallResult[]; wasHeld: boolean }> {
    const results: CallResult[] = [];
    let wasHeld = false;
    let actionFailed = false;
    for (const [index, call] of calls.entries()) {
      wasHeld = (await this.workplace.untilReady()) || wasHeld;
      let reply: Reply;
      try {
        if (index >= MAX_CALLS) throw new Failure(`Not run: a step holds at most ${MAX_CALLS} calls.`);
        if (cut && index === calls.length - 1) throw new Failure('Not run: your reply was cut off. Send less at once.');
        const tool = findTool(this.workplace.tools, call.name);
        // Such as the click that would send a form which was not filled.
        if (actionFailed && tool.effect === 'act') throw new Failure('Not run: an action before it failed.');
        reply = await this.workplace.run(tool, call.args);
        actionFailed ||= !reply.ok && tool.effect === 'act';
      } catch (error) {
        reply = failed(messageOf(error));
      }
      const text = reply.ok ? reply.text : `Error: ${reply.text}`;
      results.push({ call, ok: reply.ok, text, images: reply.images ?? [] });
    }
    return { results, wasHeld };
  }
}
