// `$2.root.nodeId` in the arguments of a batch step: a part of an earlier step's value.
import { Failure } from '../../../assets/src/shared/failure.ts';
import { isRecord, preview } from '../base/values.ts';
import { didYouMean } from '../toolkit/suggest.ts';

const KEY = String.raw`\.([^.[\]\s]+)|\[(\d+)\]|\["([^"]*)"\]`;
/** A first key that is no name, as in `$5.00`, makes it ordinary text. */
const REFERENCE = new RegExp(String.raw`^\$(\d+)(?=$|\[|\.[\p{L}_])((?:${KEY})*)$`, 'u');

function describe(value: unknown, key: string): string {
  if (Array.isArray(value)) return `is a list of ${value.length}.`;
  if (!isRecord(value)) return `is ${preview(value)}.`;
  const keys = Object.keys(value);
  return `has only ${preview(keys)}.${didYouMean(key, keys.slice(0, 100))}`;
}

function resolveText(text: string, values: readonly unknown[]): unknown {
  if (text.startsWith('$$')) return text.slice(1);
  const [, step, path = ''] = REFERENCE.exec(text) ?? [];
  if (step === undefined) return text;
  const unresolved = (why: string): Failure => new Failure(`${text} is unresolved: ${why}`);
  if (Number(step) >= values.length) {
    throw unresolved(`step ${step} has not run (steps count from 0). For the text itself, write $${text}.`);
  }
  let value = values[Number(step)];
  let reached = `$${step}`;
  for (const [part, ...spellings] of path.matchAll(new RegExp(KEY, 'gu'))) {
    const key = spellings.find((spelling) => spelling !== undefined) ?? '';
    if (!Object.hasOwn(Object(value), key)) throw unresolved(`${reached} ${describe(value, key)}`);
    value = (value as Record<string, unknown>)[key];
    reached += part;
  }
  // A null argument counts as absent, so the step would quietly do something else.
  if (value === null || value === undefined) throw unresolved(`${reached} is null.`);
  return value;
}

/** A copy of `argument` with each reference replaced. Throws a `Failure` for one that leads nowhere. */
export function resolveReferences(argument: unknown, values: readonly unknown[]): unknown {
  if (typeof argument === 'string') return resolveText(argument, values);
  if (Array.isArray(argument)) return argument.map((item) => resolveReferences(item, values));
  if (!isRecord(argument)) return argument;
  return Object.fromEntries(Object.entries(argument).map(([key, item]) => [key, resolveReferences(item, values)]));
}
