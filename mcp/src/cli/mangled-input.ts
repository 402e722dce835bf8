// Shells on Windows change some text on its way to a program. Where that can be seen, the command is refused.
import { Failure } from '../../../assets/src/shared/failure.ts';
import { preview, type Values } from '../base/values.ts';

export interface Shell {
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
}

/** The arguments that are paths of files. */
export const PATH_ARGUMENTS = ['saveTo', 'paths', 'outputDir', 'each'];

const isGitBash = ({ platform, env }: Shell): boolean => platform === 'win32' && Boolean(env.MSYSTEM);

/** Git Bash turns `/orders` into `C:/Program Files/Git/orders`, also after an `=`. */
export function refuseConvertedPaths(argv: string[], args: Values, shell: Shell): void {
  if (!isGitBash(shell) || shell.env.MSYS_NO_PATHCONV || shell.env.MSYS2_ARG_CONV_EXCL === '*') return;
  const texts = Object.entries(args).flatMap(([name, value]) => (PATH_ARGUMENTS.includes(name) ? [] : [value]));
  const converted = texts.find(
    (text) =>
      typeof text === 'string' &&
      /^([\w-]+=)?[A-Z]:\//.test(text) &&
      argv.some((word) => word === text || word.endsWith(`=${text}`)),
  );
  if (converted === undefined) return;
  throw new Failure(
    `Nothing was done: Git Bash probably made ${preview(converted)} out of text that starts with a slash. Put the command in one text, as in: run "fetch /orders". Or use --stdin or --file.`,
  );
}

/** Windows PowerShell 5.1 pipes `?` for each character that is not ASCII. In code, `??` is also an operator. */
export function refuseLostCharacters(input: string, isCode: boolean, shell: Shell): void {
  if (shell.platform !== 'win32' || isGitBash(shell) || /\P{ASCII}/u.test(input)) return;
  // The lines of `run` and `batch` can hold code too.
  const hasCode = isCode || /(\b|_)eval\b|--fn\b/.test(input);
  if (!(hasCode ? /\?{3}|['"`]\?{2}['"`]/ : /\?{2}|^\?$/).test(input)) return;
  throw new Failure(
    'Nothing was done: the piped text has question marks where PowerShell probably dropped other characters. Save it as UTF-8, and use --file.',
  );
}
