// Gets a secret's value from its variable or its command.
import { Failure } from '../../../../assets/src/shared/failure.ts';
import { SECRET_TIMES } from '../../../../assets/src/shared/timing.ts';
import { expandHome, secretsFile } from '../../base/settings.ts';
import { errorCode } from '../../base/system-error.ts';
import { preview } from '../../base/values.ts';
import type { ToolContext } from '../define.ts';
import type { Secret } from './list.ts';

const MAX_BYTES = 4096;
const TOO_LONG = `more than ${MAX_BYTES} bytes`;
/** It may be a one-time code, which the command has to give anew each time. */
const DIGITS_ONLY = /^[\d\s-]+$/;

type Context = Pick<ToolContext, 'settings' | 'signal' | 'deadline' | 'secretValues'>;

/** Node's own message quotes the command, so only the code is read. */
function describeStartError(error: unknown): string {
  const code = errorCode(error);
  return `could not be started (${code === 'ENOENT' ? 'its program was not found' : code})`;
}

async function runCommand(name: string, [program, ...args]: [string, ...string[]], context: Context): Promise<string> {
  const { settings, signal, deadline } = context;
  const { spawn } = await import('node:child_process');
  const limitMs = Math.max(1, Math.min(SECRET_TIMES.command, deadline - Date.now() - SECRET_TIMES.toReply));
  const wrong = (fault: string): Failure =>
    new Failure(
      `The command of the secret ${preview(name)} ${fault}. Ask the user to unlock their password manager, or to check the command in ${secretsFile(settings)}.`,
    );
  const output = await new Promise<string>((resolve, reject) => {
    // In the agent's own folder, a relative name could lead to a program that the agent wrote.
    const options = { cwd: settings.home, signal, windowsHide: true };
    const child = spawn(expandHome(program), args, { ...options, stdio: ['ignore', 'pipe', 'ignore'] });
    const stop = (fault: string): void => {
      clearTimeout(timer);
      child.kill('SIGKILL');
      child.stdout?.destroy();
      reject(wrong(fault));
    };
    const timer = setTimeout(stop, limitMs, `gave no answer in ${Math.ceil(limitMs / 1000)} s`);
    let bytes = Buffer.alloc(0);
    child.on('error', (error) => stop(describeStartError(error)));
    child.on('close', (code, ended) => {
      clearTimeout(timer);
      if (code === 0) resolve(new TextDecoder().decode(bytes));
      else reject(wrong(code === null ? `was ended by ${ended}` : `ended with exit code ${code}`));
    });
    child.stdout?.on('data', (chunk: Buffer) => {
      bytes = Buffer.concat([bytes, chunk]);
      if (bytes.length > MAX_BYTES) stop(`printed ${TOO_LONG}`);
    });
  }).catch((error) => {
    throw error instanceof Failure ? error : wrong(describeStartError(error));
  });
  const value = output.replace(/\r?\n$/, '');
  if (value.trim() === '') throw wrong('printed nothing');
  return value;
}

function readVariable(name: string, variable: string, { settings }: Context): string {
  const value = Object.hasOwn(process.env, variable) ? process.env[variable] : undefined;
  if (value?.trim() && Buffer.byteLength(value) <= MAX_BYTES) return value;
  const fault = value === undefined ? 'is not set' : value.trim() ? `holds ${TOO_LONG}` : 'is empty';
  throw new Failure(
    `The variable that ${secretsFile(settings)} names for the secret ${preview(name)} ${fault} in this process. Ask the user to set it where tmwd starts: in the shell, or under "env" in the MCP client's entry.`,
  );
}

/**
 * Gives a function for the value. A variable is read now, so that a missing one fails before anything is typed. A
 * command may ask the user to unlock something, so it runs when the value is needed, and once for a batch or a run.
 */
export function sourceOf(secret: Secret, context: Context): () => Promise<string> {
  if ('env' in secret) {
    const value = readVariable(secret.name, secret.env, context);
    return async () => value;
  }
  const { secretValues } = context;
  const key = JSON.stringify(secret.command);
  return async () => {
    const pending = secretValues.get(key) ?? runCommand(secret.name, secret.command, context);
    secretValues.set(key, pending);
    const value = await pending;
    if (DIGITS_ONLY.test(value)) secretValues.delete(key);
    return value;
  };
}
