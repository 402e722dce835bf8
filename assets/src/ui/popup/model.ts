// What the popup shows, and how it is changed. The worker listens to chrome.storage for those changes.
import type { ExtensionConfig } from '../../shared/config.ts';
import { type Display, type Language, languageOf, parseDisplay } from '../../shared/display.ts';
import { type Pause, parsePause } from '../../shared/pause.ts';
import { type Overview, PAUSE_COMMAND, type Request } from '../../shared/presence.ts';
import { parseRules, type Rules } from '../../shared/site-rules.ts';
import { popupStrings } from './strings.ts';

export interface Stored {
  rules: Rules;
  pause: Pause;
  display: Display;
  settings: Pick<ExtensionConfig, 'port' | 'token' | 'name'>;
}

export interface Model extends Stored, Overview {
  /** The origin of the website in the user's tab. */
  site?: string;
  /** The keys that pause all agents, as the browser writes them. */
  shortcut?: string;
  language: Language;
  strings: ReturnType<typeof popupStrings>;
}

export const askWorker = (request: Request): Promise<Overview | undefined> =>
  chrome.runtime.sendMessage(request).catch(() => undefined);

async function readStored(): Promise<Stored> {
  const { rules, pause, display, settings } = await chrome.storage.local.get(['rules', 'pause', 'display', 'settings']);
  return {
    rules: parseRules(rules),
    pause: parsePause(pause),
    display: parseDisplay(display),
    settings: settings ?? {},
  };
}

export async function readModel(): Promise<Model> {
  const [stored, overview, [tab], commands] = await Promise.all([
    readStored(),
    askWorker({ type: 'overview' }),
    chrome.tabs.query({ active: true, currentWindow: true }),
    chrome.commands.getAll(),
  ]);
  const site = tab?.url?.startsWith('http') ? new URL(tab.url).origin : undefined;
  const shortcut = commands.find(({ name }) => name === PAUSE_COMMAND)?.shortcut;
  const language = languageOf(stored.display, navigator.language);
  const unanswered: Overview = {
    connection: { status: 'reconnecting' },
    agents: [],
    handoffs: [],
    questions: [],
    grants: [],
  };
  return { ...stored, ...(overview ?? unanswered), site, shortcut, language, strings: popupStrings(language) };
}

let writing: Promise<void> = Promise.resolve();

/** Updates run one at a time, each on the latest stored value. Fields that this release does not know are kept. */
export function updateStored<Key extends keyof Stored>(
  key: Key,
  edit: (now: Stored[Key]) => Partial<Stored[Key]>,
): Promise<void> {
  const write = async (): Promise<void> => {
    const now = (await readStored())[key];
    await chrome.storage.local.set({ [key]: { ...now, ...edit(now) } });
  };
  writing = writing.then(write, write);
  return writing;
}
