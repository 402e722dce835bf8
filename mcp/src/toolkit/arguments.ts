// Checks arguments against their declaration, and converts loose forms such as "3" for 3.
import { Failure } from '../../../assets/src/shared/failure.ts';
import { isRecord, parseIfJson, preview, type Values } from '../base/values.ts';
import { shaping, timeout } from './common-arguments.ts';
import type { Argument, Arguments, Tool } from './define.ts';
import { didYouMean } from './suggest.ts';

/** Everything that a tool accepts, listed or not. */
export const argumentsOf = (tool: Tool): Arguments => ({
  ...tool.args,
  ...(tool.showsChanges && shaping),
  timeout: { ...timeout, ...tool.args.timeout },
});

/** Throws a `Failure` that names the first wrong argument. */
export function checkArguments(declared: Arguments, raw: unknown): Values {
  return toObject(declared, raw ?? {}, '');
}

function wrong(path: string, expected: string, value: unknown): Failure {
  return new Failure(`${path || 'The arguments'} must be ${expected}, not ${preview(value)}.`);
}

function coerce(argument: Argument, value: unknown, path: string): unknown {
  switch (argument.type) {
    case 'string':
      return toText(argument, value, path);
    case 'number':
    case 'integer':
      return toNumber(argument, value, path);
    case 'boolean':
      return toBoolean(value, path);
    case 'array':
      return toArray(argument.items, value, path);
    case 'object':
      return toObject(argument.properties, value, path);
  }
}

function toText({ enum: choices }: Argument, value: unknown, path: string): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  if (!choices) return text;
  const choice = choices.find((known) => known.toLowerCase() === text.trim().toLowerCase());
  if (choice !== undefined) return choice;
  throw new Failure(wrong(path, `one of ${choices.join(', ')}`, value).message + didYouMean(text, choices));
}

function toNumber({ type, min = -Infinity, max = Infinity }: Argument, value: unknown, path: string): number {
  const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  if (typeof number !== 'number' || !Number.isFinite(number)) throw wrong(path, 'a number', value);
  if (type === 'integer' && !Number.isInteger(number)) throw wrong(path, 'a whole number', value);
  if (number < min) throw wrong(path, `at least ${min}`, number);
  if (number > max) throw wrong(path, `at most ${max}`, number);
  return number;
}

function toBoolean(value: unknown, path: string): boolean {
  const word = typeof value === 'object' ? '' : String(value).trim().toLowerCase();
  if (word === 'true' || word === '1') return true;
  if (word === 'false' || word === '0') return false;
  throw wrong(path, 'true or false', value);
}

function toArray(items: Argument | undefined, value: unknown, path: string): unknown[] {
  const parsed = parseIfJson(value);
  if (!Array.isArray(parsed) && typeof parsed === 'string' && items?.type !== 'string') {
    throw wrong(path, 'an array, or valid JSON text for one', value);
  }
  const list: unknown[] = Array.isArray(parsed) ? parsed : [value];
  return list.map((item, index) => {
    if (item === null) throw wrong(`${path}[${index}]`, 'a value', item);
    return items ? coerce(items, item, `${path}[${index}]`) : item;
  });
}

function toObject(properties: Arguments | undefined, value: unknown, path: string): Values {
  const given = parseIfJson(value);
  if (!isRecord(given)) throw wrong(path, 'an object, or valid JSON text for one', value);
  if (!properties) return given;
  const pathOf = (name: string): string => (path ? `${path}.${name}` : name);
  const values: Values = {};
  for (const [name, item] of Object.entries(given)) {
    if (item === null || item === undefined) continue;
    const argument = Object.hasOwn(properties, name) ? properties[name] : undefined;
    if (!argument) {
      const known = Object.keys(properties);
      throw new Failure(
        `Unknown argument ${preview(pathOf(name))}.${didYouMean(name, known)} Known: ${known.join(', ')}.`,
      );
    }
    values[name] = coerce(argument, item, pathOf(name));
  }
  for (const [name, { required, help, description }] of Object.entries(properties)) {
    if (required && !(name in values))
      throw new Failure(`${pathOf(name)} is required. ${help ?? description ?? ''}`.trim());
  }
  return values;
}
