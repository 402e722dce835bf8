// What a call does, noted as it happens. The popup lists the latest entries, and `activity/` stores them all.

import type { Caller } from '../../protocol.ts';
import { type Actor, CHANGES, type Entry, idAt, type Operation, type Outcome } from '../../shared/activity.ts';
import { setNewest } from '../../shared/bounded.ts';
import { Listeners } from '../platform/listeners.ts';
import { clock } from '../platform/platform.ts';
import type { Tab } from './tab.ts';

const MAX_LATEST = 5;
const MAX_AGENTS = 50;

/** Told of an entry when it is added, and after each change to it. Its texts are not masked yet. */
export const changedEntries = new Listeners<Entry>();
export type Work = Pick<CallActivity, 'actor' | 'operation' | 'page' | 'endedAt'>;

/** Told when an agent begins some work in a tab. */
export const workBegun = new Listeners<{ tab: Tab; work: Work }>();
/** Who worked in each tab last. Lost on a restart. */
export const lastActors = new WeakMap<Tab, Actor>();
/** By session, the latest first. Lost on a restart. */
export const latestEntries = new Map<string, Entry[]>();

let lastId = 0;

export const actorOf = ({ session, label, flow, task }: Caller): Actor => ({ session, agent: label, flow, task });

const withoutCount = ({ id, times, ...rest }: Entry): string => JSON.stringify(rest);

export function beginWork(tab: Tab, work: Work): void {
  lastActors.set(tab, work.actor);
  workBegun.emit({ tab, work });
}

export function changeEntry(entry: Entry, change: Partial<Entry>): void {
  changedEntries.emit(Object.assign(entry, change));
}

/** A repeated refusal, or a repeat of an operation that changes nothing, only raises the count of the entry before. */
export function addEntry(actor: Actor, operation: Operation, outcome: Outcome): Entry {
  lastId = Math.max(lastId + 1, idAt(clock.now()));
  const entry: Entry = { ...actor, ...operation, id: lastId, outcome };
  const latest = latestEntries.get(actor.session) ?? [];
  const [before] = latest;
  const mayFold = outcome === 'refused' || (!CHANGES[operation.kind] && outcome !== 'running');
  if (mayFold && before && withoutCount(before) === withoutCount(entry)) {
    changeEntry(before, { times: (before.times ?? 1) + 1 });
    return before;
  }
  setNewest(latestEntries, actor.session, [entry, ...latest].slice(0, MAX_LATEST), MAX_AGENTS);
  changedEntries.emit(entry);
  return entry;
}

/** One call. Each input is an entry from before it is sent. A call that changes nothing gets its entry when it ends. */
export class CallActivity {
  endedAt?: number;
  page: Pick<Operation, 'url' | 'title'>;
  /** What the page has said in answer. */
  said: string[] = [];
  private entry?: Entry;

  /** `operation` is what the call asks for. */
  constructor(
    readonly actor: Actor,
    readonly operation: Operation,
  ) {
    this.page = { url: operation.url };
    if (CHANGES[operation.kind]) this.entry = addEntry(actor, operation, 'running');
  }

  /** The entry of the step that has not finished. */
  get open(): Entry | undefined {
    return this.entry?.outcome === 'running' ? this.entry : undefined;
  }

  /** The first place that a call names is its page. */
  at(url: string, title?: string): void {
    if (this.page.url && (this.page.url !== url || !title)) return;
    this.page = { url, title };
    if (this.open) changeEntry(this.open, this.page);
  }

  /** Call it before an input is sent. It replaces a step that was not finished. */
  step(given: Operation): void {
    const operation = { ...this.page, ...given };
    if (this.endedAt) return;
    if (this.open) changeEntry(this.open, { detail: undefined, value: undefined, ...operation });
    else this.entry = addEntry(this.actor, operation, 'running');
  }

  finishStep(): void {
    if (this.open) changeEntry(this.open, { outcome: 'ok' });
  }

  /** A failure after a finished step is an entry of its own, as that step did happen. */
  end(outcome: Outcome, more: Partial<Operation> = {}): void {
    if (this.endedAt) return;
    this.endedAt = clock.now();
    const { actor, operation, entry, open, page, said } = this;
    const told = { ...more, ...(said.length > 0 && { said }) };
    if (open) changeEntry(open, { ...told, outcome });
    else if (!entry) addEntry(actor, { ...operation, ...page, ...told }, outcome);
    else if (outcome === 'ok') changeEntry(entry, told);
    else addEntry(actor, { kind: operation.kind, ...page, ...told }, outcome);
  }
}
