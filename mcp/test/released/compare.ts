// What counts as a break. Each function lists the breaks that it finds; an addition is none.

const kindOf = (value: unknown): string => (value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value);

/** The value with each string, number and boolean replaced by the name of its type, such as `<string>`. */
export function shapeOf(value: unknown): unknown {
  if (value === null) return null;
  if (Array.isArray(value)) return [...new Map(value.map(shapeOf).map((one) => [JSON.stringify(one), one])).values()];
  if (typeof value !== 'object') return `<${typeof value}>`;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, shapeOf(field)]));
}

/** Objects may gain keys. A list may gain items, unless `ordered` asks for the same items in the same places. */
export function valueBreaks(old, now, { ordered = false, path = '' } = {}): string[] {
  const changed = [`${path} was ${JSON.stringify(old)}, and is ${JSON.stringify(now)}`];
  const within = (key: string | number, value: unknown) =>
    valueBreaks(old[key], value, { ordered, path: `${path}.${key}` });
  if (old === now || old === `<${kindOf(now)}>`) return [];
  if (kindOf(old) !== kindOf(now) || typeof old !== 'object') return changed;
  if (!Array.isArray(old)) return Object.keys(old).flatMap((key) => within(key, now[key]));
  if (ordered) return old.length === now.length ? old.flatMap((_, at) => within(at, now[at])) : changed;
  const lost = old.filter((_, at) => now.every((item) => within(at, item).length > 0));
  return lost.map((item) => `${path} has lost ${JSON.stringify(item)}: it is ${JSON.stringify(now)}`);
}

const LOWER_LIMITS = ['minimum', 'minLength', 'minItems'];
const UPPER_LIMITS = ['maximum', 'maxLength', 'maxItems'];

/** Whatever the old JSON Schema accepted, the new one must accept, under the same names. */
export function schemaBreaks(old, now, path: string): string[] {
  if (!now) return [`${path} is gone`];
  const typesOf = (schema): string[] | undefined => schema.type && [schema.type].flat();
  const takes = (type: string) => [type, type === 'integer' && 'number'].some((one) => typesOf(now).includes(one));
  const faults = [
    now.type && !typesOf(old)?.every(takes) && `has the type ${now.type}`,
    now.enum && !old.enum?.every((choice) => now.enum.includes(choice)) && `takes only ${now.enum}`,
    now.additionalProperties === false && old.additionalProperties !== false && 'refuses other keys',
    now.pattern && now.pattern !== old.pattern && `must match ${now.pattern}`,
    ...LOWER_LIMITS.map((limit) => now[limit] > (old[limit] ?? -Infinity) && `has the ${limit} ${now[limit]}`),
    ...UPPER_LIMITS.map((limit) => now[limit] < (old[limit] ?? Infinity) && `has the ${limit} ${now[limit]}`),
    ...(now.required ?? []).map((name) => !old.required?.includes(name) && `requires ${name}`),
  ];
  return [
    ...faults.filter(Boolean).map((fault) => `${path} now ${fault}`),
    ...(now.items ? schemaBreaks(old.items ?? {}, now.items, `${path}[]`) : []),
    ...Object.entries(old.properties ?? {}).flatMap(([name, schema]) =>
      schemaBreaks(schema, now.properties?.[name], `${path}.${name}`),
    ),
  ];
}
