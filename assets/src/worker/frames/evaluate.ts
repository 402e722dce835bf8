// Runs an agent's code in the page's own world. The debugger is not bound by the page's CSP.

import type { Protocol } from 'devtools-protocol';
import { Failure, messageOf } from '../../shared/failure.ts';
import { shorten } from '../../shared/text.ts';
import { FRAME_TIMES } from '../../shared/timing.ts';
import { wordException } from '../cdp/logs/values.ts';
import { ignore } from '../platform/async.ts';
import { timeLeft } from '../tabs/call-context.ts';
import { type Frame, orPageGone } from './frame.ts';
import { OBJECT_GROUP, Unresponsive } from './tab-context.ts';

type Remote = Protocol.Runtime.RemoteObject;
type Evaluation = { result: Remote; exceptionDetails?: Protocol.Runtime.ExceptionDetails };

/** Runs in the page, on the result. It gives JSON a form for what has none, and uses few built-ins: a page may have broken them. */
function toPlain(this: unknown): unknown {
  const convert = (value: unknown, above: unknown[]): unknown => {
    if (typeof value === 'bigint' || typeof value === 'symbol' || typeof value === 'function') return value.toString();
    if (typeof value !== 'object' || value === null) return value;
    for (const outer of above) if (outer === value) return '[circular]';
    if (above.length > 50) return '[nested too deeply]';
    const object = value as Record<string | symbol, unknown>;
    if (object.window === object) return '[window]';
    if (value instanceof Node) {
      const text = (value.textContent ?? '').trim().slice(0, 100);
      return value instanceof Element ? `<${value.localName}${value.id ? ` id="${value.id}"` : ''}>${text}` : text;
    }
    if (value instanceof Error || value instanceof RegExp) return `${value}`;
    const path = [...above, value];
    if (typeof object.toJSON === 'function' && !(Symbol.iterator in object)) return convert(object.toJSON(), path);
    if (Symbol.iterator in object && !(value instanceof Map)) {
      const items: unknown[] = [];
      for (const item of value as Iterable<unknown>) items[items.length] = convert(item, path) ?? null;
      return items;
    }
    const members: Record<string, unknown> = {};
    if (value instanceof Map) for (const [key, item] of value) members[`${key}`] = convert(item, path);
    else for (const key in object) if (typeof object[key] !== 'function') members[key] = convert(object[key], path);
    return members;
  };
  return convert(this, []);
}

function primitiveOf({ value, unserializableValue, description, type }: Remote): unknown {
  if (unserializableValue === '-0') return 0;
  return unserializableValue ?? (type === 'symbol' || type === 'function' ? description : value);
}

export interface EvaluateOptions {
  /** The id of the element to bind to `el`. */
  element?: number;
  /** Gives only whether the result is truthy. */
  truthOnly?: boolean;
}

class Evaluator {
  constructor(
    private readonly frame: Frame,
    private readonly contextId: number,
  ) {}

  private get options(): { once: boolean; limitMs: number } {
    return { once: true, limitMs: timeLeft(this.frame.context.call) };
  }

  /** REPL mode allows `await` at the top, and gives the last expression's value. */
  run(expression: string): Promise<Evaluation> {
    const params = {
      expression,
      contextId: this.contextId,
      replMode: true,
      // Chrome itself stops a loop that never yields, which would otherwise leave the user's tab frozen.
      timeout: Math.max(1, this.options.limitMs - FRAME_TIMES.stopCode),
      awaitPromise: true,
      objectGroup: OBJECT_GROUP,
      generatePreview: true,
    };
    return this.frame.send('Runtime.evaluate', params, this.options);
  }

  /** Finds out without running any of it: a syntax error comes before the `throw`. */
  async parses(source: string): Promise<boolean> {
    return (await this.run(`throw 0; { ${source}\n}`)).exceptionDetails?.exception?.value === 0;
  }

  callOn(
    { objectId }: Remote,
    functionDeclaration: string,
    more: Partial<Protocol.Runtime.CallFunctionOnRequest> = {},
  ): Promise<Evaluation> {
    return this.frame.send(
      'Runtime.callFunctionOn',
      { objectId, functionDeclaration, awaitPromise: true, objectGroup: OBJECT_GROUP, ...more },
      this.options,
    );
  }
}

function resultOf({ result, exceptionDetails }: Evaluation): Remote {
  if (!exceptionDetails) return result;
  const thrown = wordException(exceptionDetails).replace(/\n +at [\s\S]*/, '');
  throw new Failure(
    shorten(exceptionDetails.exception?.subtype === 'error' ? thrown : `The code threw ${thrown}`, 2000),
  );
}

/** The code is a function itself, and does not merely name one. */
function isMeantToBeCalled({ type, description }: Remote, code: string): boolean {
  return type === 'function' && /^\s*(async\b|function\b|\(|\w+\s*=>)/.test(code) && !description?.startsWith('class');
}

async function evaluateIn(frame: Frame, code: string, { element, truthOnly }: EvaluateOptions): Promise<unknown> {
  const evaluator = new Evaluator(frame, await frame.executionContext('main'));
  await frame.admit('code');
  let body = code;
  const asExpression = `(${code.trim().replace(/;$/, '')}\n)`;
  if (/^\s*(\{|(async\s+)?function\b)/.test(code) && (await evaluator.parses(asExpression))) body = asExpression;
  else if (/\breturn\b/.test(code) && !(await evaluator.parses(code))) body = `await (async () => { ${code}\n})()`;

  const el = element === undefined ? undefined : await frame.inPageWorld(await frame.element(element));
  const slot = `globalThis.tmwd${Math.random().toString(36).slice(2)}`;
  if (el) await evaluator.callOn(el, `function () { ${slot} = this; }`);
  const binding = el ? `const el = ${slot}; delete ${slot}; undefined;` : '';
  // The block keeps the code's own declarations from clashing with the page's, or with the next call's.
  const evaluation = await evaluator.run(`{ ${binding} { ${body}\n} }`);
  // After a syntax error, not even the binding has run.
  if (el && evaluation.exceptionDetails) await evaluator.run(`delete ${slot}`).catch(ignore);
  let result = resultOf(evaluation);
  if (isMeantToBeCalled(result, code)) {
    result = resultOf(
      await evaluator.callOn(result, 'function (el) { return this(el); }', {
        arguments: el ? [{ objectId: el.objectId }] : [],
      }),
    );
  }
  if (result.subtype === 'promise') result = resultOf(await evaluator.callOn(result, 'function () { return this; }'));
  if (truthOnly)
    return result.objectId !== undefined || (!!primitiveOf(result) && result.unserializableValue !== 'NaN');
  if (result.type !== 'object' || !result.objectId) return primitiveOf(result);
  const plain = await evaluator.callOn(result, toPlain.toString(), { returnByValue: true });
  return plain.exceptionDetails ? result.description : plain.result.value;
}

/** Gives the `return` value, else the last expression's. Code that is only a function is called. */
export async function evaluate(frame: Frame, code: string, options: EvaluateOptions = {}): Promise<unknown> {
  try {
    return await evaluateIn(frame, code, options);
  } catch (error) {
    const isTimeUp = timeLeft(frame.context.call) <= FRAME_TIMES.stopCode;
    const wasStopped = isTimeUp && /Execution was terminated|Internal error/.test(messageOf(error));
    if (error instanceof Unresponsive || wasStopped) {
      throw new Failure(
        'The code timed out, and may have run in part; it was not run again. Pass a larger timeout (ms) if it needs longer.',
      );
    }
    throw orPageGone(error);
  }
}
