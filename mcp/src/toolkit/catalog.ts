// Tools as a model sees them: their names, their schemas, and which of them are listed.
import { Failure } from '../../../assets/src/shared/failure.ts';
import { preview } from '../base/values.ts';
import type { Argument, Arguments, Tool } from './define.ts';
import { didYouMean } from './suggest.ts';

export interface Schema {
  type: Argument['type'];
  description?: string;
  enum?: readonly string[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

export interface Listing {
  name: string;
  description: string;
  inputSchema: Schema;
  annotations: { readOnlyHint: boolean };
}

export const TOOL_SETS: Record<'core' | 'agent', readonly string[]> = {
  core: 'status tabs navigate snapshot read click fill type press dialog wait screenshot eval batch'.split(' '),
  agent: ['agent'],
};

export const fullName = (tool: Tool): string => `browser_${tool.name}`;

/** Finds a tool by its name, with or without `browser_`. Throws a `Failure` that suggests the nearest. */
export function findTool(tools: readonly Tool[], name: string): Tool {
  const tool = tools.find((known) => known.name === name || fullName(known) === name);
  if (tool) return tool;
  const names = tools.map(fullName);
  throw new Failure(`Unknown tool ${preview(name)}.${didYouMean(name, names) || ` Known: ${names.join(', ')}.`}`);
}

/** The tools that `TMWD_TOOLS` names, in their declared order. */
export function selectTools(tools: readonly Tool[], selection: string): readonly Tool[] {
  const words = selection.split(/[\s,]+/).filter(Boolean);
  if (words.length === 0 || words.includes('all')) return tools;
  const names = words.flatMap((word) =>
    word === 'core' || word === 'agent' ? TOOL_SETS[word] : findTool(tools, word).name,
  );
  return tools.filter(({ name }) => names.includes(name));
}

function objectSchema(properties: Arguments): Pick<Schema, 'properties' | 'required'> {
  const listed = Object.entries(properties).filter(([, { unlisted }]) => !unlisted);
  const required = listed.filter(([, argument]) => argument.required).map(([name]) => name);
  return {
    properties: Object.fromEntries(listed.map(([name, argument]) => [name, schemaOf(argument)])),
    ...(required.length > 0 && { required }),
  };
}

function schemaOf({ type, description, enum: choices, items, properties }: Argument): Schema {
  return {
    type,
    ...(description && { description }),
    ...(choices && { enum: choices }),
    ...(items && { items: schemaOf(items) }),
    ...(properties && objectSchema(properties)),
  };
}

/**
 * Clients run a read-only tool without asking, so one that can write a file or reveal a login is not marked so. The
 * other annotations keep their defaults (may destroy, not idempotent, open world), which are true here.
 */
export function listingOf(tool: Tool): Listing {
  return {
    name: fullName(tool),
    description: tool.description,
    inputSchema: { type: 'object', ...objectSchema(tool.args) },
    annotations: { readOnlyHint: tool.effect === 'read' && !tool.args.saveTo && !tool.args.reveal },
  };
}
