import type { CallEvent, Caller, CommandName, Params, Result, Shape } from '../../../assets/src/protocol.ts';
import { Failure } from '../../../assets/src/shared/failure.ts';
import type { Settings } from '../base/settings.ts';
import type { Files } from '../files/files.ts';
import type { BrowserLink } from '../hub/link.ts';
import type { Reply } from '../reply/reply.ts';

/** One argument. The shapes are the plain subset of JSON Schema that every client takes. */
export interface Argument {
  type: 'string' | 'number' | 'integer' | 'boolean' | 'array' | 'object';
  /** Part of the MCP schema, so it costs tokens on every step: give one only where the name is not enough. */
  description?: string;
  /** For the reference page and the CLI's help only. */
  help?: string;
  enum?: readonly string[];
  items?: Argument;
  properties?: Arguments;
  required?: boolean;
  /** Checked, but not listed. */
  min?: number;
  max?: number;
  /** Accepted and documented, but left out of the MCP schema. */
  unlisted?: boolean;
}
export type Arguments = Record<string, Argument>;

type ValueOf<A extends Argument> = A extends { enum: readonly (infer Choice)[] }
  ? Choice
  : A extends { items: infer Item extends Argument }
    ? ValueOf<Item>[]
    : A extends { properties: infer Properties extends Arguments }
      ? ValuesOf<Properties>
      : {
          string: string;
          number: number;
          integer: number;
          boolean: boolean;
          array: unknown[];
          object: Record<string, unknown>;
        }[A['type']];

export type ValuesOf<A extends Arguments> = {
  -readonly [K in keyof A as A[K] extends { required: true } ? K : never]: ValueOf<A[K]>;
} & { -readonly [K in keyof A as A[K] extends { required: true } ? never : K]?: ValueOf<A[K]> };

/** Arguments that make no sense together. The CLI has an exit code of its own for these. */
export class UsageError extends Failure {}

/** What a front end (MCP, the CLI, a batch, the inner agent) gives to a call. */
export interface Environment {
  settings: Settings;
  link: BrowserLink;
  caller: Caller;
  files: Files;
  /** The tools that a batch or the inner agent may run. */
  tools: readonly Tool[];
  /** The caller can call again, so a tool may return while its work is still running. */
  resumable?: boolean;
  /** The call is a step of a batch that another follows. */
  brief?: boolean;
  /** Names in its targets must match whole, as in a flow. */
  wholeNames?: boolean;
  /** When the batch, flow or run of rows began that this call is a step of. */
  runStartedAt?: number;
  /** What the commands of secrets have given in the call around this one. */
  secretValues?: Map<string, Promise<string>>;
  /** The call is a step of a flow or of a row, and so does not go on the session's trail. */
  isReplay?: boolean;
  /** The call does not go on the trail although it has a `saveTo`, since the caller did not ask for that file. */
  isOffTrail?: boolean;
  /** Rewrites the hints in an escaped reply for the caller's interface. */
  wordHints?: (text: string) => string;
  /** What a batch calls this step's value. */
  valueName?: string;
  /** The line that names a site's flows, if it has any. */
  flowsAt?(host: string, environment: Environment): Promise<string | undefined>;
  signal: AbortSignal;
  progress(message: string): void;
  /** How many characters of base64 the reply's images may have. Absent when they go to files. */
  imageRoom?: number;
  /** A later step of the batch aims at pixels, which were chosen before this step ran. */
  precedesPixels?: boolean;
}

export interface TimeLimit {
  /** When the call must have ended, by `Date.now()`. */
  deadline: number;
  /** The timeout that set this deadline: the call's own, or that of the batch around it. */
  totalMs: number;
}

export const timeLimit = (totalMs: number): TimeLimit => ({ deadline: Date.now() + totalMs, totalMs });

export interface ToolContext extends Environment, TimeLimit {
  /** What the call was given, without the call's own limits. */
  environment: Environment;
  /** Goes with every command that the tool asks for. */
  shape?: Shape;
  secretValues: Map<string, Promise<string>>;
  /** Runs one command in the browser. Throws a `Failure` when it fails. */
  ask<C extends CommandName>(command: C, params: Params<C>, onEvent?: (event: CallEvent) => void): Promise<Result<C>>;
}

export interface Tool<A extends Arguments = Arguments> {
  /** Without the `browser_` prefix. It is also the CLI command. */
  name: string;
  /** Listed to the model. */
  description: string;
  /** More, for the reference page and the CLI's help. */
  help?: string;
  /** `read` changes nothing in the browser; `act` may do whatever the user could. */
  effect: 'read' | 'act';
  /** It can reply with a page or with changes, so it takes `search` and `maxTokens`, as `context.shape`. */
  showsChanges?: true;
  /** Every tool also takes `timeout`; it is listed only where it is declared. */
  args: A;
  /** The arguments that the CLI takes in order, without a flag. A last one that is an array takes the rest. */
  positionals?: readonly string[];
  /** Replaces the usual 48 s. */
  defaultTimeoutMs?: number;
  /** With this argument, a call that cannot be resumed has no time limit unless it gives one. */
  unlimitedWith?: string;
  run(args: ValuesOf<A>, context: ToolContext): Promise<Reply>;
}

export function defineTool<const A extends Arguments>(tool: Tool<A>): Tool {
  return tool as unknown as Tool;
}
