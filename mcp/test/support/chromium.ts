// Chromium as a user has it, with background throttling on, but unable to reach anything beyond this machine.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { DEFAULT_PORT } from '../../../assets/src/envelope.ts';
import { EXTENSION, owned, scratch } from './basics.ts';
import { type Devtools, openDevtools } from './devtools.ts';
import { overrideTimes, type Times } from './times.ts';

const BINARY = process.env.TMWD_BROWSER ?? 'chromium';
/** The first rule that matches wins. An unpaired extension dials the default port, where a developer's own hub may be. */
const HOST_RULES = [`127.0.0.1:${DEFAULT_PORT} ~NOTFOUND`, '127.0.0.1 127.0.0.1', '*.test 127.0.0.1', '* ~NOTFOUND'];
const OFFLINE_FLAGS = [
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--no-proxy-server',
  '--password-store=basic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  `--host-resolver-rules=${HOST_RULES.map((rule) => `MAP ${rule}`).join(', ')}, EXCLUDE localhost`,
];

/** The address bar's popup is a web page that costs two seconds of processor time at every start. */
const QUICK_START = '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup';

export interface ChromiumOptions {
  /** Another executable than the usual one. */
  binary?: string;
  /** In a real window, on a display of its own. Background tabs behave differently there. */
  headed?: boolean;
  /** Opens `devtools`, a CDP pipe beside the product's own connection. */
  devtools?: boolean;
  flags?: string[];
  /** Replaces some of the extension's times. */
  times?: Times;
  /** The folders of more extensions. */
  extensions?: string[];
  /** The `folder` of an earlier browser, to start again with its profile and extension. */
  folder?: string;
  /** Loads this folder as it is, in place of a private copy of the extension. */
  extension?: string;
}

export type Chromium = Awaited<ReturnType<typeof launchChromium>>;

/** An executable for whatever launches a browser by itself, such as the managed backend. */
export function offlineChromium(): string {
  const path = join(scratch(), 'chromium.sh');
  const words = [BINARY, ...OFFLINE_FLAGS].map((word) => `'${word}'`);
  writeFileSync(path, `#!/bin/sh\nexec ${words.join(' ')} "$@"\n`, { mode: 0o755 });
  return path;
}

export async function startDisplay() {
  const child = spawn('Xvfb', ['-displayfd', '3', '-screen', '0', '1400x1000x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  const { stop, exited } = owned(child, { signal: 'SIGTERM' });
  const started = await Promise.race([once(child.stdio[3] as Readable, 'data'), exited]);
  if (!Array.isArray(started)) throw new Error('Xvfb did not start. Is it installed?');
  return { name: `:${String(started[0]).trim()}`, stop };
}

/** `config` becomes the extension's config.json; without one it starts unpaired. */
export async function launchChromium(config?: object, options: ChromiumOptions = {}) {
  const { folder = scratch(), flags = [], extensions = [] } = options;
  const extension = options.extension ?? join(folder, 'extension');
  const profile = join(folder, 'profile');
  const downloads = join(folder, 'downloads');
  const isUnpaired = (path: string): boolean => !path.endsWith('config.json');
  if (!existsSync(extension)) {
    cpSync(EXTENSION, extension, { recursive: true, filter: isUnpaired });
    // On a busy machine any handler may be slow, which must not change the replies of other tests.
    overrideTimes(extension, { ...options.times, LOG_TIMES: { slowScript: 600_000, ...options.times?.LOG_TIMES } });
  }
  if (config) writeFileSync(join(extension, 'config.json'), JSON.stringify(config));
  if (!existsSync(profile)) {
    mkdirSync(join(profile, 'Default'), { recursive: true });
    mkdirSync(downloads);
    const preferences = { download: { default_directory: downloads, prompt_for_download: false } };
    writeFileSync(join(profile, 'Default', 'Preferences'), JSON.stringify(preferences));
  }

  const display = options.headed ? await startDisplay() : undefined;
  const pipe = options.devtools ? 'pipe' : 'ignore';
  const child = spawn(
    options.binary ?? BINARY,
    [
      ...OFFLINE_FLAGS,
      ...(display ? ['--ozone-platform=x11', '--window-position=0,0'] : ['--headless=new']),
      ...(options.devtools ? ['--remote-debugging-pipe'] : []),
      QUICK_START,
      '--window-size=1280,860',
      `--user-data-dir=${profile}`,
      `--load-extension=${[extension, ...extensions].join(',')}`,
      ...flags,
      'about:blank',
    ],
    {
      stdio: ['ignore', 'ignore', 'ignore', pipe, pipe],
      detached: true,
      // A killed browser leaves its temporary files behind.
      env: { ...process.env, DISPLAY: display?.name, TMPDIR: folder },
    },
  );
  const { stop } = owned(child, { group: true });
  await once(child, 'spawn');
  const devtools = options.devtools ? openDevtools(child.stdio[3] as Writable, child.stdio[4] as Readable) : undefined;

  return {
    folder,
    extension,
    profile,
    downloads,
    /** The value of DISPLAY for xdotool and screenshots, when headed. */
    display: display?.name,
    get devtools(): Devtools {
      if (!devtools) throw new Error('Launch the browser with { devtools: true }.');
      return devtools;
    },
    async close(): Promise<void> {
      await stop();
      await display?.stop();
    },
  };
}
