// A Windows machine for one test file: a new Wine prefix, with Windows Node in it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Env, runCli, scratch } from '../support/index.ts';
import { copyProduct } from '../support/repository.ts';
import { windowsNode } from './programs.ts';

export const NODE = 'C:\\Program Files\\nodejs\\node.exe';

/** Windows Node cannot use a Unix pipe as a standard stream, so each goes through a file. */
const NODE_LAUNCHER = `#!/bin/sh
streams=$(mktemp -d "$WINEPREFIX/streams.XXXXXX")
cat >"$streams/in"
wine '${NODE}' "$@" <"$streams/in" >"$streams/out" 2>"$streams/err"
code=$?
cat "$streams/out"
cat "$streams/err" >&2
exit $code
`;

export async function startWindows() {
  const prefix = scratch();
  const bin = scratch();
  const env = {
    WINEPREFIX: prefix,
    WINEDEBUG: '-all',
    // Wine would offer to download .NET and a browser engine, and would add menu entries to the desktop.
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
    // It links Documents and the like to the home folder.
    HOME: scratch(),
    USER: '小明',
    LC_ALL: 'C.UTF-8',
    DISPLAY: undefined,
    NODE_EXTRA_CA_CERTS: undefined,
    PATH: [bin, process.env.PATH].join(delimiter),
  };
  /** Ends the processes of this prefix, and of no other. */
  const close = (): void => void spawnSync('wineserver', ['-k'], { env: { ...process.env, ...env } });
  process.prependListener('exit', close);
  // The server inherits the streams of its first client, and would keep a pipe open.
  const start = '{ wineserver -p && wine winecfg -v win10; } >/dev/null 2>&1';
  const started = await runCli([start], { command: ['sh', '-c'], env });
  assert.equal(started.code, 0, 'Wine did not start.');

  /** Where a Windows path is on this machine. */
  const pathOf = (path: string): string =>
    join(prefix, 'dosdevices', path.slice(0, 2).toLowerCase(), ...path.slice(2).split('\\'));
  function makeFolder(path: string): string {
    mkdirSync(pathOf(path), { recursive: true });
    return pathOf(path);
  }
  makeFolder('C:\\Program Files\\nodejs');
  copyFileSync(windowsNode(), pathOf(NODE));
  writeFileSync(join(bin, 'node'), NODE_LAUNCHER, { mode: 0o755 });
  // Z: is this machine's whole disk, of which Windows needs nothing.
  rmSync(pathOf('Z:'));

  return {
    /** With these variables, `node` is Windows Node. */
    env,
    /** The first folder on that PATH. */
    bin,
    pathOf,
    makeFolder,
    close,
    /** Gives a folder of this machine a drive letter, as in `D:`, or a share's name, as in `unc/localhost/share`. */
    mount(name: string, folder: string): void {
      const link = join(prefix, 'dosdevices', name.toLowerCase());
      mkdirSync(join(link, '..'), { recursive: true });
      symlinkSync(folder, link);
    },
    /** Copies the built product to a Windows folder, unpaired, and gives its server's path. */
    install(folder: string): string {
      copyProduct(pathOf(folder));
      return `${folder}\\mcp\\tmwd-bridge-mcp.mjs`;
    },
    node: (args: string[], cwd: string, more?: Env) =>
      runCli(args, { command: [join(bin, 'node')], cwd: makeFolder(cwd), env: { ...env, ...more } }),
  };
}
