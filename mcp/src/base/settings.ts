import { homedir, tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { DEFAULT_PORT, isToken, TOKEN_RULE } from '../../../assets/src/envelope.ts';
import { Failure } from '../../../assets/src/shared/failure.ts';
import { version } from '../../../package.json';
import { isRecord, parseIfJson } from './values.ts';

export const VERSION: string = version;

/** In `TMWD_HOME`. */
export const SECRETS_FILE = 'secrets.json';
export const FLOWS_FOLDER = 'flows';
export const PAIRED_FILE = 'paired-extensions';

const BACKENDS = ['real', 'managed', 'auto'] as const;
const WINDOWS = ['shared', 'own'] as const;
const LLM_APIS = ['openai', 'anthropic'] as const;
const MAX_AGENT_NAME = 24;
const MAX_NAME = 64;

export interface LlmSettings {
  baseUrl?: string;
  model?: string;
  apiKey?: string;
  api: (typeof LLM_APIS)[number];
  extraBody: Record<string, unknown>;
  /** `HTTPS_PROXY` and `NO_PROXY`, unchecked: only the agent uses them. */
  proxy?: string;
  noProxy?: string;
}

export interface Settings {
  port: number;
  /** Set only if the user gave a token. Otherwise the token is in a file in `home`. */
  token?: string;
  home: string;
  isDefaultHome: boolean;
  backend: (typeof BACKENDS)[number];
  /** The executable for the managed backend. */
  browser?: string;
  /** The name of the connected browser to use. */
  profile?: string;
  /** Set only if the user named a session. */
  session?: string;
  /** Already cleaned. Empty means no label; absent means the client's name. */
  agentName?: string;
  window: (typeof WINDOWS)[number];
  /** `all`, `core`, `agent` or a comma-separated list; the tool registry checks the names. */
  tools: string;
  allowPaths: string[];
  filesDir: string;
  llm: LlmSettings;
}

/** The command-line flags that are settings. Each wins over its variable. */
export interface SettingFlags {
  port?: string;
  token?: string;
  backend?: string;
  real?: boolean;
  profile?: string;
  session?: string;
  tools?: string;
}

/** A value, with the flag or variable that it came from. */
interface SettingValue {
  source: string;
  text: string;
}

export const tokenFile = ({ home }: Settings): string => join(home, 'token');
export const pairedFile = ({ home }: Settings): string => join(home, PAIRED_FILE);
export const secretsFile = ({ home }: Settings): string => join(home, SECRETS_FILE);

export function cleanAgentName(name: string): string {
  return name
    .replace(/[^A-Za-z0-9 ._-]/g, '')
    .replace(/ +/g, ' ')
    .trim()
    .slice(0, MAX_AGENT_NAME)
    .trimEnd();
}

function refuse({ source, text }: SettingValue, expected: string): never {
  throw new Failure(`${source} must be ${expected}, not ${JSON.stringify(text)}.`);
}

function choice<Choice extends string>(
  given: SettingValue | undefined,
  choices: readonly [Choice, ...Choice[]],
): Choice {
  if (!given) return choices[0];
  return choices.find((one) => one === given.text.toLowerCase()) ?? refuse(given, `one of ${choices.join(', ')}`);
}

function port(given: SettingValue | undefined): number {
  if (!given) return DEFAULT_PORT;
  const value = /^\d+$/.test(given.text) ? Number(given.text) : 0;
  return value >= 1 && value <= 65535 ? value : refuse(given, 'a port from 1 to 65535');
}

function token(given: SettingValue | undefined): string | undefined {
  if (given && !isToken(given.text)) throw new Failure(`${given.source} must be ${TOKEN_RULE}.`);
  return given?.text;
}

function name(given: SettingValue | undefined): string | undefined {
  if (given && (given.text.length > MAX_NAME || /\p{Cc}/u.test(given.text)))
    refuse(given, `one line of at most ${MAX_NAME} characters`);
  return given?.text;
}

/** Client configurations and tool arguments are JSON, so no shell has expanded a leading `~`. */
export const expandHome = (text: string): string => text.replace(/^~(?=$|[\\/])/, () => homedir());

const path = (text: string): string => resolve(expandHome(text));

/** A bare name is left to be found on PATH. */
function executable(given: SettingValue | undefined): string | undefined {
  return given && /[\\/]/.test(given.text) ? path(given.text) : given?.text;
}

function httpUrl(given: SettingValue | undefined): string | undefined {
  // The value is not repeated: an address can hold a key.
  if (given && !/^https?:\/\/[^\s/]\S*$/i.test(given.text))
    throw new Failure(`${given.source} must be an address that starts with http:// or https://.`);
  return given?.text;
}

function jsonObject(given: SettingValue | undefined): Record<string, unknown> {
  if (!given) return {};
  const value = parseIfJson(given.text);
  if (isRecord(value)) return value;
  throw new Failure(`${given.source} must be a JSON object, such as {"temperature": 0}.`);
}

/** Throws a `Failure` that names the flag or variable at fault. An empty variable counts as unset. */
export function readSettings(flags: SettingFlags, env: NodeJS.ProcessEnv): Settings {
  const read = (variable: string, flag?: Exclude<keyof SettingFlags, 'real'>): SettingValue | undefined => {
    const fromFlag = flag && flags[flag];
    if (fromFlag?.trim() === '') throw new Failure(`--${flag} needs a value.`);
    const text = (fromFlag ?? env[variable])?.trim();
    return text ? { source: fromFlag ? `--${flag}` : variable, text } : undefined;
  };
  if (flags.real && flags.backend && flags.backend !== 'real')
    throw new Failure(`--real contradicts --backend ${flags.backend}: give one of them.`);

  const defaultHome = join(homedir(), '.tmwd');
  const home = path(read('TMWD_HOME')?.text ?? defaultHome);
  return {
    port: port(read('TMWD_PORT', 'port')),
    token: token(read('TMWD_TOKEN', 'token')),
    home,
    isDefaultHome: home === defaultHome,
    backend: flags.real ? 'real' : choice(read('TMWD_BACKEND', 'backend'), BACKENDS),
    browser: executable(read('TMWD_BROWSER')),
    profile: name(read('TMWD_PROFILE', 'profile')),
    session: name(read('TMWD_SESSION', 'session')),
    agentName: env.TMWD_AGENT_NAME === undefined ? undefined : cleanAgentName(env.TMWD_AGENT_NAME),
    window: choice(read('TMWD_WINDOW'), WINDOWS),
    tools: read('TMWD_TOOLS', 'tools')?.text ?? 'all',
    allowPaths: (read('TMWD_ALLOW_PATHS')?.text.split(delimiter) ?? []).filter(Boolean).map(path),
    filesDir: path(read('TMWD_FILES_DIR')?.text ?? tmpdir()),
    llm: {
      baseUrl: httpUrl(read('TMWD_LLM_BASE_URL')),
      model: read('TMWD_LLM_MODEL')?.text,
      apiKey: read('TMWD_LLM_API_KEY')?.text,
      api: choice(read('TMWD_LLM_API'), LLM_APIS),
      extraBody: jsonObject(read('TMWD_LLM_EXTRA_BODY')),
      proxy: (read('https_proxy') ?? read('HTTPS_PROXY'))?.text,
      noProxy: (read('no_proxy') ?? read('NO_PROXY'))?.text,
    },
  };
}
