import type { Settings } from '../base/settings.ts';
import type { Values } from '../base/values.ts';
import type { Syntax } from '../command/parse.ts';
import type { Reply } from '../reply/reply.ts';
import type { Arguments, Environment, ValuesOf } from '../toolkit/define.ts';

export interface CommandContext {
  settings: Settings;
  /** `--json` was given, so standard output must hold the reply and nothing else. */
  json: boolean;
  /** For `runTool`. The link is opened on first use, and closed when the command ends. */
  environment(): Environment;
}

export interface Command<A extends Arguments = Arguments> extends Syntax {
  args: A;
  /** One line, for the help. */
  summary: string;
  /** The arguments that a short form sets by itself. */
  preset?: Values;
  help?: string;
  /**
   * A reply is printed and sets the exit code; a command that printed for itself gives none.
   * A thrown `Failure` is a failed reply. The process exits when this resolves.
   */
  run(args: ValuesOf<A>, context: CommandContext): Promise<Reply | undefined>;
}

/** What `tmwd help NAME` explains. */
export type Topic = Syntax & Pick<Command, 'summary' | 'help'>;

export function defineCommand<const A extends Arguments>(command: Command<A>): Command {
  return command as unknown as Command;
}
