// The installed product, for a test that runs on Windows Node.
import assert from 'node:assert/strict';
import { connect, type Env, runCli } from '../../support/client.ts';
import { HOME, PROJECT } from './places.ts';

assert.equal(process.platform, 'win32');

const env = { TMWD_PORT: process.env.TMWD_PORT, TMWD_TOKEN: process.env.TMWD_TOKEN, TMWD_HOME: HOME };

export const cli = (args: string[], more?: Env, input?: string | Buffer) =>
  runCli(args, { env: { ...env, ...more }, cwd: PROJECT, input });

/** The output of a command that must succeed. */
export async function tmwd(...args: string[]): Promise<string> {
  const { code, stdout, stderr } = await cli(args);
  assert.equal(code, 0, stderr);
  return stdout.trimEnd();
}

export const startAgent = (more?: Env) => connect({ env: { ...env, ...more }, cwd: PROJECT });
